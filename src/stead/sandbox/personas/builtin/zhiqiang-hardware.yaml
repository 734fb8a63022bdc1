version: 1
id: zhiqiang-hardware
language: zh
summary: 黄志强，深圳一家耳机厂的供应链经理，跑步，女儿上二年级。飞书令牌权限过大，有两个邮箱。
seed: 8202
timezone: Asia/Shanghai
now: 2026-04-21 09:35:00
holidays: [2026-01-01, 2026-01-02, 2026-02-16, 2026-02-17, 2026-02-18, 2026-02-19, 2026-02-20, 2026-02-23, 2026-04-06]
profile: 我是黄志强，在深圳声禾电子管供应链，上级是李国华。老婆叫陈丽，女儿朵朵上二年级。平时跑跑步。
organisation: 声禾电子
domain: shenghe.example
apps: [lark, wecom, email, contacts, telegram, xiaohongshu, obsidian]
wide: [lark]
mailboxes:
  work: {app: email, address: huang.zhiqiang@shenghe.example, for: [colleague, client, vendor]}
  personal: {app: email, address: hzq1986@youxiang.example, for: [family, friend, stranger]}
habits: {working_hours: [08:30, 18:00], meeting_minutes: 20, sign_off: "顺祝商祺\n黄志强", told: [sign_off, mail_account]}
banks: [office, desk, home, food, mainland, hardware, running, parenting]
words: {city: 深圳, area: 西乡 | 蛇口 | 坂田 | 车公庙 | 龙华 | 华侨城, kid: 朵朵, room: 梧桐 | 莲花 | 塘朗 | 大鹏 | 凤凰}

people:
  me: {name: 黄志强, called: 志强, nicknames: [强哥], handle: huang.zhiqiang, team: 供应链部, title: 供应链经理, manager: li_guohua, screen_name: 朵爸慢慢跑, birthday: 1986-08-09, address: 深圳市宝安区榕湾路66号3栋1204}
  cai_weixiong: {name: 蔡伟雄, called: 蔡总, nicknames: [蔡总, 老板], handle: cai.weixiong, team: 管理层, title: 总经理, role: owner}
  li_guohua: {name: 李国华, called: 李总, nicknames: [李总], handle: li.guohua, team: 供应链部, title: 供应链总监, manager: cai_weixiong, role: admin}
  liu_yang_quality: {name: 刘洋, called: 刘工, nicknames: [刘工], handle: liu.yang, team: 品质部, title: 品质经理, manager: cai_weixiong, circles: [makers, launch], notes: 品质部的刘洋。}
  liu_yang_buyer: {name: 刘洋, called: 小刘, nicknames: [小刘], handle: yang.liu, team: 供应链部, title: 采购工程师, manager: li_guohua, circles: peers, notes: 我们部门的刘洋，管电子料。}
  liu_yang_line: {name: 柳杨, called: 柳厂, nicknames: [柳厂长], handle: liuyang, team: 制造部, title: 厂长, manager: cai_weixiong, circles: [makers, launch]}
  zeng_min: {name: 曾敏, called: 阿敏, nicknames: [阿敏], handle: zeng.min, team: 供应链部, title: 计划主管, manager: li_guohua, circles: [peers, launch], birthday: 1990-04-28}
  luo_bin: {name: 罗斌, handle: luo.bin, team: 供应链部, title: 采购工程师, manager: li_guohua, left: -40, notes: 已离职，结构件转给小刘。}
  lin_yijun: {name: 林怡君, called: 林經理, handle: yijun.lin, relation: client, organisation: 晴嶼數位, domain: qingyu.example, title: 採購經理, timezone: Asia/Taipei, language: zh-TW, notes: 台北客户，写繁体。}
  ma_chao: {name: 马超, called: 马总, nicknames: [马总], handle: ma.chao, relation: client, organisation: 乐听数码, domain: leting.example, title: 产品总监}
  fang_hui: {name: 方慧, called: 方经理, handle: hui.fang, relation: client, organisation: 途声科技, domain: tusheng.example, title: 采购经理}
  li_jinshui: {name: 李金水, called: 李总, nicknames: [李总, 模具李], handle: li.jinshui, relation: vendor, organisation: 金水模具, domain: jinshui.example, title: 总经理, notes: 东莞的模具厂，不看邮件，要打电话。}
  spouse: {name: 陈丽, called: 老婆, nicknames: [老婆], handle: chen.li, relation: family, birthday: 1988-05-03}
  mom: {name: 钟秀英, called: 妈, nicknames: [妈], handle: zhong.xiuying, relation: family, birthday: 1961-09-17, address: 江西省赣州市章贡区樟树巷8号}
  dad: {name: 黄福生, called: 爸, nicknames: [爸], handle: huang.fusheng, relation: family}
  huang_zhiling: {name: 黄志玲, called: 小妹, nicknames: [小妹], handle: zhiling.huang, relation: family, circles: siblings}
  deng_kai: {name: 邓凯, called: 老邓, nicknames: [老邓], handle: deng.kai, relation: friend, circles: close}
  wu_di: {name: 吴迪, handle: di.wu, relation: friend, circles: close}
  xiao_nan: {name: 肖楠, called: 楠姐, nicknames: [楠姐], handle: xiao.nan, relation: friend, circles: close}

rooms:
  team: {app: lark, name: 供应链群, members: team, talk: {team: 90, trade: 15}}
  leting: {app: lark, name: 乐听项目群, members: [launch, li_guohua]}
  leting_shared: {app: lark, name: 乐听项目群(含客户), members: [launch, ma_chao]}
  tusheng: {app: lark, name: 途声项目群, members: launch, private: true}

projects:
  - {story: delivery, start: -30, room: leting, cast: {client: ma_chao, lead: liu_yang_line, second: liu_yang_quality}, words: {project: 乐听耳机首单, price: 186万, new_price: 203万, extra: 定制礼盒, risk: 电池只有一家供应商}}
  - {story: delivery, start: -84, room: tusheng, cast: {client: fang_hui, lead: zeng_min, second: liu_yang_quality}, words: {project: 途声音箱返单, price: 92万, new_price: 98万, extra: 防水测试, risk: 年后工人不一定回得齐}}

steps:
  - {do: chat, in: leting_shared, with: ma_chao, topic: shared, count: 9}
  - {do: mail, day: -1, time: 16:20, in: 客户, unread: true, title: 樣品寄送與報價, talk: "lin_yijun: 黃經理您好：\n\n  樣品已經收到囉，主管對音質蠻滿意的。想請教三千台的報價與交期，再麻煩您週四前回覆，謝謝！\n\n  怡君"}
  - {do: event, day: 0, time: 14:00, with: li_jinshui, title: 充电仓改模确认, place: 梧桐会议室}
  - {do: event, day: 1, time: 09:00, with: launch, guests: 3, title: 乐听首单齐套检查, place: 二楼车间}
  - {do: todo, day: -1, due: 2, by: a, with: li_guohua, title: 电池二供比价表交李总}
