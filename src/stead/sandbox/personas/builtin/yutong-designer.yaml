version: 1
id: yutong-designer
language: zh
summary: 苏雨桐，成都一家品牌设计公司的设计师，拍胶片，养猫。用飞书和 Notion，只有一个邮箱。
seed: 8303
timezone: Asia/Shanghai
now: 2026-06-11 10:45:00
holidays: [2026-01-01, 2026-01-02, 2026-02-16, 2026-02-17, 2026-02-18, 2026-02-19, 2026-02-20, 2026-02-23, 2026-04-06, 2026-05-01, 2026-05-04, 2026-05-05]
profile: 我叫苏雨桐，在成都的有间设计做品牌设计，总监是何一舟。喜欢拍胶片，养了只猫叫抄手。
organisation: 有间设计
domain: youjian.example
apps: [lark, notion, xiaohongshu, instagram, telegram, discord, email, contacts]
mailboxes:
  work: {app: email, address: yutong@youjian.example, for: [colleague, client, vendor, family, friend, stranger]}
habits: {working_hours: [10:00, 19:00], meeting_minutes: 45, sign_off: "雨桐｜有间设计", told: [meeting_minutes]}
banks: [office, desk, home, food, mainland, design, photography, cat]
words: {city: 成都, area: 玉林 | 望平街 | 建设路 | 桐梓林 | 奎星楼 | 东郊, cat: 抄手, room: 竹叶青 | 飘雪 | 甘露 | 毛峰, lunch: 冒菜 | 豌杂面 | 钵钵鸡 | 肥肠粉 | 蹄花 | 甜水面 | 跷脚牛肉}

people:
  me: {name: 苏雨桐, called: 雨桐, handle: yutong.su, team: 设计部, title: 资深品牌设计师, manager: he_yizhou, screen_name: 桐桐在过片🎞️, birthday: 1997-10-22, address: 成都市武侯区芙蓉巷12号3栋501}
  qin_man: {name: 秦曼, called: 曼姐, nicknames: [曼姐], handle: qin.man, team: 管理层, title: 创始人, role: owner}
  he_yizhou: {name: 何一舟, called: 舟哥, nicknames: [舟哥], handle: yizhou.he, team: 设计部, title: 设计总监, manager: qin_man, role: admin}
  li_ting_copy: {name: 李婷, called: 大婷, nicknames: [大婷], handle: li.ting, team: 创意部, title: 文案指导, manager: qin_man, circles: [makers, launch]}
  li_ting_account: {name: 李婷, called: 小婷, nicknames: [小婷, Tina], handle: tina.li, team: 客户部, title: 客户总监, manager: qin_man, circles: [makers, launch]}
  li_ting_art: {name: 黎霆, called: 阿霆, nicknames: [阿霆], handle: ting.li, team: 设计部, title: 插画师, manager: he_yizhou, circles: [peers, launch], birthday: 1996-06-18}
  yang_fan: {name: 杨帆, handle: yang.fan, team: 设计部, title: 包装设计师, manager: he_yizhou, left: -52, notes: 去大理开工作室了，还接外包。}
  luo_qing: {name: 罗青, called: 罗总, nicknames: [罗总], handle: luo.qing, relation: client, organisation: 山雾茶事, domain: shanwu.example, title: 创始人, notes: 不喜欢紫色。}
  luo_qin: {name: 骆琴, called: 骆老师, nicknames: [骆老师], handle: qin.luo, relation: client, organisation: 浣溪书店, domain: huanxi.example, title: 主理人}
  zhou_dafu: {name: 周德富, called: 周师, nicknames: [周师傅], handle: zhou.defu, relation: vendor, organisation: 锦彩印务, domain: jincai.example, title: 业务主管}
  mom: {name: 唐素芬, called: 妈, nicknames: [妈妈], handle: tang.sufen, relation: family, birthday: 1970-07-01, address: 四川省乐山市市中区黄桷巷5号}
  dad: {name: 苏建军, called: 老汉儿, nicknames: [爸, 老汉儿], handle: su.jianjun, relation: family}
  su_yuhang: {name: 苏宇航, called: 宇航, nicknames: [弟娃], handle: su.yuhang, relation: family, circles: siblings}
  ran_ran: {name: 冉冉, handle: ran.ran, relation: friend, circles: close, birthday: 1997-06-20, notes: 成都人，但是不吃辣。}
  jiang_ye: {name: 江野, called: 野哥, nicknames: [野哥], handle: ye.jiang, relation: friend, circles: close}
  mi_lan: {name: 米兰, called: 米米, nicknames: [米米], handle: mi.lan, relation: friend, circles: close}

rooms:
  old_party: {app: lark, name: 年会筹备, members: [team, facilities], archived: -125, talk: {party: 3}}
  team: {app: lark, name: 设计群, members: team, talk: {team: 85, trade: 10}}
  team_peers: {app: lark, name: 设计群(没有舟哥), members: peers, private: true, joins_in: 0.6, talk: {peers: 12}}
  shanwu: {app: lark, name: 山雾茶事, members: [launch, he_yizhou]}
  shanwu_shared: {app: lark, name: 山雾茶事(对客), members: [launch, luo_qing]}
  huanxi: {app: lark, name: 浣溪书店, members: launch, private: true}

projects:
  - {story: delivery, start: -36, room: shanwu, cast: {client: luo_qing, lead: li_ting_art, second: li_ting_copy}, words: {project: 山雾品牌升级, price: 28万, new_price: 33万, extra: 中秋礼盒, risk: 他们两个合伙人审美完全相反}}
  - {story: delivery, start: -92, room: huanxi, cast: {client: luo_qin, lead: li_ting_art, second: li_ting_account}, words: {project: 浣溪书店导视, price: 9万, new_price: 10.5万, extra: 一套藏书票, risk: 老房子的墙不让打孔}}

steps:
  - {do: chat, in: shanwu_shared, with: luo_qing, topic: shared, count: 9}
  - {do: mail, day: -1, time: 18:10, in: 客户, unread: true, title: 礼盒用纸, talk: "luo_qing: 两种纸样都摸过了，我喜欢带纤维的那个，就是担心沾了茶渍不好看。你建议选哪个？定了我就让采购下单。"}
  - {do: event, day: 0, time: 15:00, with: launch, guests: 3, title: 山雾礼盒内部看稿, place: 飘雪会议室}
  - {do: event, day: 1, time: 10:30, with: zhou_dafu, title: 印厂跟色, place: 锦彩印务}
