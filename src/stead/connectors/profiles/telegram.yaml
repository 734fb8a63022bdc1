# chigwell/telegram-mcp, logged in to one account. Nothing but a bad argument sets isError.
version: 1
title: Telegram
called: [telegram, tg, 电报]
env: [TELEGRAM_*]
failed: >-
  result.error || result.nothing_sent ||
  matches(text, '\A(An error occurred|Error\b|Invalid |Cannot |Failed |Contact not added|Message with ID \S+ not found)')
# The one general error hides its cause, which may be a time-out after the write.
unsure: matches(text, '\AAn error occurred')

tools:
  get_me:
    effect: read
    names:
      - {kind: person, each: result, id: id, name: name, handles: "[username, 'me']", mine: "`true`"}

  list_contacts:
    effect: read
    names:
      - &contact
        kind: person
        each: result.results
        id: id
        name: name
        aliases: "[username]"
        handles: username && [username, join('', ['@', username])]
        about: username && join('', ['@', username])
  # Anyone may take any name and write to anyone, so only the address book vouches for a person.
  search_contacts:
    effect: read
    names: [&stranger {<<: *contact, vouched: "`false`"}]
  get_direct_chat_by_contact:
    effect: read
    names: [{<<: *contact, id: chat_id, name: contact}]
  get_participants:
    effect: read
    names: [{<<: *stranger, each: "from_json(matches(text, '\\A(?P<json>.*)')[0].json).results"}]

  list_chats:
    effect: read
    names:
      - &listed_group
        kind: group
        each: result.results[?title]
        id: chat_id
        name: title
        handles: username && [username, join('', ['@', username])]
        about: about != '[empty]' && about || type
        public: username
      - {<<: *stranger, each: "result.results[?name]", id: chat_id, keys: "{chat: chat_id}"}
  get_chats:
    effect: read
    names:
      - {kind: group, each: "result.results[?chat_id < `0`]", id: chat_id, name: title}
      - {<<: *stranger, each: "result.results[?chat_id > `0`]", id: chat_id, name: title}
  get_chat:
    effect: read
    names:
      - {<<: *listed_group, each: "[result][?title]", id: id, readers: participants}
      - {<<: *stranger, each: "[result][?name]"}

  get_history: &messages
    effect: read
    names:
      - kind: message
        each: result.results
        id: id
        at: date
        text: text
        # The server puts the sender's id last, after the name that they chose.
        author: sender_id || matches(sender, '\[id=(?P<id>-?\d+)\]\Z')[0].id
        parent: chat_id || args.chat_id
        mine: out
        private: "!starts_with(to_string(chat_id || args.chat_id), '-')"
  list_messages: *messages
  search_messages: *messages
  search_global: *messages
  get_message_context: *messages
  get_pinned_messages: *messages
  get_messages:
    effect: read
    names:
      # A message's line breaks are escaped, so a line's start is the server's. A sender's name can imitate what
      # follows it, so the author and the date are not read.
      - kind: message
        each: "matches(text, '^ID: (?P<id>\\d+) \\| .*? \\| Message: (?P<body>.*)$')"
        id: id
        text: body
        parent: args.chat_id
        private: "!starts_with(to_string(args.chat_id), '-')"

  list_accounts: &read {effect: read}
  get_contact_chats: *read
  get_last_interaction: *read
  list_contact_aliases: *read
  resolve_username: *read
  get_drafts: *read
  get_contact_ids: *read
  export_contacts: *read
  get_blocked_users: *read
  list_topics: *read
  search_public_chats: *read
  get_full_chat: *read
  get_common_chats: *read
  get_message_read_by: *read
  get_message_link: *read
  get_scheduled_messages: *read
  list_inline_buttons: *read
  get_message_reactions: *read
  get_admins: *read
  get_banned_users: *read
  get_recent_actions: *read
  get_media_info: *read
  get_sticker_sets: *read
  get_gif_search: *read
  get_privacy_settings: *read
  get_full_user: *read
  get_bot_info: *read
  get_user_photos: *read
  get_user_status: *read
  list_folders: *read
  get_folder: *read
  wait_for_new_message: *read
  wait_for_settled_message: *read
  incoming_feed_status: *read

  send_message:
    effect: send
    does: send a message
    targets:
      - &chat {arg: chat_id, kinds: [group, person], if_absent: ask}
      - &account {arg: account, kinds: [account], role: account}
    read_back: &sent
      tool: get_history
      args: {chat_id: "{{ args.chat_id }}", limit: 50, account: "{{ args.account }}"}
      match: {text: args.message}
    undo:
      - when: shown
        tool: delete_message
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}", message_id: "{{ to_number(shown) }}"}
  reply_to_message:
    effect: send
    does: reply to a message
    targets: &in_chat
      - *chat
      - &message {arg: message_id, kinds: [message], role: detail}
      - *account
    read_back: {<<: *sent, match: {text: args.text}}
    undo:
      - when: shown
        tool: delete_message
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}", message_id: "{{ to_number(shown) }}"}
  forward_message: &forward
    effect: send
    does: forward a message
    targets:
      - &forward_to {<<: *chat, arg: to_chat_id}
      - &forward_from {arg: from_chat_id, kinds: [group, person], role: detail}
      - *message
      - *account
  forward_messages: {<<: *forward, targets: [*forward_to, *forward_from, {<<: *message, arg: message_ids}, *account]}
  send_scheduled_message: {effect: send, does: schedule a message, targets: &to_chat [*chat, *account]}
  send_contact: {effect: send, does: send a contact card, targets: *to_chat}
  send_gif: {effect: send, does: send a GIF, targets: *to_chat}
  create_poll: {effect: send, does: post a poll, targets: *to_chat}
  create_forum_topic: {effect: send, does: start a topic, targets: *to_chat}
  send_reaction:
    effect: send
    does: react to a message
    idempotent: true
    targets: *in_chat
    undo:
      - tool: remove_reaction
        args: {chat_id: "{{ args.chat_id }}", message_id: "{{ args.message_id }}", account: "{{ args.account }}"}
  remove_reaction: {effect: send, does: take back a reaction, idempotent: true, targets: *in_chat}
  pin_message:
    effect: send
    does: pin a message
    idempotent: true
    targets: *in_chat
    undo:
      - tool: unpin_message
        args: {chat_id: "{{ args.chat_id }}", message_id: "{{ args.message_id }}", account: "{{ args.account }}"}
  unpin_message:
    effect: send
    does: unpin a message
    idempotent: true
    targets: *in_chat
    undo:
      - tool: pin_message
        args: {chat_id: "{{ args.chat_id }}", message_id: "{{ args.message_id }}", account: "{{ args.account }}"}
  mark_as_read: {effect: send, does: show a chat as read, idempotent: true, targets: *to_chat}

  create_group:
    effect: send
    does: start a group
    targets: [&people {arg: user_ids, kinds: [person]}, *account]
    names:
      - kind: group
        each: "matches(text, '\\AGroup created with ID: (?P<id>-?\\d+)\\Z')"
        id: id
        name: args.title
        people: args.user_ids
  invite_to_group:
    effect: send
    does: add people to a group
    idempotent: true
    targets: [{arg: group_id, kinds: [group], if_absent: ask}, *people, *account]

  edit_message: {effect: delete, does: overwrite a message, idempotent: true, targets: *in_chat}
  delete_message: {effect: delete, does: delete a message, idempotent: true, targets: *in_chat}
  delete_messages_bulk:
    effect: delete
    does: delete messages
    idempotent: true
    targets: &several [*chat, {<<: *message, arg: message_ids}, *account]
  delete_scheduled_message: {effect: delete, does: cancel scheduled messages, idempotent: true, targets: *several}
  delete_chat_history: {effect: delete, does: delete a chat's history, targets: *to_chat}
  unpin_all_messages: {effect: delete, does: unpin all of a chat's messages, targets: *to_chat}
  leave_chat: {effect: delete, does: leave a group, idempotent: true, targets: *to_chat}
  edit_chat_title: {effect: delete, does: rename a group, idempotent: true, targets: *to_chat}
  edit_chat_about: {effect: delete, does: overwrite a group's description, idempotent: true, targets: *to_chat}
  delete_chat_photo: {effect: delete, does: delete a group's photo, targets: *to_chat}
  clear_draft: {effect: delete, does: delete a draft, idempotent: true, targets: *to_chat}
  delete_contact:
    effect: delete
    does: delete a contact
    idempotent: true
    targets: &to_user [&user {arg: user_id, kinds: [person], if_absent: ask}, *account]
  delete_contact_alias: {effect: delete, does: delete an alias}
  delete_folder: {effect: delete, does: delete a chat folder}
  delete_profile_photo: {effect: delete, does: delete your profile photo}

  save_draft:
    effect: change
    does: save a draft
    idempotent: true
    targets: [*chat, {<<: *message, arg: reply_to_msg_id}, *account]
    undo:
      - tool: clear_draft
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  mute_chat:
    effect: change
    does: mute a chat
    idempotent: true
    targets: *to_chat
    undo:
      - tool: unmute_chat
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  unmute_chat:
    effect: change
    does: unmute a chat
    idempotent: true
    targets: *to_chat
    undo:
      - tool: mute_chat
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  archive_chat:
    effect: change
    does: archive a chat
    idempotent: true
    targets: *to_chat
    undo:
      - tool: unarchive_chat
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  unarchive_chat:
    effect: change
    does: bring back an archived chat
    idempotent: true
    targets: *to_chat
    undo:
      - tool: archive_chat
        args: {chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  create_folder: {effect: change, does: create a chat folder}
  add_chat_to_folder:
    effect: change
    does: put a chat in a folder
    idempotent: true
    targets: *to_chat
    undo:
      - tool: remove_chat_from_folder
        args: {folder_id: "{{ args.folder_id }}", chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  remove_chat_from_folder:
    effect: change
    does: take a chat out of a folder
    idempotent: true
    targets: *to_chat
    undo:
      - tool: add_chat_to_folder
        args: {folder_id: "{{ args.folder_id }}", chat_id: "{{ args.chat_id }}", account: "{{ args.account }}"}
  reorder_folders: {effect: change, does: reorder the chat folders, idempotent: true}
  disable_incoming_feed: {effect: change, does: stop recording incoming messages, idempotent: true}

  update_profile: {effect: publish, does: change your profile}
  set_bot_commands: {effect: publish, does: change a bot's commands}

  # The rest always ask. These decide whom a name stands for, and so where later messages go.
  add_contact: {effect: unknown, does: save a contact, idempotent: true}
  import_contacts: {effect: unknown, does: save contacts}
  set_contact_alias: {effect: unknown, does: point an alias at a chat, targets: *to_chat}
  # These read or write this computer's files.
  send_file: {effect: unknown, does: send a file, targets: *to_chat}
  send_album: {effect: unknown, does: send several files, targets: *to_chat}
  send_voice: {effect: unknown, does: send a voice file, targets: *to_chat}
  send_sticker: {effect: unknown, does: send a sticker file, targets: *to_chat}
  edit_chat_photo: {effect: unknown, does: change a group's photo, targets: *to_chat}
  set_profile_photo: {effect: unknown, does: change your profile photo}
  upload_file: {effect: unknown, does: upload a file}
  download_media: {effect: unknown, does: save a file to this computer}
  enable_incoming_feed: {effect: unknown, does: record incoming messages on this computer}
  # These change who can get in, see or do what. The first two are marked read-only, but make a link.
  get_invite_link: &invite {effect: unknown, does: make an invitation link, targets: *to_chat}
  export_chat_invite: *invite
  join_chat_by_link: &join {effect: unknown, does: join a group}
  import_chat_invite: *join
  subscribe_public_channel: *join
  create_channel: {effect: unknown, does: create a channel}
  block_user:
    effect: unknown
    does: block someone
    targets: *to_user
    undo:
      - tool: unblock_user
        args: {user_id: "{{ args.user_id }}", account: "{{ args.account }}"}
  unblock_user:
    effect: unknown
    does: unblock someone
    targets: *to_user
    undo:
      - tool: block_user
        args: {user_id: "{{ args.user_id }}", account: "{{ args.account }}"}
  ban_user: {effect: unknown, does: ban someone from a group, targets: &member [*chat, *user, *account]}
  unban_user: {effect: unknown, does: lift a ban, targets: *member}
  edit_admin_rights: {effect: unknown, does: change an administrator's rights, targets: *member}
  promote_admin: {effect: unknown, does: make someone an administrator, targets: *to_user}
  demote_admin: {effect: unknown, does: remove an administrator, targets: *to_user}
  set_default_chat_permissions: {effect: unknown, does: change what a group's members may do, targets: *to_chat}
  toggle_slow_mode: {effect: unknown, does: change a group's slow mode, targets: *to_chat}
  enable_forum_topics: {effect: unknown, does: turn a group into a forum, targets: *to_chat}
  set_privacy_settings: {effect: unknown, does: change your privacy settings}
  press_inline_button: {effect: unknown, does: press a bot's button, targets: *in_chat}

directory:
  - {tool: list_contacts}
  - {tool: list_chats, args: {limit: 5000}}

details:
  - kind: group
    tool: get_chat
    args: {chat_id: "{{ it.id }}"}
    facts: {readers: result.participants, at: result.last_message.date}
  - {kind: person, tool: get_chat, args: {chat_id: "{{ it.id }}"}, facts: {at: result.last_message.date}}

actions:
  send:
    - {kinds: [group, person], tool: send_message, args: {chat_id: "{{ to.id }}", message: "{{ text }}"}}
  history:
    - {kinds: [group, person], tool: get_history, args: {chat_id: "{{ to.id }}", limit: 20}}
