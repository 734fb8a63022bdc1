version: 1
reads: [history]
writes: [send]
steps:
  - {find: who, by: correspondence, topic: about, as: addressees}
  - each: addressees
    steps:
      - {do: history, with: {to: "{{ it }}"}, as: history, optional: true}
      - set: {mails: "{{ history[?kind == 'mail'] }}"}
      - {if: about, search: about, among: mails, as: mails}
      - set: {thread: "{{ matches(mails[0].name, '(?i)^(?:(?:re|回复)[:：]\\s*)*(?P<subject>.+)')[0].subject }}"}
      - say:
          en: Hi, I'm following up on {{ about || thread || 'my last message' }}. Is there any news?
          zh: 你好，想跟进一下{{ about || thread || '之前说的事' }}，请问有进展吗？
        as: text
      - {say: {en: Following up, zh: 跟进一下}, as: plain}
      # These are not the user's own words, so the user sees them first.
      - do: send
        with: {to: "{{ it }}", text: "{{ text }}", subject: "{{ thread && join('', ['Re: ', thread]) || about || plain }}"}
        approve: true
