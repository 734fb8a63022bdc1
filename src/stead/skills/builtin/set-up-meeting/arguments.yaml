version: 1
arguments:
  who: {description: who to invite, type: phrase}
  when: {description: the day and time, type: time, required: true}
  duration: {description: "how long it lasts, if the user says", type: duration}
  title: {description: "its name or topic, if the user says", type: phrase}
examples:
  - Set up a meeting with [Maya](who) on [Monday at 11](when)
  - Book [45 minutes](duration) with [Ines and Karl](who) [tomorrow at 2pm](when) to discuss [the launch plan](title)
  - 约[小陈](who)[明天上午十点](when)开会
  - Put [dentist](title) on my calendar for [3 June at 9:15](when)
  - Can you schedule a call with [hugo@corp.example](who) [next Wednesday 4pm](when) for [an hour](duration)?
  - 帮我安排[周四下午两点](when)和[周经理](who)的[预算评审](title)，[半小时](duration)
  - Schedule a [sprint review](title) with [the sales team](who) [Friday at noon](when)
  - invite [Olga](who) to a [20 min](duration) meeting called "[Hiring sync](title)" at [5pm today](when)
  - I need to meet [my manager](who) [Thursday morning at 9](when) about [the reorg](title)
  - "[下周一九点半](when)跟[赵老师和孙悦](who)开个会，讨论[课程安排](title)"
  - Arrange [lunch](title) with [Felix](who) [this Saturday at 12:30](when)
  - Set up a [quarterly check-in](title) for [Tuesday at 3](when), [half an hour](duration)
  - Set up a meeting with [Yusuf](who)
  - 在日历上加一个[体检](title)，[5月8日早上八点](when)
  - Block [two hours](duration) [tomorrow from 1pm](when) for [writing](title)
  - Create an event [Sunday 6pm](when) titled [Family dinner](title)
  - Send [Bea](who) a calendar invite for [Monday 10am](when)
  - Add a [1:1](title) with [Nils](who) to my schedule on [the 14th at 4pm](when)
  - Let's do a [catch-up](title) with [Ravi](who) [tonight at 8](when)
  - Pencil in [coffee](title) with [Suki](who) [Wednesday at 8:30am](when)
  - Organise a video chat with [the volunteers](who) for [Friday 7pm](when)
  - 订一个[后天下午四点](when)的会议，邀请[阿强](who)，主题是[年度计划](title)，时长[一小时](duration)
  - 和[刘总](who)约个[今晚七点](when)的电话
  - 创建日程：[周六上午十点](when)[羽毛球](title)
  - Book a meeting with [the auditors](who) for [Thursday at 10am](when)
  - Book me a [45-minute](duration) slot with [Wen](who) on [2 May at 14:00](when)
  - Plan a [retro](title) with [the team](who) [next Friday at 4](when)
  - Can we get [Hugo](who) and me on a call [tomorrow at 9](when)?
  - Make an appointment with [Dr. Okafor](who) for [Monday 8:45](when)
  - I'd like a [one hour](duration) meeting with [Olga](who) on [Tuesday at 1pm](when)
  - Find time for [Karl](who) [Wednesday at 5](when) to go over [the accounts](title)
  - Schedule [piano practice](title) for [tomorrow at 6pm](when)
  - Put [Maya](who) in for a [10 minute](duration) chat [today at 11:30](when)
  - Reserve [Friday 3pm](when) for a sync with [Felix](who)
  - 定个会，[下周三下午三点](when)，叫上[产品组](who)
  - 安排一场和[小陈](who)的会议，时间是[明早九点](when)
  - Get some time with [Greta](who) on the calendar [Tuesday at 3](when), [half an hour](duration)
