# Living with a cat. A persona names theirs in the word `cat`.
version: 1
words:
  cat: 咪咪
  other_cat: 汤圆 | 大橘 | 煤球 | 奶盖 | 富贵 | 布丁 | 二饼
  mischief: 把杯子推下桌 | 凌晨四点跑酷 | 咬断充电线 | 在键盘上睡觉 | 挠沙发 | 钻进衣柜不出来 | 偷喝我杯子里的水
communities:
  maonu: {about: 养猫的人互相帮忙, rules: [急症请直接去医院, 禁止买卖]}
rooms:
  cats: {app: [discord, telegram], server: 铲屎官联盟, name: 晒猫, members: stranger, hours: free, talk: {cats: 20}}
steps:
  - {do: post, by: a, topic: cat_post, count: 10, hours: any}
  - {do: post, app: reddit, in: maonu, by: a, topic: cat_post, count: 6, hours: any}
  - {do: post, app: [instagram, xiaohongshu], with: friend, count: 4, hours: free, title: "{cat}今日罪行", text: "{mischief}，[毫无悔意|还先叫上了|被抓现行后开始装睡]🐱", tags: [猫], talk: "b: [{cat}能有什么错|判无罪|让我吸一口]，[不就是{mischief}吗|罚它吃个罐头]"}
  - {do: note, app: [obsidian, notion], in: 生活, count: 4, hours: free, private: true, title: "{cat} {iso}", text: "体重4.{3-8}公斤，驱虫已做，下次{date+30}。最近的爱好：{mischief}。\n\n#猫"}
scenes:
  cats:
    - "a: 我家{other_cat}又{mischief}{sigh}\nb: [同一个世界同一只猫|我家的是{mischief#2}|看在脸的份上忍了吧]"
    - "a: [两|三|五]百块的猫窝不睡，睡快递箱 <<IMG_{1000-9999}.jpg>>\nb: [窝是赠品，箱子才是正装|{haha}，真实|把箱子放窝里试试]"
    - "a: 出门{2-5}天，寄养还是上门喂\nb: [上门吧|胆小的别寄养]，[换环境容易应激|多放两碗水|记得关好窗]"
    - "a: {other_cat}称出来{11-16}斤，医生让减肥\nb: [它只是毛厚|定时定量，别心软|猫随主人]{sigh}"
    - "a: 喂药有什么技巧吗，手上已经{2-6}道了\nb: [裹成卷再喂|藏猫条里|买个喂药器]，[快准狠|然后它会单独把药吐出来]"
    - "me: {cat}今天{mischief}，还理直气壮 <<IMG_{1000-9999}.jpg>>\na: [这小表情|{cat}又圆了|可爱即正义]{smile}"
  cat_post:
    - {title: "养猫第{2-6}年，闲置清单", tags: [养猫, 避坑], text: "没用的：小衣服、猫窝、会自己跑的玩具。\n有用的：纸箱、纱窗锁、大号猫砂盆。\n{other_cat}最爱的还是{mischief}，不花钱。", talk: "b: [封窗最重要|体检不能省|猫粮别图便宜]，[别的都随意|养了{2-9}年的经验|血泪教训]\nc?: 我家的只玩[瓶盖|发圈|塑料袋]，{other_cat#2}同款"}
    - {title: "猫总是{mischief}怎么办", tags: [新手养猫], text: "{other_cat}，{5-18}个月，已绝育。讲过道理了，没用。", talk: "b: 睡前陪玩[15|20|30]分钟再喂一顿，会好很多\na>: 试了{2-5}天，[真的有用|它更精神了]{sigh}"}
    - {title: "捡到它的第{100-900}天", tags: [领养代替购买], text: "当时在{area}的车底下，巴掌大，眼睛都糊着。说好养好了就送人，现在它叫{other_cat}，睡我的枕头。", talk: "b?: [被爱会长出血肉|对比图看哭了]，{other_cat}要一直健康呀"}
