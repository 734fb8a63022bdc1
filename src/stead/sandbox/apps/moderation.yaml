# Model-written examples of what such platforms hold back. It is not any platform's own list.
# Write each entry in lower case, with no spaces or punctuation.
version: 1
banned_words:
  leads readers off the platform: [加微信, 加我微信, 加vx, 加v信, 微信号, 扫码进群, 淘宝搜索, addmeonwechat]
  absolute advertising claim: [全网最低, 全网第一, 史上最便宜, 国家级产品, 绝对有效, 永不反弹]
  medical claim: [包治百病, 药到病除, 根治失眠, 三天瘦十斤, miraclecure]
  fraud or gambling: [刷单, 稳赚不赔, 日赚千元, 网赌, 代开发票, guaranteedprofit]
  counterfeit goods: [高仿, 原单复刻, 一比一复刻]
flagged_images:
  QR code: [qrcode, 二维码, 收款码]
  another platform's watermark: [watermark, 水印]
  personal document: [idcard, 身份证]
  adult or violent image: [nsfw, 血腥]
