version: 1
reads: [saved_posts, read_post]
steps:
  - {do: saved_posts, as: listed}
  - set: {posts: "{{ listed[?kind == 'post'] }}"}
  - {search: query, among: posts, as: titled}
  # A listing may hold titles alone. Where none of them fits, the latest posts are opened.
  - each: titled[:3] || posts[:40]
    steps:
      - {if: "!(it.text)", do: read_post, with: {post: "{{ it }}"}, as: read, optional: true}
    collect: "{{ (read[?kind == 'post'] | [0]) || it }}"
    as: opened
  - {search: query, among: opened, as: found}
  - if: "!found"
    reply:
      en: I found nothing like “{{ query }}” among your saved posts.
      zh: 你的收藏里没有找到“{{ query }}”。
  - {each: "found[:3]", collect: "{{ it.name }}\n{{ it.text }}\n{{ it.url }}", as: shown}
  - reply:
      en: "From your saved posts:\n\n{{ join(`\"\\n\\n\"`, shown) }}"
      zh: "在你的收藏里找到：\n\n{{ join(`\"\\n\\n\"`, shown) }}"
