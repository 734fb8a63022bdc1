# GitHub: jlbadano/ig-mcp. Results are {success, data, error}, and a refusal does not set isError.
version: 1
title: Instagram
called: [instagram, insta, ig]
env: [INSTAGRAM_*, FACEBOOK_*]
failed: "!(result.success)"
unsure: matches(result.error, 'Request failed|Invalid JSON|[Tt]imed? ?out|unexpected error|unknown error')

tools:
  validate_access_token: {effect: read}
  get_account_pages: {effect: read}
  get_account_insights: {effect: read}
  get_media_insights: {effect: read}

  get_profile_info:
    effect: read
    names:
      - {kind: person, each: result.data, id: id, name: name || username, aliases: "[username]", mine: "!(args.account_id)"}

  get_media_posts:
    effect: read
    names:
      - kind: post
        each: result.data.posts
        id: id
        # A post has no title, so the start of its caption stands for one.
        name: matches(caption, '\A\s*(?P<start>.{1,80})')[0].start
        text: caption
        at: timestamp
        url: permalink
        mine: "!(args.account_id)"
        public: "`true`"

  get_conversations:
    effect: read
    names:
      - {kind: conversation, each: result.data.conversations, id: id, at: updated_time}

  get_conversation_messages:
    effect: read
    names:
      - {kind: message, each: result.data.messages, id: id, text: message, at: created_time, author: from_id,
         parent: args.conversation_id, private: "`true`"}
      # Anyone can write to the account. Those written to are the user, and people whom the user answered.
      - {kind: person, each: "result.data.messages[].to[]", id: id, name: username, keys: &in "{conversation: args.conversation_id}"}
      - {kind: person, each: result.data.messages, id: from_id, at: created_time, text: message, keys: *in, vouched: "`false`"}

  publish_media:
    effect: publish
    does: publish a post
    names:
      - {kind: post, each: result.data, id: id, text: args.caption, mine: "`true`", public: "`true`"}
    read_back: {tool: get_media_posts, args: {limit: 5}, match: {text: args.caption}}
    limits:
      - {when: "length(args.caption) > `2200`", say: "the caption may have 2,200 characters."}

  # No read-back: reading needs the conversation's id, which is not among a send's arguments.
  send_dm:
    effect: send
    does: send a direct message
    targets:
      - {arg: recipient_id, kinds: [person]}
    names:
      - {kind: message, each: result.data, id: message_id, text: args.message, mine: "`true`", private: "`true`"}

directory:
  - {tool: get_profile_info}
  - {tool: get_conversations, args: {limit: 100}}
  - {tool: get_conversation_messages, each: conversation, args: {conversation_id: "{{ it.id }}"}}

# No tool reads one post: `my_posts` already gives the text, time and link.
actions:
  my_posts:
    - {tool: get_media_posts, args: {limit: 100}}
  send:
    - {kinds: [person], tool: send_dm, args: {recipient_id: "{{ to.id }}", message: "{{ text }}"}}
  history:
    - {kinds: [person], tool: get_conversation_messages, args: {conversation_id: "{{ to.keys.conversation }}"}}
