# Daily life for Chinese speakers who live abroad. Comes after `food`.
version: 1
words:
  restaurant:
    - {name: 老街坊, food: 东北菜, dish: 锅包肉, street: 18 Alder Lane, price: "28"}
    - {name: 蜀香园, food: 川菜, dish: 水煮鱼, street: 240 Kapok Road, price: "35"}
    - {name: 蜀香小厨, food: 江湖菜, dish: 辣子鸡, street: 7 Wharf Street, price: "30"}
    - {name: 金桂茶楼, food: 早茶, dish: 虾饺, street: 88 Lantern Way, price: "32"}
    - {name: 阿发肉骨茶, food: 南洋菜, dish: 干捞肉骨茶, street: 51 Heron Road, price: "18"}
    - {name: 秦面馆, food: 陕西面, dish: 油泼面, street: 306 Market Row, price: "16"}
    - {name: 阿嬷的灶, food: 台菜, dish: 三杯鸡, street: 12 Quince Avenue, price: "26"}
    - {name: 湘遇, food: 湘菜, dish: 剁椒鱼头, street: 95 Ferry Street, price: "38"}
rooms:
  neighbours: {app: [telegram, discord], name: 华人互助群, members: stranger, hours: free, joins_in: 0.15, talk: {neighbours: 18}}
steps:
  - {do: mail, topic: city_notice, count: 10, hours: any}
scenes:
  neighbours:
    - "a: 回国出闲置，{buy} {15-80}{cur}，{area}自取\nb: {buy}[还在吗|能deliver吗|我要了]"
    - "a: 最近有续签的吗，等了多久\nb: 我{3-9}周，[中间让补了一次材料|status一直不动，突然就approve了]"
    - "a: 拼海运，还差{3-12}公斤，{date+5}截单\nb: [带我一个|我有两公斤]，[{snack}能走吗|书可以寄吗]"
    - "a: 求推荐会说中文的[牙医|家庭医生|理发师]\nb: {area}有一位，[要提前{2-4}周book|私你了]"
    - "a: {area}有间房{date+20}起转租，[可以做饭|包bill]，无中介费\nb?: [能短租吗|走到车站多久|{weekend}能看房吗]"
    - "a: 提醒下，自称使馆说你有包裹被扣的电话都是诈骗，我这周接了{2-5}个"
  banter:
    - "a: 刚跟国内开完会，中英文切换失败，对着local同事说了句“[那个那个|对对对|好的收到]”\nb: {haha} [他们已经学会了|我上次说了句you先请|两种语言都在退化]"
    - "a: 一份{lunch}换算成人民币要{60-140}{sigh}\nb: [别换算，换算就没法活了|所以我厨艺突飞猛进|而且还不正宗]"
  friends:
    - "a: 回国机票看了{2-5}周，越看越贵\nb: [转机的便宜不少|别等了直接买|帮我留两公斤行李额]{sigh}"
    - "a: {area}的中超居然有{snack}了\nb: [帮我带两盒|多少钱，算了别告诉我|这就出门]"
  city_notice:
    - {sender: "Homelet <rent@homelet.example>", title: "Routine inspection on {iso+7}", text: "We will visit your flat on {iso+7}. You do not need to be at home. Reference {10000-99999}."}
    - {sender: "顺达集运 <notice@shunda.example>", title: "包裹已入库", text: "你有{2-7}件包裹已入库，共{3-14}公斤，免费保管至{date+20}。"}
    - {sender: "同乡会 <hello@tongxiang.example>", title: "{date+10}包饺子活动报名", text: "地点在{area}社区中心，每位{5-15}{cur}，欢迎带朋友。会擀皮的优先。"}
    - {sender: "Linktel <bill@linktel.example>", title: "Your mobile bill", text: "Your bill includes {20-300} minutes of calls to China. We will take payment on {iso+12}."}
