# GitHub: xpzouying/xiaohongshu-mcp. It drives a browser. Reads are JSON, and every failure sets isError.
version: 1
title: Xiaohongshu
called: [xiaohongshu, 小红书, xhs, rednote, red note]
# The button may have been pressed before the page stopped answering.
unsure: matches(text, '未确认成功|context (deadline exceeded|canceled)|[Tt]imeout|超时|内部错误')

tools:
  check_login_status: {effect: read}
  get_login_qrcode: {effect: read}
  get_unread_count: {effect: read}
  delete_cookies: {effect: delete, does: log out, idempotent: true}

  # A listing gives neither a note's time nor who may see it.
  list_feeds: &listing
    effect: read
    names:
      - &card
        kind: post
        each: result.feeds
        id: id
        name: noteCard.displayTitle
        about: noteCard.user.nickname || noteCard.user.nickName
        author: noteCard.user.userId
        url: join('', ['https://www.xiaohongshu.com/explore/', id, '?xsec_token=', xsecToken])
        keys: "{xsec_token: xsecToken}"
        public: "`true`"
      - &writer
        kind: person
        each: result.feeds
        id: noteCard.user.userId
        name: noteCard.user.nickname || noteCard.user.nickName
        keys: "{xsec_token: xsecToken}"
        vouched: "`false`"
  search_feeds: *listing
  user_profile: *listing
  get_my_profile:
    effect: read
    names:
      - {<<: *card, mine: "!(args.tab) || args.tab == 'note'"}
      - *writer

  get_feed_detail:
    effect: read
    names:
      - kind: post
        each: result.data.note
        id: noteId
        name: title
        about: user.nickname
        text: desc
        at: time
        author: user.userId
        url: join('', ['https://www.xiaohongshu.com/explore/', noteId, '?xsec_token=', xsecToken || args.xsec_token])
        keys: "{xsec_token: xsecToken || args.xsec_token}"
        public: "`true`"
      - kind: comment
        each: &comments "[result.data.comments.list, result.data.comments.list[].subComments[]][]"
        id: id
        text: content
        at: createTime
        author: userInfo.userId
        parent: args.feed_id
        public: "`true`"
      - {kind: person, each: *comments, id: userInfo.userId, name: userInfo.nickname, vouched: "`false`"}

  # It also clears the tab's unread count.
  list_notifications:
    effect: read
    names:
      - {kind: comment, each: result.items, id: comment_id, text: comment_text, at: time, author: from.user_id,
         parent: feed_id, public: "`true`"}
      - {kind: post, each: result.items, id: feed_id, name: feed_title, keys: "{xsec_token: feed_xsec_token}",
         public: "`true`"}
      - {kind: person, each: result.items, id: from.user_id, name: from.nickname, keys: "{xsec_token: from.xsec_token}",
         vouched: "`false`"}

  publish_content: &publish
    effect: publish
    does: publish a note
    cases:
      - {when: "args.visibility == '仅自己可见'", effect: change}
    read_back: {tool: get_my_profile, match: {name: args.title}}
    limits:
      - {when: "width(args.title) > `20`", say: "the title may be 20 wide, where ASCII counts half and most emoji double."}
      - {when: "length(args.content) > `1000`", say: "the text may have 1,000 characters."}
      - {when: "length(args.tags) > `10`", say: "tags after the tenth would be dropped."}
      - {when: "!(args.images || args.video)", say: "a note needs at least one image."}
  publish_with_video: *publish

  post_comment_to_feed:
    effect: publish
    does: comment on a note
    targets:
      - &note {arg: feed_id, kinds: [post], role: thing}
    read_back: &comment_shows
      tool: get_feed_detail
      args: {feed_id: "{{ args.feed_id }}", xsec_token: "{{ args.xsec_token }}", load_all_comments: true, limit: 200,
             click_more_replies: true, reply_limit: 200}
      match: {text: args.content}
  reply_comment_in_feed:
    effect: publish
    does: reply to a comment
    targets:
      - *note
      - &comment {arg: comment_id, kinds: [comment], role: detail}
      - {arg: user_id, kinds: [person], role: detail}
    read_back: *comment_shows
  reply_notification: {effect: publish, does: reply to a comment, targets: [*comment]}

  like_feed:
    effect: send
    does: like or unlike a note
    idempotent: true
    targets: [*note]
    undo:
      - tool: like_feed
        args: {feed_id: "{{ args.feed_id }}", xsec_token: "{{ args.xsec_token }}", unlike: "{{ !(args.unlike) }}"}
  like_notification:
    effect: send
    does: like or unlike a comment
    idempotent: true
    targets: [*comment]
    undo:
      - when: "!(result.skipped)"
        tool: like_notification
        args: {comment_id: "{{ args.comment_id }}", unlike: "{{ !(args.unlike) }}"}
  favorite_feed:
    effect: change
    does: save or unsave a note
    idempotent: true
    targets: [*note]
    undo:
      - tool: favorite_feed
        args: {feed_id: "{{ args.feed_id }}", xsec_token: "{{ args.xsec_token }}", unfavorite: "{{ !(args.unfavorite) }}"}

actions:
  my_posts:
    - {tool: get_my_profile}
  saved_posts:
    - {tool: get_my_profile, args: {tab: fav}}
  read_post:
    - {tool: get_feed_detail, args: {feed_id: "{{ post.id }}", xsec_token: "{{ post.keys.xsec_token }}"}}

remember:
  - label: saved post
    kind: post
    tool: get_my_profile
    args: {tab: fav}
    most: 10  # The server reads one screen of a page that scrolls, so only a short list is known to be whole.
    open: {tool: get_feed_detail, args: {feed_id: "{{ it.id }}", xsec_token: "{{ it.keys.xsec_token }}"}}
