version: 1
arguments:
  when: {description: "the day or period, if the user says", type: time}
examples:
  - What's on my calendar [tomorrow](when)?
  - Show my agenda
  - 我[后天](when)有什么安排
  - Am I free [Thursday afternoon](when)?
  - How does [next week](when) look for me
  - 看看我的日程
  - What meetings do I have coming up?
  - Give me [today's](when) schedule
  - "[下周二上午](when)我有空吗？"
  - Do I have anything booked [on 9 April](when)?
  - what does my day look like
  - How busy am I [this weekend](when)?
  - Tell me what I've got on [tonight](when)
  - List my appointments for [Monday](when)
  - Who am I meeting [on Wednesday](when)?
  - Any plans [Saturday](when)?
  - Run me through [this morning's](when) events
  - Check my diary for [the rest of the week](when)
  - What am I doing [the day after tomorrow](when)?
  - What did I have scheduled [last Friday](when)?
  - "[这周](when)有哪些会议"
  - 查一下[今天](when)的日历
  - "[周末](when)的行程是什么"
  - 我[晚上](when)忙不忙
