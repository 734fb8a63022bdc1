version: 1
words:
  work: 茶饮包装 | 品牌手册 | 门店导视 | 联名礼盒 | 主视觉 | 吉祥物延展 | 菜单改版 | 标志升级 | 快闪店物料
  tool: 素材库 | 共享盘 | 字体管理器 | 协作画板 | 工时系统
  issue:
    - {name: 打样颜色偏得厉害, cause: 文件没转CMYK, fix: 改专色重新打样}
    - {name: 印厂说文件缺字, cause: 有一层没转曲, fix: 转曲以后重新发}
    - {name: 盒子折起来对不上, cause: 刀版用的是旧尺寸, fix: 按新刀版重排}
    - {name: 海报上的字体被投诉, cause: 授权只买了线上的, fix: 先撤下来补授权}
    - {name: 门头装出来太小, cause: 现场尺寸量错了, fix: 复尺以后重做}
    - {name: 源文件打开全是问号, cause: 链接图没打包, fix: 从备份里重新链接}
  metric: 改稿轮次 | 比稿中标率 | 项目工时 | 打样费用 | 客户复购率
  subject: 提案思路 | 报价方式 | AI出图的边界 | 作品集更新 | 字体采购 | 插画外包
  chore: 整理素材库 | 跑印厂 | 归档源文件 | 更新案例 | 清点纸样
  feedback: 再高级一点 | logo再大一点 | 要年轻但是稳重 | 感觉不对但说不上来 | 还是第一版好 | 留白太多像没做完
crowds:
  - {count: 6, team: 设计部, circles: peers, titles: 平面设计师 | 插画师 | 包装设计师}
  - {count: 13, team: 创意部, circles: makers, titles: 文案 | 策略 | 动效设计师 | 摄影师}
  - {count: 10, team: 客户部, circles: makers, titles: 客户执行 | 客户经理 | 制作统筹}
rooms:
  critique: {app: [lark, slack], name: 看稿群, about: 对稿不对人, members: [makers, team], talk: {trade: 42}}
scenes:
  trade:
    - "a: {work}的反馈来了：“{feedback}”\nb: [要得，我去静一下|啥子意思嘛|能不能让他们给个参考]{sigh}"
    - "a: {work}出了三个方向，盲投一下 <<方向稿{10-99}.png>>\nb: [A|B|C]，[缩小了也认得出|货架上跳得出来|另外两个太像了]\nc?: 我赌客户选最丑的那个，然后说{feedback}"
    - "a: {work}打样回来了，[烫金巴适得很|纸比想的薄|压凹不太明显] <<IMG_{1000-9999}.jpg>>\nb: [拿到窗边看看|换{250-350}克的试下|实物比图好看]"
    - "a: {work}的文案能不能砍{5-20}个字，排不下了\nb: [一个字都是我的命|砍了，你再看|你字号小一号不行吗]{sigh}"
    - "a: {weekday+1}哪个去印厂跟色\nb: [我去嘛|我顺路]，[色卡带哪本|{work}的签样给我]"
    - "a: 做{work}的时候软件崩了，{1-3}个小时没存\nb: [默哀|看下自动恢复|第二遍做得快些]，[莫慌|我先去按个保存]"
    - "a: 遭了，{issue}\nb>: {issue.cause}，{issue.fix}，[还来得及|费用我去谈]"
    - "a: {work}过了！！第{3-9}稿\nb: [安逸|恭喜脱离苦海|快发印厂，趁他们没反悔]🎉"
    - "a: 这组字排得好舒服 https://linggan.example/p/{10000-99999}\nb?: [存了|偷师了]，{work}可以借一下这个[网格|配色|节奏]"
  newsletter:
    - {sender: "字里 <news@zili.example>", title: "新字体上线，共{3-9}个字重", text: "一款从老招牌里长出来的标题字，{date+10}前商用授权八折。试用：https://zili.example/f/{100-999}"}
    - {sender: "白盒设计奖 <award@baihe.example>", title: "征稿{date+20}截止", text: "今年新增可持续包装单元。本期评委专访谈到了{subject}。"}
