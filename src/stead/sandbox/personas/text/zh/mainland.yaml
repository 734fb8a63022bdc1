# Daily life in a mainland city.
version: 1
rooms:
  neighbours: {app: [telegram, discord], name: 3号楼邻居群, members: stranger, hours: free, joins_in: 0.1, talk: {neighbours: 16}}
steps:
  - {do: mail, topic: city_notice, count: 10, hours: any}
scenes:
  neighbours:
    - "a: 谁拿错外卖了？一份{lunch}，尾号{1000-9999}\nb?: [门口架子上还有一份|骑手是不是送到2号楼了]，你看看是不是"
    - "a: {5-22}楼是在装修吗，{weekend}一早就开始钻\nb: [不好意思是我家|我也被吵醒了]，[还有{2-5}天就完|物业说休息日不让施工的]"
    - "a: 团[草莓|鸡蛋|橙子|玉米]，{19-59}一箱，满{10-20}份送到楼下，要的接龙\nb: {3-22}0{1-4} [一箱|两箱]"
    - "a: 出个{buy}，九成新，{50-300}自提\nb: {buy}[还在吗|能小刀不|我要了]"
    - "a: [东边|西边]的电梯又坏了，这个月第{2-5}次\nb?: 刚爬了{9-22}层，[物业费白交了|就当健身了]{sigh}"
    - "a: 尾号{100-999}的车麻烦挪一下，[挡住出口了|车窗也没关]"
  banter:
    - "a: {2-15}号线又[故障|限流]了，在站台看着{2-5}趟车过去\nb: [我是被人流抬上去的|全勤没了|我骑共享单车都比你快]{sigh}"
    - "a: 调休是谁发明的\nb: [放三天，还两天|上六休一，人已麻|闹钟都不知道该不该响]{sigh}"
    - "a: 外卖凑满减凑了[10|15|20]分钟，省了{2-6}块\nb: [然后多买了一份{snack}|时薪感人|这就是成就感]"
  friends:
    - "a: 回家的高铁票又候补了，前面{30-300}个人\nb: [试试买长乘短|多勾几趟|我上次开车前一晚才补上]，[祝好运|别慌]"
    - "a: 基金终于[回本了|只亏{8-25}个点了]\nb: [快跑|请客|我已经把软件卸了]{sigh}"
  city_notice:
    - {sender: "安居物业 <wuye@anju.example>", title: "{date+3}停水通知", text: "因清洗二次供水水箱，{date+3}9:00至{12-17}:00暂停供水，请提前储水。"}
    - {sender: "电子发票 <fapiao@piaotong.example>", title: "您收到一张来自{restaurant}的发票", text: "价税合计{120-680}.00元，抬头：{org}。<<发票{10000000-99999999}.pdf>>"}
    - {sender: "畅行票务 <ticket@changxing.example>", title: "候补购票成功", text: "{me.name}，你已购得{date+9}的二等座，{2-16}车{1-17}[A|C|F]，请携带购票证件乘车。"}
    - {sender: "康年体检 <report@kangnian.example>", title: "体检套餐即将过期", text: "你的员工体检套餐将于{date+30}过期，{area}分院{weekend}尚有名额。"}
