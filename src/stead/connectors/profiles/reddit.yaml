# GitHub: jordanburke/reddit-mcp-server. Results are Markdown, and every failure sets isError.
# A title is one line, but a body can imitate any line. So identities are read only from results that hold no bodies,
# or from before the first body and after the last.
version: 1
title: Reddit
called: [reddit, subreddit]
env: [REDDIT_*]
unsure: matches(text, 'HTTP 5\d\d|fetch failed|[Tt]imed? ?out|terminated|No post ID returned|Failed to parse|create post.+Failed to get post')

tools:
  test_reddit_mcp_server: {effect: read}
  get_subreddit_rules: {effect: read}
  get_post_flairs: {effect: read}
  get_user_comments: {effect: read}
  get_post_comments: {effect: read}
  get_more_comments: {effect: read}

  get_me:
    effect: read
    names:
      - {kind: account, each: "matches(text, '\\A# Your Account: u/(?P<user>\\S+)')", id: user, name: user, mine: "`true`"}
  get_user_info:
    effect: read
    names:
      - {kind: person, each: "matches(text, '\\A# User Information: u/(?P<user>\\S+)')", id: user, name: user,
         vouched: "`false`"}

  get_subreddit_info:
    effect: read
    names:
      - &subreddit
        kind: community
        each: >-
          matches(text, '\A# Subreddit Information: r/(?P<sub>\S+)\n\n## Overview\n.*\n- Title: (?P<title>.*)\n- Subscribers: (?P<size>.*)')
        id: sub
        name: join('', ['r/', sub])
        aliases: "[sub]"
        about: title
        readers: join('', matches(size, '(?P<digits>\d+)')[].digits)
        public: "`true`"
  get_trending_subreddits:
    effect: read
    names:
      - {<<: *subreddit, each: "matches(text, '^\\d+\\. r/(?P<sub>\\S+)$')"}

  get_my_saved:
    effect: read
    names:
      - &listed
        kind: post
        each: >-
          matches(matches(text, '\A# .*\n\n## Posts \(\d+\)\n(?P<lines>(?:.+\n?)+)')[0].lines,
          '^\d+\. (?P<title>.*) — r/(?P<sub>\S+), score .+? — (?P<link>https://reddit\.com/r/[^/\s]+/comments/(?P<id>\w+)/\S*)$')
        id: id
        name: title
        handles: "[join('', ['t3_', id])]"
        url: link
        parent: sub
        keys: "{subreddit: sub}"
        public: "`true`"
  get_my_overview:
    effect: read
    names:
      - {<<: *listed, mine: "`true`"}
      # The only bodies here are the user's own, cut at 200 characters.
      - kind: comment
        each: >-
          matches(text, '^\d+\. in r/\S+: (?P<body>[\s\S]{200}(?=\.\.\. — )|[\s\S]{0,200}?(?= — ))(?:\.\.\.)? — (?P<link>https://reddit\.com/r/[^/\s]+/comments/(?P<post>\w+)/[^/\s]*/(?P<id>\w+)/?)$')
        id: join('', ['t1_', id])
        handles: "[id]"
        text: body
        url: link
        parent: post
        mine: "`true`"
        public: "`true`"

  get_user_posts: &found
    effect: read
    names:
      - <<: *listed
        # The heading repeats the query, so one of several lines could imitate an entry.
        each: >-
          !(matches(args.query || '', '\n')) &&
          matches(text, '^### \d+\. (?P<title>.*?)(?: \*\*(?:NSFW|Spoiler)\*\*)* ?\n- Subreddit: r/(?P<sub>\S+)\n(?:- Author: u/(?P<user>\S+)\n)?- Score: .*\n- Comments: .*\n- Posted: .*\n- Link: (?P<link>https://reddit\.com/r/[^/\s]+/comments/(?P<id>\w+)/\S*)$')
        author: user || args.username
  search_reddit: *found

  get_top_posts: &feed
    effect: read
    names:
      - <<: *listed
        each: >-
          matches(text, '^### \d+\. (?P<title>.*)\n- Author: u/(?P<user>\S+)\n- Score: .*\n- Comments: .*\n- Posted: (?P<day>\S+) (?P<time>\S+) UTC\n- Link: (?P<link>https://redd\.it/(?P<id>\w+))$')
        author: user
        at: &utc join('', [day, 'T', time, 'Z'])
        parent: args.subreddit
        keys: "{subreddit: args.subreddit}"
  browse_subreddit: *feed

  get_reddit_post:
    effect: read
    names:
      - <<: *listed
        each: >-
          matches(text, '\A# Post from r/(?P<sub>\S+)\n\n## Post Details\n- Title: (?P<title>.*)\n- Type: .*\n- Author: u/(?P<user>\S+)\n\n## Content\n(?P<body>[\s\S]*)\n\n## Stats\n(?:- .*\n)+\n## Metadata\n- Posted: (?P<day>\S+) (?P<time>\S+) UTC\n(?:- .*\n)+\n## Links\n- Full Post: (?P<link>\S+)\n- Short Link: https://redd\.it/(?P<id>\w+)')
        text: body
        author: user
        at: *utc

  create_post:
    effect: publish
    does: publish a post
    targets:
      - {arg: subreddit, kinds: [community]}
    names:
      - <<: *listed
        each: >-
          matches(text, '\A# Post Created Successfully\n\n## Post Details\n- Title: (?P<title>.*)\n- Subreddit: r/(?P<sub>\S+)\n- Type: .*\n- Link: (?P<link>https://reddit\.com/r/[^/\s]+/comments/(?P<id>\w+)/\S*)')
        mine: "`true`"
    # The overview has no times, so only its latest entry counts.
    read_back: {tool: get_my_overview, args: {limit: 1}, match: {name: args.title}}
    limits:
      - {when: "length(args.title) > `300`", say: "the title may have 300 characters."}
      - {when: "length(args.content) > `40000`", say: "the text may have 40,000 characters."}
    undo:
      - when: matches(text, '^- Link:\s\S+/comments/(?P<id>\w+)')
        tool: delete_post
        args: {thing_id: "{{ matches(text, '^- Link:\\s\\S+/comments/(?P<id>\\w+)')[0].id }}"}

  reply_to_post:
    effect: publish
    does: reply to a post or comment
    targets:
      - {arg: post_id, kinds: [post, comment], role: thing}
    names:
      - kind: comment
        each: "matches(text, '^- Comment ID: (?P<id>\\w+)$')"
        id: join('', ['t1_', id])
        handles: "[id]"
        text: args.content
        mine: "`true`"
        public: "`true`"
    read_back:
      tool: get_my_overview
      args: {limit: 1}
      match: {text: "matches(args.content, '\\A(?P<start>[\\s\\S]{0,200})')[0].start"}
    limits:
      - {when: "length(args.content) > `10000`", say: "a comment may have 10,000 characters."}
    undo:
      - when: matches(text, '^- Comment ID:\s(?P<id>\w+)$')
        tool: delete_comment
        args: {thing_id: "{{ matches(text, '^- Comment ID:\\s(?P<id>\\w+)$')[0].id }}"}

  # Each of these takes a comment's t1_ id as well as a post's.
  edit_post: &overwrite
    effect: delete
    does: replace a post's text
    idempotent: true
    targets:
      - {arg: thing_id, kinds: [post, comment], role: thing}
  edit_comment: {<<: *overwrite, does: replace a comment's text}
  delete_post: {<<: *overwrite, does: delete a post}
  delete_comment: {<<: *overwrite, does: delete a comment}

lookups:
  - tool: get_subreddit_info
    args: {subreddit_name: "{{ matches(query, '(?P<name>\\w+)/?$')[0].name }}"}

actions:
  publish:
    - {tool: create_post, args: {subreddit: "{{ community }}", title: "{{ title }}", content: "{{ text }}"}}
  my_posts:
    - {tool: get_my_overview, args: {limit: 100}}
  saved_posts:
    - {tool: get_my_saved, args: {limit: 100}}
  read_post:
    - {tool: get_reddit_post, args: {subreddit: "{{ post.keys.subreddit || 'all' }}", post_id: "{{ post.id }}"}}

remember:
  - label: saved post
    kind: post
    tool: get_my_saved
    args: {limit: 100}
    next: {after: "matches(text, 'call again with after=\"(?P<after>\\w+)\" for the next page\\.\\Z')[0].after"}
    open: {tool: get_reddit_post, args: {subreddit: "{{ it.keys.subreddit }}", post_id: "{{ it.id }}"}}
