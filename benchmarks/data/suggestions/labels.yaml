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
owen-architect:
  "Due Fri 05 Jun, to Caleb Adeyemi <caleb.adeyemi@halemarsh.example>: The figure is from Specwriter; I'll add the link and rework that section this w…": true
  "Reply to Tom Birch: can't today, Tuesday?": true
  "Reply to Tom Birch: what do you need?": true
  "Due Tue 02 Jun, to Hugo Young <hugo.young@bluegatefoundation.example>: The order is right, and you'll have a corrected invoice for £5,600 by Tuesday.": true
jiahui-ecommerce:
  "答应陈国文的事5月19日到期：主体做完了，周二中午前给您看一版": true
