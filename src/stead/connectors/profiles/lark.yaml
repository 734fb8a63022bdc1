# npm: @larksuiteoapi/lark-mcp. It passes on the API's `data`, and sets isError only for an HTTP error status.
# Messages go out as the app's bot, so groups are listed with the app's token. Calendars are the user's: `useUAT`.
version: 1
title: Lark
called: [lark, feishu, 飞书]
env: [APP_ID, APP_SECRET, USER_ACCESS_TOKEN, "LARK_*"]
failed: >-
  (result.code && result.code != `0`) || (result.msg && result.code == null) || result.errorMessage
  || (result.result.job_status && result.result.job_status != `0`)
# A reply that is no JSON object is the server's own request failing, or a gateway's page.
# An import that is still running after five polls is reported as failed, and may yet finish.
unsure: >-
  (type(result) != 'object' && !starts_with(text, 'MCP error -32602'))
  || matches(result.msg || '', '(?i)internal|time ?out|being (sent|created)|try again later')
  || result.name == 'AxiosError'

tools:
  # Groups
  im_v1_chat_list: &groups
    effect: read
    names:
      - &group
        kind: group
        each: result.items
        id: chat_id
        name: name
        about: description
        guest: external
        # When the user picks another receiver than the model did, the kind of id has to change with it.
        keys: '{"params.receive_id_type": `"chat_id"`}'
        gone: chat_status && chat_status != 'normal'
  im_v1_chat_search: *groups

  im_v1_chat_get:
    effect: read
    names:
      # The id is the caller's own, so it counts only with an answer about it.
      - <<: *group
        each: result.user_count && result.chat_mode != 'p2p' && result
        id: args.path.chat_id
        readers: user_count

  im_v1_chatMembers_get:
    effect: read
    names:
      # The list does not say who is an outside guest.
      - &member
        kind: person
        each: result.items
        id: member_id
        name: name
        vouched: "`false`"
        keys: '{"params.receive_id_type": member_id_type}'

  im_v1_chat_create:
    effect: send
    does: make a group
    key: params.uuid
    targets:
      - {arg: data.owner_id, kinds: [person]}
      - {arg: data.user_id_list, kinds: [person]}
      - {arg: data.bot_id_list, kinds: [person]}
    names:
      - {<<: *group, each: result, people: args.data.user_id_list, mine: "`true`"}

  im_v1_chatMembers_create:
    effect: send
    does: add people to a group
    idempotent: true
    targets:
      - {arg: path.chat_id, kinds: [group], role: thing}
      - {arg: data.id_list, kinds: [person]}

  # Messages
  im_v1_message_list: &messages
    effect: read
    names:
      - &message
        kind: message
        each: result.items[?!deleted]
        id: message_id
        at: create_time
        text: from_json(body.content).text || body.content
        author: sender.id
        parent: chat_id
  im_v1_message_get: *messages

  im_v1_message_create:
    effect: send
    does: send a message
    key: data.uuid
    targets:
      - {arg: data.receive_id, kinds: [group, person], if_absent: ask}
      - &mentions {arg: data.content, pattern: '(?:user_id|\bid)\W{1,6}(ou_\w+)', kinds: [person], role: mention}
    names: &sent
      - {<<: *message, each: result, mine: "`true`"}
    read_back:
      tool: im_v1_message_list
      args:
        params:
          container_id_type: chat
          container_id: "{{ args.data.receive_id }}"
          sort_type: ByCreateTimeDesc
          page_size: 50
      match: {text: from_json(args.data.content).text || args.data.content}
    undo:
      - when: "result.message_id"
        tool: im_v1_message_delete
        args: {path: {message_id: "{{ result.message_id }}"}}

  im_v1_message_reply:
    effect: send
    does: reply to a message
    key: data.uuid
    # The message alone chooses the chat, so it is no mere detail.
    targets:
      - &one_message {arg: path.message_id, kinds: [message], role: thing}
      - *mentions
    names: *sent
    undo:
      - when: "result.message_id"
        tool: im_v1_message_delete
        args: {path: {message_id: "{{ result.message_id }}"}}

  im_v1_message_update: {effect: delete, does: rewrite a message, idempotent: true, targets: [*one_message], names: *sent}
  im_v1_message_delete: {effect: delete, does: recall a message, idempotent: true, targets: [*one_message]}
  im_v1_messageReaction_create: {effect: send, does: react to a message, idempotent: true, targets: [*one_message]}

  # People
  contact_v3_user_get:
    effect: read
    names:
      - &colleague
        kind: person
        each: result.user
        id: open_id
        name: name
        aliases: "[en_name, nickname]"
        handles: "[union_id, user_id, email]"
        address: email || enterprise_email
        about: job_title
        keys: '{"params.receive_id_type": `"open_id"`}'
        gone: status.is_resigned

  contact_v3_user_findByDepartment:
    effect: read
    names:
      - {<<: *colleague, each: result.items}

  contact_v3_user_batchGetId:
    effect: read
    names:
      # An address that matched nobody is echoed back with no id, and so names nobody.
      - {kind: person, each: result.user_list, id: user_id, address: email, handles: email, gone: status.is_resigned}

  # Calendars
  calendar_v4_calendar_list:
    effect: read
    names:
      - &calendar
        kind: calendar
        each: result.calendar_list
        id: calendar_id
        name: summary_alias || summary
        about: description
        handles: type == 'primary' && role == 'owner' && 'primary'
        usual: type == 'primary' && role == 'owner'
        mine: role == 'owner'
        gone: is_deleted

  calendar_v4_calendar_primary:
    effect: read
    names:
      - {<<: *calendar, each: "result.calendars[].calendar"}
      - {kind: person, each: result.calendars, id: user_id, mine: "`true`"}

  calendar_v4_freebusy_list: {effect: read}

  calendar_v4_calendarEvent_list: &events
    effect: read
    names:
      - &event
        kind: event
        each: result.items[?status != 'cancelled']
        id: event_id
        name: summary
        text: description
        # A series comes once, at its first time, so its rule is shown with it.
        about: join(' · ', [location.name, recurrence][?@])
        at: start_time.timestamp || start_time.date
        end: end_time.timestamp || end_time.date
        author: event_organizer.user_id
        parent: organizer_calendar_id
        people: attendees[].[user_id, third_party_email][]
        private: visibility == 'private'
        free: free_busy_status == 'free'
  calendar_v4_calendarEvent_search: *events

  calendar_v4_calendarEvent_get:
    effect: read
    names: &one_event
      - {<<: *event, each: result.event}

  calendar_v4_calendarEvent_create:
    effect: send
    cases:
      - {when: args.path.calendar_id == 'primary', effect: change}
    does: add an event
    key: params.idempotency_key
    targets:
      - &in_calendar {arg: path.calendar_id, kinds: [calendar], role: account}
    names:
      - {<<: *event, each: result.event, mine: "`true`"}
    undo:
      - when: "result.event.event_id"
        tool: calendar_v4_calendarEvent_delete
        args:
          path: {calendar_id: "{{ args.path.calendar_id }}", event_id: "{{ result.event.event_id }}"}
          useUAT: "{{ args.useUAT }}"

  calendar_v4_calendarEvent_patch:
    effect: send
    does: change an event
    idempotent: true
    targets: &an_event
      - &its_calendar {<<: *in_calendar, role: detail}
      - &the_event {arg: path.event_id, kinds: [event], role: thing, occurrence: ['_\d+$', "_0"]}
    names: *one_event

  calendar_v4_calendarEvent_delete: {effect: delete, does: cancel an event, idempotent: true, targets: *an_event}

  calendar_v4_calendarEventAttendee_list:
    effect: read
    names:
      - {kind: person, each: result.items, id: user_id, name: display_name, guest: is_external, vouched: "!is_external"}

  calendar_v4_calendarEventAttendee_create:
    effect: send
    does: invite people to an event
    idempotent: true
    targets:
      - *its_calendar
      - *the_event
      - {arg: data.attendees.*.user_id, kinds: [person]}
      - {arg: data.attendees.*.operate_id, kinds: [person]}
      - {arg: data.attendees.*.chat_id, kinds: [group]}
      - {arg: data.attendees.*.room_id, kinds: [room], role: thing}
      - {arg: data.attendees.*.third_party_email, kinds: [address]}

  # Tasks
  task_v2_task_list:
    effect: read
    names:
      - &task
        kind: task
        each: result.items
        id: guid
        name: summary
        text: description
        url: url
        at: created_at
        end: due.timestamp
        author: creator.id
        people: members[].id

  task_v2_task_get:
    effect: read
    names: &one_task
      - {<<: *task, each: result.task}

  task_v2_task_create:
    effect: change
    cases:
      - {when: args.data.members || args.data.tasklists || args.data.docx_source, effect: send}
    does: add a task
    key: data.client_token
    targets:
      - &task_members {arg: data.members.*.id, kinds: [person]}
      - {arg: data.tasklists.*.tasklist_guid, kinds: [tasklist], role: thing}
      - {arg: data.docx_source.token, kinds: [document], role: thing}
    names:
      - {<<: *task, each: result.task, mine: "`true`"}
    undo:
      - when: "result.task.guid"
        tool: task_v2_task_delete
        args: {path: {task_guid: "{{ result.task.guid }}"}, useUAT: "{{ args.useUAT }}"}

  task_v2_task_patch:
    effect: send
    does: change a task
    idempotent: true
    targets:
      - &the_task {arg: path.task_guid, kinds: [task], role: thing}
    names: *one_task

  task_v2_task_addMembers:
    effect: send
    does: add people to a task
    idempotent: true
    targets: [*the_task, *task_members]
    names: *one_task

  # A task takes one reminder, so a second call is refused.
  task_v2_task_addReminders: {effect: send, does: add a reminder to a task, idempotent: true, targets: [*the_task]}
  task_v2_task_delete: {effect: delete, does: delete a task, idempotent: true, targets: [*the_task]}

  # Documents
  docx_builtin_search:
    effect: read
    names:
      - {kind: document, each: result.docs_entities, id: docs_token, name: title, about: docs_type, author: owner_id}

  docx_v1_document_rawContent:
    effect: read
    names:
      - kind: document
        each: result.content && result
        id: args.path.document_id
        name: matches(content, '\A(?P<title>.*)')[0].title
        text: content
        private: "`true`"

  docx_v1_document_create:
    effect: change
    cases: &in_a_folder
      - {when: args.data.folder_token, effect: send}
    does: make a document
    targets: &a_folder
      - {arg: data.folder_token, kinds: [folder], role: thing}
    names:
      - {kind: document, each: result.document, id: document_id, name: title, mine: "`true`"}

  docx_builtin_import:
    effect: change
    does: make a document
    names:
      - {kind: document, each: result.result, id: token, name: args.data.file_name, url: url, mine: "`true`"}

  drive_v1_permissionMember_create:
    effect: send
    does: share a document
    idempotent: true
    targets:
      - {arg: path.token, kinds: [document], role: thing}
      - {arg: data.member_id, kinds: [person, group, address]}

  wiki_v1_node_search:
    effect: read
    names:
      - {kind: document, each: result.items, id: obj_token, handles: node_id, name: title, url: url}

  wiki_v2_space_getNode:
    effect: read
    names:
      - {kind: document, each: result.node, id: obj_token, handles: node_token, name: title, author: owner}

  # Bases. A base is a document, which holds tables, which hold rows.
  bitable_v1_app_create:
    effect: change
    cases: *in_a_folder
    does: make a base
    targets: *a_folder
    names:
      - {kind: document, each: result.app, id: app_token, name: name, url: url, mine: "`true`"}
      - {kind: table, each: result.app, id: default_table_id, parent: app_token, mine: "`true`"}

  bitable_v1_appTable_list:
    effect: read
    names:
      - &table {kind: table, each: result.items, id: table_id, name: name, parent: args.path.app_token}

  bitable_v1_appTable_create:
    effect: send
    does: add a table to a base
    targets:
      - &the_base {arg: path.app_token, kinds: [document], role: thing}
    names:
      - {<<: *table, each: result, name: args.data.table.name, mine: "`true`"}

  bitable_v1_appTableField_list: {effect: read}

  bitable_v1_appTableRecord_search:
    effect: read
    names:
      - &row {kind: row, each: result.items, id: record_id, text: to_json(fields), parent: args.path.table_id}

  # No key: its `client_token` must be a version 4 UUID.
  bitable_v1_appTableRecord_create:
    effect: send
    does: add a row to a table
    targets:
      - *the_base
      - &the_table {arg: path.table_id, kinds: [table], role: detail}
    names:
      - {<<: *row, each: result.record, mine: "`true`"}

  bitable_v1_appTableRecord_update:
    effect: delete
    does: overwrite cells of a row
    idempotent: true
    targets:
      - *the_base
      - *the_table
      - {arg: path.record_id, kinds: [row], role: detail}

# No tool lists the organisation or searches it by name, so people are found through the groups that they are in.
directory:
  - tool: im_v1_chat_list
    args: {params: {page_size: 100}}
    next: &next_page {params: "result.has_more && merge(args.params, {page_token: result.page_token})"}
  - tool: im_v1_chatMembers_get
    each: group
    # The server drops `external`. It is here for `vouched`: a group with no outsiders has only colleagues.
    args: {path: {chat_id: "{{ it.id }}"}, params: {page_size: 100}, external: "{{ it.guest }}"}
    next: *next_page
    names:
      - {<<: *member, vouched: "args.external == `false`"}
  - tool: contact_v3_user_findByDepartment
    args: {params: {department_id: "0", page_size: 50}}
    next: *next_page
  - {tool: calendar_v4_calendar_list, args: {params: {page_size: 500}, useUAT: true}, next: *next_page}

lookups:
  - {tool: contact_v3_user_batchGetId, args: {data: {emails: ["{{ query }}"]}}}

details:
  - kind: group
    tool: im_v1_chat_get
    args: {path: {chat_id: "{{ it.id }}"}}
    facts: {readers: result.user_count}
  - kind: group
    tool: im_v1_message_list
    args: {params: {container_id_type: chat, container_id: "{{ it.id }}", sort_type: ByCreateTimeDesc, page_size: 1}}
    facts: {at: "result.items[0].create_time"}
  # Lark gives this only for the organisation's own people.
  - kind: person
    tool: contact_v3_user_get
    args: {path: {user_id: "{{ it.id }}"}}
    facts:
      about: result.user.job_title
      address: result.user.email || result.user.enterprise_email
      gone: result.user.status.is_resigned
      vouched: result.user

# No `create_event`: inviting is a second call, and an action is one.
actions:
  tasks:
    - {tool: task_v2_task_list, args: {params: {completed: false, page_size: 100}, useUAT: true}}
  send:
    - kinds: [group, person]
      tool: im_v1_message_create
      args:
        params: {receive_id_type: "{{ to.kind == 'group' && 'chat_id' || 'open_id' }}"}
        data: {receive_id: "{{ to.id }}", msg_type: text, content: "{{ to_json({text: text}) }}"}
  history:
    - kinds: [group]
      tool: im_v1_message_list
      args: {params: {container_id_type: chat, container_id: "{{ to.id }}", sort_type: ByCreateTimeDesc}}
  events:
    - tool: calendar_v4_calendarEvent_list
      args:
        path: {calendar_id: primary}
        params: {start_time: "{{ to_string(unix(start)) }}", end_time: "{{ to_string(unix(end)) }}", page_size: 1000}
        useUAT: true

remember:
  - label: event
    kind: event
    tool: calendar_v4_calendarEvent_list
    args:
      path: {calendar_id: primary}
      params: {start_time: "{{ to_string(unix(start)) }}", end_time: "{{ to_string(unix(end)) }}", page_size: 1000}
      useUAT: true
    days: [30, 30]
    most: 1000
