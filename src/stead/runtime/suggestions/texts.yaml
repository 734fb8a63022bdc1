title_reply: {en: "Reply to {who}: {what}", zh: "回复{who}：{what}"}
title_clash: {en: "“{first}” and “{second}” clash on {when:%a %d %b at %H:%M}", zh: "“{first}”和“{second}”在{when.month}月{when.day}日 {when:%H:%M} 冲突"}
title_promise: {en: "Due {when:%a %d %b}, to {who}: {what}", zh: "答应{who}的事{when.month}月{when.day}日到期：{what}"}
title_repeat: {en: "Do this {days} at {time}: {what}", zh: "{days} {time} 自动执行：{what}"}
every_day: {en: every day, zh: 每天}
every_weekday: {en: every weekday, zh: 每个工作日}
every_week: {en: "every {day}", zh: "每{day}"}
every_month: {en: "on day {day} of each month", zh: "每月{day}日"}
weekdays: {en: Monday Tuesday Wednesday Thursday Friday Saturday Sunday, zh: 周一 周二 周三 周四 周五 周六 周日}

# What the guard takes for the user's words when they accept and add none. It names nobody.
"yes": {en: "Yes.", zh: "好的。"}
request_reply:
  en: Read the quoted message in its app, and answer its sender there. Ask me for any fact or decision that you lack.
  zh: 在对应的应用里读一下引用的那条消息，并在那里答复发件人。缺少信息或需要我决定时先问我。
request_clash:
  en: The two quoted events overlap. Find a free time, ask me which one should move or be declined, and do that.
  zh: 引用的两个日程时间冲突。找出空闲时间，问我要改期或谢绝哪一个，然后照办。
request_promise:
  en: The quoted promise of mine is coming due. Read it in its app and help me keep it. Ask me for whatever you lack.
  zh: 引用的是我答应过的事，快到期了。在对应的应用里读一下，帮我办好。缺什么先问我。
