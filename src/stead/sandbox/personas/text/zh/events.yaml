version: 1
words:
  work: 展台搭建方案 | 嘉宾邀请 | 招商手册 | 论坛议程 | 观众预登记 | 晚宴流程 | 展位图 | 媒体名单 | 现场动线
  tool: 报名系统 | 展商后台 | 供应商库 | 共享盘 | 合同系统
  issue:
    - {name: 搭建图被场馆退回, cause: 挡住了消防通道, fix: 整体后退一米重新报}
    - {name: 主讲嘉宾来不了, cause: 行程临时冲突, fix: 改成线上连线}
    - {name: 胸卡印错了一批, cause: 名单导的是旧版, fix: 加急重印}
    - {name: 一个展位卖给了两家, cause: 销售没及时锁位, fix: 给后签的升级到角位}
    - {name: 彩排时大屏黑了, cause: 配电箱过载, fix: 单独拉一路电}
    - {name: 酒店房间不够, cause: 回执比预计多了四十人, fix: 分流到隔壁酒店}
  metric: 报名人数 | 到场率 | 展位销售额 | 展商满意度 | 搭建成本
  subject: 明年档期 | 赞助权益 | 海外展团 | 应急预案 | 票价 | 绿色搭建
  chore: 更新物料清单 | 催展商资料 | 盘仓库 | 核嘉宾行程 | 排兼职班表
  stuff: 易拉宝 | 桌卡 | 手提袋 | 对讲机 | 指示牌 | 伴手礼
crowds:
  - {count: 6, team: 项目部, circles: peers, titles: 项目执行 | 活动策划 | 嘉宾统筹}
  - {count: 13, team: 现场运营部, circles: makers, titles: 搭建监理 | 舞台导演 | 物料专员}
  - {count: 10, team: 招商部, circles: makers, titles: 招商经理 | 展商服务}
rooms:
  site: {app: [lark, slack], name: 现场执行群, members: [makers, team], talk: {trade: 34}}
  site_crew: {app: [wecom, lark], name: 现场执行群(含供应商), members: [makers, team, vendor], talk: {notice_site: 8}}
scenes:
  trade:
    - "a: {stuff}到了{20-80}箱，卸哪儿\nb: {1-4}号门[进来左手边|的临时仓]，[点完数再签字|别堵通道]"
    - "a: 领导座次又变了，第{3-8}版 <<座位图.pdf>>\nb: [桌卡我已经不敢印了|好的呀，反正还要变|打印机带去现场吧]{sigh}"
    - "a: 场馆说晚上加班费一小时{2-6}000\nb: [嘎贵|抢钱啊]，[让搭建多上几个人|争取十点前收工]"
    - "a: [A|B|C]{10-68}的展商问能不能换位置，嫌[靠厕所|有柱子|对面是同行]\nb: [没空位了呀|我来安抚]，[送个会刊广告吧|有退展的优先给他]"
    - "a: 踩点回来了，步数{18-32}000\nb: [辛苦，脚还在吗|开展那天翻倍]，{work}[有要改的吗|{soon}更新下]"
    - "a: 紧急，{issue}\nb>: 问清楚了，{issue.cause}，{issue.fix}\na?: {ok}，我去跟客户讲"
    - "a: 兼职还差{4-15}个，要会英语的\nb: [上次那批学生蛮好的|我问问学校]，{soon}给名单"
    - "a: rundown更新了，开场提前[5|10|15]分钟\nb: {ok}，[主持人知道了伐|灯光音响我去通知|茶歇也得跟着挪]"
    - "a: {stuff}还剩多少，够{work}用吗\nb: 仓库里{30-400}个，[一半是旧logo|应该够|再订点保险]"
  notice_site:
    - "me: 各位师傅，{date+3}早上{7-9}点进场，戴好安全帽，凭施工证从{1-4}号门进\na: {ok}"
    - "me: {stuff}请{soon}送到，送货单一式两份\na: {ok}，[车已经约好了|到了打你电话]"
  newsletter:
    - {sender: "会展周刊 <weekly@huizhan.example>", title: "下月{12-40}场展会排期", text: "本期关注{subject}。另：多家场馆自{date+20}起调整进场时间。"}
    - {sender: "江湾展览中心 <service@jiangwan.example>", title: "报馆材料提交提醒", text: "请于{date+8}前提交结构图、电路图及保险单，逾期加收{10-30}%加急费。"}
