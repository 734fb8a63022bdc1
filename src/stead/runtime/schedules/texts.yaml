length: {en: "Say when, in up to {most} characters.", zh: "请说明时间，最多 {most} 个字。"}
unknown:
  en: 'The words "{part}" are not understood as a time. Try "every weekday at 8:30", "tomorrow 9am" or a line of cron.'
  zh: 看不懂“{part}”指什么时间。可以这样说：“工作日早上八点半”“明天上午九点”，或者用 cron 表达式。
two_ways:
  en: '"{part}" can be read in two ways. Say, for example, "every 2 weeks on Friday" or "on the 1st and 15th of the month".'
  zh: “{part}”有两种理解。请改成“每两周的周五”“每三天”这样的说法。
how_often: {en: '"{part}" does not say at which times. Name each, as in "at 9am and 5pm".', zh: "“{part}”没有说具体时间。请逐个说出，如“上午九点和下午五点”。"}
too_often: {en: '"{part}" is too often. The shortest step is a minute.', zh: "“{part}”太频繁了，最短间隔是一分钟。"}
zone: {en: '"{part}" names a time zone. Give the time in your own.', zh: "“{part}”指定了时区。请按你自己的时区来说。"}
slashes: {en: '"{part}" could have the day or the month first. Name the month, or write 2027-03-04.', zh: "“{part}”分不清月和日。请写成“3月4日”。"}
disagree: {en: 'The parts of "{part}" do not fit together. Make a schedule for each.', zh: "“{part}”里的几个部分对不上。请分成几个定时任务。"}
midnight: {en: '"{part}" could be the start or the end of that day. Say 00:00 or 23:59.', zh: "“{part}”分不清是当天的开始还是结束。请说 00:00 或 23:59。"}
window: {en: '"{part}" must end after it starts, on the same day.', zh: "“{part}”的结束时间要在同一天的开始时间之后。"}
which_hour: {en: '"{part}" does not say at what hour.', zh: "“{part}”没有说几点。"}
which_half: {en: '"{part}" could be before or after noon. Add am or pm.', zh: "“{part}”分不清上午还是下午。请说明。"}
which_day: {en: '"{part}" does not say on which day.', zh: "“{part}”没有说哪一天。"}
no_such_time: {en: '"{part}" names no real day or time.', zh: "“{part}”不是有效的日期或时间。"}
past: {en: '"{part}" names no time that is still to come.', zh: "“{part}”已经过去了。"}
far: {en: '"{part}" is over ten years away.', zh: "“{part}”在十年以后，太远了。"}
cron: {en: "That line of cron is wrong: {part}.", zh: "cron 表达式有误：{part}。"}
cron_fields: {en: "A line of cron has five fields: minute, hour, day, month and weekday.", zh: cron 表达式有五段：分、时、日、月、星期。}

too_many: {en: "You have {most} of these already. Remove one first.", zh: "已经有 {most} 个了，请先删除一个。"}
busy: {en: "Its last run, {errand}, has not ended. Answer or cancel it first.", zh: "上一次运行（{errand}）还没结束。请先回答或取消它。"}
no_service:
  en: No service is running on this machine, and nothing starts by itself without one. Start it with `stead serve`.
  zh: 这台机器上的服务没有运行，所以不会自动执行。请用 `stead serve` 启动。
weekdays: {en: Mon Tue Wed Thu Fri Sat Sun, zh: 周一 周二 周三 周四 周五 周六 周日}
time: {en: "{weekday} {at:%Y-%m-%d %H:%M}", zh: "{at:%Y-%m-%d} {weekday} {at:%H:%M}"}

save: {en: Save, zh: 保存}
decline: {en: "No", zh: 不}
ask_to_save: {en: "Save it?", zh: 要保存吗？}
schedule:
  en: "A schedule.\nDo: {instruction}\nWhen: {when} ({zone})\nNext:\n{times}"
  zh: "定时任务。\n内容：{instruction}\n时间：{when}（{zone}）\n接下来：\n{times}"
watch:
  en: "A watch.\nLook at: {source}\nEvery {minutes} min, from now on.\nOn a change: {instruction}"
  zh: "监看。\n对象：{source}\n从现在起每 {minutes} 分钟检查一次。\n有变化时：{instruction}"
follow_up:
  en: "A follow-up.\nIf there is no answer from: {who}\nBy: {deadline}\nDo: {instruction}"
  zh: "跟进。\n等待回复：{who}\n截止：{deadline}\n如果没有回复：{instruction}"
