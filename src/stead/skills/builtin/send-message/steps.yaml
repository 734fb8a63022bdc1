version: 1
writes: [send]
steps:
  - {find: to, by: "{{ subject && 'mail' || 'chat' }}", topic: text, as: addressees}
  - {do: send, for: addressees, with: {to: "{{ it }}", text: "{{ text }}", subject: "{{ subject }}"}}
