bad_step: {en: "A watch looks at most once a minute, and at least once a week.", zh: 检查间隔要在一分钟到一周之间。}
unprintable: {en: "{detail} has a character that cannot be shown.", zh: "{detail} 里有无法显示的字符。"}
no_connector: {en: "There is no connector {detail}.", zh: "没有名为 {detail} 的连接器。"}
bad_arguments: {en: "The arguments must be plain JSON of up to 10,000 bytes.", zh: 参数必须是不超过 10000 字节的 JSON。}
not_a_read: {en: "{detail} is not known to be a tool that only reads, so it cannot be watched.", zh: "{detail} 不是只读工具，不能用来监看。"}
too_many_things: {en: "The result has over {detail} things. Narrow it.", zh: "结果超过 {detail} 条，请缩小范围。"}
relative_path: {en: "{detail} is not a full path.", zh: "{detail} 不是完整路径。"}
bad_pattern: {en: "The pattern is no regular expression: {detail}.", zh: "正则表达式有误：{detail}。"}
slow_pattern: {en: The pattern takes too long to match., zh: 正则表达式匹配太慢。}
no_file: {en: "There is no file {detail}.", zh: "找不到文件 {detail}。"}
not_utf8: {en: "{detail} is UTF-16. Have the log written as UTF-8.", zh: "{detail} 是 UTF-16 编码，请改用 UTF-8 写日志。"}
unreadable_file: {en: "The file cannot be read: {detail}.", zh: "无法读取文件：{detail}。"}
bad_selector: {en: "{detail} is no CSS selector.", zh: "{detail} 不是有效的 CSS 选择器。"}
nothing_selected: {en: "No text on the page fits {detail}.", zh: "页面上没有符合 {detail} 的文字。"}
no_text: {en: "The page shows no text without its scripts, which Stead does not run.", zh: 这个页面不运行脚本就没有文字，而 Stead 不运行脚本。}
not_text: {en: "The address gives {detail}, which is not text.", zh: "这个地址返回的是 {detail}，不是文字。"}
too_much_text: {en: "The page has over {detail} characters. Give a selector.", zh: "页面超过 {detail} 个字，请指定选择器。"}
not_a_feed: {en: The address gives no whole RSS or Atom feed., zh: 这个地址返回的不是完整的 RSS 或 Atom 订阅源。}
malformed: {en: "What it gave cannot be parsed ({detail}).", zh: "返回的内容无法解析（{detail}）。"}
too_slow: {en: "The server took over {detail} s.", zh: "服务器超过 {detail} 秒没有响应完。"}
too_large: {en: "The server sent over {detail} bytes.", zh: "服务器返回的内容超过 {detail} 字节。"}
unreachable: {en: "The server cannot be reached: {detail}", zh: "无法连接服务器：{detail}"}
redirects: {en: The server redirects too often., zh: 重定向次数太多。}
status: {en: "The server answered with HTTP {detail}.", zh: "服务器返回了 HTTP {detail}。"}
nothing_to_check: {en: "It is paused, has ended, or is a webhook, so there is nothing to look at.", zh: 它已暂停、已结束或是 webhook，没有可检查的内容。}

source: {en: "From the {kind} {detail}:", zh: "来自 {detail}（{kind}）："}
cut: {en: "[There was more, which is left out.]", zh: "[后面还有内容，已省略。]"}

nothing_sent: {en: "That errand has sent no message, so there is no answer to wait for.", zh: 这件事还没有发出消息，没有可等的回复。}
not_sent_to: {en: "That errand sent nothing to {detail}.", zh: "这件事没有给 {detail} 发过消息。"}
answered: {en: "{detail} has answered.", zh: "{detail} 已经回复。"}
silent: {en: "{detail} has not answered.", zh: "{detail} 还没有回复。"}
unreadable: {en: "Stead cannot read whether {detail} has answered.", zh: "Stead 读不到 {detail} 是否已经回复。"}
unsure: {en: "Something has come that may or may not be the answer of {detail}.", zh: "收到了新消息，但无法确定是不是 {detail} 的回复。"}
sent_for: {en: "The first message was sent for this request, which is not to be done again: {detail}", zh: "第一条消息是按这个请求发的，不要重做：{detail}"}
ask_anyway: {en: "{detail}\nThe follow-up: {instruction}\n\nGo ahead with it?", zh: "{detail}\n跟进内容：{instruction}\n\n要继续跟进吗？"}
go_ahead: {en: Follow up, zh: 跟进}
confirmed: {en: The user was asked and wants to follow up., zh: 已问过用户，用户要求跟进。}
dropped: {en: The follow-up is dropped., zh: 已取消跟进。}
following_up: {en: "Following up, as the errand {detail}.", zh: "正在跟进，任务编号 {detail}。"}
