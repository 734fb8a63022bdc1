# Words that the import needs to know. Model-written. Each value is a list separated by spaces.

# Found in display names, and nobody's name.
generic: >-
  me mr mrs ms miss mx dr prof sir jr sr ii iii phd md mom mum mother dad father grandma grandpa aunt auntie uncle sister
  brother wife husband boss landlord dentist doctor plumber the of and at from for via on in to my our your all not new
  old he him his she her they them ooo team support sales marketing design engineering finance legal hr it ops product
  office home work mobile room meeting desk help service services customer client guest contractor external admin
  manager bot app user deactivated unknown news newsletter weekly daily digest mail delivery subsystem notifications
  alerts billing security account accounts inc ltd llc co corp gmbh company group bank store shop clinic calendar google
  slack github docs drive inbox sent drafts archive junk trash com org net www example
  妈妈 爸爸 老妈 老爸 老婆 老公 哥哥 姐姐 弟弟 妹妹 爷爷 奶奶 外公 外婆 儿子 女儿 阿姨 叔叔 老板 房东 同事 客户 朋友 同学 销售
  财务 人事 行政 产品 设计 市场 运营 技术 研发 法务 采购 前台 快递 物业 医生 老师 经理 总监 北京 上海 深圳 广州 杭州

# Names that are everyday words too.
ordinary: >-
  amber angel april art ash august autumn baker ball banks bell berry best bill bird bishop black blue bob bond book
  brook brooks brown buck bush butler can candy carol case chance chase cherry chip church clay cliff cook cooper crane
  cross crystal daisy dale dawn day dean drew duke earl faith field fields fisher ford forest fox frank free frost gene
  glen gold good grace grant gray green grey guy hall hand hardy harmony hazel head heather hill holly hope house hunt
  hunter iris ivy jack jade jan joy june justice key king knight lake lane law lily little long love low major man mark
  marsh mason matt max may miles miller min moon moss nick north olive page park pat patience pearl penny pierce pool
  porter post power price rain ray read reed rice rich river rob robin rock rose ruby rush sandy sharp short sky small
  snow song spring star stone strong sue summer sun sunny swift van victor violet wade walker wall ward waters way weeks
  wells west white will winter wolf wood woods young den der del you hang tan pan fan ran

# After a sentence's first word, these show that the word is a verb: "Will you", "Mark the date".
after_verb: i you we he she it they the a an this that these those my your our their me us them as be do there all not

# The part before the @ of an address that is no one person's.
roles: >-
  noreply donotreply notifications notification notify info support help hello contact sales billing admin team office
  news newsletter alerts updates service mailerdaemon postmaster security hr jobs all everyone calendarnotification

# Sharing one of these does not make two people colleagues.
public_domains: >-
  gmail.com googlemail.com outlook.com hotmail.com live.com yahoo.com icloud.com me.com aol.com proton.me protonmail.com
  gmx.de gmx.com web.de fastmail.com qq.com foxmail.com 163.com 126.com yeah.net sina.com sohu.com 139.com aliyun.com

compound_surnames: 欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 司徒 夏侯 令狐 长孙 宇文 端木 南宫
common_surnames: >-
  王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 林 罗 高 郑 梁 谢 宋 唐 许 韩 邓 冯 曹 彭 曾 肖 田 董 潘 袁 蔡 蒋 余 于 杜
  叶 程 魏 苏 吕 丁 任 卢 姚 沈 钟 姜 崔 谭 陆 范 汪 廖 石 金 贾 夏 邹 孟 熊 秦 邱 薛 段 雷 侯 章 钱 顾 張 陳 劉 黃 楊 吳
# What follows a surname in address: 王经理.
titles: 总监 经理 老师 先生 女士 小姐 医生 律师 教授 主任 师傅 阿姨 叔叔 同学 老板 博士 总 姐 哥 工
# How the name of an organisation ends.
organisations: 公司 集团 团队 银行 客服 中心 通知 助手 科技 大学 医院 会议室 部 组 群 店

# Replacement names are put together from these, so that few real people have them.
given_starts: Ald Bren Cal Dor Elv Fen Gal Hal Isk Jor Kel Lor Mav Nor Orl Per Quil Ren Sel Tav Ulm Ves Wyn Yar Zel
given_ends: ara eth ina ion ira ith ora iel una eno ika ane ery ive oma ric
family_starts: Ash Bram Crow Dun Eller Farn Glad Harl Ink Kest Lark Mere Neth Ormer Pell Quar Rook Stav Thorn Wex
family_ends: combe dene garth hithe holme marle mont ridge scar stead thorpe vale wold wick
chinese_surnames: >-
  岑 蔺 邴 郗 嵇 邬 卞 臧 湛 祁 禹 狄 茅 闵 娄 昝 缪 宓 郁 荀 甄 芮 靳 邰 钭 鄂 蔚 逄 郦 璩 濮 冀 庾 暨 耿 匡 寇 殳 夔 晁 訾 阚 蒯
  竺 逯 桓 褚 虞 骆 滕 裴 栾 佟 冉 瞿 厍 扈 郏 慎 易 詹 谌
chinese_given: 砚 芷 珩 沅 栩 澈 岚 蘅 暄 筠 翊 棠 屿 荞 聿 湫 恪 璟 溯 苓 霁 樾 淮 葭 斐 笙 漪 柘 晏 芃 隽 洵 琬 骞 蕴 昶 禾 绾 茗 赟
