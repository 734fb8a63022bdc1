# Each version is the one that the app's profile was written against. Writing tools are switched on in every server,
# since it is the grant that decides whether they are used.
version: 1
presets:
  - id: slack
    title: {en: Slack (as a bot), zh: Slack（机器人）}
    about:
      en: Reads and posts in public channels. Create an app at api.slack.com/apps and install it in your workspace.
      zh: 读取公开频道并在其中发消息。请先在 api.slack.com/apps 创建应用并安装到工作区。
    link: https://www.npmjs.com/package/@modelcontextprotocol/server-slack
    marks: ["@modelcontextprotocol/server-slack", mcp/slack]
    command: [npx, -y, "@modelcontextprotocol/server-slack@2025.4.25"]
    proof: {tool: slack_list_channels, args: {limit: 1}}
    fields:
      - name: SLACK_BOT_TOKEN
        secret: true
        pattern: xox\S+
        label: {en: Bot token, zh: 机器人令牌}
        help:
          en: "It starts with xoxb-, and is under the app's OAuth & Permissions. Scopes: channels:read, channels:history, users:read, users.profile:read, and for writing chat:write and reactions:write."
          zh: 以 xoxb- 开头，在应用的 OAuth & Permissions 页面。权限：channels:read、channels:history、users:read、users.profile:read；写入还需 chat:write 和 reactions:write。
      - name: SLACK_TEAM_ID
        pattern: "[TE][A-Z0-9]+"
        label: {en: Workspace ID, zh: 工作区 ID}
        help:
          en: It starts with T, and follows app.slack.com/client/ in the browser's address.
          zh: 以 T 开头，在浏览器地址中 app.slack.com/client/ 之后。

  - id: slack-korotovsky
    title: {en: Slack (as you), zh: Slack（本人身份）}
    about:
      en: Also has private channels, direct messages and search. Create an app at api.slack.com/apps with user token scopes.
      zh: 还支持私有频道、私信和搜索。请先在 api.slack.com/apps 创建带用户令牌权限的应用。
    link: https://github.com/korotovsky/slack-mcp-server
    marks: [slack-mcp-server]
    command: [npx, -y, slack-mcp-server@1.3.0, --transport, stdio]
    env: {SLACK_MCP_ADD_MESSAGE_TOOL: "true", SLACK_MCP_REACTION_TOOL: "true"}
    proof: {tool: channels_list, args: {channel_types: public_channel, limit: 1}}
    fields:
      - name: SLACK_MCP_XOXP_TOKEN
        secret: true
        pattern: xox\S+
        label: {en: User token, zh: 用户令牌}
        help:
          en: It starts with xoxp-, and is under the app's OAuth & Permissions. The server's page lists the scopes.
          zh: 以 xoxp- 开头，在应用的 OAuth & Permissions 页面。所需权限见服务器的说明页。

  - id: lark
    title: {en: Lark / Feishu, zh: 飞书 / Lark}
    about:
      en: Chats, calendars, tasks and documents. Create a custom app with a bot in the developer console, grant its permissions and publish it.
      zh: 消息、日历、任务和文档。请先在开发者后台创建带机器人的自建应用，开通权限并发布。
    link: https://github.com/larksuite/lark-openapi-mcp
    marks: [lark-mcp]
    command: [npx, -y, "@larksuiteoapi/lark-mcp@0.5.1", mcp]
    env:
      LARK_TOOLS: >-
        im.v1.chat.list, im.v1.chat.search, im.v1.chat.get, im.v1.chatMembers.get, im.v1.chat.create,
        im.v1.chatMembers.create, im.v1.message.list, im.v1.message.get, im.v1.message.create, im.v1.message.reply,
        im.v1.message.update, im.v1.message.delete, im.v1.messageReaction.create, contact.v3.user.get,
        contact.v3.user.findByDepartment, contact.v3.user.batchGetId, calendar.v4.calendar.list,
        calendar.v4.calendar.primary, calendar.v4.freebusy.list, calendar.v4.calendarEvent.list,
        calendar.v4.calendarEvent.search, calendar.v4.calendarEvent.get, calendar.v4.calendarEvent.create,
        calendar.v4.calendarEvent.patch, calendar.v4.calendarEvent.delete, calendar.v4.calendarEventAttendee.list,
        calendar.v4.calendarEventAttendee.create, task.v2.task.list, task.v2.task.get, task.v2.task.create,
        task.v2.task.patch, task.v2.task.addMembers, task.v2.task.addReminders, task.v2.task.delete,
        docx.builtin.search, docx.v1.document.rawContent, docx.v1.document.create, docx.builtin.import,
        drive.v1.permissionMember.create, wiki.v1.node.search, wiki.v2.space.getNode, bitable.v1.app.create,
        bitable.v1.appTable.list, bitable.v1.appTable.create, bitable.v1.appTableField.list,
        bitable.v1.appTableRecord.search, bitable.v1.appTableRecord.create, bitable.v1.appTableRecord.update
    proof: {tool: im_v1_chat_list, args: {params: {page_size: 1}}}
    fields:
      - name: APP_ID
        label: {en: App ID, zh: App ID}
        help: {en: "It starts with cli_, and is on the app's page of credentials.", zh: 以 cli_ 开头，在应用的“凭证与基础信息”页面。}
      - name: APP_SECRET
        secret: true
        label: {en: App secret, zh: App Secret}
        help: {en: It is beside the App ID., zh: 在 App ID 旁边。}
      - name: LARK_DOMAIN
        default: https://open.feishu.cn
        pattern: https?://\S+
        label: {en: Platform, zh: 开放平台地址}
        help:
          en: https://open.feishu.cn for Feishu, or https://open.larksuite.com for Lark.
          zh: 飞书用 https://open.feishu.cn，Lark 用 https://open.larksuite.com。
      - name: USER_ACCESS_TOKEN
        secret: true
        optional: true
        label: {en: User access token, zh: 用户访问凭证}
        help:
          en: For your own calendar, tasks and documents. The console's API explorer gives one, which soon expires.
          zh: 用于你本人的日历、任务和文档。可在 API 调试台获取，有效期很短。

  - id: wecom
    title: {en: WeCom, zh: 企业微信}
    about: {en: "Sends to one group through its bot, and reads nothing.", zh: 通过群机器人向一个群发消息，不能读取。}
    link: https://github.com/loonghao/wecom-bot-mcp-server
    marks: [wecom-bot-mcp-server]
    command: [uvx, wecom-bot-mcp-server==0.11.2]
    fields:
      - name: WECOM_WEBHOOK_URL
        secret: true
        pattern: https?://\S+key=\S+
        label: {en: Webhook address, zh: Webhook 地址}
        help:
          en: Add a bot in the group's settings and copy its address, which ends in key= and a code.
          zh: 在群设置中添加机器人并复制其地址，地址以 key= 加一串字符结尾。

  - id: telegram
    title: {en: Telegram, zh: Telegram}
    about:
      en: Acts as you in all your chats. It needs Git, and a session made once with the server's own generator.
      zh: 以你本人的身份使用所有聊天。需要 Git，并先用服务器自带的工具生成一次会话。
    link: https://github.com/chigwell/telegram-mcp
    marks: [chigwell/telegram-mcp, 'telegram-mcp.*main\.py']
    command: [uvx, --from, "git+https://github.com/chigwell/telegram-mcp@a7bdd4d25fc1b35a1d3e83e743bf8c19ef54709e", telegram-mcp]
    proof: {tool: get_me}
    fields:
      - name: TELEGRAM_API_ID
        pattern: \d+
        label: {en: API ID, zh: API ID}
        help: {en: A number from my.telegram.org/apps., zh: 一串数字，在 my.telegram.org/apps 获取。}
      - name: TELEGRAM_API_HASH
        secret: true
        label: {en: API hash, zh: API hash}
        help: {en: It is beside the API ID., zh: 在 API ID 旁边。}
      - name: TELEGRAM_SESSION_STRING
        secret: true
        label: {en: Session string, zh: 会话字符串}
        help:
          en: "Sign in with: uvx --from git+https://github.com/chigwell/telegram-mcp telegram-mcp-generate-session"
          zh: 运行此命令登录后获得：uvx --from git+https://github.com/chigwell/telegram-mcp telegram-mcp-generate-session

  - id: discord
    title: {en: Discord, zh: Discord}
    about:
      en: Acts as a bot. The server's npm release cannot list servers, so build commit 06be990 of its repository with npm install and npm run build.
      zh: 以机器人身份操作。npm 上的版本不能列出服务器，请取其仓库的 06be990 提交，用 npm install 和 npm run build 构建。
    link: https://github.com/barryyip0625/mcp-discord
    marks: [mcp-discord]
    command: [node, "{FOLDER}/build/index.js"]
    proof: {tool: discord_list_servers}
    fields:
      - &clone
        name: FOLDER
        path: true
        label: {en: Server's folder, zh: 服务器所在文件夹}
        help: {en: Where you cloned its repository on this machine., zh: 你在这台机器上克隆其仓库的位置。}
      - name: DISCORD_TOKEN
        secret: true
        label: {en: Bot token, zh: 机器人令牌}
        help:
          en: Under Bot at discord.com/developers/applications. Switch on its privileged intents, and invite it to your server.
          zh: 在 discord.com/developers/applications 的 Bot 页面。请开启其特权 Intents，并邀请它加入你的服务器。

  - id: email
    title: {en: Mail (IMAP and SMTP), zh: 邮箱（IMAP 和 SMTP）}
    about: {en: Any mail account that takes a password over TLS., zh: 任何支持通过 TLS 用密码登录的邮箱。}
    link: https://github.com/Wh1isper/mcp-email-server
    marks: [mcp-email-server]
    command: [uvx, mcp-email-server==1.13.3, stdio]
    env:
      MCP_EMAIL_SERVER_ACCOUNT_NAME: mail
      MCP_EMAIL_SERVER_USER_NAME: "{MCP_EMAIL_SERVER_EMAIL_ADDRESS}"
      MCP_EMAIL_SERVER_ALLOWED_RECIPIENTS: "*"
    proof: {tool: list_mailboxes, args: {account_name: mail}}
    fields:
      - name: MCP_EMAIL_SERVER_EMAIL_ADDRESS
        pattern: \S+@\S+
        label: {en: Address, zh: 邮箱地址}
        help: {en: Your whole mail address., zh: 完整的邮箱地址。}
      - name: MCP_EMAIL_SERVER_FULL_NAME
        label: {en: Your name, zh: 你的名字}
        help: {en: As recipients see it., zh: 收件人看到的名字。}
      - name: MCP_EMAIL_SERVER_PASSWORD
        secret: true
        label: {en: Password, zh: 密码或授权码}
        help:
          en: Most providers want an app password, made in the account's security settings.
          zh: 多数邮箱要用授权码或应用专用密码，可在账号的安全设置中生成。
      - name: MCP_EMAIL_SERVER_IMAP_HOST
        pattern: "[\\w.-]+"
        label: {en: IMAP server, zh: IMAP 服务器}
        help: {en: "Such as imap.fastmail.com, on port 993.", zh: 例如 imap.qq.com，端口 993。}
      - name: MCP_EMAIL_SERVER_SMTP_HOST
        pattern: "[\\w.-]+"
        label: {en: SMTP server, zh: SMTP 服务器}
        help: {en: "Such as smtp.fastmail.com, on port 465.", zh: 例如 smtp.qq.com，端口 465。}
      - name: MCP_EMAIL_SERVER_USER_NAME
        optional: true
        label: {en: User name, zh: 用户名}
        help: {en: Only if you sign in with something other than the address., zh: 仅当登录名不是邮箱地址时填写。}

  - id: gmail
    title: {en: Gmail, zh: Gmail}
    about:
      en: "Enable the Gmail API in a Google Cloud project, and sign in once on this machine with: npx @gongrzhe/server-gmail-autoauth-mcp@1.1.11 auth"
      zh: 请先在 Google Cloud 项目中启用 Gmail API，再在这台机器上登录一次：npx @gongrzhe/server-gmail-autoauth-mcp@1.1.11 auth
    link: https://github.com/GongRzhe/Gmail-MCP-Server
    marks: [server-gmail-autoauth-mcp]
    command: [npx, -y, "@gongrzhe/server-gmail-autoauth-mcp@1.1.11"]
    proof: {tool: list_email_labels}
    fields:
      - name: GMAIL_OAUTH_PATH
        path: true
        default: ~/.gmail-mcp/gcp-oauth.keys.json
        label: &client {en: OAuth client file, zh: OAuth 客户端文件}
        help: &download
          en: The JSON file of a desktop client, from APIs & Services, Credentials, at console.cloud.google.com.
          zh: 桌面客户端的 JSON 文件，在 console.cloud.google.com 的“API 和服务 › 凭据”中下载。
      - name: GMAIL_CREDENTIALS_PATH
        path: true
        default: ~/.gmail-mcp/credentials.json
        label: {en: Sign-in file, zh: 登录凭据文件}
        help: {en: The server's auth command writes it., zh: 由服务器的 auth 命令生成。}

  - id: google-calendar
    title: {en: Google Calendar, zh: Google 日历}
    about:
      en: "Enable the Calendar API in a Google Cloud project. Then, with GOOGLE_OAUTH_CREDENTIALS set, sign in once on this machine: npx @cocal/google-calendar-mcp@2.6.3 auth"
      zh: 请先在 Google Cloud 项目中启用 Calendar API，设置 GOOGLE_OAUTH_CREDENTIALS 后在这台机器上登录一次：npx @cocal/google-calendar-mcp@2.6.3 auth
    link: https://github.com/nspady/google-calendar-mcp
    marks: ["(@cocal|nspady)/google-calendar-mcp"]
    command: [npx, -y, "@cocal/google-calendar-mcp@2.6.3"]
    proof: {tool: list-calendars}
    fields:
      - {name: GOOGLE_OAUTH_CREDENTIALS, path: true, label: *client, help: *download}
      - name: GOOGLE_CALENDAR_MCP_TOKEN_PATH
        path: true
        optional: true
        label: {en: Sign-in file, zh: 登录凭据文件}
        help: {en: Only if the auth command wrote it outside the server's usual place., zh: 仅当 auth 命令把它写在非默认位置时填写。}

  - id: contacts
    title: {en: Google Contacts, zh: Google 通讯录}
    about:
      en: Enable the People API in a Google Cloud project. The first test shows an address at which to sign in.
      zh: 请先在 Google Cloud 项目中启用 People API。第一次测试会给出登录地址。
    link: https://github.com/taylorwilsdon/google_workspace_mcp
    marks: ["workspace-mcp.* --tools contacts(?! [a-z])"]
    command: [uvx, workspace-mcp==2.2.1, --tools, contacts]
    proof: {tool: list_contacts, args: {user_google_email: "", page_size: 1}}
    fields:
      - name: USER_GOOGLE_EMAIL
        pattern: \S+@\S+
        label: {en: Google account, zh: Google 账号}
        help: {en: Its mail address., zh: 账号的邮箱地址。}
      - name: GOOGLE_OAUTH_CLIENT_ID
        label: {en: Client ID, zh: 客户端 ID}
        help:
          en: Of a desktop client, under APIs & Services, Credentials, at console.cloud.google.com.
          zh: 桌面客户端的 ID，在 console.cloud.google.com 的“API 和服务 › 凭据”中。
      - name: GOOGLE_OAUTH_CLIENT_SECRET
        secret: true
        label: {en: Client secret, zh: 客户端密钥}
        help: {en: It is beside the client ID., zh: 在客户端 ID 旁边。}

  - id: notion
    title: {en: Notion, zh: Notion}
    about: {en: It sees only the pages that you share with its integration., zh: 只能访问你分享给该集成的页面。}
    link: https://github.com/makenotion/notion-mcp-server
    marks: [notion-mcp-server, mcp/notion]
    command: [npx, -y, "@notionhq/notion-mcp-server@2.5.2"]
    proof: {tool: API-get-self}
    fields:
      - name: NOTION_TOKEN
        secret: true
        label: {en: Integration secret, zh: 集成密钥}
        help:
          en: Make an internal integration at notion.so/profile/integrations. Its secret starts with ntn_.
          zh: 在 notion.so/profile/integrations 创建内部集成，密钥以 ntn_ 开头。

  - id: obsidian
    title: {en: Obsidian, zh: Obsidian}
    about:
      en: Obsidian must be open on this machine, with the community plug-in Local REST API switched on.
      zh: Obsidian 需在这台机器上运行，并启用第三方插件 Local REST API。
    link: https://github.com/MarkusPfundstein/mcp-obsidian
    marks: ["(?<=[ /])mcp-obsidian(?=[=@]\\S*\\s*$|\\s*$)"]
    command: [uvx, mcp-obsidian==0.2.3]
    proof: {tool: obsidian_list_files_in_vault}
    fields:
      - name: OBSIDIAN_API_KEY
        secret: true
        label: {en: API key, zh: API 密钥}
        help: {en: In the plug-in's settings., zh: 在该插件的设置页面。}
      - name: OBSIDIAN_PORT
        default: "27124"
        pattern: \d{1,5}
        label: {en: Port, zh: 端口}
        help: {en: The plug-in's HTTPS port., zh: 该插件的 HTTPS 端口。}

  - id: xiaohongshu
    title: {en: Xiaohongshu, zh: 小红书}
    about:
      en: Run its server yourself, and sign in there by QR code. Signing in on the web elsewhere ends that session.
      zh: 请自行运行其服务器并扫码登录。在别处登录网页版会使该登录失效。
    link: https://github.com/xpzouying/xiaohongshu-mcp
    marks: ["18060/mcp"]
    url: "{URL}"
    headers: {Authorization: "Bearer {AUTH_TOKEN}"}
    proof: {tool: get_my_profile}
    fields:
      - name: URL
        default: http://localhost:18060/mcp
        label: {en: Address, zh: 地址}
        help: {en: Where the server listens., zh: 服务器监听的地址。}
      - name: AUTH_TOKEN
        secret: true
        optional: true
        label: {en: Token, zh: 令牌}
        help: {en: Only if you started the server with AUTH_TOKEN., zh: 仅当启动服务器时设置了 AUTH_TOKEN 才需填写。}

  - id: reddit
    title: {en: Reddit, zh: Reddit}
    about: {en: Create an app of the kind "script" at reddit.com/prefs/apps., zh: 请先在 reddit.com/prefs/apps 创建“script”类型的应用。}
    link: https://github.com/jordanburke/reddit-mcp-server
    marks: [reddit-mcp-server]
    command: [npx, -y, reddit-mcp-server@1.5.3]
    proof: {tool: get_me}
    fields:
      - name: REDDIT_CLIENT_ID
        label: {en: Client ID, zh: 客户端 ID}
        help: {en: The code under the app's name., zh: 应用名称下方的那串字符。}
      - name: REDDIT_CLIENT_SECRET
        secret: true
        label: {en: Client secret, zh: 客户端密钥}
        help: {en: In the app's details., zh: 在应用的详情中。}
      - name: REDDIT_USERNAME
        label: {en: User name, zh: 用户名}
        help: {en: "Of the account that made the app, without u/.", zh: 创建该应用的账号，不含 u/。}
      - name: REDDIT_PASSWORD
        secret: true
        label: {en: Password, zh: 密码}
        help: {en: That account's password., zh: 该账号的密码。}

  - id: instagram
    title: {en: Instagram, zh: Instagram}
    about:
      en: For a business account linked to a Facebook page. The server is not packaged, so clone commit 549fbee of its repository.
      zh: 适用于已关联 Facebook 主页的商业账号。该服务器没有发布安装包，请克隆其仓库的 549fbee 提交。
    link: https://github.com/jlbadano/ig-mcp
    marks: [instagram_mcp_server]
    command: [uv, run, --no-project, --directory, "{FOLDER}", --with-requirements, requirements.txt, --with, mcp<2, python, -m, src.instagram_mcp_server]
    proof: {tool: get_profile_info}
    fields:
      - *clone
      - name: INSTAGRAM_ACCESS_TOKEN
        secret: true
        label: {en: Access token, zh: 访问口令}
        help: {en: A long-lived one from developers.facebook.com/tools/explorer., zh: 长期有效的口令，在 developers.facebook.com/tools/explorer 获取。}
      - name: FACEBOOK_APP_ID
        label: {en: App ID, zh: 应用编号}
        help: {en: In the app's basic settings at developers.facebook.com., zh: 在 developers.facebook.com 上应用的基本设置中。}
      - name: FACEBOOK_APP_SECRET
        secret: true
        label: {en: App secret, zh: 应用密钥}
        help: {en: It is beside the App ID., zh: 在应用编号旁边。}
      - name: INSTAGRAM_BUSINESS_ACCOUNT_ID
        pattern: \d+
        label: {en: Account ID, zh: 账号编号}
        help: {en: The instagram_business_account of your page in the Graph API., zh: Graph API 中你的主页的 instagram_business_account。}

  - id: filesystem
    title: {en: Files, zh: 文件}
    about: {en: "One folder of this machine, and all that is in it.", zh: 这台机器上的一个文件夹及其全部内容。}
    link: https://www.npmjs.com/package/@modelcontextprotocol/server-filesystem
    marks: [server-filesystem, mcp-server-filesystem, mcp/filesystem]
    command: [npx, -y, "@modelcontextprotocol/server-filesystem@2026.8.31", "{FOLDER}"]
    fields:
      - name: FOLDER
        path: true
        label: {en: Folder, zh: 文件夹}
        help: {en: Such as ~/Documents., zh: 例如 ~/Documents。}

  - id: fetch
    title: {en: Web pages, zh: 网页}
    about: {en: Reads a page whose link you or one of your apps gave., zh: 读取你或你的应用给出链接的网页。}
    link: https://pypi.org/project/mcp-server-fetch/
    marks: [mcp-server-fetch, mcp_server_fetch, mcp/fetch]
    command: [uvx, mcp-server-fetch==2026.10.24]
