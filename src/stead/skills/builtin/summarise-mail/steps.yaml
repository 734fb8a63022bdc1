version: 1
reads: [unread_mail, search_mail, read_mail]
steps:
  - if: about
    then:
      - do: search_mail
        with: {query: "{{ matches(about, '(?i)^(?:(?:the|my|our) )?(?P<words>.+)')[0].words }}"}
        as: listed
    else:
      - {do: unread_mail, as: listed}
  - set: {latest: "{{ reverse(sort_by(listed[?kind == 'mail'], &(at && unix(at) || `0`)))[:5] }}"}
  - {if: "!latest", reply: {en: I found no such mail., zh: 没有找到这样的邮件。}}
  - {do: read_mail, for: latest, with: {mail: "{{ it }}"}, as: read}
  - each: "read[?kind == 'mail']"
    collect:
      text: "From: {{ it.about }}\nSubject: {{ it.name }}\n{{ brief(it.text, `4000`) }}"
      source: "- {{ brief(it.name, `80`) }} · {{ brief(it.about, `60`) }} · {{ strftime(it.at, '%m-%d') }}"
    as: mails
  - say:
      en: Summarise these mails in a few sentences. Keep any request, amount or deadline.
      zh: 用几句中文概括这些邮件，保留其中的请求、金额和期限。
    as: task
  - {write: "{{ task }}", from: "{{ join(`\"\\n\\n\"`, mails[].text) }}", as: summary}
  - reply:
      en: "{{ summary }}\n\nWritten by the model, from:\n{{ join(`\"\\n\"`, mails[].source) }}"
      zh: "{{ summary }}\n\n由模型根据这些邮件写成：\n{{ join(`\"\\n\"`, mails[].source) }}"
