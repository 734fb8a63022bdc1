version: 1
id: wanqing-events
language: zh
summary: 顾婉清，上海一家会展公司的项目经理，爱徒步，儿子上二年级。工作用 Gmail，家里用 IMAP 邮箱。
seed: 8404
timezone: Asia/Shanghai
now: 2026-03-26 09:50:00
holidays: [2026-01-01, 2026-01-02, 2026-02-16, 2026-02-17, 2026-02-18, 2026-02-19, 2026-02-20, 2026-02-23]
profile: 我是顾婉清，同事也叫我 Grace，在上海博澜会展做项目经理，向徐立汇报。先生陆鸣，儿子小满。周末有空就去爬山。
organisation: 博澜会展
domain: bolan.example
apps: [lark, wecom, gmail, email, google-calendar, contacts, telegram, xiaohongshu, notion]
wide: [notion]
mailboxes:
  work: {app: gmail, address: grace.gu@bolan.example, for: [colleague, client, vendor]}
  personal: {app: email, address: wanqing88@youxiang.example, for: [family, friend, stranger]}
habits: {working_hours: [09:00, 18:00], meeting_minutes: 40, sign_off: "Best,\n顾婉清 Grace", told: [working_hours, language]}
banks: [office, desk, home, food, mainland, events, hiking, parenting]
words: {city: 上海, area: 徐家汇 | 静安寺 | 五角场 | 前滩 | 古北 | 愚园路, kid: 小满, room: 外滩 | 豫园 | 龙华 | 佘山 | 枫泾, lunch: 生煎 | 辣肉面 | 小馄饨 | 菜饭 | 麻辣烫 | 轻食 | 排骨年糕}

people:
  me: {name: 顾婉清, called: Grace, nicknames: [Grace], handle: grace.gu, team: 项目部, title: 高级项目经理, manager: xu_li, screen_name: 小满妈在山里, birthday: 1988-12-02, address: 上海市长宁区梧桐里88弄3号902}
  sheng_hong: {name: 盛虹, called: 盛总, nicknames: [盛总], handle: sheng.hong, team: 管理层, title: 总经理, role: owner}
  xu_li: {name: 徐立, called: 徐总, nicknames: [徐总, Leo], handle: leo.xu, team: 项目部, title: 项目总监, manager: sheng_hong, role: admin}
  xu_li_sales: {name: 许丽, called: Lily, nicknames: [Lily], handle: xu.li, team: 招商部, title: 招商总监, manager: sheng_hong, circles: [makers, launch]}
  wang_lei_site: {name: 王磊, called: 老王, nicknames: [老王], handle: wang.lei, team: 现场运营部, title: 现场总监, manager: sheng_hong, circles: [makers, launch], notes: 管搭建的王磊。}
  wang_lei_junior: {name: 王磊, called: 小王, nicknames: [小王], handle: lei.wang, team: 项目部, title: 项目执行, manager: xu_li, circles: peers, notes: 去年校招来的。}
  qian_duo: {name: 钱朵, called: Dora, nicknames: [Dora], handle: dora.qian, team: 项目部, title: 活动策划, manager: xu_li, circles: [peers, launch], birthday: 1995-04-02}
  shi_jun: {name: 施俊, handle: shi.jun, team: 项目部, title: 项目经理, manager: xu_li, left: -33, notes: 跳槽去甲方了。}
  yao_yuan: {name: 姚远, called: 姚秘书长, nicknames: [姚秘], handle: yao.yuan, relation: client, organisation: 江南烘焙协会, domain: jnhongbei.example, title: 秘书长}
  jin_lu: {name: 金璐, called: 金总, handle: lu.jin, relation: client, organisation: 澄光医疗, domain: chengguang.example, title: 市场总监}
  marta: {name: Marta Keller, relation: client, language: en, organisation: Alpen Ovens, domain: alpenovens.example, title: Export Manager, timezone: Europe/Zurich}
  spouse: {name: 陆鸣, called: 老陆, nicknames: [老公, 老陆], handle: lu.ming, relation: family, birthday: 1986-04-11}
  mom: {name: 沈美娟, called: 妈, nicknames: [姆妈], handle: shen.meijuan, relation: family, birthday: 1962-05-15, address: 江苏省南通市崇川区桂花弄16号}
  dad: {name: 顾永年, called: 爸, nicknames: [爸爸], handle: gu.yongnian, relation: family, notes: 血糖高，别买甜的。}
  gu_wanyi: {name: 顾婉仪, called: 婉仪, nicknames: [妹妹], handle: wanyi.gu, relation: family, circles: siblings}
  fei_fan: {name: 费凡, called: 凡凡, nicknames: [凡凡], handle: fei.fan, relation: friend, circles: close}
  tao_ran: {name: 陶然, called: 桃子, nicknames: [桃子], handle: ran.tao, relation: friend, circles: close}
  ni_hong: {name: 倪虹, handle: ni.hong, relation: friend, circles: close}

rooms:
  team: {app: lark, name: 项目一部, members: team, talk: {team: 90, trade: 12}}
  bakery: {app: lark, name: 烘焙展2026, members: [launch, xu_li]}
  bakery_shared: {app: lark, name: 烘焙展2026(含主办方), members: [launch, yao_yuan]}
  bakery_old: {app: lark, name: 烘焙展2025, members: [launch, shi_jun], archived: -110, talk: {trade: 5}}
  chengguang: {app: lark, name: 澄光经销商大会, members: launch, private: true}

projects:
  - {story: delivery, start: -22, room: bakery, cast: {client: yao_yuan, lead: wang_lei_site, second: xu_li_sales}, words: {project: 江南烘焙展, price: 120万, new_price: 138万, extra: 现场比赛区, risk: 场馆的用电额度带不动那么多烤箱}}
  - {story: delivery, start: -84, room: chengguang, cast: {client: jin_lu, lead: qian_duo, second: wang_lei_site}, words: {project: 澄光经销商大会, price: 45万, new_price: 49万, extra: 线上直播, risk: 年底酒店宴会厅很难订}}

steps:
  - {do: chat, in: bakery_shared, with: yao_yuan, topic: shared, count: 9}
  - {do: mail, day: -2, time: 16:30, in: 客户, title: Power for our stand, talk: "marta: We are bringing two deck ovens, 18 kW each. Can stand B12 take that?\nme: Not as it is. I have asked the venue for a second line and will confirm by Friday."}
  - {do: mail, day: -1, time: 17:20, in: 客户, unread: true, title: 开幕式致辞顺序, talk: "yao_yuan: 开幕式增加一位致辞嘉宾，总时长不能变。请调整议程后发我，下周一要报会长。"}
  - {do: event, day: 0, time: 14:00, with: launch, guests: 3, title: 烘焙展场馆踩点, place: 江湾展览中心}
  - {do: event, day: 1, time: 10:00, with: yao_yuan, title: 开幕式流程确认, place: 外滩会议室}
