version: 1
words:
  route: 河边绿道 | 体育场 | 公园大圈 | 滨水步道 | 大学操场
  pace: "[5|6]分{10-55}"
  ache: 膝盖外侧 | 足底 | 跟腱 | 小腿
communities:
  paobu: {about: 跑步的人，快慢都欢迎, rules: [伤病请看医生]}
rooms:
  runners: {app: [telegram, discord], server: 慢慢跑, name: 慢慢跑团, members: [stranger, close], hours: free, talk: {running: 26}}
steps:
  - {do: post, by: a, topic: run_post, count: 12, hours: any}
  - {do: post, with: friend, topic: run_post, count: 3, hours: free}
  - {do: post, app: reddit, in: paobu, by: a, topic: run_post, count: 6, hours: any}
  - {do: note, app: [obsidian, notion], in: 跑步, count: 12, hours: free, private: true, title: "{iso} {route}", text: "{5-16}公里，配速{pace}，心率{138-165}。[状态不错|后半程掉速|{ache}有点紧]。\n\n#跑步"}
scenes:
  running:
    - "a: 打卡，{route}{5-15}公里，配速{pace}\nb?: [稳|卷起来了|{a}又偷偷练]，[我今天跑休|我还在沙发上]"
    - "a: {weekend}早上{route}拉个{12-25}K，有一起的吗\nb: [跟|起得来就去|我跟一半]，[{pace}别再快了|跑完吃{lunch}]"
    - "a: 半马又没中签，连续第{2-5}次\nb: [分母报到|陪跑+1|省钱了]{sigh}"
    - "a: {ache}疼了{3-9}天了，还能跑吗\nb: [停，别逞强|去看康复科吧]，我上次{ache}硬撑，歇了{2-4}个月"
    - "a: 跑完发现手表没开，{6-14}公里白跑了\nb: {haha} [没记录等于没跑|再跑一遍吧|腿记得就行]"
    - "a: 这个月跑量{60-180}，体重[一斤没掉|还涨了]\nb: [跑完那顿{lunch}了解一下|都是肌肉|跑步只是为了吃]"
    - "a: 鞋跑了{600-1100}公里，该换了吧\nb: [看看底磨平没|想买就直说|换，比看{ache}便宜]"
  run_post:
    - {title: "从800米到半马，我用了{8-20}个月", tags: [跑步], text: "秘诀就一个字：慢。慢到能聊天，一周三次，每次只比上次多一点。第一次跑完{route}那天，在路边坐了好久。", talk: "b: 配速{pace}会不会太慢\na>: [一点都不慢|比我当初快多了]，{ache}不疼最要紧"}
    - {title: "{city}夜跑｜{route}", place: "{route}", tags: [夜跑, 跑步路线], text: "一圈{3-8}公里，[全程有灯|几乎没有红绿灯|有厕所和饮水点]。{dinner_time}左右人最多，遛狗的也多，注意脚下。", talk: "b?: {route}[有地方存包吗|一个人去安全吗|我也常去]"}
    - {title: "停跑{3-8}周的教训", tags: [跑步, 运动康复], text: "{ache}刚有点不舒服的时候没当回事，还加了量。现在老老实实练力量。疼就是身体在说话，别装听不见。", talk: "b?: 同款{ache}，第{2-5}周了{sigh}"}
