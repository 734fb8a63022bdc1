version: 1
reads: [my_posts, read_post]
writes: [publish]
steps:
  - set: {community: "{{ matches(whole(request, to), '(?i)\\A(?:the )?(?:/?r/)?(?P<name>[a-z0-9_]{2,21})(?: subreddit)?\\Z')[0].name }}"}
  - if: "!community"
    failed: true
    reply: {en: "I can cross-post to a subreddit, such as r/baking, and “{{ to }}” is none.", zh: "只能转发到 r/baking 这样的 subreddit，“{{ to }}”不是。"}
  - {skill: pick-post, with: {when: "{{ when }}", about: "{{ about }}"}, as: post}
  - do: publish
    with:
      community: "{{ community }}"
      title: "{{ brief(post.name || post.text, `300`) }}"
      text: "{{ join(`\"\\n\\n\"`, [post.text, post.url][?@]) }}"
    approve: true
