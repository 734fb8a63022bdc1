version: 1
reads: [my_posts, read_post]
writes: [send]
steps:
  - {skill: pick-post, with: {when: "{{ when }}", about: "{{ about }}"}, as: post}
  - {find: to, topic: "join(' ', [post.name, post.text])", as: addressees}
  - do: send
    for: addressees
    with: {to: "{{ it }}", text: "{{ join(`\"\\n\"`, [post.name || post.text, post.url][?@]) }}"}
    approve: "!when && !about"
