version: 1
reads: [events, unread_mail, tasks]
steps:
  - {skill: show-agenda, as: agenda, optional: true}
  - {skill: triage-mail, as: mail, optional: true}
  - {skill: list-todos, as: tasks, optional: true}
  - {say: {en: "Not connected, or could not be read.", zh: 没有连接，或者读不到。}, as: unread}
  - reply:
      en: "Today\n{{ agenda || unread }}\n\nUnread mail\n{{ mail || unread }}\n\nTasks\n{{ tasks.text || unread }}"
      zh: "今天的日程\n{{ agenda || unread }}\n\n未读邮件\n{{ mail || unread }}\n\n任务\n{{ tasks.text || unread }}"
