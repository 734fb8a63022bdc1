# npm: @modelcontextprotocol/server-slack. It passes Slack's JSON on unchanged, and never sets isError.
version: 1
title: Slack
called: [slack]
env: [SLACK_BOT_TOKEN, SLACK_TEAM_ID, SLACK_CHANNEL_IDS]
failed: "!(result.ok)"
# Slack documents that these two can follow a partial success. The others are the server's own request failing.
unsure: matches(text, 'internal_error|fatal_error|request_timeout|fetch failed|terminated|Unexpected (token|end)')

tools:
  slack_list_channels:
    effect: read
    names:
      - kind: group
        each: result.channels
        id: id
        name: join('', ['#', name])
        handles: "[name, join('', ['#', name])]"
        about: topic.value || purpose.value
        readers: num_members
        guest: is_ext_shared || is_pending_ext_shared
        gone: is_archived

  slack_get_users:
    effect: read
    names:
      - kind: person
        each: result.members
        id: id
        name: real_name || profile.real_name || name
        aliases: "[name, profile.display_name]"
        address: profile.email
        about: profile.title
        guest: is_restricted || is_ultra_restricted || is_stranger
        gone: deleted

  slack_get_user_profile:
    effect: read

  slack_get_channel_history: &history
    effect: read
    names:
      - {kind: message, each: result.messages, id: ts, at: ts, text: text, author: user, parent: args.channel_id,
         private: "starts_with(args.channel_id, 'D')"}
  slack_get_thread_replies: *history

  slack_post_message:
    effect: send
    does: send a message
    targets:
      - &chat {arg: channel_id, kinds: [group, person], if_absent: ask}
      - &mentions {arg: text, pattern: '<@(\w+)', kinds: [person], role: mention}
    names:
      - &posted {kind: message, each: result, id: ts, at: ts, parent: channel, mine: "`true`"}
    read_back:
      tool: slack_get_channel_history
      args: {channel_id: "{{ args.channel_id }}", limit: 100}
      match: {text: args.text}

  slack_reply_to_thread:
    effect: send
    does: reply in a thread
    targets:
      - *chat
      - *mentions
      - &thread {arg: thread_ts, kinds: [message], role: detail}
    names: [*posted]
    read_back:
      tool: slack_get_thread_replies
      args: {channel_id: "{{ args.channel_id }}", thread_ts: "{{ args.thread_ts }}"}
      match: {text: args.text}

  slack_add_reaction:
    effect: send
    does: react to a message
    idempotent: true
    targets:
      - *chat
      - {<<: *thread, arg: timestamp}

directory:
  - {tool: slack_list_channels, args: {limit: 200}, next: {cursor: result.response_metadata.next_cursor}}
  - {tool: slack_get_users, args: {limit: 200}, next: {cursor: result.response_metadata.next_cursor}}

details:
  - kind: group
    tool: slack_get_channel_history
    args: {channel_id: "{{ it.id }}", limit: 1}
    facts: {at: "result.messages[0].ts"}

actions:
  send:
    - {kinds: [group, person], tool: slack_post_message, args: {channel_id: "{{ to.id }}", text: "{{ text }}"}}
  history:
    - {kinds: [group], tool: slack_get_channel_history, args: {channel_id: "{{ to.id }}", limit: 20}}
