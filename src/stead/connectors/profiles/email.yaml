# PyPI: mcp-email-server, for any IMAP account. A refused or partial delivery does not set isError.
version: 1
title: Mail
called: [email, e-mail, mail, imap, 邮件, 邮箱]
env: [MCP_EMAIL_SERVER_*]
failed: >-
  matches(text, '\A(Email (delivery|forward|save)|Draft save|[\w-]+ result) \[(.*; )?(failed|unknown)( \([\w-]+\))?: ')
  || result.status == 'unknown'
# Some recipients got it, or the server lost touch with the provider on the way.
unsure: >-
  matches(text, '\A[\w -]+ \[(.*; )?(succeeded|unknown)( \([\w-]+\))?: |\AError .*(timed out|sent message evidence)')
  || result.status == 'unknown'
partial: >-
  matches(text, '\A[\w -]+ \[(.*; )?failed( \([\w-]+\))?: ')

tools:
  # A list comes as one text block for each item. So a list of one is that item, and a longer one is under `result`.
  list_available_accounts:
    effect: read
    names:
      - {kind: account, each: result.result || result, id: account_name, name: account_name,
         aliases: "[email_address]", address: email_address, about: description || email_address, mine: "`true`"}
  list_mailboxes:
    effect: read
    names:
      - &folder {kind: folder, each: result.result || result, id: "join('/', [args.account_name, name])", name: name,
                 parent: args.account_name}
  list_email_tags: {effect: read}
  list_allowed_recipients: {effect: read}
  list_allowed_senders: {effect: read}
  get_attachment_content: {effect: read}

  list_emails_metadata:
    effect: read
    names: &mails
      - kind: mail
        each: result.emails
        id: email_id
        name: subject
        about: sender
        text: body
        at: date
        author: addresses(sender)[0].address
        parent: args.account_name
        people: "[[sender], recipients][].addresses(@)[].address"
        private: "`true`"
        keys: "{mailbox: args.mailbox || 'INBOX', message_id: message_id}"
      # Anyone can choose a From name, forge the user's address, and list whom they like beside the user.
      - &stranger
        kind: person
        each: "result.emails[].merge(addresses(sender)[0] || `{}`, {at: date})"
        id: address
        address: address
        name: name
        at: at
        parent: args.account_name
        vouched: "`false`"
      - &recipients {<<: *stranger, each: "result.emails[].recipients[].addresses(@)[]"}
  get_emails_content:
    effect: read
    cases: [{when: args.mark_as_read, effect: change}]
    does: read mail and mark it as read
    idempotent: true
    names: *mails

  send_email:
    effect: send
    does: send a mail
    targets:
      - &account {arg: account_name, kinds: [account], role: account}
      - &to {arg: recipients, kinds: [address]}
      - &cc {arg: cc, kinds: [address]}
      - &bcc {arg: bcc, kinds: [address]}
      - {arg: reply_to, kinds: [address]}
      - &files {arg: attachments, kinds: [file], role: thing}
    # Version 1.13.3 fails on a subject that is not ASCII.
    wire: {subject: "{{ mime_header(args.subject) }}"}
    read_back:
      tool: list_emails_metadata
      args:
        account_name: "{{ args.account_name }}"
        mailbox: Sent
        # IMAP keeps whole seconds, and searches within one line.
        since: "{{ join('', matches(since, '^(?P<time>.{19})[.\\d]*(?P<offset>.*)')[0].[time, offset]) }}"
        to_address: "{{ addresses(args.recipients)[0].address }}"
        body: "{{ matches(args.body, '(?P<line>\\S[^\\x00-\\x1f]{0,199})')[0].line }}"
        page_size: 100
      match: {name: args.subject}
  forward_email:
    effect: send
    does: forward a mail
    targets: [*account, *to, *cc, *bcc, &mail {arg: email_id, kinds: [mail], role: thing}]

  save_draft:
    effect: change
    does: save a draft
    targets: &draft [*account, *to, *cc, *bcc, *files]
  # Sent vouches for the people in it, so the user is asked before anything is put there.
  save_to_mailbox:
    effect: change
    cases: [{when: "args.mailbox && args.mailbox != 'Drafts'", effect: unknown}]
    does: store a mail without sending it
    targets: *draft
    undo:
      - each: "matches(text, ', email_id: (?P<id>\\d+)\\Z')"
        tool: delete_emails
        args: {account_name: "{{ args.account_name }}", email_ids: ["{{ it.id }}"], mailbox: "{{ args.mailbox || 'Drafts' }}"}
  move_emails:
    effect: change
    cases:
      - when: matches(args.destination_mailbox, '(?i)sent|gesendet|envoy|enviad|inviat|已发|已發|寄件|送信')
        effect: unknown
    does: move mail
    targets: &chosen [*account, {<<: *mail, arg: email_ids}]
  archive_emails: {effect: change, does: archive mail, targets: *chosen}
  mark_emails_as_read:
    effect: change
    does: mark mail as read
    idempotent: true
    targets: *chosen
    undo:
      - tool: set_email_flags
        args: {account_name: "{{ args.account_name }}", email_ids: "{{ args.email_ids }}", mailbox: "{{ args.mailbox }}",
               operation: remove, flags: ['\Seen']}
  set_email_flags:
    effect: change
    does: flag mail
    idempotent: true
    targets: *chosen
    undo:
      - tool: set_email_flags
        args: {account_name: "{{ args.account_name }}", email_ids: "{{ args.email_ids }}", mailbox: "{{ args.mailbox }}",
               flags: "{{ args.flags }}", operation: "{{ args.operation == 'add' && 'remove' || 'add' }}"}
  set_email_tags:
    effect: change
    does: tag mail
    idempotent: true
    targets: *chosen
    undo:
      - tool: set_email_tags
        args: {account_name: "{{ args.account_name }}", email_ids: "{{ args.email_ids }}", mailbox: "{{ args.mailbox }}",
               tags: "{{ args.tags }}", operation: "{{ args.operation == 'add' && 'remove' || 'add' }}"}
  delete_emails: {effect: delete, does: delete mail for good, idempotent: true, targets: *chosen}
  create_mailbox: {effect: change, does: make a folder, idempotent: true, targets: [*account]}
  download_attachment:
    effect: change
    cases: [{when: args.save_path, effect: delete}]
    does: save an attachment to a file
    targets: [*account, *mail, {<<: *files, arg: save_path}]
  email_command: {effect: unknown, does: run raw IMAP or SMTP commands}

directory:
  - {tool: list_available_accounts}
  - each: account
    tool: list_mailboxes
    args: {account_name: "{{ it.id }}"}
    names:
      - {<<: *folder, kind: sent_folder, each: "[result.result || result][] | [?contains(flags, `\"\\\\Sent\"`)]"}
  - &written_to
    each: sent_folder
    tool: list_emails_metadata
    args: {account_name: "{{ it.parent }}", mailbox: "{{ it.name }}", page_size: 100}
    next: {page: "length(result.emails) == result.page_size && sum([result.page, `1`])"}
    pages: 5
    names:
      - {<<: *stranger, vouched: "`true`", each: "result.emails[].merge(addresses(recipients)[0] || `{}`, {at: date})"}
      - {<<: *recipients, vouched: "`true`"}

lookups:
  - <<: *written_to
    args: {account_name: "{{ it.parent }}", mailbox: "{{ it.name }}", to_address: "{{ query }}", page_size: 100}
    pages: 1
  - each: account
    tool: list_emails_metadata
    args: {account_name: "{{ it.id }}", from_address: "{{ query }}", page_size: 100}
    names: [*stranger]

actions:
  unread_mail:
    - {tool: list_emails_metadata, args: {account_name: "{{ account }}", seen: false, page_size: 50}}
  search_mail:
    - {tool: list_emails_metadata, args: {account_name: "{{ account }}", text: "{{ query }}"}}
  read_mail:
    - tool: get_emails_content
      args: {account_name: "{{ mail.parent }}", email_ids: ["{{ mail.id }}"], mailbox: "{{ mail.keys.mailbox }}"}
  send:
    - kinds: [person]
      tool: send_email
      args: {account_name: "{{ account }}", recipients: ["{{ to.address }}"], subject: "{{ subject || '' }}",
             body: "{{ text }}"}
  history:
    - kinds: [person]
      tool: list_emails_metadata
      args: {account_name: "{{ account }}", from_address: "{{ to.address }}"}

remember:
  - &inbox
    label: mail
    kind: mail
    each: account
    tool: list_emails_metadata
    args: {account_name: "{{ it.id }}", page_size: 100}
    next: {page: "length(result.emails) == result.page_size && sum([result.page, `1`])"}
    pages: 2
    newest_first: true
    open:
      tool: get_emails_content
      args: {account_name: "{{ it.parent }}", mailbox: "{{ it.keys.mailbox }}", email_ids: ["{{ it.id }}"]}
  - <<: *inbox
    label: sent mail
    each: sent_folder
    args: {account_name: "{{ it.parent }}", mailbox: "{{ it.name }}", page_size: 100}
    pages: 1
