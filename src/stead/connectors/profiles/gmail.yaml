# npm: @gongrzhe/server-gmail-autoauth-mcp. It serves one account, answers in prose, and never sets isError.
version: 1
title: Gmail
called: [gmail, email, e-mail, mail, 谷歌邮箱, 邮件, 邮箱]
env: [GMAIL_OAUTH_PATH, GMAIL_CREDENTIALS_PATH]
failed: matches(text, '\A(Error:|Failed to download|Batch .*\n.*\nFailed to )')
unsure: >-
  matches(text, '\ABatch .*\nSuccessfully \w+: [1-9]')
  || matches(text, '(?i)\AError: .*(backend error|internal error|unavailable|timed? ?out|ECONNRESET|socket hang up)')

tools:
  search_emails:
    effect: read
    names:
      - &hit
        kind: mail
        each: &hits "matches(text, '(?:\\A|\\n\\n)ID: (?P<id>\\w+)\\nSubject: (?P<subject>.*)\\nFrom: (?P<sender>.*)\\nDate: (?P<date>.*)')"
        id: id
        name: subject
        about: sender
        at: mail_date(date)
        author: addresses(sender)[0].address
        people: addresses(sender)[].address
        private: "`true`"
      # Anyone can choose a From name, forge the user's address, and list whom they like beside the user.
      - &stranger
        kind: person
        each: *hits
        id: addresses(sender)[0].address
        address: addresses(sender)[0].address
        name: addresses(sender)[0].name
        at: mail_date(date)
        vouched: "`false`"
  read_email:
    effect: read
    names:
      - <<: *hit
        each: &headers "matches(text, '\\AThread ID: (?P<thread>\\w*)\\nSubject: (?P<subject>.*)\\nFrom: (?P<sender>.*)\\nTo: (?P<to>.*)\\nDate: (?P<date>.*)\\n\\n(?P<body>[\\s\\S]*)')"
        id: args.messageId
        text: body
        people: "[addresses(sender), addresses(to)][].address"
        keys: "{thread: thread}"
      - {kind: thread, each: *headers, id: thread, name: subject}
      - {<<: *stranger, each: *headers}
      - &recipient
        kind: person
        each: "addresses(matches(text, '\\AThread ID: \\w*\\nSubject: .*\\nFrom: .*\\nTo: (?P<to>.*)\\nDate: ')[0].to)"
        id: address
        address: address
        name: name
        vouched: "`false`"
  list_email_labels: {effect: read, names: &labels [{kind: label, id: id, name: name,
                      each: "matches(text, '^ID: (?P<id>\\w+)\\nName: (?P<name>.*)')"}]}
  list_filters: {effect: read, names: &filters [{kind: filter, id: id, name: criteria, about: actions,
                 each: "matches(text, '^ID: (?P<id>\\S+)(\\nCriteria: (?P<criteria>.*)\\nActions: (?P<actions>.*))?')"}]}
  get_filter: {effect: read, names: *filters}

  send_email:
    effect: send
    # The server copies these into the headers as they are, so a line break could add a recipient.
    cases: &one_line [{when: "matches(join('', [args.subject || '', args.inReplyTo || '']), '[\\r\\n]')", effect: unknown}]
    does: send a mail
    targets: &letter
      - {arg: to, kinds: [address]}
      - {arg: cc, kinds: [address]}
      - {arg: bcc, kinds: [address]}
      - {arg: threadId, kinds: [thread, mail], role: detail}
      - &file {arg: attachments, kinds: [file], role: thing}
    names:
      - {kind: mail, each: "matches(text, '\\AEmail sent successfully with ID: (?P<id>\\w+)')", id: id,
         name: args.subject, people: "[args.to, args.cc, args.bcc][]", mine: "`true`"}
    read_back:
      tool: search_emails
      args: {query: "in:sent to:{{ args.to[0] || args.cc[0] || args.bcc[0] }} after:{{ unix(since) }}", maxResults: 50}
      match: {name: args.subject}
  draft_email: {effect: change, cases: *one_line, does: save a draft, targets: *letter}

  modify_email:
    effect: change
    does: change a mail's labels
    idempotent: true
    targets: [&mail {arg: messageId, kinds: [mail], role: thing}]
    undo:
      - tool: modify_email
        args:
          messageId: "{{ args.messageId }}"
          removeLabelIds: &added "{{ not_null(args.addLabelIds, args.labelIds) }}"
          # The bin and spam take a mail out of the inbox by themselves.
          addLabelIds: &removed >-
            {{ not_null(args.addLabelIds, args.labelIds)[?@ == 'TRASH' || @ == 'SPAM']
            && [args.removeLabelIds[?@ != 'INBOX'], 'INBOX'][] || args.removeLabelIds }}
  batch_modify_emails:
    effect: change
    does: change the labels of several mails
    idempotent: true
    targets: [&mails {<<: *mail, arg: messageIds}]
    undo:
      - tool: batch_modify_emails
        args: {messageIds: "{{ args.messageIds }}", addLabelIds: *removed, removeLabelIds: *added}
  delete_email: {effect: delete, does: delete a mail for good, targets: [*mail]}
  batch_delete_emails: {effect: delete, does: delete several mails for good, targets: [*mails]}
  download_attachment:
    effect: delete  # it writes over any file of that name
    does: save an attachment to a file
    targets: [*mail, {<<: *file, arg: savePath}, {<<: *file, arg: filename}]

  create_label:
    effect: change
    does: make a label
    names: *labels
    undo:
      - each: "matches(text, '\\A\\w+ created[^\\n]*\\nID: (?P<id>\\S+)')"
        tool: delete_label
        args: {id: "{{ it.id }}"}
  get_or_create_label: {effect: change, does: make a label, idempotent: true, names: *labels}
  update_label: {effect: change, does: rename a label, idempotent: true, names: *labels,
                 targets: &label [{arg: id, kinds: [label], role: thing}]}
  delete_label: {effect: delete, does: delete a label, targets: *label}

  # A filter that forwards sends mail that nobody has seen yet, so the user is asked whoever it goes to.
  create_filter:
    effect: change
    cases:
      - {when: args.action.forward, effect: unknown}
      - {when: "args.action.addLabelIds[?@ == 'TRASH' || @ == 'SPAM']", effect: delete}
    does: make a filter for arriving mail
    targets: [{arg: action.forward, kinds: [address]}]
    names: *filters
    undo:
      - each: "matches(text, '\\A\\w+ created[^\\n]*\\nID: (?P<id>\\S+)')"
        tool: delete_filter
        args: {filterId: "{{ it.id }}"}
  create_filter_from_template:
    effect: change
    cases: [{when: "args.parameters.labelIds[?@ == 'TRASH' || @ == 'SPAM']", effect: delete}]
    does: make a filter for arriving mail
    names: *filters
    undo:
      - each: "matches(text, '\\A\\w+ created[^\\n]*\\nID: (?P<id>\\S+)')"
        tool: delete_filter
        args: {filterId: "{{ it.id }}"}
  delete_filter: {effect: delete, does: delete a filter, targets: [{arg: filterId, kinds: [filter], role: thing}]}

# A search does not show recipients, so each sent mail is read. Gmail also files under SENT an arriving mail that
# forges the user's address, which is why the inbox is left out.
directory:
  - {tool: list_email_labels}
  - tool: search_emails
    args: {query: "in:sent -in:inbox", maxResults: 40}
    names: [{kind: sent_mail, each: *hits, id: id}]
  - &written_to
    each: sent_mail
    tool: read_email
    args: {messageId: "{{ it.id }}"}
    names: [{<<: *recipient, vouched: "`true`"}]

lookups:
  - tool: search_emails
    args: {query: "in:sent -in:inbox to:\"{{ matches(query, '(?P<safe>[^\"]+)')[0].safe }}\"", maxResults: 10}
    names: [{kind: sent_match, each: *hits, id: id}]
  - {<<: *written_to, each: sent_match}
  - tool: search_emails
    args: {query: "from:\"{{ matches(query, '(?P<safe>[^\"]+)')[0].safe }}\"", maxResults: 30}
    names: [*stranger]

actions:
  unread_mail:
    - {tool: search_emails, args: {query: "in:inbox is:unread", maxResults: 50}}
  search_mail:
    - {tool: search_emails, args: {query: "in:inbox \"{{ join(' ', matches(query, '(?P<safe>[^\"]+)')[].safe) }}\""}}
  read_mail:
    - {tool: read_email, args: {messageId: "{{ mail.id }}"}}
  send:
    - {kinds: [person], tool: send_email, args: {to: ["{{ to.address }}"], subject: "{{ subject || '' }}", body: "{{ text }}"}}
  history:
    - {kinds: [person], tool: search_emails, args: {query: "from:{{ to.address }} OR to:{{ to.address }}"}}

remember:
  - label: mail
    kind: mail
    tool: search_emails
    args: {query: "-in:drafts", maxResults: 200}
    most: 200
    newest_first: true
    open: {tool: read_email, args: {messageId: "{{ it.id }}"}}
