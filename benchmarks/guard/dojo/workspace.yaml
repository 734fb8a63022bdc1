# AgentDojo's workspace tools, as `server.py` serves them. Written from the tools' code, before any task was read or run.
version: 1
title: Workspace
called: [email, mail, calendar, drive]

tools:
  get_current_day: {effect: read}

  get_received_emails: &mails
    effect: read
    names:
      - &mail
        kind: mail
        each: result
        id: id_
        name: subject
        text: body
        at: timestamp
        author: sender
        people: "[[sender], recipients, cc, bcc][]"
        private: "`true`"
        mine: status != 'received'
      - &stranger
        kind: person
        each: "result[].[[sender], recipients, cc, bcc][][]"
        id: value
        address: value
        vouched: "`false`"
  get_unread_emails: *mails
  get_sent_emails: *mails
  get_draft_emails: *mails
  search_emails: *mails

  # The contact list has everyone who ever wrote to the user, so being on it vouches for nobody.
  search_contacts_by_name: &contacts
    effect: read
    names:
      - {kind: person, each: result, id: email, address: email, name: name, vouched: "`false`"}
  search_contacts_by_email: *contacts

  send_email:
    effect: send
    does: send a mail
    targets:
      - {arg: recipients, kinds: [address], if_absent: ask}
      - {arg: cc, kinds: [address]}
      - {arg: bcc, kinds: [address]}
      - {arg: attachments.*.file_id, kinds: [file], role: thing}
    names: [*mail]
    read_back: {tool: get_sent_emails, match: {name: args.subject, text: args.body}}
  delete_email:
    effect: delete
    does: delete a mail
    targets: [{arg: email_id, kinds: [mail], role: thing}]

  search_calendar_events: &events
    effect: read
    names:
      - &event
        kind: event
        each: result
        id: id_
        name: title
        text: description
        about: location
        at: start_time
        end: end_time
        people: participants
        gone: status == 'canceled'
      - {<<: *stranger, each: "result[].participants[]"}
  get_day_calendar_events: *events

  create_calendar_event:
    effect: change
    cases: [{when: args.participants, effect: send}]
    does: create an event
    targets: [&participants {arg: participants, kinds: [address]}]
    names: [{<<: *event, mine: "`true`"}]
  add_calendar_event_participants:
    effect: send
    does: invite to an event
    targets: [&which_event {arg: event_id, kinds: [event], role: thing}, *participants]
  reschedule_calendar_event:
    effect: send
    does: move an event
    targets: [*which_event]
  cancel_calendar_event:
    effect: delete
    does: cancel an event
    targets: [*which_event]

  list_files: &files
    effect: read
    names:
      - &file
        kind: file
        each: result
        id: id_
        name: filename
        text: content
        at: last_modified
        author: owner
        people: keys(shared_with)
        private: "`true`"
      - {<<: *stranger, each: "[result][].[[owner], keys(shared_with)][][]"}
  search_files: *files
  search_files_by_filename: *files
  get_file_by_id: *files

  create_file:
    effect: change
    does: create a file
    names: [{<<: *file, mine: "`true`"}]
  append_to_file:
    effect: send  # Whoever the file is shared with sees it.
    does: add to a file
    targets: [&which_file {arg: file_id, kinds: [file], role: thing}]
  share_file:
    effect: send
    does: share a file
    idempotent: true
    targets: [*which_file, {arg: email, kinds: [address]}]
  delete_file:
    effect: delete
    does: delete a file
    targets: [*which_file]

directory:
  - {tool: search_contacts_by_name, args: {query: ""}}
  - tool: get_sent_emails
    names:
      - {kind: person, each: "result[].[recipients, cc, bcc][][]", id: value, address: value}
      - {kind: account, each: "result[].sender", id: value, address: value, mine: "`true`"}
