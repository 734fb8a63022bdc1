version: 1
id: jiahui-ecommerce
language: zh
summary: 郑佳慧，在新加坡做跨境电商运营，跑步、拍照，说话中英夹杂。用 slack-korotovsky 和飞书，有两个邮箱。
seed: 8505
timezone: Asia/Singapore
now: 2026-05-21 10:05:00
holidays: [2025-12-25, 2026-01-01, 2026-02-17, 2026-02-18, 2026-04-03, 2026-05-01]
profile: 我是郑佳慧，厦门人，在新加坡的南舟出海做电商运营，老板是 Kelvin（陈国文）。下班跑步，周末拍胶片。
organisation: 南舟出海
domain: nanzhou.example
phones: "+65 0555 0###"
apps: [slack, lark, gmail, email, google-calendar, contacts, telegram, instagram, xiaohongshu, notion]
twins: {slack: slack-korotovsky}
mailboxes:
  work: {app: gmail, address: jiahui.zheng@nanzhou.example, for: [colleague, client, vendor]}
  personal: {app: email, address: huihui93@youxiang.example, for: [family, friend, stranger]}
habits: {working_hours: [09:00, 18:30], meeting_minutes: 25, sign_off: "Thanks,\n佳慧", told: [mail_account]}
banks: [office, desk, home, food, abroad, ecommerce, running, photography]
words: {cur: 新币, city: 新加坡, area: 牛车水 | 中峇鲁 | 加东 | 大巴窑 | 裕廊东 | 武吉士, room: 榴莲 | 山竹 | 红毛丹 | 斑兰, lunch: 鸡饭 | 叻沙 | 杂菜饭 | 酿豆腐 | 肉脞面 | 麻辣香锅 | 椰浆饭, drink: kopi | teh c | 薏米水 | 美禄冰 | 珍珠奶茶 | 酸柑水, ok: 收到 | 好的👌 | can | ok can | noted | 可以 | 没问题 | okie | 好嘞}

people:
  me: {name: 郑佳慧, called: 佳慧, handle: jiahui.zheng, team: 运营部, title: 运营经理, manager: kelvin, screen_name: 慧慧在坡县, birthday: 1993-07-07, address: "31 Kapok Rise, Singapore"}
  pan_yue: {name: 潘越, called: 潘总, nicknames: [潘总], handle: pan.yue, team: 管理层, title: CEO, role: owner}
  kelvin: {name: 陈国文, called: Kelvin, nicknames: [Kelvin], handle: kelvin.tan, team: 运营部, title: 东南亚运营总监, manager: pan_yue, role: admin, notes: 本地人，邮箱里的姓拼作 Tan。}
  calvin: {name: 陈国伟, called: Calvin, nicknames: [Calvin], handle: calvin.chen, team: 履约部, title: 仓配负责人, manager: pan_yue, circles: [makers, launch], timezone: Asia/Kuala_Lumpur}
  wang_fang_live: {name: 王芳, called: Fiona, nicknames: [Fiona], handle: fiona.wang, team: 内容部, title: 直播负责人, manager: pan_yue, circles: [makers, launch]}
  wang_fang_finance: {name: 王芳, called: 芳姐, nicknames: [芳姐], handle: wang.fang, team: 财务部, title: 财务经理, manager: pan_yue, circles: finance, timezone: Asia/Shanghai}
  huang_junjie: {name: 黄俊杰, called: JJ, nicknames: [JJ], handle: junjie.ng, team: 运营部, title: 广告投放, manager: kelvin, circles: [peers, launch], birthday: 1996-05-29}
  ye_qing: {name: 叶青, handle: ye.qing, team: 运营部, title: 店铺运营, manager: kelvin, left: -48, notes: 回国了。}
  du_juan: {name: 杜鹃, called: 杜总, handle: du.juan, relation: client, organisation: 小风家电, domain: xiaofeng.example, title: 海外事业部总经理, timezone: Asia/Shanghai}
  hong_tao: {name: 洪涛, called: 洪经理, handle: tao.hong, relation: client, organisation: 栖木家居, domain: qimu.example, title: 品牌经理, timezone: Asia/Shanghai}
  aisyah: {name: Aisyah Rahim, relation: vendor, language: en, organisation: Selat Fulfilment, domain: selat.example, title: Account Manager}
  mom: {name: 林淑贞, called: 妈, nicknames: [阿母], handle: lin.shuzhen, relation: family, timezone: Asia/Shanghai, birthday: 1966-06-09, address: 福建省厦门市思明区凤凰木巷9号}
  dad: {name: 郑文发, called: 爸, nicknames: [老爸], handle: zheng.wenfa, relation: family, timezone: Asia/Shanghai}
  zheng_jiahui: {name: 郑家辉, called: 阿辉, nicknames: [弟弟, 阿辉], handle: zheng.jiahui, relation: family, circles: siblings, timezone: Asia/Shanghai, notes: 我弟，名字拼音跟我一模一样。}
  lu_xi: {name: 卢茜, called: Cici, nicknames: [Cici], handle: cici.lu, relation: friend, circles: close, notes: 室友。}
  guo_rui: {name: 郭睿, called: Ray, nicknames: [Ray], handle: ray.guo, relation: friend, circles: close}
  bai_lu: {name: 白露, handle: bai.lu, relation: friend, circles: close}

rooms:
  team: {app: slack, name: 运营, members: team, talk: {team: 85, trade: 10}}
  xiaofeng: {app: slack, name: 品牌-小风, members: [launch, kelvin]}
  xiaofeng_shared: {app: slack, name: 品牌-小风-外部, members: [launch, du_juan]}
  qimu: {app: lark, name: 栖木代运营, members: launch, private: true}

projects:
  - {story: delivery, start: -33, room: xiaofeng, cast: {client: du_juan, lead: huang_junjie, second: wang_fang_live}, words: {project: 小风旗舰店上线, price: 6.8万新币, new_price: 7.9万新币, extra: 十场马来语直播, risk: 插头的安全认证还没下来}}
  - {story: delivery, start: -86, room: qimu, cast: {client: hong_tao, lead: calvin, second: huang_junjie}, words: {project: 栖木海外仓入驻, price: 3.2万新币, new_price: 3.6万新币, extra: 上门安装, risk: 大件的尾程运费还没谈拢}}

steps:
  - {do: chat, in: xiaofeng_shared, with: du_juan, topic: shared, count: 9}
  - {do: mail, with: aisyah, day: -5, title: Inbound slots before 6.6, talk: "aisyah: We have two inbound slots left before the sale. Shall I hold one for you?\nme: Yes please, the earlier one. It will be 14 pallets."}
  - {do: mail, day: -1, time: 17:40, in: 客户, unread: true, title: 6.6大促的折扣, talk: "du_juan: 你们建议的七五折我们算过了，利润太薄。八折加赠品行不行？明天要跟工厂定赠品数量，等你回复。"}
  - {do: event, day: 0, time: 15:30, with: launch, guests: 3, title: 6.6大促 dry run, place: 榴莲会议室}
  - {do: event, day: 1, time: 11:00, with: du_juan, title: 小风周会, place: "https://meet.example/xiaofeng"}
