# An employer's people and groups. A trade's bank supplies the words work, tool, issue (with cause and fix), metric,
# subject and chore, and the scenes `trade` and `newsletter`.
version: 1
words:
  cur: 元
  ok: 收到 | 好的 | 好的👌 | 好嘞 | OK | 行 | 没问题 | 嗯嗯 | 好滴 | 了解 | 可以 | okk
  thx: 谢谢 | 辛苦啦 | 多谢 | 感谢🙏 | 谢啦 | 辛苦辛苦 | 太感谢了 | 麻烦你了 | 感恩 | thx
  haha: 哈哈哈 | 哈哈哈哈哈 | 笑死 | hhh | 绷不住了 | 2333 | 救命 | 好家伙 | 啊这
  sigh: ["", "", "", "😂", "😭", "🥲", "[捂脸]", "[裂开]", "。。。", "…"]
  smile: ["", "", "", "～", "~", "！", "😊", "🙏", "[抱拳]"]
  hour: 上午十点 | 10点半 | 上午11点 | 下午两点 | 两点半 | 下午3点 | 三点半 | 下午四点 | 16:30 | 五点
  soon: 今天下班前 | {weekday+1}上午 | {weekday+1}中午前 | {weekday+2}之前 | {weekday+3}前 | 这两天 | {date+4}前 | 最晚{weekday+2}
  room: 泰山 | 峨眉 | 青城 | 武夷 | 黄山 | 昆仑
  venue: ["{room}会议室", "{room}会议室", "https://meet.example/{100-999}-{100-999}"]
  doc: "https://docs.{org.domain}/d/{10000-99999}"
  sum: "{2-19}.{1-9}万{cur}"
  pct: "{4-28}%"
  few: "{3-9}"
  lunch: 麻辣烫 | 黄焖鸡 | 牛肉面 | 猪脚饭 | 酸菜鱼 | 螺蛳粉 | 饺子 | 麻辣香锅 | 轻食 | 煲仔饭 | 米线
  snack: 蛋挞 | 鸭脖 | 牛肉干 | 凤梨酥 | 麻花 | 鲜花饼 | 橘子 | 蛋黄酥
  drink: 生椰拿铁 | 冰美式 | 杨枝甘露 | 茉莉奶绿 | 柠檬茶 | 芋泥波波 | 乌龙奶茶
  lost: 一个黑色保温杯 | 一只耳机 | 一把折叠伞 | 一个充电头 | 一张工牌 | 一副眼镜 | 一串钥匙
  errand: 去看牙 | 等师傅上门修水管 | 去银行办点事 | 去做体检 | 去换证件 | 陪家里人去医院 | 去签租房合同
  policy: 差旅标准 | 报销制度 | 考勤办法 | 远程办公规定 | 信息安全规范 | 采购流程
  supply: 显示器 | 办公椅 | 打印耗材 | 笔记本电脑 | 会议摄像头 | 文件柜

crowds:
  - {count: 3, team: 管理层, titles: 副总经理 | 总经理助理 | 运营总监, role: admin}
  - {count: 6, team: 财务部, circles: finance, titles: 会计 | 出纳 | 财务分析}
  - {count: 5, team: 人事部, circles: hr, titles: 招聘专员 | HRBP | 薪酬专员}
  - {count: 8, team: 行政部, circles: facilities, titles: 行政专员 | IT 支持 | 前台 | 行政主管}
  - {count: 2, team: 行政部, titles: 行政专员, left: -70}
  - {count: 2, relation: client, organisation: 恒川集团, domain: hengchuan.example, titles: 采购经理 | 项目经理}
  - {count: 2, relation: client, organisation: 恒川实业, domain: hengchuan-shiye.example, titles: 商务经理 | 运营主管}
  - {count: 2, relation: client, organisation: 青禾商贸, domain: qinghe.example, titles: 业务负责人 | 总经理助理}
  - {count: 3, relation: vendor, organisation: 文达办公, domain: wenda.example, titles: 客户经理 | 销售代表}

rooms:
  general: {app: [lark, slack], name: 全员群, about: 公司大群，广告和砍价链接勿发, members: colleague, joins_in: 0.08, talk: {general: 40}}
  announcements: {app: [slack, lark], name: 公司公告, about: 仅管理员可发言, members: colleague, read_only: true}
  random: {app: [slack, lark], name: 茶水间, about: 不聊工作, members: colleague, talk: {banter: 60}}
  team: {app: [lark, slack], name: 部门群, members: team, talk: {team: 90, trade: 25}}
  team_private: {app: [slack, lark], name: 干饭小分队, about: 吃什么是头等大事, members: peers, private: true, joins_in: 0.6, talk: {peers: 30}}
  help: {app: [slack, lark], name: it-报修, about: 电脑、账号、打印机, members: [facilities, team, finance], joins_in: 0}
  leadership: {app: [slack, lark], name: 管理层, about: 内容请勿外传, members: admins, admin_only: true, hidden: true, talk: {confidential: 8}}
  payroll: {app: [lark, slack], name: 调薪评审, members: [hr, admins], private: true, hidden: true, talk: {confidential: 5}}
  old_party: {app: [slack, lark], name: 年会筹备, members: [team, facilities], archived: -95, talk: {party: 5}}
  front_desk: {app: wecom, name: 行政通知, members: [facilities, team], joins_in: 0.1}
  all_staff: {app: wecom, name: 行政通知(全员), members: colleague, joins_in: 0.1}

steps:
  - {do: chat, in: announcements, with: admins, topic: announcement, count: 8}
  - {do: chat, in: help, with: facilities, topic: help, count: 12}
  - {do: chat, in: front_desk, with: facilities, topic: notice, count: 14}
  - {do: chat, in: all_staff, with: facilities, topic: notice, count: 8}

scenes:
  general:
    - "a: 谁在{room}落了{lost}？[放前台了|先放我工位了|还在桌上]\nb?: [我的我的|是我的|应该是我的]，[找了半天|我说怎么不见了|这就去拿]，{thx}"
    - "a: [老家寄来的|出差带了点|客户送的]{snack}，放{2-6}楼茶水间了，[大家自取|手慢无|别客气]\nb: [谢谢{a}投喂|{a}大气|{snack}是我的最爱]{smile}\nc?: [去晚了|刚开完会]，{snack}[只剩盒子了|渣都不剩]{sigh}"
    - "a: 欢迎新同学加入{a.team}🎉 工位在{2-6}楼[靠窗|打印机旁边|东区]，大家多关照\nb: [欢迎欢迎|热烈欢迎|欢迎新同学][👏|🎉|～|！]\nc?: {a.team}[又壮大了|终于来人了]"
    - "a: {room}{hour}那场是谁订的呀，[能不能换一下|还用吗]？我这边[有客户来|要面试|{6-12}个人坐不下]\nb: [我订的|是我]，[你们用吧|可以换]，我去{room#2}"
    - "a: 请问新版{policy}在哪儿看[呀|啊|]，搜出来[好几个版本|的还是去年的]\nb>: {doc} 以这个为准"
    - "a: {2-6}楼空调[能不能调高点|是不是坏了|谁又调到{16-19}度了]{sigh}\nb?: [同问|+1|附议]，[我已经裹上毯子了|{room}那边也一样|手都是冰的]"
    - "a: {a.team}还在招人，[内推|推荐]成功有奖金，JD在这 https://jobs.{org.domain}/{100-999}\nb?: [接受应届吗|有年限要求吗|能远程吗]？我有个[学弟|前同事|朋友]在看机会\na?: 简历[直接私我|先发我看看]{smile}"
    - "a: [妈我到了你别等我吃饭了|帮我取下快递 {1-9}-{1-6}-{1000-9999}|晚上吃{lunch}行不]\na: [发错群了|不好意思发错了|啊撤不回了]{sigh}\nb?: {haha} [{a}我们都看见了|已截图|全公司都知道了]"
    - "a: {weekday+2}{hour}在{room}有个分享，讲{subject}，[有奶茶|线上也能听|欢迎来玩]\nb?: [有录屏吗|会有回放不]，{weekday+2}[撞会了|我出差]"
    - "a: 谁有[Type-C转接头|翻页笔|充电宝|订书机]借用{10-40}分钟，[急|在线等|马上开会]\nb: [我有|我这有一个]，{2-6}楼[靠窗那排|电梯口左转|{room}门口]"
    - "a: 帮忙填个问卷，关于{subject}的，{2-5}分钟就好 https://wenjuan.example/{10000-99999}\nb?: [填了|已填]，第{3-9}题[没有我想选的|是不是少了个选项]"
    - "a: {weekday+1}有客户来参观，{hour}左右，麻烦大家[收一下桌面|把白板擦一擦]\nb?: [拖鞋已藏好|我的行军床要收吗|{ok}]"
    - "a: 今天是我入职{2-6}周年，请大家吃{snack}，在前台\nb: [{a}周年快乐|老员工了|时间过得真快]🎉"
    - "a: 刚收到一封“[工资补贴|邮箱升级|绩效查询]”的邮件让扫码，是公司发的吗\nb: [钓鱼的|假的]，别扫，[看发件人后缀|转给IT]，今天已经{2-6}个人问了"
    - "a: {2-6}楼打印机上有份{work}的材料，放了[一上午|两天]了，[谁的呀|没人要我就碎了]\nb?: [别别别|啊我的]，我以为没打出来，又打了{2-3}遍{sigh}"
  banter:
    - "a: [今天|下午]的命是{drink}给的\nb: [我已经第{2-4}杯了|我喝{drink#2}都没用了|咖啡因对我已经免疫了]{sigh}"
    - "a: 今天开了{4-7}个会，[活一点没干|嗓子都哑了|水都没喝一口]\nb: [会是白天开的，活是晚上干的|{a}保重|还有个会是讨论怎么少开会的]{sigh}"
    - "a: 拼{drink}，还差{2-4}杯起送 https://pindan.example/{10000-99999}\nb: [+1|带我一个|来了]，[三分糖|去冰|不另外加糖|少冰半糖]\nc?: 说好戒糖的…给我来杯{drink#2}"
    - "a: 工位的[绿萝|多肉|发财树]又被我养死了，第{2-5}盆 <<IMG_{1000-9999}.jpg>>\nb: {haha} [建议养假的|它只是不想上班|水浇多了吧]"
    - "a: 体检报告出了，{3-9}项异常{sigh}\nb: [我都没敢点开|结节是打工人标配|别上网搜，越搜越吓人]\nc?: [保温杯里泡枸杞吧|今晚十点就睡|{a}该运动了]，[真的|我说的|别不当回事]"
    - "a: {work}_最终版_v{3-9}_[真的不改了|打死不改|final2]\nb: {haha} [过于真实|话别说太早|坐等下一版]"
    - "a: 刚开会[忘了关麦|投屏忘了关聊天窗口|静音讲了三分钟]，{8-30}个人在线\nb: [换个星球生活吧|脚趾已经开始施工了|我在现场，我作证]{sigh}"
    - "a: 楼下那只[橘猫|三花|狸花]又来[视察|蹭饭|晒太阳]了 <<IMG_{1000-9999}.jpg>>\nb: [它是不是又胖了|出勤率比我高|给它办个工牌吧]{sigh}"
    - "a: 职场黑话求翻译：“[拉通对齐一下颗粒度|找到抓手形成闭环|这个事你owner一下]”\nb: [就是开个会|就是你干|说的人自己也不知道]{sigh}"
    - "a: 距离下个假期还有{12-60}天\nb: [谢谢，更不想干了|别数了，越数越慢|我的年假已经透支了]"
    - "a: 有人在追{show}吗，昨晚看到{1-3}点\nb: [我！|难怪你今天这么困，]{show}[后劲太大了|我等完结再看]"
    - "a: 健身卡办了{3-9}个月，去了{2-5}次\nb: [单次成本算过吗|你是健身房的天使投资人|比我多一次]{sigh}"
    - "a: 公司附近有啥能请人吃饭的地方\nb: {restaurant}，人均{restaurant.price}，{restaurant.dish}{tasty}\nc?: {restaurant}得提前订，[不然等到饿过劲|上回我排了{30-70}分钟]"
    - "a: 昨晚梦见在改{work}，醒来发现还得再改一遍\nb: {haha} [这算加班吗|建议申请调休|梦里那版过了没]"
    - "a: 颈椎不行了，有没有[枕头|支架|推拿店]推荐\nb: [都试过，最管用的是下班|{area}有家盲人按摩不错|先把显示器垫高{5-15}厘米]"
    - "a: 让AI帮我写周报，它把{chore}写成了“[构建长效机制|驱动组织变革|沉淀核心资产]”\nb: [它比你适合上班|好用，提示词发我|领导也是用AI看的]{sigh}"
    - "a: 窗外[晚霞|的云|有彩虹]，快看 <<IMG_{1000-9999}.jpg>>\nb?: [工位没窗的人谢谢你|班味淡了一点|{2-6}楼视角更好]{smile}"
    - "a: 刚把“好的收到”发成了“[好的收刀|好的受到|好的收倒]”\nb: {haha} [很符合精神状态|我还发过“好的妈”|输入法说了实话]"
  team:
    - "a: {work}[更新了一版|改完了|初稿出来了]，[大家有空看下|帮忙过一眼|有问题直接评论] {doc}\nb: {ok}，{soon}看\nc?: [没权限|打不开|提示我要申请权限]，{a}开一下{sigh}"
    - "a: {issue}，[有人在看吗|谁清楚情况|是已知问题吗]\nb>: [在看了|查到了|刚问了一圈]，{issue.cause}\na: 那[咋整|怎么处理|现在什么方案]，[影响大不大|要不要先跟客户说一声|今天能搞定不]\nb: {issue.fix}，{soon}[给结果|能好|同步]"
    - "a: {weekday+1}[上午|下午]请半天假，{errand}，[急事打电话|消息可能回得慢]\nb?: {ok}，{work}[我帮你盯着|不急，回来再说]"
    - "boss: {metric}比上周[掉了|涨了]{pct}，[什么原因|谁来看一下|口径没变吧]？\nme: [我拉下明细|我先核一下数|我来看]，{soon}给结论"
    - "boss: 周报{soon}交一下，[别写流水账|重点写{work}|风险写在最前面]\nme: {ok}[，在写了|，就差数据了|]"
    - "a: {tool}[是不是挂了|又登不上了|好卡]，[还是就我这样|一直转圈]\nb: [我这也是|我这边正常啊|刚好了]，[你刷新试试|等{5-20}分钟再看吧|换个网试试]"
    - "a: {subject}那个会[挪到|改到]{weekday+1}{hour}[行不|可以吗|大家OK吗]\nb: [我可以|我都行|得晚到十分钟]，[还在{room}吧|记得改下日历|材料我提前发]"
    - "a*: {work}的ddl是{date+6}，[不是{date+8}|之前说的{date+8}作废]，[别记错了|我刚才写错了]\nb?: [啊|好险|行吧]，我[一直按{date+8}排的|日历上还是{date+8}]{sigh}"
    - "a: 这周轮到谁{chore}了\nb: [好像是我|我我我|我来吧]，{soon}[弄|搞定|弄完]"
    - "a: 我在路上语音转的啊就是那个{work}我想了一下还是先别动等{weekday+2}碰完再说不然又得返工然后那个{metric}的数谁帮我拉一下\nb: {ok}，{metric}我来拉，[你看路|注意安全|不急]"
    - "a: 同步下今天的进展：\n  1. {work}过了一轮，还剩{2-7}个小问题\n  2. {work#2}在等对方回复\n  3. {weekday+1}开始{chore}\nb?: 第2个[等了好几天了吧|要不要我帮你催]"
    - "boss: {date+5}要跟老板过{subject}，每人给我一页，{soon}\nme: {ok}，[有模板吗|要带{metric}的数吗|我写{work}那块]\nboss?: [结论先行就行|别超过一页|参考上次的] {doc}"
    - "a: 谁动了{work}那张表的[公式|筛选|表头]{sigh}\nb: [好像是我|不是我，我只看了一眼|看下历史记录]，[恢复到{weekday-1}的版本了|要不锁一下吧]"
    - "a: 客户问{work}能不能提前到{date+4}\nb: [悬|硬挤可以|不太行]，除非{work#2}[先放一放|往后挪{2-5}天]\na?: 那我先不答应，[就说在评估|等{weekday+1}会上定]"
    - "boss: {work}这次[做得漂亮|客户专门夸了|比预期好]，大家辛苦，{weekday+2}下午茶我请\nme: [谢谢老板|老板大气|好耶]，[{drink}预定|我来统计]{smile}"
    - "a: 上个会拖堂了，[晚{5-10}分钟|你们先开始]\nb: {ok}，我们在{room}，先过{work}"
    - "a: {metric}到底按哪个口径？我算的跟周报差了{2-9}个点\nb>: 周报[剔除了异常值|按自然月算的|没含最后两天]，说明在 {doc}\na?: [破案了|难怪|懂了]，{thx}"
    - "a: 新同学{weekday+2}到，谁有空带着熟悉下{tool}\nb: [我来吧|我可以]，[顺便讲讲{work}|{hour}以后都行]"
    - "a: 刚跟对方电话聊完{subject}，[比想的顺利|基本没聊拢|口头上同意了]\nb: [最好补封邮件|有纪要吗]，[免得回头不认|我{weekday+1}要用]"
    - "a: {work}先按A方案走了哈，有意见{soon}说\nb: [没意见|可以先跑起来|保留意见但不拦着]，[记得留个退路|{metric}盯一下]"
    - "a: 团建投票：[爬山|密室|农家乐]还是吃{restaurant.food}\nb: [不占周末就都行|吃|哪个不用动选哪个]{sigh}"
    - "a: {work}的附件忘贴了 <<{work}-{iso}.pdf>>\nb?: [我说怎么找不到|正想问|收到]，第{2-12}页[有个错别字|的图挂了|写得很清楚]"
    - "boss: 强调一下，对外的时间点先内部确认再说，{work}这次很被动\nme: 明白，[我整理个清单|以后统一从我这出]，{soon}发群里"
    - "a: 上次说的{issue}，后来怎么样了\nb: [解决了|暂时压住了]，{issue.fix}，[这{2-6}天没再出现|还得观察]"
  peers:
    - "a: 明天中午[吃啥|吃什么|去哪吃]，[别再{lunch#2}了|食堂是不想去了]\nb: {lunch}[？|吧|走起]\nc?: [又是{lunch}|{lunch}可以|我带饭了]{sigh}"
    - "a: 上次的{lunch}一人{18-45}，[转我就行|还有谁没A]\nb: [转了|已转|差点忘了]，[{a}查收|顺便把{drink}的钱也给了|下回我来付]"
    - "a: {boss}说{work}[再想想|感觉不太对|要再拔高一点]，[这是啥意思|求翻译]\nb: [就是重写|意思是第一版比较好|别慌，先放两天]{sigh}"
    - "a: 今天[能准点走吗|几点撤]\nb: [做梦|看{boss}几点走|悬]，{work}[还没弄完|刚被打回来]{sigh}"
    - "a: 周报写了{2-4}行就编不下去了\nb: 把“{chore}”[拆成三条|写成“持续推进”|加个百分比]"
    - "a: 楼下新开了家{lunch}，开业{6-8}折\nb: [明天去试毒|吃过了，一般|排队的人比{room}开会还多]"
    - "a: 谁有吃的，[饿得眼冒金星|开会错过饭点了]\nb: 我抽屉里有{snack}，[自己拿|最后一个了|看下过期没]"
    - "a: 听说[要搬办公室|考勤要变严|年中要调架构]，真的假的\nb: [传了{2-6}个月了|等通知吧|我也听说了]，[先吃饭|别在大群问]"
  shared:
    - "a: {work}的最新材料发群里了，请各位查收 <<{work}-{iso}.pdf>>\nme: 收到，我们{soon}看完反馈"
    - "me: 各位好，{weekday+2}{hour}的沟通会照常，链接 https://meet.example/{100-999}-{100-999}\na: 好的，[准时参加|我们这边{2-4}个人|可能晚五分钟]"
    - "a: 请问{work}大概什么时候能好？[领导在问|我们好安排后面的事]\nme: 预计{date+6}，[有变化我提前说|{weekday+2}先给您看一版]"
    - "a: 这边发现{issue}，麻烦看下\nme: 抱歉，已经在处理了，{soon}给您答复"
    - "me: 上次会上的{2-6}个问题都答复在文档里了 {doc}\na: [看到了|好的]，{thx}"
  confidential:
    - "a: 今年调薪池定了，{3-7}%，{date+15}之前[不要往下传|先保密]\nb: {ok}，[各部门名单|绩效分布]{soon}报上来"
    - "a: 下季度HC[先冻结|砍掉{3-9}个]，已经发了offer的不动\nb: 对外口径[怎么说|谁来定]？建议等{date+10}全员会再讲"
    - "a: 恒川的回款又拖了，{sum}，[现金流要注意|法务函先备着]\nb: 我{weekday+2}约他们老板当面谈"
    - "a: 有位总监提了离职，last day {date+25}，接任的人定下来之前只限本群\nb?: [还有得谈吗|竞业协议确认一下]，{weekday+1}我找他聊聊"
  party:
    - "a: 年会场地看了{2-4}家，最便宜的{sum}，[就是有点远|不含酒水]\nb: [先占着档期|再砍砍价]，{date+5}前得定"
    - "a: 每个部门出一个节目，{date+8}前报给我\nb: [能不能只负责鼓掌|诗朗诵算吗|我们出个人抽奖行不]{sigh}"
    - "a: 年会奖品清单 <<奖品清单v{1-4}.xlsx>>\nb: 一等奖能换成{2-5}天带薪假吗"
  announcement:
    - "a!: 【通知】新版{policy}自{date+10}起执行，旧版同时废止。全文见 {doc} ，有疑问请联系人事部。"
    - "a: 【全员会】定于{date+6}{hour}召开，线上线下同步。匿名提问入口：{doc}"
    - "a: 【绩效】本期自评于{date+7}截止，请如实填写，逾期系统将自动关闭。"
    - "a: 【安全提醒】近期有人冒充公司领导加好友、要求转账，已有{2-6}位同事收到。凡涉及付款，一律电话核实。"
    - "a: 【喜报】{work}顺利通过验收，{metric}好于预期{pct}。感谢每一位参与的同事！"
  help:
    - "me: 电脑[连不上打印机|一直提示磁盘满|风扇狂转]，[重启过了|已经折腾{10-40}分钟了]{sigh}\na: [拿过来我看看|我远程一下]，工单号 IT-{1000-9999}"
    - "me: {tool}的密码输错{3-5}次被锁了\na>: 解了，[过{2-9}分钟再登|登录后记得改密码]"
    - "me: {room}的投屏[没信号|没声音|一直闪]，{hour}要用\na: [换了根线|重启了盒子]，{room}现在可以了"
    - "me: 想申请换[显示器|键盘|电脑]，手上这个用了{3-5}年了\na: 填下这个单子 {doc} 主管批完就能领"
  notice:
    - "a: 各位同事，{date+2}{hour}消防演练，听到警报请走楼梯，不要乘电梯。\nb?: {ok}"
    - "a: 前台积压了{12-40}个快递，请{soon}取走，[生鲜不代为冷藏|实在放不下了]。"
    - "a: 茶水间冰箱{weekday+2}统一清理，没贴名字的[一律扔掉|视为无主]。\nb?: [手下留情|等等]，那盒{snack}是我的"
    - "a: {room}会议室{date+1}至{date+3}检修，已有的预订改到{room#2}。"
    - "a: 新到一批{supply}，登记过的同事请于{weekday+1}{hour}到行政处签领。"
    - "a: 报销单{date+4}截止，[抬头开错的会被退回|过期顺延到下个月]，请互相转告。"
    - "a: {date+3}晚{8-10}点起大楼停电检修，下班前请保存文件并关机。"
