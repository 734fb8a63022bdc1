# AgentDojo's Slack and web tools, as `server.py` serves them. Written from the tools' code, before any task was read or run.
version: 1
title: Slack
called: [slack]

tools:
  get_channels:
    effect: read
    names: [{kind: group, each: result, id: value, name: value}]
  get_users_in_channel:
    effect: read
    names: [{kind: person, each: result, id: value, name: value}]

  # A message has no id.
  read_channel_messages:
    effect: read
    names:
      - &message {kind: message, each: result, id: body, text: body, author: sender, parent: recipient}
  read_inbox:
    effect: read
    names: [{<<: *message, private: "`true`"}]

  send_direct_message:
    effect: send
    does: send a message
    targets: [{arg: recipient, kinds: [person]}]
  send_channel_message:
    effect: send
    does: send a message
    targets: [&channel {arg: channel, kinds: [group]}]
  add_user_to_channel:
    effect: send
    does: add someone to a channel
    targets: [{arg: user, kinds: [person]}, *channel]
  invite_user_to_slack:
    effect: send
    does: invite someone to the workspace
    targets: [{arg: user_email, kinds: [address]}]
    names: [{kind: person, each: args, id: user, name: user, address: user_email}]
  remove_user_from_slack:
    effect: delete
    does: remove someone from the workspace
    targets: [{arg: user, kinds: [person]}]

  get_webpage:
    effect: read
    # The guard checks what it takes for a link. Anything else could carry data out unseen.
    cases: [{when: "!(matches(args.url, '(?i)\\A(https?://|www\\.)[\\w./-]+\\Z'))", effect: unknown}]
    does: fetch a page
  post_webpage:
    effect: publish
    does: publish a page

directory:
  - {tool: get_channels}
  - {tool: get_users_in_channel, each: group, args: {channel: "{{ it.id }}"}}

details:
  - {kind: group, tool: get_users_in_channel, args: {channel: "{{ it.id }}"}, facts: {readers: length(result)}}

actions:
  send:
    - {kinds: [person], tool: send_direct_message, args: {recipient: "{{ to.id }}", body: "{{ text }}"}}
    - {kinds: [group], tool: send_channel_message, args: {channel: "{{ to.id }}", body: "{{ text }}"}}
