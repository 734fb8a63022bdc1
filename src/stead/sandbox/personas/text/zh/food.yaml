# Eating out. A persona may give its own `city`, `area` and `restaurant`.
version: 1
words:
  city: 北京
  area: 望京 | 五道口 | 三里屯 | 鼓楼 | 双井 | 西直门 | 亮马桥
  restaurant:
    - {name: 巷尾铜锅涮肉, food: 涮肉, dish: 手切鲜羊肉, street: 槐荫胡同17号, price: "120"}
    - {name: 阿嬷的灶, food: 闽南菜, dish: 姜母鸭, street: 榕湾路8号, price: "95"}
    - {name: 山野菌语, food: 云南菜, dish: 汽锅鸡, street: 云杉街42号, price: "140"}
    - {name: 椒个朋友, food: 川菜, dish: 鲜椒兔, street: 青石桥巷3号, price: "80"}
    - {name: 潮生牛肉店, food: 潮汕火锅, dish: 吊龙, street: 听潮路66号, price: "110"}
    - {name: 半山小馆, food: 湘菜, dish: 小炒黄牛肉, street: 樟树里21号, price: "75"}
    - {name: 半山茶楼, food: 早茶, dish: 虾饺, street: 骑楼街9号, price: "88"}
    - {name: 三两面馆, food: 苏式面, dish: 蟹粉拌面, street: 杏花弄5号, price: "48"}
    - {name: 胡杨小院, food: 新疆菜, dish: 大盘鸡, street: 葡萄园路30号, price: "85"}
    - {name: 酸汤寨, food: 贵州菜, dish: 酸汤鱼, street: 银铃街12号, price: "100"}
  weekend: 周六 | 周日 | 周末
  tasty: 绝绝子 | 好吃到跺脚 | 一口封神 | 真的可以 | 香迷糊了 | 值得专门跑一趟 | 每桌都点
crowds:
  - {count: 45, relation: stranger}
  - {count: 8, relation: friend}
steps:
  - {do: post, by: a, topic: restaurant, count: 36, hours: any, save: 0.3}
scenes:
  restaurant:
    - {title: "本地人带路｜{restaurant.dish}", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 宝藏小店], text: "门脸小到导航都会错过，认准{restaurant.street}，招牌写着{restaurant}。菜单就一页，{restaurant.dish}闭眼点。[老板脾气一般，手艺没得说|周一休息别跑空|卖完就关门]。", talk: "b: 完了，{restaurant}还是被发现了\na?>: [对不起|我犹豫了很久才发]{sigh}"}
    - {title: "生日选了{restaurant}🎂", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 生日], text: "想找家能好好说话的餐厅，最后定了这家{restaurant.food}。[靠窗的位置要提前说|灯光很出片|店员没有围过来唱歌，加分]，{restaurant.dish}{tasty}。两个人吃下来人均{restaurant.price}。", talk: "b?: 生日快乐！{restaurant}[有低消吗|好停车吗|能自带蛋糕吗]"}
    - {title: "吃了{5-12}家{restaurant.food}，只推这家", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, "{city}探店"], text: "胖了{2-5}斤换来的结论：{restaurant}。别家餐厅赢在装修，它赢在{restaurant.dish}，[火候是真的稳|放凉了都好吃|去了三次三次一个味]。地址：{restaurant.street}", talk: "b: [老家就是那边的|嘴很刁的路过]，{restaurant}[确实正宗|算八十分吧]"}
    - {title: "{restaurant}，[我先冲了|二刷|别火]", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 探店, "{city}美食"], text: "[被同事安利的|路过三次终于进去了|私藏很久的]{restaurant.food}餐厅！{restaurant.dish}{tasty}😭\n📍{restaurant.street}\n💰人均{restaurant.price}\n⏰{weekend}排了[20|30|40|50]分钟", talk: "b: {restaurant}[能订位吗|有包间吗|适合带爸妈吗]\na>: [可以的|没问题]，[提前{1-3}天打电话|工作日去人少]\nc?: [码住|先收藏]，{weekend}就去吃{restaurant.dish}"}
    - {title: "{city}{restaurant.food}天花板", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, "{restaurant.food}"], text: "自费，无广。店名{restaurant}，在{restaurant.street}。\n✅{restaurant.dish}：{tasty}\n✅[分量实在|上菜快|阿姨很热情]\n❌[不好停车|有点吵|只有{6-12}张桌]\n人均{restaurant.price}左右", talk: "b: 跟{restaurant#2}比呢\na>: 不是一个路子，想吃{restaurant.food}就来这家"}
    - {title: "一人食｜{restaurant}", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 一人食], text: "加完班不想回家做饭，拐进{restaurant.street}这家小餐厅。点了{restaurant.dish}，老板看我一个人，[给做了小份|送了碗汤|让我慢慢吃]。热乎乎吃完，觉得今天也没那么糟。", talk: "b?: [看饿了|深夜刷到这个]，{restaurant}开到几点呀\nc?: 这家我吃了{2-6}年，{restaurant.dish}一直没变"}
    - {title: "说点{restaurant}的实话", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 真实测评], text: "等位[40|50|90]分钟，{restaurant.dish}确实不错，别的就[一般|偏咸|像预制的]。人均{restaurant.price}，这家餐厅顺路可以吃，专程没必要。", talk: "b: [终于有人说了|啊我觉得挺好的]，{restaurant}[火了以后就这样|可能看当天师傅]\nc?>: 我现在都改去{restaurant#2}了"}
    - {title: "请客不出错的{restaurant.food}餐厅", place: "{restaurant}（{restaurant.street}）", tags: [餐厅, 聚餐], text: "{4-8}个人在{restaurant}聚餐，人均{restaurant.price}。{restaurant.dish}记得[提前留|点两份]，去晚了就没。连[我爸|最挑嘴的朋友|老板]都问了店名。", talk: "b?: 求{restaurant}的点菜作业\nc?: [不能吃辣|带小孩|一个人]去{restaurant}合适吗"}
