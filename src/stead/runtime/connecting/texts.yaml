unproved:
  en: Stead knows no harmless read of this server that needs a secret, so none was tried.
  zh: Stead 不知道这个服务器有哪个无害且需要密钥的读取操作，所以没有验证密钥。
vault:
  en: Its saved secrets cannot be read. Put their key back, or add {name} again in place of this one.
  zh: 无法读取已保存的密钥。请恢复加密密钥，或重新添加 {name} 来替换它。
program:
  en: "{program} is not installed on this machine, or not on its PATH. npx comes with Node.js, and uvx with uv."
  zh: 这台机器没有安装 {program}，或它不在 PATH 中。npx 随 Node.js 安装，uvx 随 uv 安装。
start:
  en: The server did not start, or stopped answering. Check its command and settings; its own words may say which.
  zh: 服务器没有启动，或不再应答。请检查命令和设置，它的输出可能说明了原因。
address:
  en: No MCP server answers at its address. Check the address, and that the server runs and speaks streamable HTTP.
  zh: 这个地址上没有 MCP 服务器应答。请检查地址，并确认服务器正在运行且支持 Streamable HTTP。
sign_in:
  en: "It needs you to sign in, on the Connectors page or with: stead connect login {name}"
  zh: 需要登录。请在“连接器”页面登录，或运行：stead connect login {name}
secret:
  en: The app refused the secret, or it lacks a permission. Get a new one, and add {name} again in place of this one.
  zh: 应用拒绝了密钥，或密钥缺少权限。请获取新的密钥，再重新添加 {name} 来替换它。
profile:
  en: The server has none of the tools in its profile, so it is another server. Add {name} again with the right profile, or none.
  zh: 服务器没有配置档中的任何工具，说明它是另一个服务器。请用正确的配置档（或不用配置档）重新添加 {name}。
read:
  en: The server runs, but a read failed. Check its secret, settings and permissions, and that the app can be reached.
  zh: 服务器在运行，但读取失败。请检查密钥、设置和权限，并确认可以访问该应用。
changed:
  en: "Some tools have changed, and are not used until you accept them, on the Connectors page or with: stead connect review {name}"
  zh: 有些工具发生了变化，在你确认之前不会被使用。请在“连接器”页面查看，或运行：stead connect review {name}
signed_in:
  en: You are signed in. Go back to your connectors.
  zh: 已登录。返回连接器页面。
partly:
  en: Part of its directory cannot be listed, so errands there will ask more or fail. A permission or an optional value may be missing.
  zh: 部分目录无法列出，相关的任务会多问一些问题或失败。可能缺少某项权限或某个选填值。
