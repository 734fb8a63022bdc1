version: 1
inner: true
reads: [my_posts, read_post]
steps:
  - {if: when, time: when, to: past period, as: period}
  - {do: my_posts, as: listed}
  - set: {posts: "{{ listed[?kind == 'post'] }}"}
  - {if: about, search: about, among: posts, as: titled}
  # Some apps list a post without its time or text. The list runs from the newest, after a few pinned ones.
  - each: "group_by((titled || posts)[?!at], 'connector')"
    steps:
      - each: it[:30]
        steps:
          - {do: read_post, with: {post: "{{ it }}"}, as: read, optional: true}
          - set: {post: "{{ read[?kind == 'post'] | [0] }}"}
        collect: "{{ post }}"
        until: index >= `2` && (period && unix(post.at) < unix(period.start) || !period && (titled || !about))
        as: opened
    collect: "{{ opened }}"
    as: opened
  - each: "reverse(sort_by([(titled || posts)[?at], (opened[] | [?at])][], &unix(at)))"
    collect: "{{ (!period || unix(it.at) >= unix(period.start) && unix(it.at) < unix(period.end)) && it || `null` }}"
    as: posts
  - {if: about, search: about, among: posts, as: posts}
  - {if: "matches(when, '(?i)^(the |my )?(latest|last|newest|most recent)$|^最[新近]')", set: {posts: "{{ posts[:1] }}"}}
  - if: "!posts"
    failed: true
    reply: {en: I found no such post of yours., zh: 我没有找到你的这条帖子。}
  - {choose: posts, ask: {en: "Which post?", zh: "哪一条帖子？"}, as: post}
  - {reply: "{{ post.name }}", value: post}
