version: 1
words:
  work: 二代耳机试产 | 充电仓改模 | 电池二供导入 | 包装降本 | 旺季备料 | 来料检验标准 | 呆滞料清理 | 音箱量产爬坡 | 供应商年审
  tool: ERP | MES | 供应商平台 | 仓储系统 | 图纸库
  issue:
    - {name: 外壳色差超标, cause: 注塑厂换了色母没报备, fix: 整批退回重新签样}
    - {name: 二号线停线了, cause: 排线少到了两箱, fix: 派车去厂里自提}
    - {name: 气密测试不过, cause: 点胶量不稳定, fix: 换针头再全检一遍}
    - {name: 库存账实不符, cause: 夜班领料没过账, fix: 重新盘点补单}
    - {name: 彩盒条码扫不出, cause: 印刷厂用了旧文件, fix: 先加贴标签}
    - {name: 主控芯片交期跳票, cause: 原厂产能被挪走了, fix: 先从代理调现货}
  metric: 直通率 | 准交率 | 库存周转 | 来料不良率 | 单台成本 | 返修率
  subject: 年度议价 | 安全库存 | 海外建厂 | 替代料策略 | 账期调整 | 产能规划
  chore: 更新欠料表 | 跟夜班 | 对供应商的账 | 盘样品柜 | 追交期
  part: 电池 | 喇叭 | 主板 | 磁铁 | 硅胶套 | 天线 | 彩盒
crowds:
  - {count: 6, team: 供应链部, circles: peers, titles: 采购工程师 | 物控 | 计划员}
  - {count: 16, team: 制造部, circles: makers, titles: 工艺工程师 | 线长 | 测试工程师 | 仓管}
  - {count: 7, team: 品质部, circles: makers, titles: SQE | IQC | 品质工程师}
rooms:
  line: {app: [lark, slack], name: 产线异常群, about: 停线十分钟以上必须报, members: [makers, team], talk: {trade: 36}}
  line_night: {app: [wecom, lark], name: 产线异常群(夜班), members: [makers, team], hours: free, talk: {trade: 8}}
scenes:
  trade:
    - "a: {part}只够用到{weekday+2}了，下一批啥时候到\nb: 厂里说{weekday+1}先发{2-8}K，[我盯着装车|尾数下周补|信一半吧]"
    - "a: 这批{part}抽了{80-200}个，不良{4-15}个，[判退|要不要特采]\nb: [退|线上等着用，先挑着用]，让他们{soon}出8D"
    - "a: {part}又要涨{3-9}个点，说是原材料涨了\nb: [降的时候怎么不说|让他把成本拆开看|先晾两天]，二供的价[我去问问|还低一点]"
    - "a: 本班产出{1800-4200}，直通率9{2-8}.{1-9}%\nb?: [比昨天好|还差一点]，{part}那个工位[还是瓶颈|再加个人]"
    - "a: T{1-3}的样到了，[合模线有点明显|卡扣偏紧|缩水好多了] <<IMG_{1000-9999}.jpg>>\nb: [再修一次模|可以签限度样]，[要{3-7}天|别耽误{work}]"
    - "a: {weekday+1}去[东莞|惠州|中山]看{part}厂，有人拼车吗\nb: [带上我|我也去]，[七点半楼下等|顺便把不良品拉过去]"
    - "a: BOM升到V{2-6}了，{part}换了料号，别再按旧的下单\nb: 旧料还有{2-9}K在途{sigh} [能不能先消耗|我问下能不能取消]"
    - "a: 异常通报：{issue}\nb>: 初步看是{issue.cause}，{issue.fix}\na?: {ok}，恢复了群里说一声"
    - "a: 唔该，{part}的承认书帮忙签一下，[货在门口等|仓库不给收]\nb: [得，马上|签咗啦|在车间，[10|15|20]分钟]"
  newsletter:
    - {sender: "元件行情 <daily@yuanjian.example>", title: "{date}行情：{part}交期拉长", text: "本周{part}平均交期{6-14}周，现货价格波动{pct}。建议有量产计划的客户提前锁单。"}
    - {sender: "湾区制造展 <expo@zhizao.example>", title: "观众预登记开启", text: "{date+20}开幕，{300-900}家供应商到场，同期论坛：{subject}。https://zhizao.example/r/{1000-9999}"}
