version: 1
words:
  work: 低温循环测试 | 电解液筛选 | 硅碳负极验证 | 专利交底书 | 中试放大 | 失效分析报告 | 快充方案 | 寿命模型 | 会议论文
  tool: 仪器预约系统 | 电子实验本 | 计算集群 | 测试数据库 | 试剂管理系统
  issue:
    - {name: 手套箱水含量飙了, cause: 手套上有个针眼, fix: 换手套再做一次再生}
    - {name: 这批扣电一半短路, cause: 极片边缘有毛刺, fix: 换冲头重新做}
    - {name: 循环曲线有个台阶, cause: 恒温箱周末断过电, fix: 标注异常再补一组}
    - {name: 涂布厚度不均, cause: 浆料放久了沉降, fix: 重新匀浆现配现涂}
    - {name: 模拟一直不收敛, cause: 边界条件单位写错了, fix: 改完重新提交}
    - {name: 两边的数据对不上, cause: 化成流程不一样, fix: 互寄样品交叉测}
  metric: 容量保持率 | 首效 | 内阻 | 设备利用率 | 样品合格率
  subject: 固态路线 | 高校合作 | 设备采购 | 数据规范 | 专利布局 | 实验室安全
  chore: 清点试剂 | 处理废液 | 换气瓶 | 校准天平 | 讲文献
  machine: SEM | XRD | 手套箱 | 电化学工作站 | 涂布机
crowds:
  - {count: 6, team: 材料组, circles: peers, titles: 研究员 | 博士后 | 研究助理}
  - {count: 14, team: 电芯组, circles: makers, titles: 电芯工程师 | 工艺工程师 | 技术员}
  - {count: 9, team: 测试组, circles: makers, titles: 测试工程师 | 仿真工程师}
rooms:
  lab: {app: [slack, lark], name: 实验室, about: 用完请登记, members: [makers, team], talk: {trade: 34}}
  lab_booking: {app: [slack, lark], name: 实验室-仪器预约, members: [makers, team], talk: {trade: 10}}
scenes:
  trade:
    - "a: {machine}{hour}的slot有人能让一下吗，就{2-6}个样\nb: [用我的吧|我的可以让]，[样品还没烘干|帮我顺便测一个就行]"
    - "a: B{10-48}跑到{200-900}圈了，还有{82-94}%\nb: [漂亮|先别激动]，[平行样呢|对照组多少|n等于几]"
    - "a: 谁用完{machine}没[登记|收拾|关机]\nb: [sorry是我|我的锅]，[被叫去开会了|这就去]{sigh}"
    - "a: 这篇跟我们{work}的思路好像 https://papers.example/abs/{2601-2605}.{10000-19999}\nb: [心凉了半截|看了SI]，[还好他们载量很低|不过只跑了{50-100}圈|组会上讲一下吧]"
    - "a: 上周那个好结果repeat不出来了\nb: [经典|玄学]，[是不是换了一批料|那天湿度多少|把实验记录发我看看]{sigh}"
    - "a: 测试通道还有空的吗，要{8-32}个\nb: {weekday+2}能下来一批，[给你留着|不过{work}排在你前面]"
    - "a: heads up，{issue}\nb>: 查了下，{issue.cause}，{issue.fix}"
    - "a: 试剂backorder了，要等{3-8}周\nb: [隔壁组好像还有半瓶|换一家问问]，[别耽误{work}|记得要COA]"
    - "a: {work}的图画好了 <<fig{1-6}.png>>\nb: [error bar呢|纵轴从0开始吧|字再大点]，[别的没毛病|不然肯定被问]"
  newsletter:
    - {sender: "储能文献速递 <alert@wenxian.example>", title: "本周{8-40}篇新文献", text: "与你订阅的“{work}”相关的有{2-7}篇，其中一篇综述讨论了{subject}。https://wenxian.example/w/{1000-9999}"}
    - {sender: "Cell Materials Forum <cfp@cmforum.example>", title: "Abstracts are due {iso+20}", text: "Send up to {2-4}00 words. Posters and talks share one deadline."}
