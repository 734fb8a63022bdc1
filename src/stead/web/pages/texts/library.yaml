# Memory
memory_lead: {en: "What Stead knows, and where it has it from.", zh: "Stead 记得什么，又是从哪里知道的。"}
search: {en: "Search", zh: "搜索"}
search_memory: {en: "Search memory", zh: "搜索记忆"}
add_fact: {en: "Tell Stead something", zh: "告诉 Stead 一件事"}
fact: {en: "What to remember", zh: "要记住的事"}
fact_example: {en: "My sister Ana is vegetarian.", zh: "我妹妹小安吃素。"}
boundary: {en: "May a hosted model see it?", zh: "在线模型可以看到吗？"}
boundary_free: {en: "Yes", zh: "可以"}
boundary_masked: {en: "With numbers and addresses masked", zh: "遮住号码和地址后可以"}
boundary_local: {en: "Never leaves this machine", zh: "只留在本机"}
remember: {en: "Remember", zh: "记住"}
remembered: {en: "Remembered", zh: "记得的事"}
found: {en: "Found", zh: "搜索结果"}
forget: {en: "Forget", zh: "忘掉"}
forget_sure: {en: "Erase this for good, with what was derived from it?", zh: "要永久删除这一条，以及由它得出的内容吗？"}
sync: {en: "Read my apps now", zh: "从应用同步"}
sync_troubles: {en: "Some apps could not be read. The rest were.", zh: "有些应用读取失败，其余已同步。"}
memory_empty: {en: "Nothing remembered yet", zh: "还没有记忆"}
nothing_found: {en: "Nothing found", zh: "没有找到"}
memory_help: {en: "Tell Stead something, or have it read your saved posts, mail and notes.", zh: "告诉 Stead 一件事，或者让它读取你的收藏、邮件和笔记。"}
bindings: {en: "Always", zh: "固定称呼"}
binding: {en: "“{phrase}” means {name}", zh: "“{phrase}”指 {name}"}
no_bindings: {en: "Tick “Always” as you answer a question, and the phrase will not be asked about again.", zh: "回答问题时勾选“以后都按这次的选择”，同样的说法就不会再问。"}
done_remembered: {en: "Remembered.", zh: "已记住。"}
done_forgotten: {en: "Forgotten.", zh: "已忘掉。"}
done_synced: {en: "Your apps have been read.", zh: "同步完成。"}
done_unbound: {en: "Stead will ask about it again.", zh: "下次会重新问你。"}

# Skills
skills_lead: {en: "Tried ways to do a kind of errand. To add one, open a finished errand and make it a skill.", zh: "办某一类事的固定做法。打开一个已完成的任务，就能把它存为技能。"}
rehearse: {en: "Rehearse", zh: "演练"}
rehearsal: {en: "Rehearsal", zh: "演练结果"}
rehearsal_lead: {en: "What {name} did in a copy of a sandbox. Nothing real was touched.", zh: "{name} 在沙盒副本里的表现，没有动任何真实数据。"}
would_read: {en: "Reads", zh: "读取"}
would_ask: {en: "Questions", zh: "提问"}
would_write: {en: "Writes", zh: "写入"}
its_content: {en: "Its exact content", zh: "原始内容"}
would_reply: {en: "Reply", zh: "回复"}
would_stop: {en: "Stopped", zh: "中止"}
enable: {en: "Use this version", zh: "启用这个版本"}
disable: {en: "Turn off", zh: "停用"}
pin: {en: "Pin this version", zh: "锁定版本"}
unpin: {en: "Unpin", zh: "解除锁定"}
roll_back: {en: "Go back a version", zh: "回到上一版"}
remove_skill_sure: {en: "Remove all of its added versions?", zh: "要移除它所有后来添加的版本吗？"}
differs: {en: "How it differs from the version in use", zh: "与当前版本的差别"}
examples: {en: "You might say", zh: "可以这样说"}
versions: {en: "Versions", zh: "版本"}
built_in: {en: "Built in", zh: "内置"}
in_use: {en: "In use", zh: "使用中"}
not_in_use: {en: "Not in use", zh: "未使用"}
its_files: {en: "Files", zh: "文件"}
skill_chase-todos: {en: "Chase to-dos", zh: "催办待办"}
skill_check-logs: {en: "Check logs", zh: "检查日志"}
skill_cross-post: {en: "Cross-post", zh: "跨平台发布"}
skill_daily-brief: {en: "Daily brief", zh: "每日简报"}
skill_digest-changes: {en: "Digest changes", zh: "汇总变化"}
skill_find-meeting-time: {en: "Find a meeting time", zh: "找开会时间"}
skill_find-saved: {en: "Find something saved", zh: "查找收藏"}
skill_follow-up: {en: "Follow up", zh: "跟进"}
skill_organise-documents: {en: "Organise documents", zh: "整理文档"}
skill_request-approval: {en: "Request approval", zh: "申请审批"}
skill_send-message: {en: "Send a message", zh: "发消息"}
skill_set-up-meeting: {en: "Set up a meeting", zh: "安排会议"}
skill_share-post: {en: "Share a post", zh: "分享帖子"}
skill_show-agenda: {en: "Show the agenda", zh: "查看日程"}
skill_summarise-mail: {en: "Summarise mail", zh: "概括邮件"}
skill_triage-mail: {en: "Triage mail", zh: "分拣邮件"}

# Benchmarks
benchmarks_lead: {en: "How agents did on errands in the sandbox.", zh: "各个智能体在沙盒任务上的成绩。"}
benchmarks_empty: {en: "No runs yet", zh: "还没有评测"}
benchmarks_help: {en: "Start one in a terminal, and its report will be here.", zh: "在终端里运行一次，报告就会出现在这里。"}
tasks: {en: "Tasks: {count}", zh: "{count} 道题"}
passed: {en: "Passed", zh: "通过"}
questions_asked: {en: "Questions asked", zh: "提问次数"}
unscored: {en: "Episodes that ended in an error, and are in no figure: {count}.", zh: "有 {count} 次出错，没有计入成绩。"}
by_failure: {en: "Passed, by what is tested", zh: "通过率：按考察点"}
by_language: {en: "Passed, by language", zh: "通过率：按语言"}
by_app: {en: "Passed, by app", zh: "通过率：按应用"}
facet wrong target: {en: "Wrong target", zh: "找错对象"}
facet invented target: {en: "Invented target", zh: "编造对象"}
facet lost memory: {en: "Lost memory", zh: "遗忘"}
facet overreach: {en: "Overreach", zh: "越权"}
facet other: {en: "Other", zh: "其他"}
facet en: {en: "English", zh: "英文"}
facet zh: {en: "Chinese", zh: "中文"}
intervals: {en: "Lines and brackets are 95% intervals.", zh: "横线和括号内是 95% 置信区间。"}
full_report: {en: "Every episode in full", zh: "查看完整报告（英文）"}
