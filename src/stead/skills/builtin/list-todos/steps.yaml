version: 1
inner: true
reads: [tasks]
steps:
  - {do: tasks, as: listed}
  - each: "sort_by(listed[?kind == 'task'], &(end && unix(end) || `1e12`))"
    steps:
      - set: {late: "{{ it.end && unix(it.end) < unix(now) }}", day: "{{ strftime(it.end, '%m-%d') }}"}
      - {if: "day && !late", say: {en: " · due {{ day }}", zh: " · {{ day }} 到期"}, as: due}
      - {if: late, say: {en: " · overdue since {{ day }}", zh: " · {{ day }} 起逾期"}, as: due}
    collect: {line: "- {{ brief(it.name, `120`) }}{{ due }}", late: "{{ late }}", task: "{{ it }}"}
    as: tasks
  - {say: {en: You have no open tasks., zh: 没有未完成的任务。}, as: none}
  - set: {text: "{{ join(`\"\\n\"`, tasks[:30].line) || none }}{{ tasks[30:] && `\"\\n…\"` || '' }}"}
  - {reply: "{{ text }}", value: "{text: text, tasks: tasks}"}
