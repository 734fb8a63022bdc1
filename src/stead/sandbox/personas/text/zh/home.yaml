# Family and friends. Needs the people mom and dad, the circles siblings and close, and the bank `food`.
version: 1
words:
  dish: 番茄炒蛋 | 红烧排骨 | 可乐鸡翅 | 红烧鱼 | 土豆炖牛腩 | 麻婆豆腐 | 鱼香肉丝 | 地三鲜 | 手撕包菜
  parcel: 苹果 | 香肠 | 核桃 | 红枣 | 茶叶 | 干香菇 | 辣椒酱
  buy: 空气炸锅 | 咖啡机 | 落地灯 | 破壁机 | 挂烫机 | 烤箱 | 吸尘器 | 投影仪 | 加湿器
  gift: 按摩仪 | 养生壶 | 血压计 | 泡脚桶 | 护眼台灯 | 扫地机
  show: 《南风渡》 | 《第七封信》 | 《小城食记》 | 《雾港》 | 《长街灯火》 | 《合租指南》
  book: 《慢船》 | 《一个人的县城》 | 《盐与河》 | 《不着急的人》 | 《夜班车》 | 《纸上故乡》
  trip: 大理 | 泉州 | 青岛 | 景德镇 | 阿勒泰 | 潮州 | 大同 | 延吉
  appliance: 洗衣机 | 热水器 | 冰箱 | 油烟机 | 路由器 | 空调
  dinner_time: 六点半 | 七点 | 7点半 | 八点
  elder: ["", "", "。", "[微笑]", "[玫瑰]", "[强]", "！"]
communities:
  hanzi_chat: {about: 用中文闲聊，什么都能问, rules: [友善发言, 不要公开他人隐私]}
  hanzi_mods: {about: 版务讨论, access: private}
rooms:
  family: {app: [telegram, instagram, discord], name: 相亲相爱一家人, members: family, hours: free, talk: {family: 36}}
  besties: {app: [telegram, instagram, discord], name: 饭搭子, members: close, hours: free, joins_in: 0.7, talk: {friends: 40}}
  besties_old: {app: [telegram, instagram], name: 饭搭子2.0, members: friend, hours: free, talk: {friends: 12}}
  classmates: {app: [discord, telegram], server: 老同学, name: 闲聊, members: friend, hours: free, talk: {classmates: 16}}
steps:
  - {do: direct, app: [telegram, instagram], with: mom, topic: mom, count: 30, hours: free}
  - {do: direct, app: [telegram, instagram], with: dad, topic: dad, count: 9, hours: free}
  - {do: direct, app: [telegram, instagram], with: siblings, topic: sibling, count: 10, hours: free}
  - {do: direct, app: [telegram, discord], with: close, topic: friend, count: 32, hours: free}
  - {do: direct, app: [instagram, discord, telegram], with: friend, topic: friend, count: 18, hours: free}
  - {do: mail, with: friend, topic: letter, count: 3, hours: free}
  - {do: mail, topic: receipt, count: 30, hours: any, in: 账单}
  - {do: mail, topic: spam, count: 8, hours: any, in: Junk}
  - {do: post, app: [instagram, xiaohongshu], by: a, with: friend, topic: moment, count: 22, hours: any}
  - {do: post, app: [instagram, xiaohongshu], with: friend, topic: moment, count: 7, hours: free}
  - {do: post, app: xiaohongshu, topic: moment, count: 1, hours: free, private: true}
  - {do: post, by: a, topic: tips, count: 12, hours: any, save: 0.15}
  - {do: post, by: a, topic: essay, count: 2, hours: any}
  - {do: post, app: reddit, in: hanzi_chat, by: a, topic: ask, count: 16, hours: any}
  - {do: post, app: reddit, in: hanzi_chat, topic: ask, count: 2, hours: free}
  - {do: event, with: close, guests: 2, count: 12, minutes: 120, hours: free, in: 个人, title: "[约饭|聚餐|和{a}吃饭]：{restaurant}", place: "{restaurant}（{restaurant.street}）"}
  - {do: event, count: 8, minutes: 60, hours: free, private: true, in: 个人, title: "[洗牙|理发|推拿|配眼镜|保洁上门|给家里打电话]"}
  - {do: note, app: [obsidian, notion], topic: home_note, count: 14, hours: free, private: true, in: 生活}
scenes:
  family:
    - "mom: 楼下[老李|张姐|王老师]家添孙子了，{6-8}斤{1-9}两{elder}\nme: [恭喜他们|挺好挺好]，[妈你话里有话|随礼了没]"
    - "dad: 学会用手机[挂号|交电费|买车票]了{elder}\nme: [给老爸点赞|厉害了我的爸]\nmom?: 弄了{2-4}个钟头[还是人家帮的|差点把手机摔了]"
    - "mom: 我们[合唱团|舞蹈队]比赛帮忙投{5-38}号每天能投三票 https://toupiao.example/{10000-99999}\nme: [投了|已投]，妈你[站第几排|这身真精神]"
    - "me: 昨晚梦见吃家里的{dish}了\nmom: [想家了吧|回来就给你做|你爸昨天还念叨你]{elder}"
    - "mom: 今天做了{dish} <<IMG_{1000-9999}.jpg>>\nme: [馋死我了|想回家了|看着就香]，我[今天吃的{lunch}|自己做的{dish}就不是这个味]\ndad?: [盐放多了|我吃了两碗|鱼是我买的，菜是我洗的，{dish}是你妈做的]{elder}"
    - "dad: 【转发】[这{3-9}种食物千万不能隔夜|熬夜的危害，看完吓一跳|医生从不告诉你的{3-9}件事] https://yangsheng.example/a/{10000-99999}\nme: 爸，[这个辟过谣了|这种号都是卖保健品的|少看点这个]{sigh}\ndad?: [宁可信其有|看看没坏处|总之早点睡]{elder}"
    - "dad: 今日步数{11000-23000}{elder}\nme: [厉害|老爸威武|又是第一]，我才{1200-4800}\nmom?: [回来就喊膝盖疼|他就是为了排第一|绕着小区转了{4-9}圈]"
    - "mom: {weekend}你[二姨|大舅|三姑]家办酒，你们回不来我就替你们随了\nme: 好，随多少[我转你|算我的]\nmom: [不用你管|[五百|六百|八百]，不用你给]，[自己攒着|人家还问起你呢]"
    - "mom: 阳台的[月季|茉莉|君子兰|三角梅]开了{3-12}朵{elder} <<IMG_{1000-9999}.jpg>>\nme?: [好看！|养得真好，]比[去年开得多|我那盆强多了]"
    - "me: 给你们买了个{gift}，{weekday+4}左右到\nmom: [又乱花钱|家里什么都有|多少钱买的]\nme: [打折买的|没多少钱]，{gift}到了[记得用|别又收柜子里]"
    - "dad: {city}[明天有雨|要降温|明天风大]，[出门带伞|注意加衣|关好窗户]{elder}\nme: [知道啦|收到|好的爸]，[你比天气预报还准时|你们也注意|我自己都还没看]"
    - "mom: {weekend}晚上视频吧[你爸想你们了|好久没看见你们了]\nme: 好呀，你们那边{dinner_time}[行不|可以吗]\ndad?: [我没说|可以|等我遛完弯]{elder}"
    - "mom: 我和你爸报了个团去{trip}，{4-7}天\nme: 不是购物团吧？[合同拍给我看看|让买东西千万别买]\ndad?: [正规的|你王叔他们去过]，{date+12}出发"
    - "mom: 收拾柜子翻出来的，你{3-9}岁那年 <<老照片{10-99}.jpg>>\nme: [这发型谁给我剪的|妈快撤回|这件衣服我还记得]{sigh}"
    - "mom: 家里{appliance}坏了你爸非要自己修\ndad: [小毛病|快好了]，就是多出来{2-4}个螺丝\nme: 别折腾了，我约个师傅[明天|{weekend}]上门看{appliance}"
    - "dad: 今天钓的，[三|四|两]斤多 <<IMG_{1000-9999}.jpg>>\nmom: [坐了{4-8}个钟头|我看像市场买的|晒得跟炭一样]{elder}"
  mom:
    - "a: [吃饭了吗|吃了没有|今天吃的啥]{elder}\nme: [刚吃完|吃过啦|正吃着呢]，[{lunch}|自己做的{dish}]\na?: [少在外面吃|多吃点青菜|别老对付]，[胃要紧|早点休息|别熬夜]"
    - "a: 给你留了{3-10}斤{parcel}[是你舅拿来的|今年的特别好]你看是寄过去还是等你回来\nme: [太多了妈|上回的还没吃完|先留着吧]，{parcel}[你们自己也吃|给我一半就行]"
    - "me: 妈，{dish}怎么做来着\na: [锅烧热了再放油|东西先洗干净控控水]葱姜爆香然后下锅盐适量火不要太大看着差不多了就行了\nme: [适量是多少|差不多是几分钟]啊{sigh} 我的{dish}已经在锅里了"
    - "a: 手机说内存不足[是不是中毒了|怎么弄]\nme: [没事|别乱点]，是视频存太多了，{weekend}我视频教你删"
    - "a: 你[张|李|刘]阿姨家孩子{date+15}结婚比你还小{1-4}岁\nme: [恭喜恭喜|挺好的|信号不太好]，[妈我先去洗衣服了|咱换个话题|替我道个喜]"
    - "a: 有人打电话说我[医保卡被停了|中了奖|快递丢了要赔我钱]让我按他说的操作\nme: 骗子！！[直接挂|别点链接]，验证码谁要都别给\na: [我没给|我就说要先问问孩子|知道我又不傻]{elder}"
    - "me: 妈你复查结果出来没\na: 出来了[都正常|比上回好]医生让{3-6}个月以后再去你别惦记"
    - "a: 你啥时候回来我好提前晒被子\nme: 想{date+25}左右，[票还没买|得看能不能请下假]\na?: [忙就算了|定了告诉我]，回来给你做{dish}"
    - "a: 这两件哪件好看 <<IMG_{1000-9999}.jpg>>\nme: [左边的|红的|右边那件]，[显年轻|衬你|喜欢就都买，我报销]"
    - "a: 刚才打电话怎么没接\nme: [在洗澡|在路上没听见|静音了]，[咋啦|有事吗妈]\na: 没事就是[问问|按错了|想问你{parcel}还要不要]{elder}"
  dad:
    - "a: 钱够不够花{elder}\nme: [够的爸|够，放心吧]，[刚发工资|你们别省着|我还攒了点]"
    - "me: 爸，药按时吃了没\na: 吃了。今早{122-142}/{76-90}。[勿念|正常|别告诉你妈我喝了一两]"
    - "a: 你妈生日想给她买个{gift}，你在网上帮我看看。先别说\nme: [好嘞|可以啊老爸]，我挑两个{gift}发你选"
    - "me: 爸，{appliance}[一直响|不通电了]咋办\na: 先拔电源，等[5|10|15]分钟再插。不行就找人，别自己拆{elder}"
  sibling:
    - "a: [江湖救急|在不在]，借我{2-9}00，{date+10}还\nme: [先发条语音证明是本人|上回的还了吗|转了，别让妈知道]"
    - "me: 爸妈体检我约了{date+14}，你能陪着去不\na: [能|行，我请个假]，[费用一人一半|要空腹是吧]"
    - "a: 视频会员[密码多少|验证码发我下]，我要看{show}\nme: [又是你把我挤下线|自己开一个能咋的]，{show}[别给我剧透|后面烂尾了]"
    - "a: 妈是不是生我气了\nme: 你{8-20}天没往家打电话了，[你说呢|自己品]"
    - "a: 帮我看看简历 <<简历-改{2-6}.pdf>>\nme: [压到一页|“精通”俩字先删了|照片换一张]，[别的还行|{weekend}细看]"
  friends:
    - "a: 抢到票了！！{date+20}的，[山顶位置|内场|连座]\nb: [啊啊啊啊|什么手速|我连页面都没进去]，[多少钱转你|请受我一拜]"
    - "a: 测了下我居然从[I变E|J变P|F变T]了\nb: [上班上的|你每次测都不一样|这比星座准不了多少]{sigh}"
    - "a: 昨晚说十一点睡，然后刷到了{1-3}点\nb: [我看见你给我点赞了|报复性熬夜，报复的是自己|手机放客厅试试]"
    - "a: 黑的还是米色的，在线等 <<IMG_{1000-9999}.jpg>>\nb: [黑的|米色]，[你不是有件一样的吗|耐脏|显贵]\na?: 好的，[我买了另一件|两件都拿了]{sigh}"
    - "a: 谁生日快到了来着，是不是该订蛋糕了\nb: [你小点声，人在群里|这个群一共就几个人啊]，{restaurant}能自带蛋糕"
    - "a: {weekend}来我家吃火锅，一人带一个菜\nb: 我带[毛肚|虾滑|肥牛|嘴]\nc?: 我带{dish}，[别问为什么|刚学的]"
    - "a: 今天被小朋友叫[叔叔阿姨|老师]了，缓不过来\nb: [接受现实吧|上周有人给我让座|你{2-5}年前就该习惯了]{sigh}"
    - "a: {book}有人看完了吗，我卡在第{3-9}0页\nb: [熬过去就好看了|我拿它盖泡面了|我听的有声书，睡得很香]"
    - "a: {weekend}{restaurant}[约不约|有人吗|冲不冲]，馋{restaurant.dish}好久了\nb: [约|冲|必须的]，{dinner_time}[行吗|我能到]\nc?: [我晚点到|加班，含泪退出]，[给我留点{restaurant.dish}|你们多拍点]"
    - "a: {show}看到第{4-20}集了，[气死我了|哭得眼睛肿了|编剧出来挨打]\nb: [别剧透！|后面更离谱，]我[才看到第{2-3}集|已经二刷了|靠{show#2}缓过来的]"
    - "a: 去{trip}的机票降了！！[走不走|有人心动吗]\nb: [心动，但没假|这个群说去{trip}说了{2-4}年了|你做攻略我就去]{sigh}"
    - "a: 昨天{restaurant}一人{restaurant.price}\nb: [转了|已转]，{restaurant.dish}[我还在回味|下次要点两份]"
    - "a: 我出门了[马上到|还有{2-5}站]\nb: [你说的出门是刚起床吧|发个定位看看|上次你也这么说]，[前面还有{5-30}桌|我们先点了]"
    - "a: {buy}有必要买吗，购物车里躺{2-6}周了\nb: [买！早买早享受|我的已经吃灰了|别买，我的{buy}出给你]\nc?: 等等党永不为奴，{buy}[下个月肯定降|二手一大把]"
    - "a: 今天是想辞职的第{100-900}天\nb: [看一眼余额就好了|辞，去{trip}开民宿|明天还不是准时打卡]{sigh}"
    - "a: 房东要涨{2-6}00{sigh}\nb: [砍一半试试|搬来{area}吧|先说你要搬]，[我去年就这么谈下来的|现在空房多着呢]"
    - "a: 从今天开始减肥，谁叫我吃饭我跟谁急\nb: {weekend}{restaurant}\na: [几点|那从下周开始|{restaurant.food}不算]{sigh}"
    - "a: 相亲回来了，对方聊了[40|50|90]分钟[基金|前任|自己的创业计划]\nb: {haha} [饭好吃吗|展开说说|没事，下一个更好]"
    - "a: 第一次做{dish}，[给点鼓励|猜猜这是啥] <<IMG_{1000-9999}.jpg>>\nb: [锅还好吗|看着居然不错|能看出来生前是{dish}]{sigh}"
    - "a: 剪头发翻车了，我说修一下，他理解成了{5-15}厘米\nb: [无图无真相|Tony的一点点你也敢信|没事，俩月就长回来了]{sigh}"
    - "a: {area}新开了个[展|市集|书店|livehouse]，{weekend}去逛逛？\nb: [可|好呀|下午可以，上午起不来]，逛完去{restaurant}"
    - "a: 家人们谁懂啊，[坐反了{3-8}站才发现|钥匙锁屋里了|外卖填成公司地址了]\nb: {haha} [是你能干出来的事|这个月第{2-4}回了吧|心疼你三秒]"
  classmates:
    - "a: 翻到一张毕业照 <<IMG_{1000-9999}.jpg>>\nb: [那时候头发真多|第{2-4}排那个是我？|求别放大]{sigh}"
    - "a: {date+30}前后聚一次？在{city}的举个手\nb: [🙋|我在|我尽量]，[别又只剩三个人|订{restaurant}吧|能带家属不]"
    - "a: 学校后门那家{lunch}关了\nb: [啊？？|爷青结]，我吃了[四年|整整三年]的{lunch}"
    - "a: 有没有人认识做[法务|留学|装修|保险]的，想咨询点事\nb: 我有个[同事|表姐|师兄]就是，[私你|回头推给你]"
    - "a: 报个喜，[领证了|当爸妈了|论文终于过了|上岸了]\nb: 恭喜{a}！！[🎉|请客请客|太不容易了]"
    - "a: 晚上有人开黑吗，{2-4}缺1\nb: [等娃睡了|来，先说好我很菜|更新包还有{5-30}个G]"
  friend:
    - "a: 你上次说的那家{restaurant.food}叫啥来着\nme: {restaurant}，在{restaurant.street}，[必点|一定要点]{restaurant.dish}"
    - "me: 到家[没|了吗|说一声]\na: [到啦|刚进门|刚到]，[今天好开心|撑得睡不着|下次换我请]{smile}"
    - "a: [这不就是你|笑死，像不像你|快看] https://video.example/v/{100000-999999}\nme: {haha} [有被冒犯到|谁在我家装了监控|看了{3-8}遍]"
    - "a: {weekend}得鸽你了，[临时加班|感冒了|家里来人]😭\nme: [没事没事|行吧|记账上了]，[改下周|你先忙|欠我一杯{drink}]"
    - "a: [睡了吗|有空吗]，[心里有点堵|想找人说说话]\nme: [在呢|没睡]，[打电话还是打字|要安慰还是要建议|咋了，慢慢说]\na?: [就是工作那点破事|跟家里吵了一架]，[说出来好多了|我打给你吧]"
    - "me: 你那本{book}还在我这\na: [我说怎么找不着了|不急|送你了]，[好看吧|看完换{book#2}给你]"
    - "me: 面试[咋样|怎么样了|顺利吗]\na: [聊了[40|50|90]分钟|感觉还行|一言难尽]，[让我回去等通知|{date+4}还有一轮]"
    - "a: 我在{area}，你是不是住附近\nme: [对！|不远，]等我[10|15|20|30]分钟，[请你喝{drink}|我洗个头]"
    - "a: {date+9}的[脱口秀|话剧|演唱会]多一张票，来不来\nme: [来！|要要要，|我看下日程，][多少钱转你|几点开场|先给我留着]"
    - "me: 求推荐靠谱的[牙医|搬家师傅|理发师|保洁]\na: {area}有一个我一直找的，[不推销|话少活好|就是难约]，等下发你"
    - "a: 送长辈啥好，预算{3-9}00\nme: {gift}，[我爸妈天天用|实用不出错]，别买{gift#2}，[会被收起来|我踩过雷]"
    - "me: {trip}你是不是去过，住哪儿方便\na: [住老城里|别住景区边上]，{2-5}天够了，攻略给你 <<{trip}攻略.pdf>>"
    - "a: 我下个月搬家，{buy}你要不要\nme: [要！|白送吗，那要，]{weekend}去拿，顺便帮你打包"
    - "me: 刚路过{area}，想起咱俩那年[淋成落汤鸡|没赶上末班车|排了三小时队]\na: [都{3-8}年了|你还记得啊]，[找时间再去一趟|那会儿真有劲]"
  letter:
    - {title: "{trip}的照片", talk: "a: 拖了这么久终于修完了，一共{60-300}张，原图在这里：https://pan.example/s/{10000-99999} ，七天有效。\nme: 存好了。最后一天傍晚那张我要洗出来。"}
    - {title: "帮忙看看这份材料", talk: "a: 聊天软件传文件老过期，发你邮箱了。主要看看通不通顺，不用给我留面子。<<个人陈述.docx>>\nme: 改了{8-30}处，都开了修订。第二段的故事很好，建议挪到开头。"}
    - {title: "好久不见", talk: "a: 突然想正经写封信。\n\n  我搬家了，房子小了一点，但窗外有棵很大的树。{appliance}是坏的，房东说下周来修，已经说了三个下周。工作还是老样子，只是不知不觉成了组里最老的人，新来的小朋友管我叫老师。\n\n  你推荐的{book}我看完了，后劲很大。想起上学那会儿我们在操场一圈一圈地走，什么都没有，又好像什么都来得及。\n\n  你呢，还在{org}吗？说好的{trip}，今年真的去吧。\nme: 看了两遍。还在，忙，但不算坏。新地址给我，寄点东西给你暖房。{trip}我来订票，这回谁也不许鸽。"}
  receipt:
    - {sender: "好物集 <order@haowuji.example>", title: "你的{buy}已发货", text: "订单{100000000-999999999}已发货，预计{date+3}送达，实付{69-899}{cur}。\n\n物流：https://haowuji.example/t/{100000-999999}"}
    - {sender: "汇川银行 <bill@huichuan.example>", title: "信用卡电子账单（{iso}）", text: "尊敬的{me.name}：\n\n您尾号4417的信用卡本期应还{900-6800}.{10-99}{cur}，到期还款日{date+18}。"}
    - {sender: "快点出行 <trip@kuaidian.example>", title: "{date}行程单", text: "{area}至{area#2}，用时{12-55}分钟，合计{16-78}{cur}。<<行程单.pdf>>"}
    - {sender: "有位 <book@youwei.example>", title: "订座成功：{restaurant}", text: "{date+3}晚上{dinner_time}，{2-6}位，{restaurant}（{restaurant.street}）。座位保留15分钟。"}
    - {sender: "橙子视频 <vip@chengzi.example>", title: "会员即将自动续费", text: "你的会员将于{date+5}自动续费。你在追的{show}已更新至第{6-30}集。"}
    - {sender: "{city}社区图书馆 <notice@library.example>", title: "借阅即将到期", text: "你借的{book}将于{date+4}到期，可在线续借一次。预约的{book#2}已到馆。"}
  spam:
    - {sender: "财务部 <butie@caiwu-notice.example>", title: "关于领取个人补贴的通知（最后一天）", text: "您有一笔{1000-4999}元补贴未申领，请立即登记银行卡信息，逾期视为放弃：https://caiwu-notice.example/{1000-9999}"}
    - {sender: "邮箱管理员 <admin@mai1-safe.example>", title: "您的邮箱即将停用", text: "系统升级，请在[12|24|48]小时内验证帐号密码，否则邮件将被清空。https://mai1-safe.example/v/{1000-9999}"}
    - {sender: "王老师 <ke@baofu.example>", title: "0基础副业，月入过万", text: "每天[10|15|20|30|40]分钟，在家就能做！仅剩{2-9}个名额，回复TD退订。"}
  moment:
    - {title: "{weekend}在{area}乱逛", place: "{area}", tags: [citywalk, 日常], text: "没做攻略，走了{12-26}000步，[最好的风景都在拐错的路上|最后败给一杯{drink}|晒到太阳就算赢]☀️", talk: "b: [好会拍|这个光绝了|怎么不叫我]，这是{area}哪条街\na>: [就车站后面那条|我也说不清，瞎走的|{restaurant}旁边那条]，[下次带你|很好找|记得穿平底鞋]"}
    - {title: "{month}碎片", tags: [plog], text: "看完了{book}，学会了{dish}，[早睡成功{2-5}次|买了{buy}|见了想见的人]。普通的日子也要记一下。", talk: "b?: 图{2-4}[好可爱|求原图|是哪里]{smile}\nc?: {book}[好看吗|我也在看]"}
    - {title: "从{trip}回来了", place: "{trip}", tags: [旅行, "{trip}"], text: "{3-6}天，胖了{2-5}斤。[人已到工位，魂还没回来|没去景点，光在菜市场转了|已经在看下一趟的票]。", talk: "b: {trip}[人多吗|适合带爸妈吗|要租车吗]\na>: {trip}[错峰去就还好|看你怎么玩|挺省心的]，[细节私你|回头写个攻略]"}
    - {title: "今日下厨：{dish}", tags: [一人食, 在家做饭], text: "做饭[40|50|90]分钟，吃饭十分钟，洗碗不想动。[卖相一般但真的香|我妈看了照片沉默了|明天的便当也有了]🍚", talk: "b?: [碗已备好|地址发我|出息了]，{dish}[给我留一口|我只会点外卖]"}
  tips:
    - {title: "{buy}用了{3-11}个月，说实话", tags: [真实测评, 好物分享], text: "自己买的。头一个月天天用，现在[一周两三次|还是离不开|主要负责落灰]。基础款就够，多出来的功能一次没碰过。", talk: "b: [谢谢，省钱了|刚下单就刷到]，{buy}[好打理吗|占地方吗]\na?>: [还行|比想的麻烦]，建议先收个二手的试试"}
    - {title: "{trip}{3-5}天不赶路版攻略", place: "{trip}", tags: [旅行攻略], text: "D1 到了先睡觉，傍晚逛老街\nD2 早市＋博物馆（记得预约）\nD3 包车去周边\n剩下的时间发呆。人均{18-45}00，不含往返。车站门口拉客的别理。", talk: "b?: 本地人认证，{trip}就该这么玩\nc?: [码住|蹲个住宿]，{date+20}去"}
    - {title: "租房{3-9}年的血泪经验", tags: [租房, 避坑], text: "1️⃣白天晚上各看一次\n2️⃣{appliance}当场开机试\n3️⃣入住前全屋录视频\n4️⃣谁修、押金怎么退，写进合同\n我在{area}被扣过{5-20}00，别学我。", talk: "b: 补充：[看看楼下是不是饭馆|试一下水压|问清楚隔壁住的谁]\na?>: 对对对，我在{area}就吃过这个亏"}
  essay:
    - title: 来{city}第{5-9}年，我不想逃了
      tags: [生活感悟, "{city}"]
      text: |
        刚来的时候住在{area}一间朝北的小屋，行李箱摊开就没地方下脚。那时候逢人就说，我就待两年，攒点经验就走。

        因为“反正要走”，我什么都凑合。不买好一点的锅，不办任何年卡，墙上不钉钉子，连朋友都交得很节制。每年续租都要纠结一遍，每次跟家里打电话都说快了快了。

        转折是去年发烧，半夜一个人去看急诊。第二天楼下小店的老板娘问我，昨天怎么没来？我说病了。她没接话，往袋子里多塞了个鸡蛋。我拎着那个袋子在路边站了很久，发现原来这里已经有人会注意到我没出现。

        后来我买了那口锅，又买了{buy}。学着做{dish}，{weekend}叫人来家里吃饭，椅子不够就坐地上。工作没有变轻松，房租照样涨，我也还是不知道五年后会在哪儿。只是不再把现在当成正式生活开始之前的候车室了。

        写给同样在“暂住”的你：可以走，也可以留，但今天的饭要好好吃。
      talk: "b: 候车室那句看哭了，我在{city}第{2-6}年\na>: 抱抱，先从买口锅开始\nc?>: 已经回老家的路过，回来也挺好，怎么选都行"
    - title: 带爸妈去{trip}，我学会了闭嘴
      tags: [带父母旅行, "{trip}"]
      text: |
        出发前我做了{6-12}页攻略，精确到几点在哪个机位拍照。第一天就吵了：我订的餐厅他们嫌贵，我叫的车他们说走走就到，我说来都来了，我爸说还不如家门口的公园。

        晚上我躲在酒店卫生间生闷气，听见我妈在外面给我姨发语音，声音压得很低：“孩子安排得可好了，住的地方还有浴缸，就是让她花太多钱了。”

        第二天我把攻略关了。他们六点醒，我就跟着去逛早市；我爸在桥头看人下棋看了四十分钟，我就在旁边吃了两个饼；我妈要举着丝巾拍照，我蹲下来给她拍了{80-200}张。那天什么景点都没去，是他们笑得最多的一天。

        几条实用的：
        ① 价格一律报三分之一，或者说公司发的券
        ② 一天只排一件事，午觉不能省
        ③ 常吃的药放随身包
        ④ 多录视频，比照片值

        回来以后我爸把头像换成了那座桥。他还是说，没啥好玩的。
      talk: "b: 全国统一的爸{sigh} 我爸从{trip#2}回来也这么说，然后跟邻居讲了半年\nc?>: “公司发的券”我已经用了{3-6}年了"
  ask:
    - {title: "{city}有什么适合带父母去的馆子？", text: "预算不高，最好在{area}附近，别太吵。{restaurant}已经去过了。", talk: "b: {restaurant#2}，点{restaurant#2.dish}。\nc>: 附议{restaurant#2}，不过{weekend}要早点去。\na?>: 订好了，{thx}！"}
    - {title: "{appliance}用了{5-12}年，修还是换？", text: "师傅上门看了一眼，说{appliance}[主板坏了|配件停产了|得大修]，报价快赶上半台新的。", talk: "b: 超过一半就换，{appliance}修完这里坏那里。\nc?>: 先多问一家，我上次其实只是[插座坏了|滤网堵了]。\na*>: 更新：[换了|修好了|房东答应出钱了]，谢谢各位。"}
    - {title: "工作{3-9}年了，你们是怎么交新朋友的", text: "除了同事，一周说话最多的人是快递员。不是抑郁，就是觉得有点太安静了。", talk: "b: 找一件每周固定时间做的事，脸熟{2-4}个月自然就聊上了。\nc>: 对，关键是重复见面。[我是打球认识的|我靠遛狗|读书会也行]。"}
    - {title: "有人看过{show}吗，值得追完吗", text: "看到第{3-9}集，节奏有点慢。", talk: "b: {show}[前面都是铺垫，再忍两集|后面更慢，快跑|开1.5倍速刚好]。\nc?>: 不如看{show#2}。"}
  home_note:
    - {title: "读{book}", text: "{date}读完，{3-5}星。\n\n[前一百页很闷，后面停不下来。|句子很好，故事没记住。|想给家里打个电话。]下一本：{book#2}。\n\n#读书"}
    - {title: "{date}这周", text: "## 吃\n- {dish}\n- {dish#2}\n\n## 办\n- [ ] 报修{appliance}\n- [x] 下单{buy}\n- [ ] 给家里打电话"}
    - {title: "{trip}计划", text: "{3-6}天，预算{3-7}000。避开节假日，{date+25}前订票。\n\n#旅行"}
    - {title: "想吃的店 {iso}", text: "- {restaurant}：{restaurant.street}，{restaurant.dish}\n- {restaurant#2}：人均{restaurant#2.price}\n\n#吃"}
