# The frame
nav_chat: {en: "Chat", zh: "对话"}
nav_inbox: {en: "Inbox", zh: "待处理"}
nav_errands: {en: "Errands", zh: "任务"}
nav_sandbox: {en: "Sandbox", zh: "沙盒"}
nav_more: {en: "More", zh: "更多"}
nav_schedules: {en: "Schedules", zh: "定时与关注"}
nav_connectors: {en: "Connectors", zh: "连接器"}
nav_memory: {en: "Memory", zh: "记忆"}
nav_skills: {en: "Skills", zh: "技能"}
nav_spending: {en: "Spending", zh: "花费"}
nav_audit: {en: "Audit log", zh: "审计日志"}
nav_benchmarks: {en: "Benchmarks", zh: "评测"}
nav_settings: {en: "Settings", zh: "设置"}
pages: {en: "Pages", zh: "页面导航"}
skip: {en: "Skip to the content", zh: "跳到正文"}
in_sandbox: {en: "Sandbox: {name}", zh: "沙盒：{name}"}
real_apps: {en: "Your real apps", zh: "真实应用"}
waiting_count: {en: "waiting", zh: "项待处理"}
older: {en: "Show earlier ones", zh: "查看更早的"}
colon: {en: ": ", zh: "："}
save: {en: "Save", zh: "保存"}
remove: {en: "Remove", zh: "移除"}
continue: {en: "Continue", zh: "继续"}
nothing: {en: "Nothing", zh: "无"}
done_saved: {en: "Saved.", zh: "已保存。"}
done_removed: {en: "Removed.", zh: "已移除。"}
at_today: {en: "Today {at:%H:%M}", zh: "今天 {at:%H:%M}"}
at_yesterday: {en: "Yesterday {at:%H:%M}", zh: "昨天 {at:%H:%M}"}
at_tomorrow: {en: "Tomorrow {at:%H:%M}", zh: "明天 {at:%H:%M}"}
at_date: {en: "{at.day} {at:%b %H:%M}", zh: "{at.month}月{at.day}日 {at:%H:%M}"}
at_year: {en: "{at.day} {at:%b %Y}", zh: "{at.year}年{at.month}月{at.day}日"}

# Failures
did_not_work: {en: "That did not work", zh: "没能完成"}
to_start: {en: "Back to the chat", zh: "回到对话"}
not_found: {en: "It is not there, or no longer.", zh: "没有找到，可能已经删除了。"}
bad_field: {en: "Please check “{field}”: {why}.", zh: "请检查“{field}”：{why}。"}
offline: {en: "Stead could not be reached. What you typed is kept.", zh: "连不上 Stead。你输入的内容还在。"}
foreign_form: {en: "This form did not come from Stead's own page. Reload it and try again.", zh: "这个表单不是来自 Stead 自己的页面。请刷新后再试。"}
place_changed: {en: "Another tab has switched between a sandbox and your real apps, so nothing was done. Reload this page.", zh: "你在另一个标签页切换了沙盒或真实应用，所以没有执行。请刷新本页。"}

# Signing in
welcome: {en: "Welcome to Stead", zh: "欢迎使用 Stead"}
sign_in: {en: "Sign in", zh: "登录"}
sign_in_lead: {en: "This link signs in one browser, once.", zh: "这个链接只能用一次，登录一个浏览器。"}
sign_in_as: {en: "This link signs in one browser, once, as {name}.", zh: "这个链接只能用一次，将以 {name} 的身份登录。"}
signed_out: {en: "You are signed out. Sign in again with a new link.", zh: "你已退出登录。请用新的链接重新登录。"}
need_link: {en: "Sign in with a link", zh: "用链接登录"}
link_spent: {en: "This link is used up or has expired", zh: "链接已用过或已过期"}
get_link: {en: "There is no password. For a new link, run this where Stead is installed:", zh: "Stead 不用密码。在装有 Stead 的电脑上运行这条命令，就能得到新链接："}
get_link_elsewhere: {en: "A device that is signed in can also show you a code, in Settings.", zh: "也可以在已登录设备的“设置”里显示二维码。"}
paste_link: {en: "Paste a link", zh: "粘贴链接"}

# The first run, and sandboxes
welcome_lead: {en: "Stead does errands on your own accounts. When it is not sure whom you mean, it asks.", zh: "Stead 用你自己的账号替你办事。拿不准你指的是谁，它会先问你。"}
try_or_connect: {en: "Try a sandbox, or connect an app", zh: "试用沙盒，或连接应用"}
try_help: {en: "In a sandbox you play a made-up person, with their chats, mail and calendar. Nothing reaches anyone real.", zh: "在沙盒里，你扮演一个虚构的人，使用这个人的聊天、邮件和日历。任何内容都不会发给真人。"}
other_personas: {en: "Other people to play", zh: "其他角色"}
imported_persona: {en: "Imported from your own data", zh: "从你自己的数据导入"}
connect_own: {en: "Connect my own app", zh: "连接我的应用"}
skip_this: {en: "Not now", zh: "以后再说"}
apps_of: {en: "{name}’s apps", zh: "{name}的应用"}
simulated: {en: "Simulated. Nothing here reaches anyone real.", zh: "这些都是模拟的，不会发给真人。"}
glimpse_changed: {en: "What has changed", zh: "最新变化"}
glimpse_chats: {en: "Chats", zh: "聊天"}
glimpse_mail: {en: "Mail", zh: "邮件"}
nothing_changed: {en: "Nothing yet. What Stead sends will arrive here.", zh: "还没有变化。Stead 发出的内容会出现在这里。"}
nothing_here: {en: "Nothing here.", zh: "暂无内容。"}
untitled: {en: "Untitled", zh: "无标题"}
new: {en: "new", zh: "新"}
was_added: {en: "added", zh: "新增"}
was_changed: {en: "changed", zh: "已修改"}
was_removed: {en: "removed", zh: "已删除"}
leave_sandbox: {en: "Back to my real apps", zh: "回到真实应用"}
reset: {en: "Start over", zh: "重置沙盒"}
reset_sure: {en: "Erase all that was done in this sandbox, with its errands and memory?", zh: "要清除这个沙盒里做过的一切，包括任务和记忆吗？"}
cannot_reset: {en: "Only a sandbox in which no errand is running can start over.", zh: "只有没有任务在运行的沙盒才能重置。"}
done_reset: {en: "The sandbox is as new.", zh: "沙盒已重置。"}
fixed_place: {en: "This service was started for one sandbox, and stays in it.", zh: "这个服务启动时指定了沙盒，不能切换。"}
