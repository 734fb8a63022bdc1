version: 1
words:
  film: 金200 | 电影卷 | 黑白400 | 过期卷 | 反转片
  lens: 28mm | 35mm | 50mm | 85mm
  motif: 菜市场 | 老理发店 | 下棋的大爷 | 晾衣绳 | 雨后的路口 | 末班车 | 屋檐下的猫
rooms:
  darkroom: {app: [discord, telegram], server: 慢快门, name: 扫街约拍, members: [stranger, close], hours: free, talk: {photos: 24}}
steps:
  - {do: post, by: a, topic: photo_post, count: 14, hours: any}
  - {do: post, app: [instagram, xiaohongshu], with: friend, topic: photo_post, count: 8, hours: free}
  - {do: note, app: [obsidian, notion], in: 胶卷, count: 7, hours: free, private: true, title: "第{20-99}卷 {film}", text: "{date}，{area}，{lens}。满意的有{2-7}张，最好的是{motif}。\n\n#胶片"}
scenes:
  photos:
    - "a: {weekend}去{area}扫街，有人吗\nb: [去|下午可以]，我带{lens}，[四点以后光好|正好把这卷{film}拍完]"
    - "a: {film}又涨价了，按一下快门都肉疼\nb: [冰箱里还有{3-12}卷，当理财了|所以一卷我拍仨月|数码在向你招手]{sigh}"
    - "a: 冲出来一整卷空白，片没挂上\nb: [每个人都要经历一次|最好的照片永远在那卷里|下次看看回片钮转不转]，[节哀|心疼{film}]"
    - "a: {motif}，求拍砖 <<scan{100-999}.jpg>>\nb: [光真好|有故事|氛围到了]，[左边再裁一点|再等个人走进来就更好了|是{lens}吗]"
    - "a: {lens}和{lens#2}只留一个，留哪个\nb: [{lens}|翻翻相册哪个用得多]，[出了你还会买回来的|别问，问就是都留]"
    - "a: {area}那家冲扫[怎么样|要等几天]\nb: {2-6}天，[颜色偏暖|老板很实在]，{film}[扫得不错|得另外加钱]"
  photo_post:
    - {title: "{area}的{motif}", place: "{area}", tags: [胶片, 扫街], text: "{film}，{lens}。在这儿站了[10|15|20|30|40]分钟，只按了两张。[回去才发现角落里还有只猫|听说这片快拆了|光只来了一小会儿]🎞️", talk: "b: [好有味道|像电影截图]，{film}是直出吗\na>: [只拉了下水平|店扫直出]，{area}傍晚随便拍都好看"}
    - {title: "一卷{film}，废了{8-25}张", tags: [胶片摄影], text: "虚焦的、漏光的、手指入镜的。但有这张{motif}，整卷就值了。", talk: "b?: 图{2-4}哪里废了，[我最喜欢那张|漏光漏得刚刚好]"}
    - {title: "只用{lens}拍了一个月", tags: [摄影, 街拍], text: "头一周总想后退，后来不举相机也知道框在哪。拍得最多的还是{motif}。少带点东西，走得更远。", talk: "b?: 正在{lens}和{lens#2}之间纠结，[被你说服了|更纠结了]"}
