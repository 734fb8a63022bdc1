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
