# A case for each inverse of each built-in profile. `$key` is an id of tests/support/undoable.py, `#$key` as a number.
#   write: the arguments of the tool.   first: calls made beforehand, outside the guard.   as: who acts.
# Where the twin lacks either tool, `inverse` is the call that undoing must make after the server's `reply`.
contacts:
  manage_contact:
    - write: {user_google_email: me@acme.example, action: create, given_name: Zed}

discord:
  discord_send:
    - write: {channelId: $general, message: Oops}
    - write: {channelId: $general, message: Oops, replyToMessageId: $plan}
  discord_add_reaction:
    - write: &emoji {channelId: $general, messageId: $plan, emoji: 🎉}
    - write: {<<: *emoji, emoji: 👍}
  discord_add_multiple_reactions:
    - write: {channelId: $general, messageId: $plan, emojis: [🎉, 🔥]}
  discord_remove_reaction:
    - {first: {discord_add_reaction: *emoji}, write: *emoji}
  discord_create_text_channel:
    - {as: boss, write: {guildId: $team, channelName: trips}}
  discord_create_forum_channel:
    - write: {guildId: $team, name: trips}
      reply: 'Successfully created forum channel "trips" with ID: 77'
      inverse: {discord_delete_channel: {channelId: "77"}}
  discord_create_voice_channel:
    - write: {guildId: $team, channelName: "a with ID: 1"}
      reply: 'Successfully created voice channel "a with ID: 1" with ID: 77'
      inverse: {discord_delete_channel: {channelId: "77"}}
  discord_create_category:
    - write: {guildId: $team, name: trips}
      reply: 'Successfully created category "trips" with ID: 77'
      inverse: {discord_delete_category: {categoryId: "77"}}
  discord_create_forum_post:
    - write: {forumChannelId: $general, title: Trips, content: Where to}
      reply: 'Successfully created forum post "Trips" with ID: 77'
      inverse: {discord_delete_forum_post: {threadId: "77"}}
  discord_pin_message:
    - {write: &pinned {channelId: $general, messageId: $plan}, inverse: {discord_unpin_message: *pinned}}
  discord_unpin_message:
    - {write: *pinned, inverse: {discord_pin_message: *pinned}}

email:
  save_to_mailbox:
    - write: &draft {account_name: work, recipients: [bob@acme.example], subject: Hi, body: Hello}
    - write: {<<: *draft, mailbox: Receipts}
  mark_emails_as_read:
    - write: &mails {account_name: work, email_ids: ["3", "5"]}
  set_email_flags:
    - write: {<<: *mails, operation: add, flags: ['\Flagged', '\Seen']}
    - write: {account_name: work, email_ids: ["2"], mailbox: Sent, operation: remove, flags: ['\Seen']}
  set_email_tags:
    - write: {<<: *mails, operation: add, tags: [todo]}
      inverse: {set_email_tags: {<<: *mails, operation: remove, tags: [todo]}}

gmail:
  modify_email:
    - write: {messageId: "3", addLabelIds: [STARRED, Label_1], removeLabelIds: [UNREAD, INBOX]}
    - write: {messageId: "3", labelIds: [STARRED]}
    - write: {messageId: "3", labelIds: [Label_1], addLabelIds: [STARRED]}
    - write: {messageId: "4", labelIds: [STARRED], addLabelIds: [], removeLabelIds: [UNREAD]}
    - write: {messageId: "3", addLabelIds: [TRASH]}
    - write: {messageId: "3", addLabelIds: [SPAM], removeLabelIds: [INBOX]}
  batch_modify_emails:
    - write: {messageIds: ["3", "5"], addLabelIds: [STARRED], removeLabelIds: [INBOX]}
    - write: {messageIds: ["3", "5"], addLabelIds: [TRASH]}
  create_label:
    - write: {name: Trips}
  create_filter:
    - write: {criteria: {subject: x}, action: {addLabelIds: [STARRED]}}
  create_filter_from_template:
    - write: {template: withSubject, parameters: {subjectText: x}}
      reply: "Filter created from template 'withSubject':\nID: ANe1Bm-x_9\nTemplate used: withSubject"
      inverse: {delete_filter: {filterId: ANe1Bm-x_9}}

google-calendar:
  create-event:
    - write: &event {calendarId: primary, summary: A, start: "2026-03-09T07:00:00", end: "2026-03-09T08:00:00"}
    - write: {<<: *event, attendees: [{email: bob@acme.example}], recurrence: ["RRULE:FREQ=WEEKLY"]}
    - write: {<<: *event, calendarId: team@group.example, eventId: chosen123}
  create-events:
    - write:
        events:
          - {summary: A, start: "2026-03-09T07:00:00", end: "2026-03-09T08:00:00"}
          - {summary: B, start: "2026-03-09T09:00:00", end: "2026-03-09T10:00:00", calendarId: team@group.example}

lark:
  im_v1_message_create:
    - write: {params: {receive_id_type: chat_id}, data: {receive_id: $general, msg_type: text, content: '{"text": "Oops"}'}}
  im_v1_message_reply:
    - write: {path: {message_id: $plan}, data: {msg_type: text, content: '{"text": "Oops"}'}}
  calendar_v4_calendarEvent_create:
    - write: &lark_event
        path: {calendar_id: primary}
        data: {summary: A, start_time: {timestamp: "1773400000"}, end_time: {timestamp: "1773403600"}}
    - write: {<<: *lark_event, useUAT: true}
  task_v2_task_create:
    - write: {data: {summary: Slides}}
    - write: {data: {summary: Slides}, useUAT: true}

notion:
  API-post-page:
    - write: {parent: {page_id: $page}, properties: {title: {title: [{text: {content: Packing}}]}}}
  API-patch-block-children:
    - write:
        block_id: $page
        children:
          - {type: paragraph, paragraph: {rich_text: [{text: {content: Book early}}]}}
          - {type: paragraph, paragraph: {rich_text: [{text: {content: Pack}}]}}
          - {type: paragraph, paragraph: {rich_text: [{text: {content: Pack}}]}}
  API-patch-page:
    - write: {page_id: $page, in_trash: true}
    - write: {page_id: $page, archived: true}

reddit:
  create_post:
    - write: {subreddit: cycling, title: First ride, content: Hello}
  reply_to_post:
    - write: {post_id: tyres, content: Wider ones}

slack-korotovsky:
  reactions_add:
    - write: &tada {channel_id: $general, timestamp: $plan, emoji: tada}
  reactions_remove:
    - {first: {reactions_add: *tada}, write: *tada}
  conversations_join:
    - write: {channel_id: $design}
  usergroups_me:
    - write: {action: join, usergroup_id: S0123456}
      inverse: {usergroups_me: {action: leave, usergroup_id: S0123456}}
    - write: {action: leave, usergroup_id: S0123456}
      inverse: {usergroups_me: {action: join, usergroup_id: S0123456}}

telegram:
  send_message:
    - write: {chat_id: "#$wei", message: Oops}
    - write: {chat_id: "#$general", message: Oops}
  reply_to_message:
    - write: {chat_id: "#$general", message_id: "#$plan", text: Oops}
  send_reaction:
    - write: {chat_id: "#$general", message_id: "#$plan", emoji: 👍, account: home}
      inverse: {remove_reaction: &message {chat_id: "#$general", message_id: "#$plan", account: home}}
  pin_message: [{write: *message, inverse: {unpin_message: *message}}]
  unpin_message: [{write: *message, inverse: {pin_message: *message}}]
  save_draft: [{write: {chat_id: "#$general", message: Later, account: home}, inverse: {clear_draft: &chat {chat_id: "#$general", account: home}}}]
  mute_chat: [{write: *chat, inverse: {unmute_chat: *chat}}]
  unmute_chat: [{write: *chat, inverse: {mute_chat: *chat}}]
  archive_chat: [{write: *chat, inverse: {unarchive_chat: *chat}}]
  unarchive_chat: [{write: *chat, inverse: {archive_chat: *chat}}]
  add_chat_to_folder: [{write: &filed {chat_id: "#$general", folder_id: 2}, inverse: {remove_chat_from_folder: *filed}}]
  remove_chat_from_folder: [{write: *filed, inverse: {add_chat_to_folder: *filed}}]
  block_user: [{write: &user {user_id: "#$wei"}, inverse: {unblock_user: *user}}]
  unblock_user: [{write: *user, inverse: {block_user: *user}}]

xiaohongshu:
  like_feed:
    - write: &note {feed_id: cafe, xsec_token: $token}
    - {first: {like_feed: *note}, write: {<<: *note, unlike: true}}
  favorite_feed:
    - write: *note
    - {first: {favorite_feed: *note}, write: {<<: *note, unfavorite: true}}
  like_notification:
    - write: {comment_id: c1}
