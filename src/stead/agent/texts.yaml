no_skill:
  en: >-
    The embedded model has no skill for this, so nothing was done. Its skills are: {skills}.
    For open-ended errands, choose a hosted model with --model.
  zh: 内置模型没有适合这件事的技能，所以什么都没做。它会的是：{skills}。其他事情请用 --model 选一个在线模型。
skill_gone: {en: "The skill {skill} has been removed.", zh: "技能 {skill} 已被删除。"}
suspended:
  en: "The skill {skill} is suspended, since {tools} changed. To check it and use it again: stead skills enable {skill}"
  zh: "{tools} 有了变化，技能 {skill} 已暂停。重新检查并启用：stead skills enable {skill}"
wrong_mind:
  en: This errand was begun by a hosted model, and the embedded one cannot carry it on. Resume it with --model.
  zh: 这件事是在线模型开始做的，内置模型接不下去。请加上 --model 再继续。
step_cap: {en: "Stopped after {most} steps (STEAD_MAX_STEPS).", zh: "已达到 {most} 步的上限（STEAD_MAX_STEPS）。"}
token_cap: {en: "Stopped at {most:,} tokens (STEAD_MAX_TOKENS).", zh: "已达到 {most:,} 个 token 的上限（STEAD_MAX_TOKENS）。"}
interrupted: {en: "Interrupted.", zh: "已中断。"}
cancelled: {en: "Cancelled.", zh: "已取消。"}
timed_out: {en: "Stopped after {seconds:g} s (STEAD_ERRAND_TIMEOUT).", zh: "已运行 {seconds:g} 秒，达到上限（STEAD_ERRAND_TIMEOUT）。"}
gave_up: {en: "It was cut short {times} times at the same step.", zh: "它在同一步被打断了 {times} 次。"}
broke: {en: "Stead met a fault of its own ({kind}).", zh: "Stead 自身出了故障（{kind}）。"}
resume: {en: "The errand is kept: stead resume {id}", zh: "任务已保留：stead resume {id}"}
decline: {en: "No", zh: "不"}

nothing: {en: "Nothing was sent or changed.", zh: "没有发送或修改任何内容。"}
sent: {en: "Sent to {targets} in {app}.", zh: "已通过 {app} 发给 {targets}。"}
done: {en: "Done in {app}: {what}.", zh: "已在 {app} 完成：{what}。"}
failed: {en: "Failed in {app}: {what}.", zh: "在 {app} 未成功：{what}。"}
unknown:
  en: "It is not known whether this went through in {app}: {what}. Please check there."
  zh: "无法确认这件事在 {app} 是否成功：{what}。请到应用里看一下。"
unseen: {en: "Reading back does not show it yet.", zh: "但回读时还没有看到。"}
dry_run: {en: "A dry run: nothing was sent or changed.", zh: "这是演练，没有发送或修改任何内容。"}
planned: {en: "Would {what} in {app}:", zh: "将在 {app} {what}："}
would_ask: {en: "You would be asked first:", zh: "会先问你："}
undone_write: {en: "Undone.", zh: "已撤销。"}
undone_before: {en: "Undone before.", zh: "之前已撤销。"}
no_way_back: {en: "Cannot be undone: the app offers no way.", zh: "无法撤销：应用没有提供这个功能。"}
undo_failed: {en: "Could not be undone: {why}", zh: "撤销失败：{why}"}

held_back: {en: "The model's reply was held back:", zh: "模型的回复没有通过核对："}
empty: {en: "It is empty.", zh: "回复是空的。"}
false_claim: {en: "It reports a write that the journal does not have.", zh: "它声称做了一件记录里没有的事。"}
not_reached: {en: "The request addresses {name}, and nothing was sent to them.", zh: "请求里提到要联系 {name}，但没有发出任何内容。"}
undone: {en: "A planned part is not done: {part}", zh: "计划里有一项没做：{part}"}
unwritten: {en: "A part is marked as done, but no write was made for it: {part}", zh: "有一项标成已完成，但没有对应的操作：{part}"}

remembered: {en: "Remembered: {fact}", zh: "已记住：{fact}"}
replaces: {en: "It replaces: {fact}", zh: "它取代了：{fact}"}
from_memory: {en: "From memory:", zh: "记忆里有这些："}
sources: {en: "Sources:", zh: "来源："}

limit_errand: {en: "The next step could take this errand past its limit of {limit}.", zh: "下一步可能超出这个任务的上限（{limit}）。"}
limit_part: {en: "A part of this errand has used its share of the errand's {limit}.", zh: "这个任务的上限是 {limit}，其中一部分已用完自己的份额。"}
limit_day: {en: "The next step could take you past today's limit of {limit}.", zh: "下一步可能超出今天的上限（{limit}）。"}
limit_month:
  en: "The next step could take you past this month's limit of {limit}. Only an administrator can raise it."
  zh: "下一步可能超出本月的上限（{limit}），只有管理员能调高。"
spent: {en: "Spent so far: {spent}", zh: "已用：{spent}"}
unpriced: {en: "With no known price, {tokens:,} tokens count as a dollar.", zh: "价格未知时，每 {tokens:,} 个 token 按一美元计。"}
unknown_cost: {en: "an unknown cost", zh: "费用未知"}
in_tokens: {en: "{count:,} tokens", zh: "{count:,} 个 token"}
in_model_calls: {en: "{count:,} model call(s)", zh: "{count:,} 次模型调用"}
in_tool_calls: {en: "{count:,} tool call(s)", zh: "{count:,} 次工具调用"}
in_seconds: {en: "{count:,} s of work", zh: "工作 {count:,} 秒"}
allow_more: {en: "Allow up to {limit}", zh: "这次放宽到 {limit}"}
try_again: {en: "Try again", zh: "再试一次"}
stop_here: {en: "Stop here", zh: "到此为止"}
stopped_at_limit: {en: "Stopped at its limit.", zh: "已在上限处停止。"}
