# Schedules and watches
schedules_lead: {en: "Errands that start by themselves. Their results and questions come to your inbox.", zh: "会自动开始的任务。结果和问题都会放进“待处理”。"}
at_set_times: {en: "At set times", zh: "定时"}
on_a_change: {en: "When something happens", zh: "关注"}
no_schedules: {en: "None yet. Add one here, or say in the chat: “Every weekday at 8, summarise my mail.”", zh: "还没有定时任务。可以在这里添加，或在对话里说：“每个工作日早上八点，概括一下我的邮件。”"}
no_watches: {en: "None yet. Stead can watch a page, a feed or one of your apps. For an app, ask in the chat.", zh: "还没有关注任何内容。Stead 可以关注网页、订阅源或你的应用；关注应用请在对话里说。"}
add: {en: "Add", zh: "添加"}
add_schedule: {en: "Add a schedule", zh: "添加定时任务"}
add_watch: {en: "Watch a page or a feed", zh: "关注网页或订阅源"}
add_webhook: {en: "Add a webhook", zh: "添加 Webhook"}
when: {en: "When", zh: "时间"}
when_example: {en: "every weekday at 8am", zh: "每个工作日早上八点"}
what_to_do: {en: "What to do", zh: "要做什么"}
schedule_example: {en: "Give me my daily brief", zh: "给我今天的简报"}
what_to_watch: {en: "What it is", zh: "类型"}
when_it_changes: {en: "What to do when it changes", zh: "有变化时做什么"}
watch_example: {en: "Tell me if the price has dropped", zh: "降价了就告诉我"}
when_called: {en: "What to do when it is called", zh: "被调用时做什么"}
webhook_lead: {en: "A POST to this address starts the errand. Copy it now: it is not shown again.", zh: "向这个地址发送 POST 就会开始任务。请现在复制，以后不会再显示。"}
source_page: {en: "Web page", zh: "网页"}
source_feed: {en: "Feed", zh: "订阅源"}
source_app: {en: "App", zh: "应用"}
source_log: {en: "Log", zh: "日志"}
source_webhook: {en: "Webhook", zh: "Webhook"}
source_follow-up: {en: "An answer from", zh: "等待回复"}
state_on: {en: "On", zh: "已开启"}
state_paused: {en: "Paused", zh: "已暂停"}
state_ended: {en: "Ended", zh: "已结束"}
state_failing: {en: "Failing", zh: "出错"}
state_capped: {en: "Holding back", zh: "已限流"}
state_answered: {en: "Answered", zh: "已回复"}
state_reminded: {en: "Reminded", zh: "已提醒"}
state_asked: {en: "Asked you", zh: "已问你"}
skipped_late: {en: "Its last run was missed.", zh: "上一次错过了时间，没有运行。"}
skipped_busy: {en: "Its last run was left out, since the one before had not ended.", zh: "前一次还没结束，所以上一次没有运行。"}
next_time: {en: "Next: {at}", zh: "下一次：{at}"}
run_now: {en: "Run now", zh: "立即运行"}
look_now: {en: "Look now", zh: "立即查看"}
pause: {en: "Pause", zh: "暂停"}
unpause: {en: "Resume", zh: "恢复"}
last_result: {en: "Last result", zh: "上次结果"}
remove_order_sure: {en: "Remove it? Errands that it has started go on.", zh: "要移除吗？已经开始的任务不受影响。"}
follow_up: {en: "Follow up if nobody answers", zh: "没人回复就跟进"}
follow_up_by: {en: "By when", zh: "等到什么时候"}
follow_up_example: {en: "tomorrow at 5pm", zh: "明天下午五点"}
