choice: {en: "Your choice", zh: "你的选择"}
always: {en: "Always", zh: "以后都这样"}
always_means: {en: "Remember this target, and do not ask about it again.", zh: "记住这个对象，以后不再询问。"}
masked:
  en: "Your policy masks some of this. `stead questions` shows {id} in full."
  zh: "部分内容已按你的策略隐去。`stead questions` 可以查看 {id} 的全文。"
answered:
  en: "Noted. Have your agent make the same call again, and it will pass once."
  zh: "已记录。请让你的助手再发起一次同样的调用，它会通过一次。"
declined: {en: "Noted. The call will be refused.", zh: "已记录。这次调用会被拒绝。"}
