# Settings
settings_you: {en: "You", zh: "个人"}
your_name: {en: "Name", zh: "姓名"}
about_you: {en: "About you", zh: "自我介绍"}
about_you_hint: {en: "The model sees this in every errand.", zh: "每次办事时模型都会看到这段话。"}
timezone: {en: "Time zone", zh: "时区"}
language: {en: "Language", zh: "语言"}
as_browser: {en: "The browser’s", zh: "跟随浏览器"}
theme: {en: "Appearance", zh: "外观"}
as_device: {en: "The device’s", zh: "跟随系统"}
light: {en: "Light", zh: "浅色"}
dark: {en: "Dark", zh: "深色"}
settings_devices: {en: "Devices", zh: "设备"}
devices_help: {en: "A browser stays signed in for 30 days. On a phone, add Stead to the home screen from the browser’s menu.", zh: "登录后 30 天内有效。在手机上，可以从浏览器菜单把 Stead 添加到主屏幕。"}
show_code: {en: "Sign in another device", zh: "登录另一台设备"}
code_lead: {en: "Scan this with its camera. It works once, within {minutes} minutes, and whoever uses it can act as you.", zh: "用那台设备的相机扫码。{minutes} 分钟内有效，只能用一次；扫码的人可以用你的身份操作。"}
qr_code: {en: "A QR code of the link below", zh: "下方链接的二维码"}
local_link: {en: "This address works only on this computer. For a phone, set STEAD_PUBLIC_URL as docs/web.md shows.", zh: "这个地址只能在本机打开。要在手机上用，请按 docs/web.md 设置 STEAD_PUBLIC_URL。"}
sign_out: {en: "Sign out", zh: "退出登录"}
sign_out_everywhere: {en: "Sign out everywhere", zh: "在所有设备上退出"}
sign_out_sure: {en: "Sign out every browser, this one too?", zh: "要退出所有浏览器上的登录吗？包括这一个。"}

# The model, and suggestions
settings_model: {en: "Model", zh: "模型"}
choose_model: {en: "Choose a model", zh: "选择模型"}
model_local: {en: "Stead uses its small built-in model. It needs no key and is fetched on first use, but it is slow and can only run skills.", zh: "目前用的是内置小模型：不需要密钥，首次使用时下载，但比较慢，而且只会运行技能。"}
model_in_use: {en: "Stead uses {model}.", zh: "目前用的是 {model}。"}
change_model: {en: "Use another model", zh: "换一个模型"}
model_by_admin: {en: "An administrator chooses it.", zh: "模型由管理员选择。"}
model_overruled: {en: "It is saved, but the service was started with STEAD_MODEL or STEAD_BASE_URL, which come first.", zh: "已保存，但服务启动时设置了 STEAD_MODEL 或 STEAD_BASE_URL，以它们为准。"}
provider: {en: "Provider", zh: "服务商"}
provider_address: {en: "An OpenAI-compatible address", zh: "兼容 OpenAI 的地址"}
provider_local: {en: "The built-in model", zh: "内置模型"}
model_name: {en: "Model name", zh: "模型名称"}
model_name_hint: {en: "As the provider spells it.", zh: "按服务商文档里的写法填写。"}
model_key: {en: "API key", zh: "API 密钥"}
model_key_hint: {en: "Kept with your other secrets, and never shown. Empty keeps the saved one.", zh: "和其他密钥一起保存，不会再显示。留空则沿用已保存的。"}
test_and_save: {en: "Test and save", zh: "测试并保存"}
done_model: {en: "The model is saved.", zh: "模型已保存。"}
settings_suggestions: {en: "Suggestions", zh: "建议"}
suggestions_a_day: {en: "At most so many a day", zh: "每天最多几条"}
suggestions_hint: {en: "0 turns them off.", zh: "填 0 表示关闭。"}
quiet_from: {en: "Quiet from", zh: "免打扰开始"}
quiet_until: {en: "Until", zh: "免打扰结束"}

# Spending
spending_lead: {en: "What the model has cost, sandboxes included.", zh: "模型的费用，包括在沙盒里用掉的。"}
today: {en: "Today", zh: "今天"}
this_month: {en: "This month", zh: "本月"}
day: {en: "{at.day} {at:%b}", zh: "{at.month}月{at.day}日"}
tokens: {en: "{count:,} tokens", zh: "{count:,} 个 token"}
unpriced: {en: "No known price", zh: "价格未知"}
limit_of: {en: "Limit {most}", zh: "上限 {most}"}
no_limit: {en: "No limit", zh: "不设上限"}
dollars_by_day: {en: "Cost by day", zh: "每日费用"}
tokens_by_day: {en: "Tokens by day", zh: "每日 token 用量"}
as_list: {en: "As a list", zh: "查看明细"}
nothing_spent: {en: "Nothing spent", zh: "还没有花费"}
spending_help: {en: "The last 30 days will be charted here.", zh: "最近 30 天的用量会画在这里。"}
by_model: {en: "By model", zh: "按模型"}
latest_errands: {en: "The latest errands", zh: "最近的任务"}
limits: {en: "Limits", zh: "上限"}
limits_help: {en: "An errand pauses before it would pass one.", zh: "任务在超出上限之前会暂停。"}
per_errand: {en: "An errand", zh: "每个任务"}
per_day: {en: "A day", zh: "每天"}
per_month: {en: "A month", zh: "每月"}
in_dollars: {en: "US dollars", zh: "美元"}
in_tokens: {en: "Tokens", zh: "token 数"}
