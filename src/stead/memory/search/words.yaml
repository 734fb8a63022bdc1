version: 1

# Words that say nothing of what is sought. They are indexed, and searched for only when a query has no others.
filler: >-
  a an the and or but if so as of to in on at by for from with about into onto over up out off than then there here
  i me my mine myself you your we us our he him his she her hers it its they them their this that these those
  am is are was were be been being do does did done doing have has had having will would shall should can could may might
  must what which who whom whose when where why how any some all both each other such not no yes too very just also
  s t d m ll re ve don didn doesn isn wasn please kind kinds type types sort thing things something anything many much
  likely say said says tell told mention mentioned remind remember recall find show again during after before while
filler_zh: 的了吗呢吧啊呀是在我你他她它们这那哪个些么什怎谁和与跟把被给就都也还有过着得地请帮一不儿里说
filler_phrases: 是不是 有没有 有人 的事情 的事 提到过 什么 哪里 哪儿 时候 怎么 多少 一下 记得 之前 提到 告诉 关于 来着 为什 是否 曾经 东西

# Forms that a stemmer does not bring together. The first of each is the one that is indexed.
forms: >-
  go went gone, buy bought, bring brought, think thought, teach taught, catch caught, fight fought, make made,
  take took taken, give gave given, get got gotten, see saw seen, meet met, eat ate eaten, drink drank drunk, run ran,
  win won, lose lost, write wrote written, speak spoke spoken, drive drove driven, ride rode ridden, fly flew flown,
  swim swam, sing sang sung, draw drew drawn, grow grew grown, know knew known, throw threw thrown, wear wore worn,
  begin began begun, break broke broken, choose chose chosen, come came, become became, feel felt, keep kept,
  sleep slept, leave left, send sent, spend spent, lend lent, build built, pay paid, sell sold, hold held, hear heard,
  find found, fall fell fallen, forget forgot forgotten, steal stole stolen, learn learnt, lead led, shoot shot,
  child children, person people, man men, woman women, foot feet, tooth teeth, wife wives, favorite favourite fave fav,
  color colour, theater theatre, center centre, neighbor neighbour, mother mom mum, father dad, photo photograph pic

# A query's word before the bar also finds every word on its line, for less. Those after it are kinds of the thing.
related:
  - restaurant eatery 餐厅 饭店 餐馆 馆子 饭馆 | bistro diner trattoria brasserie cafe taqueria pizzeria ramen sushi noodle dumpling menu 火锅 面馆 烧烤 小馆 菜馆 探店 人均
  - food dish meal 美食 | dinner lunch breakfast dessert recipe cook 好吃
  - recipe 食谱 菜谱 做法 | ingredient oven bake
  - cafe coffee 咖啡 | espresso latte
  - hotel accommodation 酒店 住宿 | hostel guesthouse airbnb inn 民宿 宾馆
  - flight plane fly 航班 飞机 机票 | airline airport 机场
  - train 火车 高铁 | rail 车票
  - seat 座位 | aisle 靠窗 过道
  - trip travel vacation holiday journey 旅行 旅游 出差 | visit tour 攻略
  - hike hiking trek 徒步 爬山 | trail 路线
  - doctor physician gp 医生 大夫 | dr clinic hospital 医院
  - dentist dental 牙医 | tooth
  - medicine medication 药 | pill prescription
  - allergy allergic 过敏 |
  - diet 饮食 忌口 | vegetarian vegan gluten halal 吃素 素食
  - injury injured hurt 受伤 | sprain
  - exercise workout fitness 运动 健身 锻炼 | gym yoga run swim 跑步 瑜伽 游泳
  - sport | football soccer basketball tennis baseball golf 足球 篮球 网球
  - address 地址 | street road avenue
  - live home 住 | move apartment address 搬到
  - phone mobile telephone 电话 手机 |
  - email mail 邮件 邮箱 |
  - birthday 生日 | born 出生
  - job career occupation profession 工作 职业 | work
  - manager boss 经理 老板 领导 |
  - colleague coworker teammate 同事 |
  - client customer 客户 |
  - friend buddy pal 朋友 |
  - family relative 家人 | mother father sister brother child kid wife husband parent
  - child kid 孩子 小孩 | son daughter baby 儿子 女儿
  - mother 妈妈 母亲 |
  - father 爸爸 父亲 |
  - partner spouse 爱人 | wife husband girlfriend boyfriend 老婆 老公 妻子 丈夫
  - wedding marry marriage 婚礼 结婚 |
  - pet 宠物 | dog cat puppy kitten 狗 猫
  - dog puppy pup 狗 |
  - cat kitten 猫 |
  - car vehicle 汽车 | drive
  - book novel 书 小说 | read author
  - movie film 电影 | cinema watch
  - music song 音乐 歌 | band concert album
  - instrument 乐器 | piano guitar violin drum 钢琴 吉他
  - photo picture image 照片 图片 |
  - school college university 学校 大学 | class course degree
  - meeting appointment 会议 开会 |
  - deadline due 截止 |
  - invoice bill receipt 发票 账单 |
  - price cost 价格 费用 | pay budget 预算
  - contract agreement 合同 |
  - buy purchase 买 | order
  - gift present 礼物 |
  - shop store 商店 |
  - password passcode 密码 | code pin
  - passport 护照 | visa 签证
  - prefer preference favorite 喜欢 偏好 | love enjoy
  - recommend suggest recommendation suggestion advice 推荐 建议 |
  - start begin 开始 |
  - save bookmark 收藏 保存 |
  - note 笔记 |
  - post 帖子 |
  - event calendar 日程 日历 |

# A time phrase holds one of these.
time_hint: >-
  \d|day\b|\b(?:days|week|month|year|night|tonight|morning|afternoon|evening|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[天日号周月年晚早]|星期|礼拜
# Rough times, as the first and last number of days ago. `n` stands for a count, and multiplies.
rough_times:
  '\b(?P<n>\w+) weeks? ago\b|(?P<zh>\d+|[一两二三四五六七八九十])个?(?:周|星期|礼拜)[以之]?前': {each: 7, slack: 4}
  '\b(?P<n>\w+) months? ago\b|(?P<zh>\d+|[一两二三四五六七八九十])个月[以之]?前': {each: 30, slack: 15}
  '\b(?P<n>\w+) years? ago\b|(?P<zh>\d|[一两二三四五六七八九十])年[以之]?前': {each: 365, slack: 180}
  '\bthe other day\b|\b(?:a few|a couple of) days ago\b|前几天|前两天': {each: 4, slack: 4}
# A question that asks for a time, and the words by which an item tells one.
asks_when: '^\W*(?:when|how long|(?:in |on )?(?:what|which) (?:year|month|day|date|time))\b|什么时候|哪天|几号|几点|多久'
tells_when: >-
  (?i)\b(?:yesterday|tomorrow|tonight|today|ago|recently|since|(?:last|next|this) (?:week|weekend|month|year|night|summer|winter|spring|fall|autumn)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:19|20)\d\d|years|months)\b|[昨今明前后]天|[上下这本]个?[周月]|[去今明]年|周[一二三四五六日末]|\d[月号点]
