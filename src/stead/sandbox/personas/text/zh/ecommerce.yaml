version: 1
words:
  work: 大促备货 | 达人合作 | 直播排期 | 详情页本地化 | 马来站开店 | 会员券方案 | 退货流程 | 新品上架 | 海外仓切换
  tool: 卖家后台 | 广告后台 | ERP | 客服系统 | 选品库
  issue:
    - {name: 爆款链接被下架, cause: 标题里有个违禁词, fix: 改标题再申诉}
    - {name: 订单超卖了, cause: 两个站点库存没同步, fix: 先调货再给买家发券}
    - {name: 一柜货卡在海关, cause: 申报品名和发票不一致, fix: 让货代补文件}
    - {name: 广告半天烧完预算, cause: 出价多打了个零, fix: 先暂停再设上限}
    - {name: 差评突然变多, cause: 新纸箱太薄压坏了, fix: 换回旧包装并补发}
    - {name: 直播间券领不了, cause: 生效时间设成了雅加达时区, fix: 重新建一张券}
  metric: GMV | 转化率 | ROAS | 客单价 | 退货率 | 店铺评分
  subject: 泰国市场 | 定价策略 | 达人佣金 | 独立站 | 货到付款 | 品类扩张
  chore: 回差评 | 盯竞品价格 | 对平台账单 | 跟直播 | 更新库存表
  sku: 便携风扇 | 保温杯 | 收纳盒 | 防晒衣 | 小煮锅 | 手机支架
  site: 新加坡站 | 马来站 | 泰国站 | 菲律宾站 | 印尼站
crowds:
  - {count: 6, team: 运营部, circles: peers, titles: 店铺运营 | 广告投放 | 品类运营}
  - {count: 12, team: 内容部, circles: makers, titles: 主播 | 剪辑 | 达人商务}
  - {count: 11, team: 履约部, circles: makers, titles: 仓配专员 | 客服 | 关务, timezone: Asia/Kuala_Lumpur}
rooms:
  campaign: {app: [slack, lark], name: 大促作战室, members: [makers, team], talk: {trade: 32}}
  campaign_my: {app: [lark, slack], name: 大促作战室-马来, members: [makers, team], talk: {trade: 12}}
scenes:
  trade:
    - "a: {site}的{sku}爆了，半天{200-900}单\nb: [库存还撑得住吗|shiok！|哪条视频带的]，[我先加预算|赶紧补货]"
    - "a: {sku}的voucher可以跟平台券stack吗\nb: [can，但是margin就没了|cannot啦|我check一下]，[最多给到{8-15}%|上次就是酱亏的]"
    - "a: 对家把{sku}降了{pct}，跟不跟\nb: [不跟，他们在清仓|先送个赠品顶一下|{site}跟，别的不动]"
    - "a: 达人的{sku}样品寄了{2-4}周，还没发视频\nb: [已读不回了|说这个weekend拍]，[我再chase一下|下次先签brief]{sigh}"
    - "a: 昨晚{site}直播{2-4}小时，在线峰值{300-2600}\nb?: [不错leh|比上场好]，{sku}[讲解那段剪出来投流|可以往前排]"
    - "a: Paiseh，{issue}，谁可以帮忙看看\nb>: {issue.cause}，{issue.fix}就ok了"
    - "a: {sku}的[泰文|马来文|印尼文]标题是机翻的吧，local同事笑了五分钟\nb: {haha} [求正确版本|难怪没流量]，我{soon}换掉"
    - "a: {site}{sku}可售天数只剩{4-12}天\nb: 海运{date+12}才到，[先空运{2-6}00个|广告先收一收]"
    - "a: {site}活动报名{weekday+2}截止，{sku}要submit吗\nb: [要，坑位难得|算过了，报了就亏]，[{sku#2}也一起看看|价格我来填]"
  newsletter:
    - {sender: "出海早知道 <daily@chuhai.example>", title: "{site}佣金将于{date+15}调整", text: "部分类目费率上调{1-3}个点。本期还聊了{subject}，以及{sku}为什么突然卖爆。"}
    - {sender: "Seller Centre <seller@pasar.example>", title: "Your shop report to {iso}", text: "Orders: {900-4800}. Late shipments: {2-30}. Top item: {sku}."}
