# Raising a schoolchild. Needs the person spouse and the word `kid`.
version: 1
words:
  lesson: 游泳课 | 画画班 | 围棋课 | 英语课 | 篮球课
  homework: 口算 | 生字听写 | 手抄报 | 跳绳打卡 | 看图写话 | 古诗背诵
rooms:
  parents: {app: [telegram, discord], name: 二(3)班家长群, members: stranger, hours: free, talk: {parents: 18}}
  parents_chat: {app: [telegram, discord], name: 二(3)班家长群(无老师), members: stranger, hours: free, talk: {parents: 8}}
steps:
  - {do: direct, app: [telegram, instagram], with: spouse, topic: spouse, count: 34, hours: free}
  - {do: event, day: -60, time: 19:00, hours: free, minutes: 60, in: 个人, repeat: FREQ=WEEKLY, title: "送{kid}上游泳课"}
scenes:
  parents:
    - "a: 请问今天{homework}是哪一页，娃说[忘了|没作业|老师没讲]\nb: 第{12-68}页，[还要家长签字|明天交]\na?: {thx}，差点信了他"
    - "a: 谁家孩子穿错校服了，我们这件是{120-140}的\nb: [好像是我家|我看看]，[明天让他带去换|名字贴又洗掉了]{sigh}"
    - "a: 明天要带[一片树叶|三个空瓶子|一盆绿植|彩色卡纸]，你们知道吗\nb: [刚知道|啊？？|娃睡前才说]，[这就下楼找|到底是谁在上学]"
    - "a: 班费还剩{200-900}，明细在这 {date}更新 <<班费.xlsx>>\nb?: [家委辛苦了|收到，辛苦][🌹|👍|]"
    - "a: 辅导{homework}[30|40|50|90]分钟，血压上来了\nb: [默念亲生的|我已经换人上了|隔着屏幕握个手]{sigh}"
    - "a: {lesson}有一起拼班的吗，还差{1-3}个\nb: [什么时间|在{area}吗|我问问娃]"
  spouse:
    - "a: 明天谁接{kid}\nme: [我来吧|我{hour}有会，你行不|我早点走]，[接完直接去{lesson}|顺路买菜]"
    - "me: {kid}的{homework}弄完没\na: [磨蹭[20|30|40|50]分钟了|刚弄完|橡皮都切成丁了]，[你回来检查|换你来，我缓缓]"
    - "a: 回来吃饭吗，做了{dish}\nme: [回，[20|30|40|50]分钟到|你们先吃|给我留点]，[要带啥不|{work}刚弄完]"
    - "a: {lesson}该续费了，{3-8}800\nme: [又续？|这么快]，先问问{kid}还想不想学"
    - "me: {weekend}带{kid}去[科技馆|动物园|图书馆]？\na: [行|可以]，[你约票|上午有{lesson}，下午去]，晚上吃{restaurant}"
    - "a: {kid}有点咳，刚量了37.{2-8}\nme: [精神怎么样|先观察一晚]，[不行明早我带去医院|明天{lesson}请假吧]"
    - "a: {kid}写的：我的家人每天都在[开会|看手机|说马上] <<IMG_{1000-9999}.jpg>>\nme: [扎心了|观察得还挺准]，{weekend}我不看手机了{sigh}"
    - "me: 回来顺路取下快递，{1-9}-{1-6}-{1000-9999}\na: [又买啥了|{ok}]，[不会是{buy}吧|家里快堆不下了]"
