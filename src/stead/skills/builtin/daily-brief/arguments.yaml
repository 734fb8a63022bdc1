version: 1
examples:
  - Give me my daily brief
  - Morning briefing, please
  - 给我今天的简报
  - Brief me on my calendar, mail and tasks
  - What do I need to know to start the day?
  - 来一份早报
  - Put together my daily digest of meetings, email and to-dos
  - Get me up to speed on everything for today
  - 今日概览：日程、邮件和待办
  - Run my morning rundown
  - I'd like an overview of my schedule, inbox and tasks
  - 每日简报
  - Good morning, brief me
