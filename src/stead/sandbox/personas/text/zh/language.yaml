version: 1
# Given names have two characters, since nobody is called by a one-character name alone.
given: {子涵: zihan, 浩然: haoran, 雨桐: yutong, 思远: siyuan, 佳怡: jiayi, 俊杰: junjie, 晓燕: xiaoyan, 志强: zhiqiang, 婷婷: tingting, 文博: wenbo, 梦琪: mengqi, 建华: jianhua, 欣然: xinran, 宇航: yuhang, 丽娟: lijuan, 嘉豪: jiahao, 诗涵: shihan, 明轩: mingxuan, 雪梅: xuemei, 天佑: tianyou, 若曦: ruoxi, 海涛: haitao, 静怡: jingyi, 泽宇: zeyu, 慧敏: huimin, 鹏飞: pengfei, 雅楠: yanan, 振宇: zhenyu, 可欣: kexin, 立新: lixin, 书瑶: shuyao, 家伟: jiawei, 佳薇: jiawei, 晨曦: chenxi, 永康: yongkang, 心悦: xinyue, 博文: bowen, 秋实: qiushi, 亦凡: yifan, 丹丹: dandan, 国栋: guodong, 芷晴: zhiqing, 晓东: xiaodong, 曼妮: manni, 承志: chengzhi, 依琳: yilin, 少华: shaohua, 瑞雪: ruixue, 凯文: kaiwen, 艺璇: yixuan, 东升: dongsheng, 美玲: meiling, 润泽: runze, 紫萱: zixuan, 学军: xuejun, 倩倩: qianqian, 子墨: zimo, 春晖: chunhui, 舒婷: shuting, 景行: jingxing, 安琪: anqi, 伟杰: weijie, 云舒: yunshu, 向阳: xiangyang, 碧莹: biying, 嘉树: jiashu, 小满: xiaoman, 宏毅: hongyi, 灵犀: lingxi, 志远: zhiyuan, 悦然: yueran, 冠宇: guanyu, 玉婷: yuting, 书豪: shuhao, 念慈: nianci, 启航: qihang}
family: {王: wang, 李: li, 张: zhang, 刘: liu, 陈: chen, 杨: yang, 黄: huang, 赵: zhao, 吴: wu, 周: zhou, 徐: xu, 孙: sun, 马: ma, 朱: zhu, 胡: hu, 郭: guo, 何: he, 林: lin, 罗: luo, 高: gao, 郑: zheng, 梁: liang, 谢: xie, 宋: song, 唐: tang, 许: xu, 韩: han, 邓: deng, 冯: feng, 曹: cao, 彭: peng, 曾: zeng, 肖: xiao, 田: tian, 董: dong, 潘: pan, 袁: yuan, 蔡: cai, 蒋: jiang, 余: yu, 于: yu, 杜: du, 叶: ye, 程: cheng, 魏: wei, 苏: su, 吕: lv, 丁: ding, 沈: shen, 姜: jiang, 陆: lu, 欧阳: ouyang}
name: "{family}{given}"
called: "{given}"
handle: "{family}.{given}"
screen_names: "[一只|是|爱吃|暴躁|快乐|熬夜的|退堂鼓][小橘|芋圆|土豆|海獭|汤圆|河豚|柚子|卷卷][呀|酱|🍊|同学|] | [芝士|桂花|椰椰|麻薯|乌龙|栗子][不加糖|在逃中|今天不上班|睡不醒|的日常|碎碎念] | [阿|小|大][鹿|鱼|乔|禾|岛|树][在路上|吃不饱|爱溜达|Daily|🌿] | [半糖|晚风|山野|人间|周末][观察员|收集者|漫游指南|小卖部] | momo | [小|阿|老][陈|周|林|许|叶|唐][不想起床|很忙|在干饭|要早睡]"
screen_handles: "{last}_{first} | {first}{last}{number} | {last}{number} | [xiao|lao|da]{first}_{number} | [tangyuan|doufu|maomao|youzi|mantou|haita]_{number}"
bios: "[INFP|ENFJ|ISTJ|ENTP]｜[打工人|干饭第一名|佛系更新|不接广] | [记录生活|随便发发|只看不发]，[私信不常看|谢绝搬运|开心最重要] | [95后|90后|00后|80后] [猫奴|碳水爱好者|咖啡续命|早睡失败选手] | [好好吃饭|慢慢来|少想多做]，[好好睡觉|来日方长|天天向上] | 还没有简介"
# China sets no range aside for fiction. No mobile number starts with 100, and no Beijing line (10) with 0.
phones: "+86 100 5550 ####"
home_domains: [mail.example, youxiang.example, example.com, example.net]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
date: "{month}{day}日"
greetings: "{to}，你好： | {to}好， | {to}： | Hi {to}， | {to}，"
closings: "祝好\n{name} | {name} | 谢谢！\n{name} | {name}\n{phone} | {name}\n{organisation} | {name}\n\n发自我的手机"
reply_prefix: "回复："
reactions: 👍 | 👍 | 👌 | 👌 | 🙏 | ❤️ | 👀 | 💪
relations: {colleague: 同事, client: 客户, vendor: 供应商, family: 家人, friend: 朋友, stranger: 其他}
languages: {en: 英文, zh: 中文, zh-TW: 繁体中文, es: 西班牙文, fr: 法文, de: 德文, pt: 葡萄牙文}
told:
  working_hours: 我周一到周五上班，时间是 {value}。
  meeting_minutes: 我约的会一般开 {value} 分钟。
  sign_off: 我的邮件落款是“{value}”。
  mail_account: 给{who}发邮件用 {value}。
  language: 跟 {who} 联系用{value}。
