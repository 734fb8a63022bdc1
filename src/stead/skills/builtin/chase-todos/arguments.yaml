version: 1
arguments:
  who: {description: "who to remind of their tasks, if the user says", type: phrase}
examples:
  - Which of my to-dos are overdue?
  - Chase [Maya](who) on her overdue tasks
  - 我有哪些待办过期了
  - Show my open tasks
  - Remind [Karl](who) of his late to-dos
  - 催一下[小陈](who)逾期的任务
  - What's left on my to-do list?
  - Any tasks past their deadline?
  - Go after [Ines](who) for the tasks that are past due
  - 看看我还有什么任务没做完
  - list my outstanding action items
  - Chase the overdue to-dos
  - 提醒[周经理](who)他的待办已经超期
  - What tasks are due soon?
  - Nudge [Hugo](who) about his unfinished tasks
  - 我的待办事项
