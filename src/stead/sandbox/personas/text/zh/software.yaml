version: 1
words:
  work: 审批流改版 | 新手引导 | 数据看板 | 权限中心 | 消息中心 | 批量导入 | 小程序首页 | 会员续费页 | 搜索优化 | 开放平台文档 | 埋点方案 | 计费重构
  tool: 测试环境 | 需求池 | BI后台 | 埋点平台 | 工单系统 | 配置中心 | 代码仓库
  issue:
    - {name: 导出一直超时, cause: 有条SQL没走索引, fix: 先加索引再改成异步}
    - {name: 安卓端启动白屏, cause: 新SDK和老机型不兼容, fix: 先回滚一个版本}
    - {name: 验证码收不到, cause: 短信通道被限流了, fix: 切到备用通道}
    - {name: 看板的数对不上, cause: 两边时区不一样, fix: 统一口径重跑一遍}
    - {name: 同一条推送发了两遍, cause: 重试没做幂等, fix: 加个去重}
    - {name: 登录后频繁掉线, cause: token过期时间配错了, fix: 改回配置}
    - {name: 支付回调丢了几笔, cause: 证书昨晚过期了, fix: 换证书再手动补单}
    - {name: 搜不到刚建的项目, cause: 索引同步积压了, fix: 临时扩两台机器}
  metric: 次日留存 | 付费转化 | 日活 | 续费率 | 工单量 | 注册完成率 | 周活跃
  subject: 下季度规划 | 定价方案 | 灰度策略 | 用户分层 | 竞品动态 | AI助手 | 私有化部署 | 需求优先级
  chore: 整理用户反馈 | 写发版说明 | 值班看工单 | 清需求池 | 更新帮助文档
crowds:
  - {count: 5, team: 产品部, circles: peers, titles: 产品经理 | 产品运营 | 数据分析师}
  - {count: 17, team: 研发部, circles: makers, titles: 后端工程师 | 前端工程师 | 测试工程师 | 客户端工程师}
  - {count: 6, team: 销售部, titles: 客户经理 | 售前顾问 | 客户成功}
rooms:
  release: {app: [slack, lark], name: 发版与告警, about: 周五下午不发版, members: [makers, team], talk: {trade: 40}}
scenes:
  trade:
    - "a: {work}提测了，分支 feat/{100-999}\nb: [冒烟没过|主流程OK|用例跑了一半]，提了{2-9}个bug，[有一个P0|都不严重|你先看着]"
    - "a: v3.{1-9}.{0-6} 开始灰度，先放{5-20}%\nb?: {ok}，我盯着{metric}\na?: 观察了[20|30|40|50]分钟，[曲线很平|没有新增报错]，[继续放量|明天全量]"
    - "a: {work}能不能顺手加个[导出|筛选|开关|批量操作]，[很简单的|客户催得紧]\nb: [顺不了一点|听到简单俩字我就害怕|可以，排下个迭代]，至少{2-6}人天"
    - "a: 线上告警：{issue}，已有{3-40}个客户反馈\nb>: 定位了，{issue.cause}，{issue.fix}\na?: {thx}，复盘{soon}补一下"
    - "a: {work}的PRD里[空状态|没权限的情况|断网的情况]没写，[怎么展示|按啥逻辑来]\nb: [我的锅|漏了漏了|好问题]，{soon}补到文档里"
    - "a: 求个review https://git.{org.domain}/pr/{1000-4999} 就{12-300}行\nb: [LGTM|approve了|留了{2-5}个comment]，[单测补一下|命名再斟酌下|CI绿了就合]"
    - "a: {work}的AB跑了{7-21}天，{metric}+{1-4}.{1-9}%\nb: [显著吗|样本量够不|分端看过没]，[别又是新奇效应|我想再跑一周|老用户单独拆一下]"
    - "a: {work}联调[卡住了|不通]，接口返回[500|403|空数组]\nb: [我本地是好的啊|你连的哪个环境|字段改名了忘了说]，[trace id发我|稍等我看下日志]{sigh}"
    - "a: 这个迭代塞不下了，{work}和{work#2}只能保一个\nb: 保{work}，[销售已经承诺出去了|影响的客户多|另一个设计还没定稿]"
    - "a: {tool}{hour}重启，大概[5|10|15|20]分钟\nb?: [等等|稍等]，我在给客户演示{work}{sigh}"
  newsletter:
    - {sender: "产品夜读 <weekly@yedu.example>", title: "第{120-260}期：{subject}的三个误区", text: "本期我们和{3-8}位B端产品负责人聊了{subject}。一个共识是：{metric}只是结果，盯着它改不出好产品。\n\n全文：https://yedu.example/p/{1000-9999}"}
    - {sender: "云栈 <notice@yunzhan.example>", title: "实例将于{date+7}维护", text: "您名下的{2-9}台实例将于{date+7}凌晨迁移，期间可能出现秒级闪断，请确认业务具备重连机制。"}
    - {sender: "增长沙龙 <event@salon.example>", title: "报名｜聊聊{subject}", text: "{date+9}下午，限{40-120}人。三位嘉宾，只讲踩过的坑。\n\n报名：https://salon.example/e/{100-999}"}
