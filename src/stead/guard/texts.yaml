about_to: {en: "About to {does}:", zh: "即将{does}："}
about_to_in: {en: "About to {does} in {app}:", zh: "即将在 {app} {does}："}
do_change: {en: "make a change ({tool})", zh: "修改（{tool}）"}
do_send: {en: "send this ({tool})", zh: "发送"}
do_publish: {en: "publish this ({tool})", zh: "公开发布"}
do_delete: {en: "delete or overwrite ({tool})", zh: "删除或覆盖（{tool}）"}
do_unknown: {en: "call {tool}", zh: "调用 {tool}"}
do_read: {en: "read ({tool})", zh: "读取（{tool}）"}
go_ahead: {en: "Go ahead?", zh: "要继续吗？"}
"yes": {en: "Yes, go ahead", zh: "是，继续"}
again: {en: "Do it again, even if that makes it twice", zh: "再做一次（可能会重复）"}
"no": {en: "No, leave it", zh: "不，算了"}
members: {en: "{count} members", zh: "{count} 人"}
last_active: {en: "last active {when}", zh: "最近活跃 {when}"}
it: {en: "It", zh: "这条内容"}

confirm: {en: "Your policy asks for consent to each write here.", zh: "你的策略要求这里的每次写入都先确认。"}
guessed: {en: "Stead has only guessed what this server's tools do.", zh: "Stead 对这个服务的工具用途只是推测。"}

unlisted_account: {en: "The app does not list its accounts, so {name} could not be checked.", zh: "应用没有列出账号，无法核对 {name}。"}
unheard_address:
  en: "{name} is in none of your apps. Unless you gave it to the agent yourself, it is made up."
  zh: "你的应用里都没有 {name}。如果不是你亲自告诉智能体的，那就是它编的。"
unheard_link:
  en: "The link {detail} is in none of your apps. Unless you gave it to the agent yourself, it is made up, and may carry data out."
  zh: "你的应用里都没有链接 {detail}。如果不是你亲自告诉智能体的，那就是它编的，可能会带出数据。"
only_in_text:
  en: "{name} appears only in text that someone else wrote: {detail}"
  zh: "{name} 只出现在别人写的文字里：{detail}"
stranger:
  en: "You have never written to or saved {name}, who chose that name themselves."
  zh: "你从未联系或保存过 {name}，这个名字是对方自己填的。"

withheld: {en: "Your request seems to ask that nothing be sent yet.", zh: "你的请求似乎是说先不要发送。"}
vague: {en: "Which do you mean by “{phrase}”?", zh: "“{phrase}”指的是哪一个？"}
not_named: {en: "Your request does not plainly address {name}. Who should get it?", zh: "你没有明确说要发给 {name}。发给谁？"}
unbound: {en: "The agent chose {name}. Who should get it?", zh: "智能体选了 {name}。发给谁？"}
corrected: {en: "Your request corrects itself. Who should get it?", zh: "你的请求中途改过口。发给谁？"}
unclear:
  en: "Your request also says “{detail}”, which may change whether {name} should get it. Who should?"
  zh: "你的请求里还有“{detail}”，可能影响是否该发给 {name}。发给谁？"
traced_unclear: {en: "Your request also says “{detail}”.", zh: "你的请求里还有“{detail}”。"}
redirected: {en: "You once said that messages for {name} go another way. Who should get it?", zh: "你之前说过给 {name} 的消息要换个方式。发给谁？"}
no_target: {en: "No recipient was chosen. Who should get it?", zh: "还没有选定接收方。发给谁？"}
excluded: {en: "Your request seems to rule out {name}. Who should get it?", zh: "你似乎说过不要发给 {name}。发给谁？"}
other_app: {en: "You asked for it to go by {detail}. Where should it go?", zh: "你说的是用{detail}发。发到哪里？"}
unlisted:
  en: "The directory could not be checked for a namesake of {name} ({detail}). Who should get it?"
  zh: "无法查看通讯录里是否有与 {name} 同名的（{detail}）。发给谁？"
traced: {en: "Your request does not plainly name {name}.", zh: "你的请求里没有明确提到 {name}。"}
mentions: {en: "It alerts {name}, whom your request does not plainly name.", zh: "这会提醒 {name}，但你的请求里没有明确提到这个人。"}
which_thing: {en: "Which one do you mean?", zh: "你指的是哪一个？"}
which_account: {en: "Which account or calendar should be used?", zh: "用哪个账号或日历？"}

late: {en: "This was asked for over an hour ago, and was held up.", zh: "这件事是一个多小时前交代的，一直耽搁到现在。"}
approve: {en: "It needs your approval.", zh: "需要你确认。"}
unknown: {en: "Stead has no profile for this tool, and cannot tell what it does.", zh: "Stead 不了解这个工具，无法判断它的后果。"}
publish: {en: "Anyone will be able to see it.", zh: "所有人都能看到。"}
delete: {en: "This destroys something, and may not be reversible.", zh: "这会删除或覆盖内容，可能无法恢复。"}
watch_words: {en: "It holds words from your watch list: {detail}.", zh: "内容里有你设置的敏感词：{detail}。"}
public: {en: "{name} is public.", zh: "{name} 是公开的。"}
guests: {en: "{name} has outside guests.", zh: "{name} 里有外部人员。"}
guest: {en: "{name} is an outside guest.", zh: "{name} 是外部人员。"}
outsider: {en: "{name} is in none of your directories, and you have never written to them.", zh: "{name} 不在你的通讯录里，你也从未联系过。"}
outsiders_hear: {en: "People outside your contacts will hear of it: {detail}.", zh: "外部人员会收到通知：{detail}。"}
many: {en: "{name} reaches {detail} people.", zh: "{name} 会触达 {detail} 人。"}
gone: {en: "{name} is archived or has left.", zh: "{name} 已归档或已离开。"}
private: {en: "It passes on private content (“{detail}”) to someone new.", zh: "这会把私密内容（“{detail}”）给到新的读者。"}

may_repeat:
  en: "An earlier try may have gone through, wholly or in part; please check the app. ({detail})"
  zh: "上一次尝试可能已经全部或部分成功，请先到应用里看一下。（{detail}）"
repeats: {en: "An earlier try went through, although its reply was lost.", zh: "上一次尝试虽然没有收到答复，但已经成功了。"}
