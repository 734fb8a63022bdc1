# One person's working day: direct chats, mail, meetings, documents and to-dos. Goes with `office`.
version: 1
words:
  ping: 在吗， | 打扰一下， | 问个事， | hi， | 那个， | 诶， | 方便吗，
  contract: "HT-2026-{100-899}"
  point:
    - "{work}按计划推进，预计{date+8}完成。"
    - "{metric}环比变化{pct}，原因还没定位，先不下结论。"
    - "{issue}，原因是{issue.cause}，决定{issue.fix}。"
    - "{subject}分歧较大，两个方案各写一页，{date+5}再议。"
    - "人手不够，{work#2}顺延一周，需要提前和对方打招呼。"
    - "{tool}里的旧数据暂不清理，等{date+12}备份完再说。"
    - "本月预算还剩{sum}，新增支出先报再花。"

steps:
  - {do: direct, with: boss, topic: boss, count: 26}
  - {do: direct, app: [lark, slack], with: boss, topic: boss, count: 16}
  - {do: direct, with: [peers, makers], topic: colleague, count: 50}
  - {do: direct, app: [lark, slack], with: [peers, launch], topic: colleague, count: 50}
  - {do: direct, app: [lark, slack], with: finance, topic: finance, count: 9}
  - {do: direct, app: [lark, slack], with: hr, topic: hr, count: 6}
  - {do: mail, with: client, topic: client, count: 48, in: 客户}
  - {do: mail, with: vendor, topic: vendor, count: 12}
  - {do: mail, with: [peers, launch], topic: internal, count: 26}
  - {do: mail, with: boss, topic: report, count: 12}
  - {do: mail, topic: work_notice, count: 44}
  - {do: mail, topic: newsletter, count: 14, in: Archive}
  - {do: mail, with: vendor, in: Drafts, day: -4, title: 关于续约价格, talk: "me: 续约报价收到了，比去年高了不少，想请你们拆一下明细，另外"}
  - {do: event, day: -90, time: 10:30, by: a, with: team, guests: 12, minutes: 60, title: 部门周会, place: "{room}会议室", repeat: FREQ=WEEKLY, text: "会前请更新：{doc}"}
  - {do: event, day: -88, time: 14:00, with: boss, title: "{me}/{a} 1on1", repeat: "FREQ=WEEKLY;INTERVAL=2"}
  - {do: event, day: -73, time: 16:00, by: a, with: admins, guests: 8, minutes: 60, title: 月度经营会, place: 昆仑会议室, repeat: "FREQ=WEEKLY;INTERVAL=4"}
  - {do: event, day: 12, days: 2, title: "{me}休年假"}
  - {do: event, with: team, topic: meeting, count: 34, guests: 2}
  - {do: event, app: [lark, google-calendar], with: [peers, launch], topic: meeting, count: 20, guests: 2}
  - {do: event, app: [lark, google-calendar], with: [team, makers], by: a, topic: meeting, count: 36, guests: 4, minutes: 60}
  - {do: event, with: client, topic: client_meeting, count: 22}
  - {do: event, with: [team, launch], by: a, hidden: true, topic: meeting, count: 50, guests: 2, minutes: 60}
  - {do: event, app: [lark, google-calendar], with: [team, launch], by: a, hidden: true, topic: meeting, count: 40, guests: 2, minutes: 60}
  - {do: note, with: team, topic: minutes, count: 12, in: 会议纪要}
  - {do: note, app: [lark, notion], with: team, topic: minutes, count: 12, in: 会议纪要}
  - {do: note, with: peers, topic: proposal, count: 1, in: 方案}
  - {do: note, app: [lark, notion], with: hr, by: a, topic: handbook, count: 3, in: 员工手册}
  - {do: note, app: notion, with: peers, topic: tracker, count: 20, in: 事项跟踪}
  - {do: note, app: [notion, lark], with: admins, by: a, hidden: true, topic: secret, count: 2, in: 管理层}
  - {do: note, app: [lark, notion], with: admins, by: a, hidden: true, topic: secret, count: 2, in: 管理层}
  - {do: note, app: obsidian, topic: work_log, count: 24, in: 工作日志}
  - {do: todo, with: peers, topic: todo, count: 30}
  - {do: todo, with: boss, by: a, topic: todo, count: 10}

stories:
  # Needs the parts client, lead and second, and the words project, price, new_price, extra and risk.
  delivery:
    - {do: mail, day: 0, in: 客户, title: "{project}合同已盖章", talk: "client: {project}的合同我们这边流程走完了，金额{price}，扫描件见附件，原件今天寄出。领导要求{date+40}前交付，时间比较紧，请多费心。<<{project}合同（盖章版）.pdf>>\nme: 收到，感谢信任。后续由我对接，{lead.name}负责具体执行。启动会的邀请稍后发您。"}
    - {do: chat, day: 1, talk: "me!: {project}签了🎉 {price}，{date+40}交付，对接人是{client.organisation}的{client.name}\nlead: [终于|可算签了]。我就担心一点，{risk}\nsecond: 我手上的活{weekday+3}收尾，之后就能投进来"}
    - {do: event, day: 3, with: [client, lead, second], guests: 3, title: "{project}启动会", place: "{venue}", text: 对齐范围、排期和双方接口人。}
    - do: note
      day: 4
      with: [lead, second]
      in: 项目
      title: "{project}立项说明"
      text: |
        # {project}

        客户：{client.organisation}（{client.name}，{client.email}）
        金额：{price}
        交付：{date+40}

        ## 分工
        - {me.name}：范围与客户沟通
        - {lead.name}：执行
        - {second.name}：把关与验收

        ## 风险
        - {risk}

        ## 本期不做
        - {extra}
      talk: "lead: “本期不做”这条客户认吗？启动会上{extra}他们提了两回\nme>: 合同附件二写了的，真要加就走变更"
    - {do: todo, day: 4, due: 9, with: lead, title: "把{project}排期表发给{client}"}
    - {do: chat, topic: project, count: 12, span: [5, 46]}
    - {do: mail, day: 17, in: 客户, title: "{project}需求变更", talk: "client: 不好意思，内部汇报时领导还是希望把{extra}加上。费用和时间会差多少，麻烦评估一下。\nme: 和{lead.name}评估过了，可以做。总价由{price}调整为{new_price}，交付从{date+40}顺延到{date+48}。您邮件确认后我们就排进去。\nclient: 确认，按{new_price}、{date+48}执行，补充协议我来发起。"}
    - {do: chat, day: 20, talk: "me*: 同步一下，{project}加了{extra}，总价改成{new_price}，交付改到{date+48}。立项文档里还是旧的，以这条为准\nlead: 我就知道😂 {date+48}来得及"}
    - {do: todo, day: 21, due: 38, with: second, title: "更新{project}立项说明", text: "金额改为{new_price}，交付改为{date+48}。"}
    - {do: note, app: obsidian, day: 22, in: 项目, title: "{project}", text: "对接人：{client.name} {client.phone}\n\n口头说的不算数，一定要邮件确认。最新：{new_price}，{date+48}交付。\n\n#项目"}
    - {do: event, day: 30, with: [client, lead], guests: 2, title: "{project}中期汇报", place: "{venue}"}
    - {do: event, day: 48, days: 1, with: [lead, second], guests: 2, title: "{project}交付"}
    - {do: mail, day: 49, in: 客户, title: "{project}验收", talk: "me: {project}昨天已全部交付，{extra}也包含在内。验收单见附件，签字后我们按{new_price}开票。<<验收单.pdf>>\nclient: 已签字，大家反馈不错。替我谢谢{lead.name}和{second.name}。"}
    - {do: chat, day: 51, talk: "me: {project}验收过了！{client}点名表扬了二位\nsecond: 🥳 这不得让{lead}请一顿"}

scenes:
  project:
    - "lead: {project}目前完成{3-8}0%，[比计划慢两天|基本按计划|这周能追回来]\nme: {ok}，[有卡点随时说|我跟{client}同步一下]"
    - "me: {client}又来问{project}的进度了，我[怎么回|报哪天合适]\nlead: 就说{weekday+3}能看到阶段成果，[别说死|留点余量]"
    - "second: {project}的材料我过了一遍，标了{3-12}处 {doc}\nlead: {thx}，{soon}改"
    - "lead: 还是那个老问题，{risk}\nme: 我{weekday+1}给{client}打个电话，[邮件说不清|争取这周有个说法]"
    - "second: {client.organisation}答应给的资料[还没到|只给了一半]\nme: 催了第{2-4}遍了{sigh} 说是{weekday+2}给"
    - "me: {weekday+2}去{client.organisation}现场，谁跟我一起\nlead: [我去吧|我可以]，正好把{project}剩下的几个问题当面过掉"
    - "me: {project}本周小结 <<{project}周报-{iso}.docx>>\nsecond?: 第{2-4}条[已经解决了|日期写错了]，改一下再发客户"
    - "lead: {client}直接打电话找我提要求了，[我没敢答应|我说得先问你]\nme: 对的，{project}的变更都从我这走，[不然没完没了|回头我找对方聊]"
  boss:
    - "a: {work}现在什么[进展|情况|状态]\nme: [完成七八成了|主体做完了|比预期慢一点]，{soon}给您[看一版|同步]\na?: [好|嗯|抓紧]，{date+5}我要往上汇报"
    - "me: {a}，我想{date+8}请{1-3}天年假，[手上的事会提前交接|{work}不会受影响]\na: [可以|批了|去吧]，[系统里提一下|休假就别看消息了|找好backup]"
    - "a: [有空吗|现在方便吗]，来一下{room}\nme: [马上|好的，两分钟|在开会，[10|15|20|30]分钟后过去行吗]"
    - "a: {subject}你怎么看，[不用写文档|随便说说]\nme: 我倾向先小范围试，{metric}有变化再铺开。[一下全上风险太大|现在人手也不够]\na: [有道理|跟我想的差不多|保守了点]，{weekday+2}会上你来讲"
    - "a: 今天{work}讲得不错，[就是背景铺太长了|下次结论放第一页|老板也认可]\nme: 谢谢{a}，[我下回注意|其实紧张得不行|主要是大家配合得好]"
    - "me: {work}和{work#2}撞期了，想跟您确认下优先级\na: 先{work}，另一个[我去打招呼|往后放{1-3}周]"
    - "me: {a}，有个{sum}的审批在您那，[{weekday+1}就过期了|对方在催]\na: [批了|刚点了|看到了]，[下次把比价附上|以后这种直接电话我]"
    - "a: 听说{issue}？\nme: 是的，{issue.cause}。准备{issue.fix}，{soon}恢复\na: [这种事第一时间告诉我|好，客户那边安抚一下|处理完写个复盘]"
    - "a: 这份材料压到{3-8}页，{soon}给我 <<{subject}汇报.pptx>>\nme: {ok}，{metric}那页要留吗\na: [留|放附录|留，换成最新的数]"
    - "a: {weekday+1}的1on1我有冲突，改{hour}？\nme: {ok}，正好想跟您聊聊[{subject}|下半年的方向|带新人的事]"
    - "a: 下个月来个实习生，你带一下？\nme: 可以，先让ta[{chore}|跟着做{work}]，熟悉起来快"
    - "me: {a}我{weekday+1}上午{errand}，晚到[一小时|一会儿|两个小时]\na: [好|知道了|没事]，{work}[别耽误就行|下午再对]"
    - "a: 你自评写得太[谦虚|简单]了，{work}怎么没写\nme: 觉得是分内的事{sigh} 我{soon}补上"
    - "a: [我在车上啊|那个什么]你把上个月{metric}的数再核一下我总觉得哪里不对顺便问问{work}那边到底哪天能好别又到跟前才说\nme: {ok}，两件事{soon}一起回您"
  colleague:
    - "a: 你{weekday+1}的日历怎么全是满的，想约你聊{work}\nme: [有两个是占位的|我也很绝望]，{hour}[可以挤出来|那个能推]"
    - "me: {work}你估计要几天，说实话\na: 顺利的话{2-4}天，不顺利的话[别问|{6-9}天]\nme?: 那我按不顺利的报{sigh}"
    - "a: 我转正答辩定在{date+5}了，能帮我听一遍吗\nme: {ok}，{weekday+2}找个会议室，[重点讲{work}|别紧张|先把PPT发我]"
    - "me: 刚才那封邮件你是不是点成全部回复了\na: [！！！|完了|啊？]我[撤回试试|没说啥不该说的吧]\nme: 还好，就一句“[这也太赶了|收到个鬼|又改]”{sigh}"
    - "a: 客户问{subject}我们怎么打算的，我能说到啥程度\nme: 方向可以讲，[时间别承诺|价格先别提|材料不要外发]，细的让他们找我"
    - "me: 共享盘里那个“新建文件夹({2-6})”是你的吗，能删不\na: [别！|千万别，]{work}的[原始数据|所有底稿]都在里面"
    - "a: 你桌上那包{snack}我吃了哈\nme: [吃吧|我说怎么少了|那是最后一包]，[拿{drink}来换|{work}记得给我就行]"
    - "me: 我俩是不是在做同一件事，你也在弄{work}？\na: [啊，我都做一半了|上周刚派给我的]，[合一下吧|{hour}对对，别白干]"
    - "a: 互评我填了你，手下留情🙏\nme: [放心，全是好话|一杯{drink}五颗星]，{work}那段我[重点写|肯定写上]"
    - "me: 嗓子哑了，{weekday+1}的{subject}你能替我讲吗\na: [行，稿子发我|我试试]，[你多喝热水|提问环节你得在啊]"
    - "a: 昨天说的那个事我又想了下\na: {work}还是按你的来吧，我那个办法[太绕了|后面不好维护|成本算漏了]\nme: [好，你提的风险我也写进去|嗯嗯，不行再换]{smile}"
    - "me: 你啥时候方便，{tool}有个地方我死活找不到\na: [截个图|我过来吧]，[是不是改版后挪到右上角了|八成是没权限]"
    - "a: {ping}{work}的最新版是哪个，我这有{2-4}个\nme: {doc} [这个|认准这个]，[别的都作废了|其他的我去归档]\na?: {thx}"
    - "me: {ping}{weekday+1}{hour}有空吗，想[对一下|碰一下|请教下]{subject}\na: [可以|有的|那会儿有会，往后半小时吧]，[你发个日程|直接来我工位|订个{room}]"
    - "a: {ping}{tool}的权限找谁开\nme: [提个单就行|走审批]，理由写“{work}”，[一般半天|当天能批]"
    - "me: 刚才会上我说{work}那段是不是[太冲了|没讲清楚]\na: [还好|没有啊|有一点点]，[总得有人说|我觉得挺在理的|别内耗了]{smile}"
    - "a: 下楼买{drink}，[带吗|要不要|一起？]\nme: [要！|救命恩人，|带一杯，]{drink#2}，[少冰|热的|钱转你]"
    - "a: {work}我{weekday+1}给不了了，[临时被拉去救火|低估工作量了]{sigh}\nme: 那最快啥时候，我后面还排着{work#2}\na: {weekday+3}，[这回肯定|不能再晚了我保证]"
    - "me: 帮我看下这段话发客户[合不合适|会不会太硬]：“{work}需延后{2-5}个工作日，请知悉”\na: [“请知悉”删了吧|先道个歉再说|把原因补一句]，[像在下通知|不然对方要炸]"
    - "a: 上次{metric}那个表你是怎么拉的\nme: {tool}里导出来再透视一下，模板给你 <<{metric}模板.xlsx>>\na: [太强了|学到了|救大命了]，[请你喝{drink}|{thx}]"
    - "a: {weekday+1}{hour}的会我去不了，能帮我听一下不\nme: {ok}，有要[带的话|表态的]吗\na: 就说{work}[没问题|还要两天]，别替我接新活就行{sigh}"
    - "me: {work}那个我放共享盘了，你在看一下\nme: [再看一下*|*再|打错了，再看一下]\na: {ok}，[手头这个弄完就看|{soon}回你]"
    - "a: 你[电脑没锁屏|工牌落{room}了|耳机在我这]\nme: [啊|我天|我说呢]，{thx}，[这就回来|开完会去拿]"
    - "a: 这个case有点tricky，{issue}，要不要先hold一下\nme: 先别，我刚sync过，{issue.cause}，{issue.fix}就行"
    - "me: {date+6}我休假，{chore}能跟你换一下吗\na: [行|没问题]，那{date+11}你替我"
    - "a: 感觉最近[好累|有点迷茫|天天在打杂]，{work}改了{4-9}版又改回去了\nme: [抱抱|太懂了|我上个月也这样]，[下楼走一圈？|下班吃{lunch}去|先把今天混过去]"
    - "a: 在吗\nme: [在，你说|在的，咋了|直接说事哈哈]\na: [没事了，自己解决了|{tool}刚才打不开，现在又好了|想问{work}来着，找到文档了]{sigh}"
    - "me: 你发的{subject}那篇我看完了，[第{2-4}部分写得真好|有两个数想跟你确认]\na: [熬了两个晚上|居然真有人看完]，[你直接批注|有问题尽管提]"
    - "a: {ping}[青禾|恒川集团|恒川实业]的对接人是不是换了，[邮件没人回|电话打不通]\nme: [好像是|没听说啊]，我翻下邮件，{soon}告诉你"
    - "me: {work}多亏你了，[不然真赶不上|周报里给你记一笔]\na: [客气啥|小事|应该的]，[一杯{drink}就行|下回{work#2}你帮我]"
    - "a: [你看群了吗|看到没]，{work}又要提前\nme: 看到了，[已读不想回|正在深呼吸|我先算算要砍什么]{sigh}"
    - "me: {work}第{2-9}页是不是写错了 <<截图{iso}.png>>\na: [还真是|眼真尖]，{metric}[多打了个0|贴成上个月的了]，改好了"
    - "a: 恒川说要[聊|过一下]{work}，是集团还是实业啊\nme: [集团|实业]，[两家我也老搞混|看邮箱后缀就知道]，约的{weekday+2}{hour}"
    - "me: {weekday+2}的分享你准备得咋样了\na: 新建了文件夹，标题写好了：{subject}\nme?: {haha} [万事开头难|进度{1-5}%]"
  finance:
    - "a: 你{date-6}那笔报销[缺行程单|金额对不上|少一张票]，先退回了\nme: [啊不好意思|我找找]，{soon}补"
    - "me: {ping}{contract}的款到了吗\na: [还没|到了一半|刚到]，[我查到的是|系统里是]{sum}"
    - "me: 请客户吃饭花了{300-900}{cur}，走哪个科目\na: 业务招待，备注写清[人数和单位|事由]，{date+3}前提"
    - "a: 你们部门这个月预算用了{70-98}%了\nme: 这么快{sigh} 明细能发我看看吗"
  hr:
    - "a: {weekday+2}{hour}能帮忙面个人吗 <<候选人简历{10-99}.pdf>>\nme: {ok}，[线上还是现场|重点看哪方面]"
    - "me: {ping}我年假还剩几天\na: {3-9}天，[去年结转的快过期了|记得休]"
    - "me: 想开个在职证明，[办签证|租房]用\na: {ok}，{weekday+1}来拿，[要中英文的吗|需要写收入吗]"
  client:
    - {title: "开票信息变更", talk: "a: 我司开票信息有调整，新的见附件。{contract}还没开的部分请按新信息开具。<<开票资料.pdf>>\nme: 收到，已转给财务。上月已开的那张需要作废重开吗？\na?: 不用，那张已经入账了。"}
    - {title: "想邀请你们做个分享", talk: "a: 我们{date+12}有个内部学习会，想请你们讲讲{subject}，半小时左右，听众{2-6}0人。\nme: 很荣幸。我{soon}先发个提纲，您看看是否对路。"}
    - {title: "{work}延期说明", talk: "me: 很抱歉，{work}需要比原计划晚{2-5}个工作日。我们自查时发现{issue}，不想带着问题交给您。\na: 提前说就好。但{date+10}是底线，后面的安排都定了。"}
    - {title: "附件打不开", talk: "a: 昨天发的{work}压缩包被我们邮箱拦了，能换个方式吗？\nme: 放到这里了：{doc} ，{date+5}前有效。"}
    - {title: "{work}报价咨询", talk: "a: 上次会上提到的{work}，我们内部比较感兴趣，能否先给个大致报价和周期？{date+5}要上预算会。\nme: 初步估算{sum}，周期{4-10}周，明细见附件。范围确定后还可以再细化。<<报价单-{iso}.pdf>>\na?: 收到，我先报上去，有消息第一时间告诉你。"}
    - {title: "【急】{issue}", talk: "a: 今天同事反映{issue}，已经影响到正常工作，请尽快看一下。\nme: 非常抱歉。已查明是{issue.cause}，处理办法是{issue.fix}，{soon}完成，之后补一份书面说明。\na?: 好的，处理完告诉我一声。希望不要再有下次。"}
    - {title: "{date}沟通纪要", talk: "me: 今天沟通的结论整理如下，如有出入请指正：\n  1. {work}于{date+10}前提供初稿；\n  2. 贵方{date+4}前确认对接人和所需资料；\n  3. {subject}下次再议。\na: 第2条可能要晚{1-3}天，负责的同事在出差。其余没有问题。"}
    - {title: "会议改期", talk: "a: 实在抱歉，{weekday+1}临时要陪领导外出，原定的会能否改到{date+4}{hour}？\nme: 没问题，{date+4}{hour}见，邀请已更新。"}
    - {title: "合同{contract}修改意见", talk: "a: 法务看完了，主要两点：付款想改成三期，违约金上限改为合同额的[5|10|15|20]%。批注见附件。<<{contract}-法务批注.docx>>\nme: 分期可以接受。违约金我需要内部确认，{soon}答复您。"}
    - {title: "{contract}付款进度", talk: "me: 想跟您确认一下，{contract}的第二笔款（{sum}）原定{date-5}支付，我们财务还没查到。是否还缺什么材料？\na: 不缺，卡在领导签字了。我再去催，预计{date+6}能付。"}
    - {title: "对接人变更", talk: "a: 我{date+8}起休假两周，期间{work}的事由部门同事代管，急事仍可打我手机。\nme: 好的，需要您拍板的几项我会赶在休假前发过去。假期愉快！"}
    - {title: "请提供{metric}数据", talk: "a: 我们在做季度总结，想要近三个月的{metric}，最好按月拆开，{soon}能给吗？\nme: 已整理好，见附件。口径写在第二个sheet里，引用时请留意。<<{metric}-按月.xlsx>>"}
    - {title: "{work}初稿，请审阅", talk: "me: {work}的初稿见附件，标黄的{2-6}处需要贵方确认。<<{work}-初稿.pdf>>\na: 整体方向没问题。领导的意见比较零散，我汇总后{weekday+2}发你。\nme?: 好的，如果方便，也可以直接约半小时过一遍。"}
    - {title: "来访安排", talk: "a: 我们一行{2-5}人计划{date+7}到贵司拜访，想重点了解{subject}。需要提前登记吗？\nme: 欢迎！把名单发我即可，会议室订在{room}，结束后一起吃个便饭，有忌口请告诉我。"}
    - {title: "明年续约的事", talk: "me: 现有合同{date+40}到期，想提前听听您对这一年合作的意见，也聊聊续约。\na: 总体满意，就是[响应有时慢了点|价格上领导有想法]。今年集团要求三家比价，流程会长一些，你们先准备材料吧。"}
    - {title: "资质材料", talk: "a: 我司供应商年审，请于{date+6}前提供公司证照、收款账户信息和近两年案例，均需盖章。"}
  vendor:
    - {title: "{supply}报价", talk: "me: 我们部门想添置一批{supply}，麻烦报个含税价，并注明交期。\na: 报价见附件，合计{sum}，下单后{3-10}个工作日到货。本月内签还能再让{2-5}个点。<<报价单.pdf>>"}
    - {title: "{month}对账单", talk: "a: 附件是本期对账单，合计{sum}，核对无误请回复确认。<<对账单-{iso}.xlsx>>\nme: 第{3-12}行好像重复计了一次，麻烦再核一下。\na: 确实是我们的问题，已更正，抱歉。"}
    - {title: "到货延迟说明", talk: "a: 很抱歉，您订的{supply}因仓库调货，要推迟到{date+6}送达。\nme: 了解。能否先发一部分？有几位同事等着用。"}
    - {title: "服务即将到期", talk: "a: 贵司的年度服务将于{date+20}到期，续约方案已附上。您哪天方便，我上门介绍一下？<<续约方案.pdf>>"}
  internal:
    - {title: "【请确认】{work}排期", talk: "a: 排期见附件，关键节点是{date+9}。如无异议，{weekday+2}起按此执行。<<{work}排期.xlsx>>\nme: 我这边没问题。建议最后留{2-4}天缓冲，上次就是卡在这里。"}
    - {title: "【复盘】{issue}", talk: "a: 经过：{date-2}发现{issue}，约{2-9}小时后控制住。\n  原因：{issue.cause}。\n  处理：{issue.fix}。\n  改进：补充检查项，明确第一联系人。对事不对人，欢迎补充。\nme?: 补充一点：这次是外部先发现的，我们自己没察觉，这比问题本身更值得重视。"}
    - {title: "休假交接（{date+3}起）", talk: "me: 我{date+3}起休假{2-5}天。{work}拜托你盯一下，资料都在 {doc} ；{work#2}不急，等我回来。\na: 放心去吧，没有大事不找你。"}
    - {title: "{subject}的一些想法", talk: "a: 群里说不清，写封邮件。我觉得我们在{subject}上花了太多时间争论做法，却没说清到底要解决谁的问题。建议先各找{2-5}个客户聊聊再定。\nme: 同意。我来列提纲，{soon}发你。"}
    - {title: "转发：客户对{work}的反馈", talk: "a: 转给你看看，话不太好听，但第{2-4}条我觉得说得对。<<客户反馈.pdf>>\nme: 看完了，确实是我们没考虑到。我加到{weekday+2}的议题里。"}
    - {title: "{month}{metric}", talk: "a: 数据出来了，{metric}环比变动{pct}，明细见附件。月初有两天数据缺失，已剔除。<<月报-{iso}.xlsx>>"}
  report:
    - {title: "周报 {me.name} {iso}", talk: "me: 本周：\n  1. {work}完成{4-9}0%；\n  2. {issue}，已安排{issue.fix}。\n\n  下周：启动{work#2}。\n\n  需要支持：{subject}还没有结论，想请您帮忙推一下。\na?: 收到。{subject}我{weekday+2}去沟通。"}
    - {title: "{work}预算申请", talk: "me: 为保证{work}按期完成，申请追加预算{sum}，三家比价见附件，请审批。<<比价表.xlsx>>\na: 同意。从本季度部门预算里出，记得知会财务。"}
    - {title: "下季度目标", talk: "a: 请在{date+5}前把下季度目标发我，不超过三条，每条都要能衡量。\nme: 初稿：{work}落地；{metric}改善{pct}；{subject}形成方案。第二条把握不大，想当面跟您聊聊。"}
  work_notice:
    - {sender: "审批中心 <oa@{org.domain}>", title: "你的报销单已通过", text: "单号 BX{100000-999999}，金额{80-2600}{cur}，预计{date+5}到账。\n\n系统邮件，请勿回复。"}
    - {sender: "考勤助手 <kaoqin@{org.domain}>", title: "{date-1}缺卡提醒", text: "你在{date-1}缺少[上班|下班]打卡记录，请于{date+3}前补卡。本月还可补{1-3}次。"}
    - {sender: "IT 服务台 <it@{org.domain}>", title: "密码将于{3-14}天后过期", text: "请在公司网络内自行修改{tool}的密码。IT 不会以任何方式向你索要密码。工单编号 IT-{1000-9999}。"}
    - {sender: "云文档 <docs@{org.domain}>", title: "《{work}》有{2-9}条新评论", text: "有人在《{work}》中提到了你：“[这里的数是最新的吗|这一段能再展开吗|这个时间来得及吗]？”\n\n{doc}"}
    - {sender: "行远商旅 <trip@xingyuan.example>", title: "出票成功：{date+6}", text: "{me.name}，你{date+6}的行程已出票，订单号{10000000-99999999}，费用由{org}统一结算。<<行程单.pdf>>"}
    - {sender: "学习平台 <learn@{org.domain}>", title: "必修课未完成：{policy}", text: "《{policy}》还剩{1-4}节未学，请于{date+8}前完成并通过测验。"}
    - {sender: "签得快 <sign@qiandekuai.example>", title: "{contract}已完成签署", text: "各方均已签署{contract}，可在30天内下载：https://qiandekuai.example/c/{100000-999999}"}
    - {sender: "招聘系统 <hire@{org.domain}>", title: "请填写面试评价", text: "你于{date-1}面试的候选人（编号{1000-9999}）还没有评价，请{soon}提交。"}
  meeting:
    - {title: "{work}[评审|对齐|进度同步|方案讨论]", place: "{venue}", text: "[会前请先看材料：{doc}|只聊没定的事。|]"}
    - {title: "{subject}[讨论|脑暴|碰头|专题会]", place: "{venue}", text: "[每人带一个方案来。|争取当场出结论。|]"}
    - {title: "复盘：{issue}", place: "{venue}", text: "初步判断是{issue.cause}。"}
    - {title: "[过一下|看一下]{metric}", place: "{venue}"}
    - {title: "[一面|二面|终面]：候选人{100-999}", place: "{room}会议室"}
  client_meeting:
    - {title: "{a.organisation}[例会|回访|季度回顾|续约沟通]", place: "{venue}", text: "对方：{a.name} {a.phone}"}
    - {title: "和{a.name}聊{work}", place: "https://meet.example/{100-999}-{100-999}"}
    - {title: "拜访{a.organisation}", place: "{a.organisation}", text: "[带两份纸质材料。|提前十分钟到前台登记。]"}
  minutes:
    - {title: "周会纪要 {iso}", text: "参会：{me.name}、{a.name}、{b.name}\n\n## 结论\n- {point}\n- {point#2}\n- {point#3}\n\n## 待办\n- [ ] {a.name}：{chore}，{date+4}前\n- [x] {me.name}：同步{subject}的材料", talk: "a?: 我那条待办{date+4}来不及，改{date+6}行吗\nme?: 会后补充：{metric}的数以 {doc} 为准"}
    - {title: "{work}评审记录 {iso}", text: "## 结论\n[有条件通过|通过|打回，下周重审]。\n\n## 讨论\n{a.name}担心时间太紧，{b.name}建议先做最小范围。\n\n- {point}\n- {point#2}\n\n下次评审：{date+7}", talk: "b: [我的意思是分两步走|补一句，范围可以小但时间别再拖|我那条记反了]，{work}[还是要做的|得有人盯]\nme>: [改过来了|已更正|补进去了]，{thx}"}
  proposal:
    - title: "{subject}：现状与建议（{date}）"
      text: |
        # {subject}

        ## 为什么现在谈
        过去{2-4}个月，这件事在周会上被提了不下{4-9}次，每次都以“再看看”收场。拖着的代价不显眼，但一直在付：同样的问题每个人各答一遍，答案还不一样；新同事来了找不到依据，只能问人；出了事，又说不清当初是谁定的。

        ## 我们知道什么
        我和{a.name}翻了最近的记录，也找几位一线同事聊过。{metric}的波动在{pct}上下，看着不大，但集中在少数几个客户身上。上次{issue}，表面原因是{issue.cause}，往深了说，是没有人对全过程负责。

        ## 还不知道什么
        样本很少，而且愿意跟我们聊的多半是意见最大的人。没吭声的那部分是满意还是懒得说，目前没法判断。

        ## 三个选项
        1. 维持现状。不花钱，但问题会跟着业务量一起涨。
        2. 借{work}的机会小范围试{3-6}周，指定一个负责人，到期看数据。
        3. 一步到位，预算约{sum}，其他事情都得让路。

        ## 建议
        选2。做错了退得回来，做对了也有底气去要资源。请在{date+5}前留下意见，没有意见我就当同意了。
      talk: "a: 支持方案2，不过负责人得是真有空的人，别又挂个名\nb?>: 同意，{work}本身已经很满了"
  handbook:
    - {title: 报销指南, text: "# 报销指南\n\n- 费用发生后30天内提交，票据要齐。\n- 单笔超过2000{cur}需事先审批。\n- 每月25日截单，次月10日到账。\n\n不清楚的先问财务，别先垫钱。", talk: "b: 截单日是不是已经改成20号了？这页好像没更新"}
    - {title: 请假与调休, text: "# 请假与调休\n\n三天以内由直属主管批准，更长的请提前两周申请。病假可以先休后补。调休三个月内有效。\n\n有问题找{a.name}。"}
    - {title: 新人第一周, text: "# 新人第一周\n\n- [ ] 领电脑和工牌\n- [ ] 开通{tool}\n- [ ] 读完{policy}\n- [ ] 和导师吃一顿饭\n\n公司里有同名的同事，发消息前先看一眼部门。"}
  tracker:
    - {title: "{work}", text: "{point}", cells: {"状态:select": "[未开始|进行中|已完成|搁置]", "负责人": "{a.name}", "截止:date": "{iso+12}", "优先级:select": "[P0|P1|P2]"}}
    - {title: "{issue}", text: "{date}发现。{issue.cause}，{issue.fix}。", cells: {"状态:select": "[进行中|已完成]", "负责人": "{me.name}", "截止:date": "{iso+3}", "优先级:select": "[P0|P1]"}}
  secret:
    - {title: "调薪方案（保密）{iso}", text: "总包涨幅{3-7}%，向关键岗位倾斜。{date+20}前不得向员工透露。"}
    - {title: "组织调整草案 {iso}", text: "拟合并两个部门，涉及{6-15}人，补偿预算{sum}。尚未与本人沟通。"}
  work_log:
    - {title: "{iso}", text: "- [x] {chore}\n- [ ] {work}，{weekday+2}前\n- [ ] 回{boss}关于{subject}的问题\n\n[会太多，正事只干了一小时。|上午效率奇高，下午全还回去了。|今天学会了说“我确认一下再答复”。]\n\n#日志"}
    - {title: "{iso}", text: "{issue}，折腾了{2-5}个小时，结果是{issue.cause}。\n\n记一笔：{issue.fix}。下次先查这个。\n\n#踩坑"}
    - {title: "{iso} 1on1", text: "{boss}的反馈：[汇报先说结论|别什么都自己扛|多往前想一步]。\n\n我提了{subject}，答复是下个月再看。{work}要在{date+10}前有结果。\n\n#1on1"}
  todo:
    - {title: "[跟进|确认|收尾]{work}", text: "[{doc}|]"}
    - {title: "{chore}"}
    - {title: "整理{month}的{metric}", text: "[按周拆开。|和上月对比。|]"}
    - {title: "准备{subject}的材料", text: "不超过{3-8}页。"}
    - {title: "[提交报销|写周报|填面试评价|催恒川回款|订{weekday+3}的会议室]"}
