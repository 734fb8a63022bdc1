version: 1

choose: |-
  Name the skill that does what the user asks. Answer in JSON. The skills are:
  {skills}

fill: |-
  Task: {description}
  Copy these fields from the user's request, word for word, as JSON. Use null for a field that it does not give.
  {arguments}

no_skill: Anything else, or the user says not to send or do it.

# Requests that no built-in skill does.
no_skill_examples:
  - Delete the emails from last year
  - Don't tell Maya about the party
  - 帮我订一张去北京的火车票
  - Write a draft to Hugo, but do not send it yet
  - Will it rain tomorrow?
  - Publish a new post about my holiday
  - Cancel my meeting with Karl on Friday
  - 先别给小陈发消息
  - Book a table for two at eight tonight
  - Book me a train to Leeds on Monday
  - Order more printer paper
  - Buy a birthday present for my sister
  - Get me a taxi to the airport
  - Reserve a hotel room in Rome next week
  - Do not send any message to Olga
  - Never email the landlord again
  - Don't share my post with the team
  - No need to follow up with Felix
  - Don't schedule anything with Nils tomorrow
  - Draft a reply to Greta for me to look over
  - Prepare an email to my boss without sending it
  - Hold off on messaging the group
  - Move my 3pm call to Thursday
  - Reschedule the review with Bea
  - Clear my calendar for tomorrow
  - Decline the invitation from Ravi
  - Remove my post from last week
  - Delete all my saved posts
  - Unsave the pasta recipe
  - Bookmark this article for later
  - Write a new post about autumn and put it on Xiaohongshu
  - Post a photo of my lunch to my feed
  - Like and comment on Suki's post
  - Follow that travel blogger
  - Archive everything in my inbox
  - Mark all my mail as read
  - What did Ines say in the channel?
  - Unsubscribe me from these newsletters
  - Remove Yusuf from the group
  - Create a new channel for the interns
  - Leave the family chat and mute it
  - Block this sender
  - Send 50 euros to Wen
  - Pay the electricity bill
  - What's the temperature outside?
  - What is the capital of Peru?
  - How do I boil an egg?
  - What time is it in Sydney?
  - Tell me a joke
  - Show me the news
  - Translate this paragraph into German
  - Play some music
  - Set an alarm for 6am
  - Remind me to water the plants
  - Turn off the lights
  - Find a cheap flight to Oslo
  - Search the web for a good laptop
  - Change my password
  - Hello, who are you?
  - Thanks, that's all
  - Write a short story about a dragon
  - How many likes did my post get?
  - How much money do I have in my account?
  - What's the forecast for this weekend?
  - Share something new on my feed about coffee
  - Create a post about my garden
  - Compose a message to Karl but keep it as a draft
  - Please don't message the team about the delay
  - I don't want to send Maya anything
  - Call my mother
  - Forward the email from the bank to Hugo
  - Send the attached spreadsheet file to the printer
  - Push back my meeting with Ines by a day
  - Postpone the 10am with Felix
  - 明天会下雨吗
  - 今天气温多少度
  - 把收件箱里的邮件都删掉
  - 删除我上周的帖子
  - 取消周五和赵老师的会议
  - 把明天的会改到后天
  - 不要告诉孙悦这件事
  - 给周经理起草一封邮件，先不要发
  - 写一篇新的小红书笔记发布出去
  - 帮我点个外卖
  - 给阿强转账两百块
  - 把这段话翻译成英文
  - 讲个笑话
  - 定一个七点的闹钟
  - 把他移出群聊
  - 你好，你是谁
