version: 1
id: demo-zh
language: zh
summary: 林晓雨，北京一家软件公司的产品经理，爱打羽毛球，养一只猫。十四个应用都有。
seed: 8101
timezone: Asia/Shanghai
now: 2026-05-13 10:20:00
holidays: [2026-01-01, 2026-01-02, 2026-02-16, 2026-02-17, 2026-02-18, 2026-02-19, 2026-02-20, 2026-02-23, 2026-04-06, 2026-05-01, 2026-05-04, 2026-05-05]
profile: 我叫林晓雨，在北京的云帆科技做产品经理，直属领导是王海峰。每周打羽毛球，喜欢到处找好吃的，家里有只猫叫年糕。
organisation: 云帆科技
domain: yunfan.example
apps: [slack, lark, xiaohongshu, reddit, instagram, telegram, discord, wecom, gmail, email, notion, obsidian, google-calendar, contacts]
mailboxes:
  work: {app: gmail, address: lin.xiaoyu@yunfan.example, for: [colleague, client, vendor]}
  personal: {app: email, address: xiaoyu0316@youxiang.example, for: [family, friend, stranger]}
habits: {working_hours: [09:30, 18:30], meeting_minutes: 30, sign_off: "祝好\n林晓雨", told: [working_hours]}
banks: [office, desk, home, food, mainland, software, badminton, cat]
words: {cat: 年糕}

people:
  me: {name: 林晓雨, called: 晓雨, handle: lin.xiaoyu, team: 产品部, title: 产品经理, manager: wang_haifeng, screen_name: 小雨今天挥拍了吗🏸, birthday: 1994-03-16, address: 北京市朝阳区青杨路18号院3号楼602}
  shen_lan: {name: 沈岚, called: 沈总, nicknames: [沈总], handle: shen.lan, team: 管理层, title: CEO, role: owner}
  wang_haifeng: {name: 王海峰, called: 王总, nicknames: [王总, 峰哥], handle: wang.haifeng, team: 产品部, title: 产品总监, manager: shen_lan, role: admin, circles: club, birthday: 1983-11-08}
  zhang_wei_dev: {name: 张伟, called: 老张, nicknames: [老张], handle: zhang.wei, team: 研发部, title: 研发经理, manager: shen_lan, circles: [makers, launch, club], notes: 研发的张伟。周三下午不排会。}
  zhang_wei_sales: {name: 张伟, called: 伟哥, handle: wei.zhang, team: 销售部, title: 大客户经理, manager: shen_lan, circles: launch, notes: 销售的张伟。常出差，打电话比发消息快。}
  zhang_wei_design: {name: 章薇, called: 薇薇, nicknames: [薇薇, Vivi], handle: vivi.zhang, team: 设计部, title: 设计负责人, manager: shen_lan, circles: [launch, players], birthday: 1993-05-20, notes: 不吃香菜。}
  li_mingzhe: {name: 李明哲, called: 小李, nicknames: [小李], handle: mingzhe.li, team: 产品部, title: 数据分析师, manager: wang_haifeng, circles: [peers, players]}
  zhao_yiming: {name: 赵一鸣, called: 一鸣, handle: zhao.yiming, team: 研发部, title: 资深后端工程师, manager: zhang_wei_dev, circles: [makers, launch, players]}
  chen_jing: {name: 陈静, called: 静姐, nicknames: [静姐], handle: chen.jing, team: 人事部, title: 人事总监, manager: shen_lan, role: admin, circles: [hr, club]}
  sun_yue: {name: 孙悦, handle: yue.sun, team: 财务部, title: 财务经理, manager: shen_lan, circles: finance}
  gao_lei: {name: 高磊, handle: gao.lei, team: 产品部, title: 产品经理, manager: wang_haifeng, left: -45, notes: 三月底离职，他的客户交接给我了。}
  zhou_min: {name: 周敏, called: 周经理, nicknames: [周经理], handle: zhou.min, relation: client, organisation: 远洲物流, domain: yuanzhou.example, title: 信息部经理, notes: 重要的事要发邮件，她要留底。}
  wang_jianguo: {name: 王建国, called: 王总, nicknames: [王总], handle: wang.jianguo, relation: client, organisation: 康禾医药, domain: kanghe.example, title: 副总经理}
  daniel: {name: Daniel Reed, relation: vendor, language: en, organisation: Northlight Research, domain: northlight.example, title: Research Partner, timezone: Europe/London}
  mom: {name: 刘桂芳, called: 妈, nicknames: [妈妈, 老妈], handle: liu.guifang, screen_name: 花开富贵, relation: family, birthday: 1966-06-02, address: 山东省济南市历下区柳泉巷27号}
  dad: {name: 林德顺, called: 爸, nicknames: [爸爸, 老爸], handle: lin.deshun, screen_name: 宁静致远, relation: family, birthday: 1964-10-12, notes: 血压高，少盐。}
  lin_xiaofeng: {name: 林晓峰, called: 晓峰, nicknames: [弟弟], handle: xiaofeng.lin, relation: family, circles: siblings, birthday: 1999-01-14, notes: 我弟。对虾过敏。}
  tang_guo: {name: 唐果, called: 糖糖, nicknames: [糖糖], handle: tang.guo, relation: friend, circles: [close, court_friends], birthday: 1994-05-24, address: 北京市海淀区银杏路90号}
  he_chuan: {name: 何川, called: 大川, nicknames: [大川], handle: chuan.he, relation: friend, circles: [close, court_friends]}
  xu_nuo: {name: 许诺, called: 诺诺, nicknames: [诺诺], handle: xu.nuo, relation: friend, circles: close, notes: 大学室友。}

rooms:
  team: {app: lark, name: 产品群, about: 产品部日常, members: team, talk: {team: 70, trade: 10}}
  review: {app: lark, name: 产品评审群, about: 评审材料提前一天发, members: [team, launch], talk: {trade: 18, team: 10}}
  with_clients: {app: lark, name: 产品群(含客户), about: 有客户在，注意措辞, members: [team, zhou_min, zhang_wei_sales]}
  product: {app: slack, name: 产品研发, about: 产品和研发对进度, members: [team, launch], talk: {team: 30}}
  players: {app: slack, name: 羽毛球搭子, about: 约球、AA、互相嘲笑, members: players, hours: any, joins_in: 0.6, talk: {badminton: 18}}
  club: {app: slack, name: 羽毛球俱乐部, about: 公司羽毛球俱乐部，王总带队, members: [club, players], talk: {badminton: 7}}
  court_guests: {app: slack, name: 羽毛球搭子-外部球友, about: 和公司外的朋友约球, members: [players, court_friends], hours: any, joins_in: 0.6, talk: {badminton: 9}}
  yuanzhou: {app: slack, name: 项目-远洲, about: 远洲物流调度看板, members: [launch, wang_haifeng]}
  kanghe: {app: lark, name: 康禾项目组, about: 康禾医药单点登录, members: [launch, li_mingzhe], private: true}

projects:
  - {story: delivery, start: -34, room: yuanzhou, cast: {client: zhou_min, lead: zhao_yiming, second: zhang_wei_design}, words: {project: 远洲调度看板, price: 36万, new_price: 41.5万, extra: 司机实时位置, risk: 他们的调度数据要隔天才同步}}
  - {story: delivery, start: -88, room: kanghe, cast: {client: wang_jianguo, lead: zhang_wei_dev, second: zhang_wei_sales}, words: {project: 康禾单点登录, price: 15万, new_price: 17.2万, extra: 审计日志导出, risk: 他们的安全评审一走就是三周}}

steps:
  - {do: chat, in: with_clients, with: zhou_min, topic: shared, count: 9}
  - {do: chat, in: product, day: -40, talk: "gao_lei: 跟大家说一声，我做到月底就走了，手上的客户交给晓雨。这三年谢谢各位，江湖再见\nme: 磊哥常回来吃饭😭"}
  - {do: direct, app: slack, with: zhang_wei_sales, day: -6, talk: "a: 晓雨，你问的那个接口我真不懂，你是不是要找研发的张伟😂\nme: 啊啊啊又发错了，不好意思伟哥"}
  - {do: mail, with: daniel, day: -8, title: Interview schedule, talk: "daniel: We have eight interviews booked for next week. Would you like to sit in on any of them?\nme: Yes please, the two on Tuesday. Could you send the recordings of the rest?"}
  - do: post
    app: xiaohongshu
    day: -1
    time: 21:40
    hours: free
    title: 打羽毛球一年，第一次赢比赛🏸
    text: 今晚在飞羽球馆打双打积分赛，决胜局 17:20 落后，连追五分赢了！！最后一球是练了三个月的反手过渡，落地那一下手都在抖。去年这时候我连高远球都打不到底线。谢谢搭子不嫌弃，下周继续💪
    place: 飞羽球馆
    tags: [羽毛球, 运动日常, 下班后的生活]
    talk: |
      b: 姐妹太燃了！是报班了还是自己练的呀
      me>: 上了二十节小班课，剩下的全靠被虐
  - do: mail
    day: -1
    time: 15:12
    in: 客户
    unread: true
    title: 调度员培训时间确认
    talk: |
      zhou_min: 看板上线前，我们想给14位调度员集中做一次培训。{date+6}或{date+8}上午，你们哪天方便？

        我周五之前要把排班表发下去，麻烦尽快给个答复。
  - {do: event, day: -1, time: 19:00, hours: free, minutes: 120, in: 个人, with: players, guests: 3, title: 双打积分赛🏸, place: 飞羽球馆}
  - {do: event, day: 0, time: 11:00, with: launch, guests: 4, title: 远洲看板进度同步, place: 峨眉会议室}
  - {do: event, day: 0, time: 15:00, with: zhang_wei_design, by: a, minutes: 45, title: 新手引导设计评审, place: 青城会议室}
  - {do: event, day: 1, time: 10:30, with: [wang_haifeng, li_mingzhe], guests: 2, title: 三季度规划初稿, place: 泰山会议室}
  - {do: event, day: 1, time: 16:30, with: daniel, title: 海外用户访谈结果, place: "https://meet.example/northlight"}
  - {do: event, app: lark, day: 0, time: 17:00, with: team, by: a, guests: 5, minutes: 60, title: 审批流改版需求评审, place: 黄山会议室}
  - {do: event, app: lark, day: 1, time: 14:00, with: zhao_yiming, title: 权限中心排期, place: 武夷会议室}
  - {do: chat, in: court_guests, day: 0, time: 09:46, talk: "tang_guo: 下次能带我表妹吗，她自己有拍子\nme: 来呀，订好场我在群里说"}
  - {do: chat, in: club, day: 0, time: 09:55, talk: "wang_haifeng: 公司羽毛球赛的经费批了，6000。晓雨帮忙问两家球馆的报价\nme: 收到，周五前给您"}
  - {do: chat, in: players, day: 0, time: 10:04, talk: "zhao_yiming: 还在回味昨晚那个决胜局，有照片没\nme: 我昨晚写了篇小红书，等下转过来\nzhang_wei_design: 快发快发🙏"}
