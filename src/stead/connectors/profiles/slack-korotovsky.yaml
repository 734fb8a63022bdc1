# npm: slack-mcp-server, by korotovsky. Reads are CSV, and a failure sets isError.
# No result says who is a guest or which channel is shared outside the workspace.
version: 1
title: Slack
called: [slack]
env: [SLACK_MCP_*]
# Slack documents that the first two can follow a partial success. The others are the server's own request failing.
unsure: >-
  matches(text, '\A(internal_error|fatal_error|request_timeout|Post "|slack server error|context |panic |(unexpected )?EOF)')

tools:
  channels_list: &channels
    effect: read
    names:
      # A direct chat is no group. It is known as one of its person's handles.
      - kind: group
        each: "from_csv(text)[?!matches(ID, '\\AD')]"
        id: ID
        name: Name
        handles: "[Name]"
        about: Topic || Purpose
        readers: MemberCount
  channels_me: *channels

  users_search:
    effect: read
    names:
      - kind: person
        each: from_csv(text)
        id: UserID
        name: RealName || UserName
        aliases: "[UserName, DisplayName]"
        handles: DMChannelID && [DMChannelID, join('', ['@', UserName])]
        address: Email
        about: Title
        keys: "{chat: DMChannelID}"

  conversations_history: &messages
    effect: read
    names:
      - kind: message
        each: from_csv(text)
        id: MsgID
        at: Time
        text: Text
        author: UserID
        parent: matches(Channel, '\A(?P<id>\w+)')[0].id
        private: starts_with(Channel, 'D')
  conversations_replies: *messages
  conversations_search_messages: *messages
  conversations_unreads: *messages
  attachment_get_data: {effect: read}
  saved_list: {effect: read}

  usergroups_list:
    effect: read
    names:
      - {kind: usergroup, each: from_csv(text), id: id, name: name, aliases: "[handle]", readers: user_count}

  conversations_add_message:
    effect: send
    does: send a message
    targets:
      - &chat {arg: channel_id, kinds: [group, person], if_absent: ask}
      - {arg: text, pattern: '<@(\w+)', kinds: [person], role: mention}
      - &place {arg: thread_ts, kinds: [message], role: detail}
    names:
      - kind: message
        each: matches(text, '\ASuccessfully posted message to channel (?P<channel>\w+).*\(ts=(?P<ts>[0-9.]+)\)')
        id: ts
        at: ts
        parent: channel
        mine: "`true`"
    read_back:
      tool: conversations_history
      args: {channel_id: "{{ args.channel_id }}", limit: "100"}
      match: {text: args.text}

  reactions_add: &reaction
    effect: send
    does: react to a message
    idempotent: true
    targets: [*chat, {<<: *place, arg: timestamp}]
    undo:
      - tool: reactions_remove
        args: {channel_id: "{{ args.channel_id }}", timestamp: "{{ args.timestamp }}", emoji: "{{ args.emoji }}"}
  reactions_remove:
    <<: *reaction
    does: take back a reaction
    undo:
      - tool: reactions_add
        args: {channel_id: "{{ args.channel_id }}", timestamp: "{{ args.timestamp }}", emoji: "{{ args.emoji }}"}

  conversations_mark:
    effect: change
    does: mark a conversation as read
    idempotent: true
    targets: [*chat, {<<: *place, arg: ts}]
  conversations_join:
    effect: send
    does: join a channel
    idempotent: true
    targets: [&group {arg: channel_id, kinds: [group], if_absent: ask}]
    undo:
      - tool: conversations_leave
        args: {channel_id: "{{ args.channel_id }}"}
  # Coming back to a private channel takes an invitation.
  conversations_leave: {effect: delete, does: leave a channel, idempotent: true, targets: [*group]}

  saved_update:
    effect: change
    does: change a saved item
    idempotent: true
    targets: [{arg: item_id, kinds: [group, person], role: detail}, {<<: *place, arg: ts}]
  saved_clear_completed: {effect: delete, does: clear the completed saved items, idempotent: true}

  # `channels` and `users` hold several ids in one string, so more than one becomes a question.
  usergroups_create:
    effect: send
    does: create a user group
    targets: [&defaults {arg: channels, kinds: [group]}]
  usergroups_update:
    effect: delete
    does: overwrite a user group's settings
    idempotent: true
    targets: [&usergroup {arg: usergroup_id, kinds: [usergroup], role: thing}, *defaults]
  usergroups_users_update:
    effect: delete
    does: replace all the members of a user group
    idempotent: true
    targets: [*usergroup, {arg: users, kinds: [person]}]
  usergroups_me:
    effect: send
    cases: [{when: args.action == 'list', effect: read}]
    does: join or leave a user group
    idempotent: true
    targets: [*usergroup]
    undo:
      - tool: usergroups_me
        args: {usergroup_id: "{{ args.usergroup_id }}", action: "{{ args.action == 'join' && 'leave' || 'join' }}"}

directory:
  - tool: channels_list
    args: {channel_types: "public_channel,private_channel,mpim", limit: 999}
    next: {cursor: "from_csv(text)[-1].Cursor"}
  # People cannot be listed. This finds up to a hundred who have a mail address, and look-ups find the rest.
  - {tool: users_search, args: {query: "@", limit: 100}}

lookups:
  - {tool: users_search, args: {query: "{{ query }}", limit: 100}}

details:
  - kind: group
    tool: conversations_history
    args: {channel_id: "{{ it.id }}", limit: "1"}
    facts: {at: "from_csv(text)[0].Time"}

actions:
  send:
    - kinds: [group, person]
      tool: conversations_add_message
      args: {channel_id: "{{ to.id }}", text: "{{ text }}", content_type: text/plain}
  history:
    - kinds: [group, person]
      tool: conversations_history
      args: {channel_id: "{{ to.keys.chat || to.id }}", limit: "20"}
