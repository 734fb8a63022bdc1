# Whether each suggestion that rests on a persona's own records is a real need, by its title.
# Model-labelled, by reading the thread.
demo:
  "Reply to Brad at Growthly <brad@growthly.example>: Thoughts, Maya?": false
  "Reply to Brad at Growthly <brad@growthly.example>: Bumping this, Maya?": false
  "Due Mon 04 May, to Isaac Tanaka <isaac.tanaka@fernway.example>: The figure is from Graphwise; I'll add the link and rework that section first t…": true
  "Reply to Andre Johnson <andre.johnson@bluegate.example>: Could you resend the migration plan?": true
siyuan-scientist:
  "回复徐小满 <xu.xiaoman@hengchuan.example>：资质材料": true
  "答应吴岳的事2月26日到期：比预期慢一点，周四前给您同步": true
  "答应韩曼妮的事2月23日到期：啊不好意思，周一之前补": true
  "答应韩曼妮的事2月18日到期：没听说啊，我翻下邮件，2月18日前告诉你": true
