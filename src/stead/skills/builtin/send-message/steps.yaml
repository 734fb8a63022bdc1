version: 1
steps:
  - {find: to, by: "{{ subject && 'mail' || 'chat' }}", topic: text, as: addressees}
  - each: addressees
    steps:
      # Words that were only picked out of the request may not be the message, so the user sees them first.
      - do: send
        with: {to: "{{ it }}", text: "{{ text }}", subject: "{{ subject }}"}
        approve: "!(dictated.text)"
