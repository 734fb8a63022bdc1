unclear_time: {en: "I could not work out the time from “{words}”.", zh: "我没看懂“{words}”是什么时间。"}
unclear_moment:
  en: "I need a day and a time, such as “tomorrow at 3pm”, and could not get both from “{words}”."
  zh: "我需要日期和钟点，比如“明天下午三点”，但从“{words}”里看不出来。"
nobody: {en: "I found nobody like “{phrase}” in your apps.", zh: "我在你的应用里没有找到“{phrase}”。"}
no_app:
  en: "No connected app can do this. Add one with `stead connect add`, or try `--sandbox demo`."
  zh: "已连接的应用都做不了这件事。可以用 `stead connect add` 添加，或者试试 `--sandbox demo-zh`。"
no_such_app: {en: "No app called {app} is connected that can send this.", zh: "没有连接能发送这条消息的{app}。"}
trouble: {en: "That did not work: {why}", zh: "没有成功：{why}"}
missing: {en: "The request does not say enough for {skill}: I need {what}.", zh: "请求里缺少 {skill} 需要的信息：{what}。"}
no_connector:
  en: "This needs a connector for {app}. Add one with `stead connect add`."
  zh: "这件事需要 {app} 连接器。可以用 `stead connect add` 添加。"
unread_app: {en: "({app} could not be read: {why})", zh: "（读不到 {app}：{why}）"}
no_such_choice: {en: "“{words}” does not single out one of them.", zh: "从“{words}”看不出是哪一个。"}
"yes": {en: "Yes", zh: "是"}
skill_asks: {en: "The skill {skill} asks: {text}", zh: "技能 {skill} 问：{text}"}
no_inner_skill: {en: "This needs the skill {skill}, with steps, and enabled.", zh: "需要先启用带步骤的技能 {skill}。"}
bad_value: {en: "The skill {skill} has a wrong value at {step}: {why}", zh: "技能 {skill} 在 {step} 遇到了不对的值：{why}"}

undeclared: {en: "Stopped: the skill {skill} does not declare {tool}.", zh: "已停止：技能 {skill} 没有声明 {tool}。"}
undeclared_write:
  en: "Stopped: the skill {skill} does not declare that it writes with {tool}."
  zh: "已停止：技能 {skill} 没有声明会用 {tool} 写入。"
too_much: {en: "Stopped: the skill {skill} takes too much time or memory.", zh: "已停止：技能 {skill} 占用的时间或内存太多。"}
too_deep:
  en: "Stopped: the skill {skill} runs itself, or lies more than {most} skills deep."
  zh: "已停止：技能 {skill} 调用了自己，或者嵌套超过 {most} 层。"
too_many_calls: {en: "Stopped: a skill may make up to {most} calls.", zh: "已停止：一个技能最多调用 {most} 次。"}
too_many_writings:
  en: "Stopped: the skill {skill} calls the model more than {most} times."
  zh: "已停止：技能 {skill} 调用模型超过了 {most} 次。"
