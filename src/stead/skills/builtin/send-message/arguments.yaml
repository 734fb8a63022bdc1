version: 1
arguments:
  to: {description: who gets the message, type: name, required: true}
  subject: {description: "the subject line of an email, if the user gives one"}
  text: {description: what the message says, required: true}
examples:
  - Tell [Maya](to) [I'm stuck in traffic](text)
  - Email [finance@corp.example](to) with the subject [Receipts](subject) and say [they are in the shared folder](text)
  - 告诉[小陈](to)[我已经到楼下了](text)
  - Let [the book club](to) know that [we meet at Jo's on Sunday](text)
  - Send "[Happy birthday!](text)" to [my brother](to)
  - 'Post in [#support](to): [the login page is back up. Sorry for the wait](text)'
  - 给[产品群](to)发消息说[明天的评审取消了](text)
  - Can you message [Ines and Karl](to) saying [the tickets are booked](text), thanks
  - Ask [Dr. Okafor](to) [if the results are in](text)
  - 'Write to [Hugo Brandt](to), subject "[Lease renewal](subject)", body: [I would like to stay another year](text)'
  - 发邮件给[赵老师](to)，主题是[请假](subject)，内容是[我周一不能来上课](text)
  - shoot [the sales team](to) a quick note on Slack that [the demo moved to 4pm](text)
  - Send an email to [Wen](to) to say [thank you for the flowers](text)
  - 在[家庭群](to)里说一声：[今晚不回家吃饭](text)
  - text [dad](to) [call me when you land](text)
  - Say [good luck today](text) in [the running group](to)
  - Send a message to [Olga](to)
  - Please DM [Felix](to) and tell him [the meeting room has changed](text)
  - Drop [my landlord](to) a line saying [the heating works again](text)
  - Ping [#ops](to) that [the backup finished](text)
  - Remind [Yusuf](to) [to bring the projector](text)
  - Mail [Greta](to) that [I will follow up next week](text)
  - Write "[doors open at seven](text)" in [the volunteers channel](to)
  - Tell [the team](to) [I saved the slides to the drive](text)
  - Message [Nils](to) that [I can't make the call tomorrow at 10](text)
  - Let [Bea](to) know [I loved her post](text)
  - Tell [Ravi](to) [not to wait for me](text)
  - "Send [the family chat](to) this: [don't forget the keys](text)"
  - Inform [my manager](to) that [I am off sick today](text)
  - Give [Suki](to) a heads-up that [my calendar is full this week](text)
  - 跟[妈妈](to)说[我周末回去](text)
  - 帮我通知[项目组](to)[会议改到三点](text)
  - 把“[收到，谢谢](text)”发给[周经理](to)
  - 问一下[阿强](to)[晚上来不来](text)
  - 给[hr@corp.example](to)写封邮件，标题[入职材料](subject)，正文：[材料已经寄出](text)
  - 发个消息给[孙悦](to)，就说[文件我看过了](text)
