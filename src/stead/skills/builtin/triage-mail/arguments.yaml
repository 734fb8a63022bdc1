version: 1
examples:
  - Triage my inbox
  - Do I have any new email?
  - 看看有哪些未读邮件
  - Which of my unread mails need attention?
  - Go through my inbox and tell me what's important
  - 帮我整理一下收件箱，哪些要先处理
  - check my mail
  - Anything urgent in my email?
  - Sort my unread email by priority
  - What's waiting in my inbox?
  - 有新邮件吗
  - Show me my unread mail
  - Who has emailed me?
  - How many unread emails have I got?
  - 哪些邮件比较重要
  - Help me prioritise my inbox
  - 查一下邮箱
  - Has any mail come in?
