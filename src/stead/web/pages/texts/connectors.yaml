# Apps that have a Chinese name
app Lark: {en: "Lark", zh: "飞书"}
app WeCom: {en: "WeCom", zh: "企业微信"}
app Xiaohongshu: {en: "Xiaohongshu", zh: "小红书"}
app Mail: {en: "Mail", zh: "邮箱"}
app Google Calendar: {en: "Google Calendar", zh: "Google 日历"}
app Google Contacts: {en: "Google Contacts", zh: "Google 通讯录"}
app Files: {en: "Files", zh: "文件"}
app Web: {en: "Web", zh: "网页"}

# Connectors
connectors_lead: {en: "The apps that Stead can use for you, and how far.", zh: "Stead 能替你使用哪些应用，能用到什么程度。"}
connectors_sandbox: {en: "These are the sandbox’s simulated apps. Their grants hold only here.", zh: "这些是沙盒里的模拟应用，授权只在沙盒里有效。"}
no_connectors: {en: "None yet. Choose an app below; it starts out able only to read.", zh: "还没有连接应用。从下面选一个，默认只能读取。"}
not_in_sandbox: {en: "Go back to your real apps first.", zh: "请先回到真实应用。"}
add_connector: {en: "Connect an app", zh: "连接应用"}
add_address: {en: "Another MCP server, by its address", zh: "按地址添加其他 MCP 服务器"}
connector_name: {en: "Name", zh: "名称"}
connector_name_hint: {en: "Letters, digits and hyphens.", zh: "用英文字母、数字和连字符。"}
address: {en: "Address", zh: "地址"}
bearer: {en: "Token", zh: "令牌"}
bearer_hint: {en: "Leave it empty if the server has a sign-in page, or needs none.", zh: "服务器有登录页面或不需要认证时，留空即可。"}
optional: {en: " (optional)", zh: "（选填）"}
may: {en: "What Stead may do", zh: "允许 Stead"}
level_none: {en: "Nothing", zh: "不使用"}
level_read: {en: "Read only", zh: "只读"}
level_write: {en: "Read and write", zh: "读写"}
replace_connector: {en: "Replace my connector of this name", zh: "替换同名的连接器"}
add_and_test: {en: "Add and test", zh: "添加并测试"}
runs_command: {en: "Stead will run this on its host. The first start may take a few minutes.", zh: "Stead 会在所在的电脑上运行这条命令。第一次启动可能要几分钟。"}
servers_page: {en: "The server’s own instructions", zh: "该服务器的说明页"}
import_servers: {en: "Import from another MCP client", zh: "从其他 MCP 客户端导入"}
servers_file: {en: "Its settings file", zh: "它的配置文件"}
servers_file_hint: {en: "Paste the whole file. Each server starts out able only to read.", zh: "粘贴整个文件。导入的服务器默认只能读取。"}
import: {en: "Import", zh: "导入"}
test: {en: "Test", zh: "测试"}
works: {en: "It works", zh: "可以使用"}
test_found: {en: "Tools: {tools}. People and groups: {entries}.", zh: "{tools} 个工具，{entries} 个联系人和群。"}
accept_tools: {en: "Accept these changes", zh: "接受这些变化"}
sign_in_to_app: {en: "Sign in to the app", zh: "登录该应用"}
sign_out_of_app: {en: "Sign out of the app", zh: "退出该应用"}
new_secret: {en: "Set it up again", zh: "重新设置"}
remove_connector_sure: {en: "Remove it, with its secrets and what memory has from it?", zh: "要移除它，连同它的密钥和来自它的记忆吗？"}
grants: {en: "Grants", zh: "授权"}
confirm_each: {en: "Ask me before every write", zh: "每次写入前都先问我"}
only_tools: {en: "Only these tools: {tools}", zh: "仅限这些工具：{tools}"}
standing: {en: "Unattended errands may write to {targets} until {until}.", zh: "在 {until} 之前，自动任务可以直接写给 {targets}。"}
finer_grants: {en: "Rules for single chats, folders and tools go in policy.toml.", zh: "针对单个群、文件夹或工具的规则，写在 policy.toml 里。"}
