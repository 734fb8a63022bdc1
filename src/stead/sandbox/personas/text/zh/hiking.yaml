version: 1
words:
  trail:
    - {name: 鹰嘴岭, km: "12", climb: "850", sight: 山顶的云海}
    - {name: 翡翠湖, km: "9", climb: "420", sight: 湖里的倒影}
    - {name: 三叠瀑, km: "6", climb: "260", sight: 最上面那层瀑布}
    - {name: 老杉谷, km: "8", climb: "300", sight: 那几棵千年老树}
    - {name: 风口垭, km: "17", climb: "1200", sight: 垭口的日落}
  gear: 登山杖 | 头灯 | 冲锋衣 | 护膝 | 备用袜子 | 保温壶
communities:
  tubu: {about: 徒步路线与路况, rules: [写明日期和路况, 垃圾带下山]}
rooms:
  hikers: {app: [discord, telegram], server: 周末进山, name: 约伴, members: [stranger, close], hours: free, talk: {hiking: 26}}
steps:
  - {do: post, by: a, topic: hike_post, count: 10, hours: any}
  - {do: post, with: friend, topic: hike_post, count: 4, hours: free}
  - {do: post, app: reddit, in: tubu, by: a, topic: hike_post, count: 12, hours: any}
  - {do: note, app: [obsidian, notion], in: 徒步, count: 8, hours: free, private: true, title: "{trail} {iso}", text: "{trail.km}公里，爬升{trail.climb}米。最值的是{trail.sight}。下次记得带{gear}。\n\n#徒步"}
scenes:
  hiking:
    - "a: {weekend}{trail}，{trail.km}公里爬升{trail.climb}，车上还有{1-3}个位\nb: [报名|占一个|求捡]，[几点集合|新手能跟上吗|油费A我一份]"
    - "a: 最近有人走过{trail}吗，路况咋样\nb: 上周刚去，[后半段全是泥|有两棵倒树|很好走]，{gear}带上"
    - "a: {trail.sight}，原图直出 <<IMG_{1000-9999}.jpg>>\nb: [值了|后悔没去|壁纸有了]，是{trail}吧"
    - "a: 走完{trail}，今天下楼是扶着墙的\nb: [上山气喘，下山腿软|{trail.climb}米不是白爬的|下周还去不]{sigh}"
    - "a: {weekend}降水概率{5-9}0%，还走吗\nb: [改期吧，山又不会跑|换{trail}，林子密|改成去{restaurant}拉练]"
    - "a: 领队说的“[还有十分钟|前面都是平路|休闲线]”能信吗\nb: {haha} 上回在{trail}我信了{3-6}次"
  hike_post:
    - {title: "{trail}路况（{date-1}）", place: "{trail}", tags: [徒步], text: "全程{trail.km}公里，爬升{trail.climb}米，走了{4-8}小时。第二个岔口靠左，后面没信号，提前下好轨迹。为了{trail.sight}，值。", talk: "b: {trail}需要{gear}吗\na>: [建议带|我带了没用上|必须的]，水至少{2-3}升"}
    - {title: "{trail}和{trail#2}怎么选", tags: [徒步, 新手], text: "平时不怎么运动，最多走过{5-10}公里，{date+8}想带朋友去。", talk: "b: 别看距离看爬升，{trail}{trail.climb}米，{trail#2}{trail#2.climb}米\nc?>: 再定个折返时间，下午{1-3}点没到顶就回头"}
    - {title: "在{trail}下撤了，不丢人", place: "{trail}", tags: [户外安全], text: "离终点不到{1-3}公里起了大雾，几个人商量了一下掉头。没看到{trail.sight}，但都好好地吃上了晚饭。", talk: "b?: 做得对，{trail}一直在那儿"}
