paired: {en: "This chat is now paired with the Stead user “{user}”.", zh: "这个聊天已和 Stead 用户“{user}”配对。"}
paired_already:
  en: "You are paired already, so that code was spent for nothing. To change, unpair in Stead’s settings first."
  zh: "你已经配对过了，这个配对码已作废。要更换，请先在 Stead 的设置里解除配对。"
help:
  en: "Write what you would like done. You can add pictures and files, or forward a message.\n\nwaiting: show the open questions\ncancel: stop the latest errand\n!new …: begin an errand while a question is open"
  zh: "直接写下要办的事，可以附上图片、文件，或转发消息。\n\n待办：查看待回答的问题\n取消：停止最近一件事\n!new …：有问题待回答时，另起一件事"
in_sandbox: {en: "This is the sandbox “{sandbox}”: its apps are simulated.", zh: "现在是沙盒“{sandbox}”，里面的应用都是模拟的。"}
answering_directly: {en: "I’ll answer you in our direct chat.", zh: "我会私聊回复你。"}
what_now: {en: "Got it. What shall I do with it?", zh: "收到。要我怎么处理？"}
draft_dropped: {en: "I’ve put aside what you sent.", zh: "刚才发来的内容不再使用。"}
unreadable: {en: "I can read text, pictures and files. Write what you would like done.", zh: "我能看文字、图片和文件。请写下要办的事。"}
too_big: {en: "An errand may have up to {files} files, of up to {megabytes} MB each.", zh: "一件事最多附 {files} 个文件，每个不超过 {megabytes} MB。"}
too_much:
  en: "An errand may have up to {files} files and {chars:,} characters of forwarded text. Send “cancel” to start afresh."
  zh: "一件事最多附 {files} 个文件和 {chars:,} 字的转发内容。发送“取消”可以重来。"
failed: {en: "That did not work, and nothing was started: {why}", zh: "没有成功，也没有开始办任何事：{why}"}
as_is: {en: "{why}", zh: "{why}"}
nothing_waits: {en: "No question is open.", zh: "没有待回答的问题。"}
nothing_to_cancel: {en: "No errand from this chat is under way.", zh: "这个聊天里没有正在办的事。"}

# Questions
regarding: {en: "About “{request}”:", zh: "关于“{request}”："}
reply_to_answer: {en: "Or reply to this message in your own words.", zh: "也可以直接回复这条消息作答。"}
always: {en: "Always {id}", zh: "总是选 {id}"}
edit: {en: "Edit the text", zh: "修改内容"}
cancel: {en: "Cancel the errand", zh: "取消这件事"}
type_text: {en: "Send the new text. Nothing goes out until you have chosen again.", zh: "请发来新的内容。你再次选择之前，不会发出任何东西。"}
keep: {en: "Keep it as it is", zh: "不改了"}
in_its_place: {en: "Your text, which is sent in its place:\n{text}", zh: "实际发出的将是你改后的内容：\n{text}"}
which_question:
  en: "I can’t tell which question that answers. Press its button or reply to it. For a new errand, begin with !new."
  zh: "我不确定这是在回答哪个问题。请点它的按钮，或回复那条消息。要另起一件事，请以 !new 开头。"
gone: {en: "That is no longer open here, so nothing was done.", zh: "这一项在这里已经结束，所以没有做任何事。"}
stale_answer:
  en: "An answer of yours may have waited for hours while Stead was off, so I have not acted on it. If it still stands, give it again."
  zh: "Stead 离线期间，你的回答可能已搁置了几个小时，所以我没有照办。如果仍然有效，请再回答一次。"

# Suggestions and results
suggested: {en: "Suggestion: {title}", zh: "建议：{title}"}
accept: {en: "Accept", zh: "采纳"}
dismiss: {en: "Dismiss", zh: "忽略"}
share: {en: "Show it in the group", zh: "发到群里"}
doubt: {en: "One of my messages may not have reached you.", zh: "我有一条消息可能没有送达。"}
send_again: {en: "Send it again", zh: "重新发送"}

# In place of the buttons
answered: {en: "Answered: {answer}", zh: "已回答：{answer}"}
withdrawn: {en: "No longer open.", zh: "已结束。"}
accepted: {en: "Accepted.", zh: "已采纳。"}
dismissed: {en: "Dismissed.", zh: "已忽略。"}
shared: {en: "Shown in the group.", zh: "已发到群里。"}
kept: {en: "Kept as it was.", zh: "内容保持不变。"}
see_below: {en: "See below.", zh: "见下文。"}
