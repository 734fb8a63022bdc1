# The conversation
greeting: {en: "What shall I do for you?", zh: "有什么要我去办的？"}
greeting_real: {en: "Say it in your own words. If I am not sure who should get something, I ask first.", zh: "用你自己的话说就行。拿不准该发给谁，我会先问你。"}
greeting_sandbox: {en: "You are {name} here, and every app is simulated. Try one of these.", zh: "在这里你是{name}，所有应用都是模拟的。试试这些："}
small_model: {en: "The small built-in model is in use. It is fetched with your first errand, which takes minutes.", zh: "目前用的是内置小模型，第一次办事时才下载，需要几分钟。"}
connect_first: {en: "Connect an app or try a sandbox", zh: "连接应用，或试用沙盒"}
starter_share: {en: "Send my post from yesterday to the group", zh: "把我昨天发的笔记发到群里"}
starter_agenda: {en: "What's on my calendar tomorrow?", zh: "我明天有什么安排？"}
starter_mail: {en: "Summarise my unread mail", zh: "把未读邮件概括一下"}
starter_saved: {en: "Where is the restaurant I saved?", zh: "我收藏的那家餐厅在哪？"}
starter_tasks: {en: "List my to-dos", zh: "列出我的待办"}
starter_remember: {en: "What do you remember about me?", zh: "你记得关于我的哪些事？"}
ask: {en: "Ask Stead to…", zh: "让 Stead 去办……"}
your_request: {en: "Your request", zh: "你的请求"}
send: {en: "Send", zh: "发送"}
attach: {en: "Attach files or pictures", zh: "添加文件或图片"}
too_many_files: {en: "An errand may have up to {most} files.", zh: "一个任务最多带 {most} 个文件。"}
working: {en: "Working on it", zh: "正在办"}
unchecked: {en: "A draft, not yet checked against what was done", zh: "草稿，还没有和实际操作核对"}
one_step: {en: "1 step", zh: "1 个步骤"}
steps: {en: "{count} steps", zh: "{count} 个步骤"}
plan: {en: "Plan", zh: "计划"}
parts: {en: "Parts", zh: "子任务"}
receipts: {en: "What was done", zh: "实际操作"}
sent_to: {en: "Sent to {targets}", zh: "已发给 {targets}"}
details: {en: "Details", zh: "详情"}
see_it: {en: "See it in the sandbox", zh: "去沙盒里看看"}
cancel: {en: "Cancel", zh: "取消"}
resume: {en: "Carry on", zh: "接着办"}

# Steps
does_read: {en: "Read", zh: "查看"}
does_change: {en: "Make a change", zh: "修改"}
does_send: {en: "Send", zh: "发送"}
does_publish: {en: "Publish", zh: "公开发布"}
does_delete: {en: "Delete or overwrite", zh: "删除或覆盖"}
does_unknown: {en: "Use a tool", zh: "使用工具"}
reads_person: {en: "Look at people", zh: "查看联系人"}
reads_group: {en: "Look at chats", zh: "查看群聊"}
reads_message: {en: "Read messages", zh: "查看消息"}
reads_post: {en: "Read posts", zh: "查看帖子"}
reads_comment: {en: "Read comments", zh: "查看评论"}
reads_mail: {en: "Read mail", zh: "查看邮件"}
reads_document: {en: "Read documents", zh: "查看文档"}
reads_event: {en: "Look at the calendar", zh: "查看日程"}
reads_calendar: {en: "Look at calendars", zh: "查看日历"}
reads_task: {en: "Look at to-dos", zh: "查看待办"}
reads_account: {en: "Look at your accounts", zh: "查看账号"}
reads_file: {en: "Read files", zh: "查看文件"}
tool_ask_user: {en: "Ask you", zh: "问你"}
tool_look_up: {en: "Look up", zh: "查找"}
tool_search_memory: {en: "Search memory for", zh: "在记忆里查找"}
tool_remember: {en: "Remember this", zh: "记下来"}
tool_find_tools: {en: "Find a way to", zh: "寻找合适的工具"}
tool_read_more: {en: "Read on", zh: "继续阅读"}
tool_use_skill: {en: "Use the skill", zh: "使用技能"}
tool_delegate: {en: "Work on parts side by side", zh: "分头办理"}
tool_schedule: {en: "Set up a schedule", zh: "设置定时任务"}
tool_watch: {en: "Set up a watch", zh: "设置关注"}
tool_follow_up: {en: "Set up a follow-up", zh: "设置跟进"}
step_corrected: {en: "Check the reply against what was done, and rewrite it", zh: "核对回复与实际操作，并重写"}

# Questions
needs_you: {en: "Waiting for you", zh: "等你决定"}
edit_text: {en: "You can edit this text", zh: "可以直接修改"}
sent_as: {en: "From", zh: "发出账号"}
sent_as_this: {en: "From {sender}", zh: "发出账号：{sender}"}
always: {en: "Always use my choice for “{phrase}”", zh: "以后说“{phrase}”都按这次的选择"}
own_words: {en: "Type an answer", zh: "直接输入回答"}
answer: {en: "Answer", zh: "回答"}
field_to: {en: "To", zh: "收件人"}
field_recipients: {en: "To", zh: "收件人"}
field_channel_id: {en: "To", zh: "发给"}
field_chat_id: {en: "To", zh: "发给"}
field_receive_id: {en: "To", zh: "发给"}
field_cc: {en: "Cc", zh: "抄送"}
field_bcc: {en: "Bcc", zh: "密送"}
field_subject: {en: "Subject", zh: "主题"}
field_title: {en: "Title", zh: "标题"}
field_text: {en: "Text", zh: "内容"}
field_content: {en: "Text", zh: "内容"}
field_images: {en: "Picture", zh: "图片"}
field_attachments: {en: "File", zh: "附件"}
field_account_name: {en: "Account", zh: "账号"}
field_msg_type: {en: "Format", zh: "格式"}
field_receive_id_type: {en: "Id type", zh: "ID 类型"}

# The inbox
inbox_empty: {en: "Nothing needs you", zh: "没有要你处理的事"}
inbox_help: {en: "Questions and suggestions wait here, and so do the results of schedules and watches.", zh: "问题、建议，以及定时任务和关注的结果，都会放在这里。"}
suggestions: {en: "Suggestions", zh: "建议"}
add_words: {en: "Anything to add?", zh: "有什么要补充的？"}
accept: {en: "Do it", zh: "去办"}
accept_repeat: {en: "Schedule it", zh: "设为定时"}
dismiss_unwanted: {en: "No thanks", zh: "不用了"}
dismiss_done: {en: "Done already", zh: "已经办了"}
dismiss_sender: {en: "Not for this sender", zh: "不再提示此人"}
dismiss_kind: {en: "No more like this", zh: "不再提示此类"}
results: {en: "While you were away", zh: "自动办的事"}

# Errands
filter: {en: "Which to show", zh: "筛选"}
status_all: {en: "All", zh: "全部"}
status_running: {en: "Running", zh: "进行中"}
status_waiting: {en: "Waiting", zh: "等你决定"}
status_done: {en: "Done", zh: "已完成"}
status_failed: {en: "Failed", zh: "未成功"}
status_cancelled: {en: "Cancelled", zh: "已取消"}
status_todo: {en: "To do", zh: "待办"}
status_dropped: {en: "Dropped", zh: "已放弃"}
status_unknown: {en: "Not known", zh: "结果不明"}
status_planned: {en: "Only planned", zh: "仅演练"}
status_undone: {en: "Undone", zh: "已撤销"}
status_declined: {en: "You declined", zh: "你拒绝了"}
status_allowed: {en: "Allowed", zh: "放行"}
status_refused: {en: "Refused", zh: "拦下"}
status_asked: {en: "Asked you", zh: "先问你"}
status_answered: {en: "Answered", zh: "已回答"}
status_skipped: {en: "Skipped", zh: "跳过"}
status_enabled: {en: "On", zh: "已启用"}
status_disabled: {en: "Off", zh: "已停用"}
status_suspended: {en: "Suspended", zh: "已暂停"}
status_paused: {en: "Paused", zh: "已暂停"}
status_pinned: {en: "Pinned", zh: "已锁定"}
origin_: {en: "Terminal or API", zh: "终端或 API"}
origin_web: {en: "Chat", zh: "对话"}
origin_schedule: {en: "Schedule", zh: "定时"}
origin_watch: {en: "Watch", zh: "关注"}
origin_suggestion: {en: "Suggestion", zh: "建议"}
errands_empty: {en: "No errands here", zh: "这里还没有任务"}
errands_help: {en: "Each thing that you ask for is kept here, with every step and the reason for it.", zh: "你交代的每件事都会留在这里，连同每一步和它的理由。"}
start_one: {en: "Ask for something", zh: "去交代一件事"}
the_errand: {en: "The errand", zh: "查看任务"}
whole_errand: {en: "The whole errand", zh: "上级任务"}
cost: {en: "Cost", zh: "花费"}
timeline: {en: "Step by step", zh: "经过"}
no_steps: {en: "It has used no app.", zh: "没有用到任何应用。"}
exactly: {en: "The exact call and result", zh: "原始调用和结果"}
your_answers: {en: "Your answers", zh: "你的回答"}
edited_to: {en: "You changed the text to: {text}", zh: "你把内容改成了：{text}"}
its_audit: {en: "Its entries in the audit log", zh: "在审计日志里查看"}
undo: {en: "Undo", zh: "撤销"}
undo_sure: {en: "Take back what this errand did, where the apps allow it?", zh: "要撤销这个任务做过的事吗？只有应用支持的才能撤销。"}
still_there: {en: "Still there", zh: "未撤销"}
no_writes: {en: "This errand changed nothing.", zh: "这个任务没有改动任何内容。"}
learn: {en: "Make it a skill", zh: "存为技能"}

# The guard's reasons
why a granted read: {en: "You have let Stead read this app.", zh: "你已允许读取这个应用。"}
why by the answer: {en: "You answered for this exact call.", zh: "你的回答同意了这次操作。"}
why by a standing permission: {en: "A standing permission of yours covers it.", zh: "你的长期授权涵盖这次操作。"}
why The app confirmed it, and reading back shows it.: {en: "The app confirmed it, and reading back shows it.", zh: "应用已确认，回读也能看到。"}
why The app confirmed it.: {en: "The app confirmed it.", zh: "应用已确认。"}
why a dry run: {en: "It was a dry run.", zh: "这只是演练。"}
? why granted, known, and a reversible change that only the user sees
: {en: "It can be taken back, and only you see it.", zh: "可以撤销，而且只有你能看到。"}
? why granted, known, named by the user's words or a binding, and for a small internal audience
: {en: "You named who gets it, and the audience is small and internal.", zh: "你指明了接收方，而且是小范围的内部对象。"}
rule_granted: {en: "Your grants ask for consent here.", zh: "你的授权设置要求先确认。"}
rule_known: {en: "The target did not come from you or from the app's own records.", zh: "这个对象不是你提供的，也不在应用自己的记录里。"}
rule_meant: {en: "Your words did not settle which target you meant.", zh: "从你的话里无法确定指的是哪一个。"}
rule_safe: {en: "Its audience or its effect needs your consent.", zh: "它的受众或后果需要你同意。"}
rule_once: {en: "It may have been done once already.", zh: "这件事可能已经做过一次。"}
audit_lead: {en: "Each decision of the guard, with its reason.", zh: "把关的每一次决定，以及理由。"}
audit_empty: {en: "No decisions yet", zh: "还没有记录"}
audit_help: {en: "Every call to an app passes the guard, and is entered here.", zh: "对应用的每次调用都要经过把关，并记在这里。"}
verify: {en: "Check that it is whole", zh: "校验是否完整"}
done_verified: {en: "The hash chain is whole.", zh: "哈希链完整。"}
