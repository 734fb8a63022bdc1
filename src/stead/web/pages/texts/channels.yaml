settings_channels: {en: "Chats", zh: "聊天"}
channels_help: {en: "Hand Stead errands from a chat app, and settle its questions there with one tap.", zh: "在聊天应用里把事情交给 Stead，点一下就能回答它的问题。"}
channels_by_admin: {en: "Once an administrator has added a bot, you can pair your chat with it here.", zh: "管理员添加机器人后，你可以在这里配对自己的聊天。"}
chat_paired: {en: "Paired", zh: "已配对"}
chat_failing: {en: "Not connected", zh: "未连接"}
pair_chat: {en: "Pair my chat", zh: "配对我的聊天"}
pair_lead: {en: "Send this code to {bot} in a direct chat. It works once, within {minutes} minutes, and whoever sends it can act as you.", zh: "把这个配对码私聊发给 {bot}。{minutes} 分钟内有效，只能用一次；发送它的人可以用你的身份操作。"}
bot_not_listening: {en: "The bot is not connected just now, so it may be slow to answer.", zh: "机器人现在没有连上，回复可能会晚一些。"}
unpair_chat: {en: "Unpair", zh: "解除配对"}
done_unpaired: {en: "That chat is no longer paired.", zh: "已解除配对。"}
remove_channel_sure: {en: "Remove it, with its secrets and everyone’s pairings?", zh: "要移除它，连同它的密钥和所有人的配对吗？"}
add_telegram: {en: "Add a Telegram bot", zh: "添加 Telegram 机器人"}
add_slack: {en: "Add a Slack bot", zh: "添加 Slack 机器人"}
add_lark: {en: "Add a Lark or Feishu bot", zh: "添加飞书或 Lark 机器人"}
bot_telegram: {en: "In Telegram, send /newbot to @BotFather. It answers with the token.", zh: "在 Telegram 里给 @BotFather 发送 /newbot，它会回复令牌。"}
bot_slack: {en: "Make a Slack app with Socket Mode on. docs/channels.md has its manifest.", zh: "创建一个开启 Socket Mode 的 Slack 应用，清单见 docs/channels.md。"}
bot_lark: {en: "Make a custom app with a bot, which gets its events by long connection. docs/channels.md lists its permissions.", zh: "创建带机器人的自建应用，用长连接接收事件和回调。所需权限见 docs/channels.md。"}
bot_token: {en: "Bot token", zh: "机器人令牌"}
bot_bot_token: {en: "Bot token (xoxb-…)", zh: "机器人令牌（xoxb-…）"}
bot_app_token: {en: "App-level token (xapp-…)", zh: "应用级令牌（xapp-…）"}
bot_app_id: {en: "App ID", zh: "App ID"}
bot_app_secret: {en: "App Secret", zh: "App Secret"}
lark_edition: {en: "Edition", zh: "版本"}
feishu: {en: "Feishu", zh: "飞书"}
test_bot: {en: "Test and add", zh: "测试并添加"}
