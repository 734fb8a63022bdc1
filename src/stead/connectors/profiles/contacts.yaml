# PyPI: workspace-mcp, with `--tools contacts`. Set USER_GOOGLE_EMAIL: an empty `user_google_email` then means it.
version: 1
title: Google Contacts
called: [contacts, address book, 通讯录, 联系人]
env: [GOOGLE_OAUTH_CLIENT_ID, GOOGLE_OAUTH_CLIENT_SECRET, USER_GOOGLE_EMAIL]
unsure: matches(text, 'HttpError 5\d\d|timed out|SSL error')

tools:
  list_contacts: &cards
    effect: read
    names:
      # A result that is about one card ends with its notes, and a search repeats its query. Neither may pass for a card.
      - &card
        kind: contact
        each: >-
          !matches(args.query || '', '\n') && matches(
            matches(text, '\A(?P<cards>(Contacts for|Search Results)[\s\S]*|.*\n\n(.+\n?)+)')[0].cards,
            '\n\nContact ID: (?P<id>\w+)(\nName: (?P<name>.*))?(\nNicknames: (?P<nicknames>.*))?(?P<emails>\nEmail: .*|\nEmails:(\n  - .*)+)?(\nPhone: .*|\nPhones:(\n  - .*)+)?(\nOrganization: (?P<job>.*))?'
          )
        id: id
        name: name
        handles: "[join('', ['people/', id])]"
        aliases: matches(nicknames, '(?P<one>[^, ][^,]*)')[].one
        about: job
      # A person for each of a card's first three addresses, so that the user chooses between them.
      - &person
        <<: *card
        kind: person
        handles: "`[]`"
        id: &first addresses(matches(emails, '(?P<one>\S+@\S+)')[0].one)[0].address
        address: *first
        keys: "{card: id}"
      - {<<: *person, id: &second "addresses(matches(emails, '(?P<one>\\S+@\\S+)')[1].one)[0].address", address: *second}
      - {<<: *person, id: &third "addresses(matches(emails, '(?P<one>\\S+@\\S+)')[2].one)[0].address", address: *third}
  search_contacts: *cards
  get_contact: *cards
  list_contact_groups:
    effect: read
    names:
      - {kind: label, each: "matches(text, '^- (?P<name>.*)\\n  ID: (?P<id>\\w+)$')", id: id, name: name}
  get_contact_group: {effect: read}

  # A saved card vouches for its addresses, so they must be known, and no other field may start a line of its own.
  manage_contact:
    effect: change
    cases:
      - when: >-
          matches(to_json(args.[given_name, family_name, nicknames, emails, phone, phones, organization, organizations,
          job_title]), '\\n')
        effect: unknown
      - {when: "args.action == 'delete' || values(args)[?@ == 'replace' || @ == 'remove']", effect: delete}
    does: change the address book
    targets:
      - &it {arg: contact_id, kinds: [contact], role: thing}
      - {arg: email, kinds: [address]}
      - {arg: emails.*.address, kinds: [address]}
      - {arg: emails.*.value, kinds: [address]}
    names: [*card]
    undo:
      - each: "matches(text, '\\AContact Created for .*\\n\\nContact ID: (?P<id>\\w+)')"
        tool: manage_contact
        args: {user_google_email: "{{ args.user_google_email }}", action: delete, contact_id: "{{ it.id }}"}
  manage_contacts_batch:
    effect: unknown
    cases: [{when: "args.action == 'delete'", effect: delete}]
    does: change many contacts
    targets: [{<<: *it, arg: contact_ids}, {<<: *it, arg: updates.*.contact_id}]
  manage_contact_group:
    effect: delete
    cases: [{when: "contains(['create', 'update', 'modify_members'], args.action)", effect: change}]
    does: change a group of contacts
    targets:
      - {arg: group_id, kinds: [label], role: thing}
      - {<<: *it, arg: add_contact_ids}
      - {<<: *it, arg: remove_contact_ids}
  start_google_auth: {effect: unknown, does: start a Google sign-in}

directory:
  - tool: list_contacts
    args: {user_google_email: "", page_size: 1000}
    next: {page_token: "matches(text, '\\nNext page token: (?P<token>\\S+)\\Z')[0].token"}
    pages: 25

notes:
  - kind: person
    tool: get_contact
    args: {user_google_email: "", contact_id: "{{ it.keys.card }}"}
    facts:
      text: matches(text, '(?s)\nNotes:\s(?P<note>.*?)(\nSources:[^\n]*)?\Z')[0].note
