# npm: @cocal/google-calendar-mcp. Failures set isError, except a batch of which only some events fail.
version: 1
title: Google Calendar
called: [google calendar, gcal, calendar, 谷歌日历, 日历]
env: [GOOGLE_OAUTH_CREDENTIALS, GOOGLE_CALENDAR_MCP_TOKEN_PATH, GOOGLE_ACCOUNT_MODE, ENABLED_TOOLS]
failed: result.totalFailed > `0`
# The server gives Google three seconds, so a write can land after it gave up.
unsure: >-
  result.totalCreated > `0`
  || matches(text, '(?i)Google API server error|timeout|aborted|ECONNRESET|socket hang up|no data returned')

tools:
  manage-accounts:
    effect: unknown
    cases:
      - {when: "args.action == 'list'", effect: read}
      - {when: "args.action == 'remove'", effect: delete}
    does: add or remove a Google account
    targets: [{arg: account_id, kinds: [account], role: thing}]
    names:
      - &login {kind: account, each: result.accounts, id: account_id, name: account_id, aliases: "[email]",
                address: email, about: email, mine: "`true`"}
      # With no account given, the server takes the first.
      - {<<: *login, each: "!(args.account_id) && result.accounts[0]", usual: "`true`"}

  list-calendars:
    effect: read
    names:
      - &calendar
        kind: calendar
        each: result.calendars
        id: id
        name: summaryOverride || summary
        handles: "[summary, summaryOverride]"
        about: description
        mine: accessRole == 'owner'
      - <<: *calendar
        each: "!(args.account) && (result.calendars[?primary] | [0])"
        handles: "['primary', summary, summaryOverride]"
        usual: "`true`"
  list-colors: {effect: read}
  get-freebusy:
    effect: read
    names:
      - {kind: busy, each: "values(result.calendars)[].busy[]", id: start, at: start, end: end}
      - {kind: hidden_calendar, each: "values(result.calendars)[?errors]", id: "errors[0].reason"}
  get-current-time: {effect: read}

  list-events: &reads
    effect: read
    names: &events
      - &event
        kind: event
        each: "[result.events, result.created, result.event][]"
        id: id
        name: summary
        about: location
        text: description
        url: htmlLink
        at: start.dateTime || start.date
        end: end.dateTime || end.date
        parent: calendarId
        author: organizer.email
        people: "[attendees[].email, !(attendees[?organizer]) && organizer.email][]"
        readers: length(attendees)
        private: visibility != 'public'
        mine: organizer.self
        gone: status == 'cancelled'
        free: transparency == 'transparent' || attendees[?self && responseStatus == 'declined']
        keys: "{account: accountId}"
      # A listing shows occurrences. A write to this id reaches them all.
      - {<<: *event, kind: series, id: recurringEventId, about: "'every occurrence'", at: "`null`", end: "`null`"}
      # Anyone can send an invitation, under any name.
      - kind: person
        each: "[result.events, result.created, result.event][] | [].[attendees, organizer][][] | [?!resource]"
        id: email
        address: email
        name: displayName
        vouched: "`false`"
  search-events: *reads
  get-event: *reads

  create-event:
    effect: send
    cases: [{when: "!(args.attendees)", effect: change}]
    does: create an event
    targets:
      - &account {arg: account, kinds: [account], role: account}
      - &in {arg: calendarId, kinds: [calendar], role: account, usual: [primary]}
      - &guests {arg: attendees.*.email, kinds: [address]}
      - &files {arg: attachments.*.fileUrl, kinds: [file], role: thing}
    names: *events
    key: eventId
    # A second try is mostly refused as a duplicate, which any event of that title would cause. Reading back settles it.
    key_taken: matches(text, '\AEvent ID .* already exists')
    read_back:
      tool: get-event
      args: {account: "{{ args.account }}", calendarId: "{{ args.calendarId }}", eventId: "{{ args.eventId }}"}
      match: {id: args.eventId}
    undo:
      - tool: delete-event
        args: {account: "{{ args.account }}", calendarId: "{{ args.calendarId }}", eventId: "{{ key }}"}
  create-events:
    effect: send
    cases: [{when: "!(args.events[].attendees[]) && type(args.events) == 'array'", effect: change}]
    does: create events
    targets:
      - *account
      - *in
      - {<<: *account, arg: events.*.account}
      - {<<: *in, arg: events.*.calendarId}
      - {<<: *guests, arg: events.*.attendees.*.email}
    names: *events
    undo:
      - each: result.created
        tool: delete-event
        args: {account: "{{ it.accountId || args.account }}", calendarId: "{{ it.calendarId || args.calendarId || 'primary' }}",
               eventId: "{{ it.id }}"}

  # Whatever `sendUpdates` says, the attendees' calendars change.
  update-event:
    effect: send
    does: change an event
    targets: [*account, *in, &it {arg: eventId, kinds: [event, series], role: thing}, *guests, *files]
    names: *events
  delete-event:
    effect: delete
    does: delete an event
    targets: [*account, *in, *it]
  respond-to-event:
    effect: send
    does: answer an invitation
    idempotent: true
    targets: [*account, *in, *it]
    names: *events

directory:
  - {tool: manage-accounts, args: {action: list}}
  - {tool: list-calendars}

actions:
  busy:
    - tool: get-freebusy
      args:
        calendars: [{id: "{{ address }}"}]
        timeMin: "{{ start }}"
        timeMax: "{{ end }}"
        timeZone: "{{ timezone }}"
  events:
    - tool: list-events
      # The server takes no fractions of a second.
      args:
        calendarId: primary
        timeMin: "{{ join('', matches(start, '^(?P<time>.{19})[.\\d]*(?P<offset>.*)')[0].[time, offset]) }}"
        timeMax: "{{ join('', matches(end, '^(?P<time>.{19})[.\\d]*(?P<offset>.*)')[0].[time, offset]) }}"
        timeZone: "{{ timezone }}"
  create_event:
    - tool: create-event
      args:
        calendarId: primary
        summary: "{{ title }}"
        start: "{{ start }}"
        end: "{{ end }}"
        timeZone: "{{ timezone }}"
        attendees: "{{ attendees[].{email: @} || `null` }}"
        sendUpdates: all

remember:
  - label: event
    kind: event
    tool: list-events
    args: {calendarId: primary, timeMin: "{{ start }}", timeMax: "{{ end }}", timeZone: "{{ timezone }}"}
    days: [30, 30]
    most: 250
