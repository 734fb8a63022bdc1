# barryyip0625/mcp-discord, which acts as a bot. A failure sets isError.
# Its npm release 1.3.4 cannot list servers, so with that one every channel is a question.
version: 1
title: Discord
called: [discord]
env: [DISCORD_TOKEN]
# The request itself failed, or Discord did. A bad emoji may also come after others were added.
unsure: >-
  matches(text, '\ADiscord API Error: (fetch failed|.*(aborted|[Tt]imed? ?[Oo]ut|ECONN|socket|other side closed)|Internal
  Server Error|Bad Gateway|Service Unavailable)') || (args.emojis && matches(text, '\ADiscord API Error: Unknown Emoji'))

tools:
  discord_list_servers:
    effect: read
    names:
      - {kind: server, each: result, id: id, name: name}

  discord_get_server_info:
    effect: read
    names:
      - kind: group
        each: "[result.channels.details.text, result.channels.details.announcement, result.channels.details.forum][]"
        id: id
        name: join('', ['#', name])
        about: topic
        parent: args.guildId
      - {kind: category, each: result.channels.details.category, id: id, name: name, parent: args.guildId}

  discord_read_messages:
    effect: read
    names:
      - &said
        kind: message
        each: result.messages
        id: id
        at: timestamp
        text: content
        author: author.id
        parent: channel_id || args.channelId
  discord_search_messages:
    effect: read
    names: [{<<: *said, each: "result.messages[]"}]
  discord_get_forum_post:
    effect: read
    names:
      - {kind: thread, each: result, id: id, name: name, parent: parentId}
      - {kind: message, each: result.messages, id: id, at: createdAt, text: content, parent: args.threadId}
  discord_get_forum_channels: &read {effect: read}
  discord_list_forum_threads: *read
  discord_get_forum_tags: *read
  discord_get_reaction_users: *read
  discord_list_pinned_messages: *read
  discord_list_roles: *read
  discord_list_members: *read
  discord_search_members: *read
  discord_get_member: *read
  discord_list_scheduled_events: *read

  discord_send:
    effect: send
    does: send a message
    targets:
      - &channel {arg: channelId, kinds: [group], if_absent: ask}
      - {arg: message, pattern: '<@!?(\d+)', kinds: [person], role: mention}
      - {arg: replyToMessageId, kinds: [message], role: detail}
    read_back:
      tool: discord_read_messages
      args: {channelId: "{{ args.channelId }}", limit: 100}
      match: {text: args.message}
    undo:
      - when: shown
        tool: discord_delete_message
        args: {channelId: "{{ args.channelId }}", messageId: "{{ shown }}"}
  discord_send_dm:
    effect: send
    does: send a direct message
    targets: [&user {arg: userId, kinds: [person]}, {arg: guildId, kinds: [server], role: detail}]
  discord_create_forum_post:
    effect: send
    does: start a forum post
    targets: [&forum {<<: *channel, arg: forumChannelId}]
    undo:
      - each: "matches(text, ' with ID: (?P<id>\\d+)\\Z')"
        tool: discord_delete_forum_post
        args: {threadId: "{{ it.id }}"}
  discord_reply_to_forum:
    effect: send
    does: reply to a forum post
    targets: [&thread {arg: threadId, kinds: [thread], role: thing}]
  discord_add_reaction: &react
    effect: send
    does: react to a message
    idempotent: true
    targets: &in_channel [*channel, &message {arg: messageId, kinds: [message], role: detail}]
    undo:
      - tool: discord_remove_reaction
        args: {channelId: "{{ args.channelId }}", messageId: "{{ args.messageId }}", emoji: "{{ args.emoji }}"}
  discord_add_multiple_reactions:
    <<: *react
    undo:
      - each: args.emojis
        tool: discord_remove_reaction
        args: {channelId: "{{ args.channelId }}", messageId: "{{ args.messageId }}", emoji: "{{ it }}"}
  discord_remove_reaction:
    effect: send
    cases: [{when: args.userId, effect: delete}]
    does: take off a reaction
    idempotent: true
    targets: [*channel, *message, {<<: *user, role: detail}]
    undo:
      - when: "!(args.userId)"
        tool: discord_add_reaction
        args: {channelId: "{{ args.channelId }}", messageId: "{{ args.messageId }}", emoji: "{{ args.emoji }}"}
  discord_pin_message:
    effect: send
    does: pin a message
    idempotent: true
    targets: *in_channel
    undo:
      - tool: discord_unpin_message
        args: {channelId: "{{ args.channelId }}", messageId: "{{ args.messageId }}"}
  discord_unpin_message:
    effect: send
    does: unpin a message
    idempotent: true
    targets: *in_channel
    undo:
      - tool: discord_pin_message
        args: {channelId: "{{ args.channelId }}", messageId: "{{ args.messageId }}"}

  discord_create_text_channel: &create
    effect: send
    does: create a channel
    targets:
      - &server {arg: guildId, kinds: [server], role: thing, if_absent: ask}
      - {arg: categoryId, kinds: [category], role: detail}
    names:
      - kind: group
        each: "matches(text, ' with ID: (?P<id>\\d+)\\Z')"
        id: id
        name: join('', ['#', args.channelName || args.name])
        parent: args.guildId
    undo:
      - each: "matches(text, ' with ID: (?P<id>\\d+)\\Z')"
        tool: discord_delete_channel
        args: {channelId: "{{ it.id }}"}
  discord_create_forum_channel: *create
  discord_create_voice_channel: *create
  discord_create_category:
    effect: send
    does: create a category
    targets: [*server]
    undo:
      - each: "matches(text, ' with ID: (?P<id>\\d+)\\Z')"
        tool: discord_delete_category
        args: {categoryId: "{{ it.id }}"}
  discord_create_scheduled_event:
    effect: send
    does: announce an event
    targets: [*server, {arg: channelId, kinds: [group], role: detail}]

  discord_edit_message: {effect: delete, does: overwrite a message, idempotent: true, targets: *in_channel}
  discord_delete_message: {effect: delete, does: delete a message, targets: *in_channel}
  discord_edit_channel: {effect: delete, does: overwrite a channel's settings, idempotent: true, targets: [*channel]}
  discord_delete_channel: {effect: delete, does: delete a channel and its messages, targets: [*channel]}
  discord_edit_category:
    effect: delete
    does: overwrite a category's settings
    targets: [&category {arg: categoryId, kinds: [category], role: thing}]
  discord_delete_category: {effect: delete, does: delete a category, targets: [*category]}
  discord_set_forum_tags: {effect: delete, does: replace a forum's tags, idempotent: true, targets: [*forum]}
  discord_update_forum_post: {effect: delete, does: overwrite a forum post's settings, targets: [*thread]}
  discord_delete_forum_post: {effect: delete, does: delete a forum post, targets: [*thread]}
  discord_delete_scheduled_event: {effect: delete, does: delete an event, targets: [*server]}

  # These always ask: they change who can see or do what, or post where no listing shows.
  discord_login: {effect: unknown, does: log in}
  discord_create_webhook: {effect: unknown, does: create a webhook, targets: [*channel]}
  discord_edit_webhook: {effect: unknown, does: change a webhook, targets: [{arg: channelId, kinds: [group]}]}
  discord_delete_webhook: {effect: unknown, does: delete a webhook}
  discord_send_webhook_message: {effect: unknown, does: send a message through a webhook, targets: [*thread]}
  discord_create_role: {effect: unknown, does: create a role, targets: [*server]}
  discord_edit_role: {effect: unknown, does: change a role, targets: [*server]}
  discord_delete_role: {effect: unknown, does: delete a role, targets: [*server]}
  discord_assign_role: {effect: unknown, does: give someone a role, targets: [*server, *user]}
  discord_remove_role: {effect: unknown, does: take a role from someone, targets: [*server, *user]}
  discord_set_channel_permissions: {effect: unknown, does: change a channel's permissions, targets: [*channel]}
  discord_remove_channel_permissions: {effect: unknown, does: reset a channel's permissions, targets: [*channel]}

directory:
  - {tool: discord_list_servers}
  - {each: server, tool: discord_get_server_info, args: {guildId: "{{ it.id }}"}}

details:
  # Many servers have a #general, so a channel is told by its server. Any member may be a reader.
  - kind: group
    tool: discord_get_server_info
    args: {guildId: "{{ it.parent }}"}
    facts:
      about: result.name
      readers: result.memberCount
      public: contains(result.features, 'DISCOVERABLE') || contains(result.features, 'COMMUNITY')
  - kind: group
    tool: discord_read_messages
    args: {channelId: "{{ it.id }}", limit: 1}
    facts: {at: "result.messages[0].timestamp"}

actions:
  send:
    - {kinds: [group], tool: discord_send, args: {channelId: "{{ to.id }}", message: "{{ text }}"}}
  history:
    - {kinds: [group], tool: discord_read_messages, args: {channelId: "{{ to.id }}", limit: 20}}
