version: 1
reads: [history, read_mail]
writes: [send]
steps:
  - {find: approver, topic: what, as: approvers}
  - {if: notify, find: notify, topic: what, as: others}
  - {say: {en: "Could you approve {{ what }}? Please reply here.", zh: "请审批：{{ what }}。麻烦直接回复我。"}, as: text}
  - {do: send, for: approvers, with: {to: "{{ it }}", text: "{{ text }}"}, approve: true}
  - {if: "!others", reply: ""}
  - confirm:
      en: The request has gone. Say yes once {{ approver }} has answered; this can wait as long as it takes.
      zh: 申请已发出。等{{ approver }}回复后再选“是”，不用着急。
  - {do: history, for: approvers, with: {to: "{{ it }}"}, as: history, optional: true}
  - each: "sort_by(history[?at && (kind == 'mail' || kind == 'message')] || `[]`, &unix(at))"
    collect: "{{ unix(it.at) >= unix(now) && contains([approvers[].id, approvers[].address][], it.author) && it || `null` }}"
    as: answers
  - {do: read_mail, for: "answers[-3:] | [?kind == 'mail']", with: {mail: "{{ it }}"}, as: read, optional: true}
  - each: "[read[?kind == 'mail'], (answers[-3:] | [?kind == 'message'])][] | [?@]"
    collect: "  “{{ brief(it.text, `300`) }}”\n"
    as: quotes
  - {say: {en: "I could not find an answer myself.\n", zh: "我自己没有找到回复。\n"}, as: nothing}
  # No model or pattern decides what counts as an approval.
  - confirm:
      en: "{{ join('', quotes) || nothing }}Has {{ approver }} approved {{ what }}?"
      zh: "{{ join('', quotes) || nothing }}{{ approver }}批准“{{ what }}”了吗？"
  - {say: {en: "This has been approved: {{ what }}.", zh: "已获批准：{{ what }}。"}, as: news}
  - {do: send, for: others, with: {to: "{{ it }}", text: "{{ news }}"}}
