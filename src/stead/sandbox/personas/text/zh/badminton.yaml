version: 1
words:
  court: 飞羽球馆 | 晨光体育馆 | 悦动羽毛球馆 | 老厂房球馆 | 星河运动中心
  stroke: 反手高远 | 网前搓球 | 杀球 | 后场步法 | 平抽挡 | 发小球 | 接杀 | 勾对角
  sore: 小腿 | 肩膀 | 膝盖 | 手腕 | 腰
  kit: 手胶 | 球鞋 | 护膝 | 备用拍 | 球包
  evening: 周二晚上 | 周四晚上 | 周五下班 | 周六下午 | 周日上午
steps:
  - {do: post, by: a, topic: badminton_post, count: 14, hours: any}
  - {do: post, with: friend, topic: badminton_post, count: 4, hours: free}
  - {do: event, with: friend, guests: 3, count: 8, minutes: 120, hours: free, in: 个人, title: "[羽毛球|打球🏸|双打]", place: "{court}{1-12}号场"}
  - {do: note, app: [obsidian, notion], in: 羽毛球, count: 7, hours: free, private: true, title: "{date}练球", text: "{court}，练{stroke}。教练说[击球点太靠后|握拍太紧|启动慢半拍]。\n\n下次：{stroke#2}，多球{3-6}组。{sore}有点酸。\n\n#羽毛球"}
scenes:
  badminton:
    - "a: {evening}{court}，订了{1-12}号场，[还差{1-3}个|来的扣1|有人吗]\nb: [1|算我一个|来]，[球我带|可能晚到[10|15|20|30]分钟|求轻虐]\nc?: [这次鸽了|我不行]，{sore}还没好{sigh}"
    - "a: 球又涨价了，一筒{95-160}{sigh}\nb: [比金子还保值|打不起了|以后打秃了再换]，[拼一箱吧|我还囤了{2-6}筒]"
    - "a: 上次场地加球一人{28-65}，[转我就行|接龙转账]\nb: [已转|转了|给了]，[{a}辛苦|下回我来订|{evening}继续]"
    - "a: 打完第二天{sore}[直接废了|不是自己的了|疼醒了]\nb: [让你不拉伸|{sore}疼别硬撑|人菜瘾大说的就是咱们]{sigh}"
    - "a: {stroke}到底怎么练啊，[看了{10-40}个视频还是不会|一打比赛就变形]\nb: [眼睛会了手不会|先把握拍放松|多半是脚没到位]，{evening}我给你喂球"
    - "a: 谁的{kit}落在{court}了\nb: [我的|啊是我的]，[先放你那|下次帮我带上]，{thx}"
    - "a: 线又断了，[你们都拉多少磅|哪里穿线快]\nb: 我{23-27}磅，{court}前台就能穿，[隔天取|手工费{15-30}]"
    - "a: 昨天被一个大爷打了21比{3-9}，[他全程没跑|人家还穿着布鞋]\nb: {haha} [球馆三大惹不起|戴护膝的大爷不能惹|落点才是王道]"
    - "a: {court}{evening}的场[秒没|又没抢到]\nb: 试试{court#2}，[灯有点晃眼|贵{10-30}块|远是远了点]但是有空场"
    - "a: 看我这个{stroke} <<VID_{1000-9999}.mp4>>\nb: [有那味了|这球绝绝子|帅是帅，出界了]，[{a}偷偷报班了吧|下次跟我搭]"
  badminton_post:
    - {title: "{stroke}终于开窍了🏸", tags: [羽毛球, 羽毛球教学], text: "卡了{2-8}个月，教练一句话点醒：[别抡胳膊，用手指|先到位再出手|击球前一直是松的]。\n每次打球前先练[10|15|20|30]分钟{stroke}，三周就有感觉了。", talk: "b: [脑子会了|收藏了等于会了]，能出一期{stroke#2}吗\na>: [安排|在拍了]，不过我{stroke#2}也一般{sigh}"}
    - {title: "{court}测评", place: "{court}", tags: [羽毛球, 球馆], text: "{6-16}片场，[地胶很新|层高够|灯不刺眼]，晚场一小时{60-140}。缺点是[没淋浴|不好停车|有侧风]，{evening}基本靠抢。", talk: "b: {court}[有散客局吗|能租拍吗]\na>: 有的，[问前台就行|{evening}人最多]"}
    - {title: "给羽毛球新手的大实话", tags: [羽毛球, 运动日常], text: "1. 钱先花在鞋上，不是拍子上\n2. 不热身，{sore}迟早找你算账\n3. {stroke}比重杀好使\n4. 固定搭子比什么都难找", talk: "b?: 第二条是真的，{sore}已经歇了{2-6}周{sigh}"}
    - {title: "找球搭子｜{evening}", place: "{court}", tags: [羽毛球搭子], text: "常驻{court}，水平[能拉高远|中羽二级|菜但不鸽]，费用AA。打完可以一起吃{lunch}。", talk: "b: [举手|蹲一个]，球龄{3-18}个月可以吗\na>: [来|可以呀]，{evening}见"}
