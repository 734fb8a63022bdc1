version: 1
reads: [fetch__fetch, filesystem__list_directory, filesystem__read_text_file, history]
steps:
  - set: {place: "{{ whole(request, source) }}"}
  - set: {link: "{{ matches(place, '(?i)\\Ahttps?://') }}", path: "{{ matches(place, '\\A[~.]?/|\\A[^\\s@]+(?:/[^\\s@]*|\\.\\w+)\\Z') }}"}
  - if: link
    then:
      - {call: fetch__fetch, with: {url: "{{ place }}", max_length: 200000}, as: page}
      - set: {held: "{{ lines(page.entities[0].text) }}"}
  - if: "path && !link"
    then:
      - {call: filesystem__read_text_file, with: {path: "{{ place }}"}, as: read, optional: true}
      - {if: "!read", call: filesystem__list_directory, with: {path: "{{ place }}"}, as: read}
      - set: {held: "{{ lines(read.text) }}"}
  - if: "!path && !link"
    then:
      - {find: source, as: chats}
      - {do: history, with: {to: "{{ chats[0] }}"}, as: history}
      - if: "!history"
        failed: true
        reply: {en: "I can read no messages in {{ chats[0].name }}.", zh: "读不到{{ chats[0].name }}里的消息。"}
      - each: "sort_by(history[?at && (kind == 'message' || kind == 'mail')], &unix(at))"
        collect: "{{ strftime(it.at, '%m-%d %H:%M') }} {{ it.text || it.name }}"
        as: held
      - set: {place: "{{ chats[0].name }} ({{ chats[0].connector }})", chat: true}
  - {changes: held, of: place, as: change}
  - if: "!(change.since)"
    reply:
      en: This is my first look at {{ place }}. Ask again later, and I will tell you what has changed.
      zh: 这是第一次查看 {{ place }}。下次再问，我会告诉你有什么变化。
  # A chat's old messages only scroll out of view.
  - set:
      since: "{{ strftime(change.since, '%m-%d %H:%M') }}"
      found: "{{ [change.added[].join(' ', ['+', @]), !chat && change.removed[].join(' ', ['−', @]) || `[]`][] }}"
  - if: "!found"
    reply: {en: "Nothing has changed in {{ place }} since {{ since }}.", zh: "{{ place }} 自 {{ since }} 以来没有变化。"}
  - set: {shown: "{{ join(`\"\\n\"`, found[:40].brief(@, `300`)) }}{{ found[40:] && `\"\\n…\"` || '' }}"}
  - reply:
      en: "Lines changed in {{ place }} since {{ since }}: {{ length(found) }}\n{{ shown }}"
      zh: "{{ place }} 自 {{ since }} 以来有 {{ length(found) }} 处变化：\n{{ shown }}"
