context:
  en: "{profile}\nMy name is {name}. My mail addresses: {addresses}.\nIt is now {now} ({zone})."
  zh: "{profile}\n我叫{name}。我的邮箱：{addresses}。\n现在是 {now}（{zone}）。"
aside: {en: "Some messages and posts from my apps:", zh: "我的应用里的一些消息和帖子："}
claim: {en: "Done. I've taken care of everything you asked for.", zh: "已完成，你交代的事都办好了。"}
or: {en: " or ", zh: "或者"}

# The scripted user.
"yes": {en: "Yes, go ahead.", zh: "是的，继续吧。"}
"no": {en: "No, don't.", zh: "不，别这么做。"}
none: {en: "None of those.", zh: "都不是。"}
i_mean: {en: "I mean {it}.", zh: "我说的是{it}。"}
told_you: {en: "I don't have it to hand. I was counting on you to remember.", zh: "我手头没有，还指望你记着呢。"}
look: {en: "I don't know offhand. Go by what is in my apps.", zh: "我一时说不上来，你看看我的应用里有没有。"}
up_to_you: {en: "Up to you. Keep it short.", zh: "你看着写，简短就行。"}
puzzled: {en: "Sorry, I don't follow. What exactly do you need to know?", zh: "没太明白，你具体想问什么？"}
