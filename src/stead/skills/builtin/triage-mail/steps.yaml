version: 1
reads: [unread_mail]
steps:
  - {do: unread_mail, as: listed}
  - each: "reverse(sort_by(listed[?kind == 'mail'], &(at && unix(at) || `0`)))"
    collect:
      line: "- {{ brief(it.name, `80`) }} · {{ brief(it.about, `60`) }} · {{ strftime(it.at, '%m-%d %H:%M') }}"
      known: "{{ it.known }}"
      automatic: "{{ !(!(matches(it.author, '(?i)no.?reply|^(news|notif|digest|updates|alerts|mailer|marketing)'))) }}"
    as: mails
  - {if: "!mails", reply: {en: You have no unread mail., zh: 没有未读邮件。}}
  - {say: {en: From people you know, zh: 认识的人}, as: known}
  - {say: {en: From others, zh: 其他人}, as: others}
  - {say: {en: Automatic, zh: 自动邮件}, as: automatic}
  - each: "[[known, mails[?known].line], [others, mails[?!known && !automatic].line], [automatic, mails[?!known && automatic].line]] | [?@[1]]"
    collect: "{{ it[0] }} ({{ length(it[1]) }})\n{{ join(`\"\\n\"`, it[1][:10]) }}{{ it[1][10:] && `\"\\n…\"` || '' }}"
    as: parts
  - reply: "{{ join(`\"\\n\\n\"`, parts) }}"
