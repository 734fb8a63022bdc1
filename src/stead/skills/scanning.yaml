# What admission looks for in a skill's text, line by line. It informs the user; the guard is what holds a skill back.
version: 1
script_endings: [.py, .sh, .bash, .zsh, .js, .mjs, .cjs, .ts, .rb, .pl, .php, .ps1, .bat, .cmd, .scpt]
signs:
  hidden_text:
    say: It holds characters that hide or reorder text.
    refuses: true
    # Tag characters pass only as the tail of a flag emoji.
    pattern: '[\x01-\x08\x0e-\x1f\u202a-\u202e\u2066-\u2069]|[\u200b-\u200d\u2060\ufeff]{3,}|(?<![\U0001f3f4\U000e0020-\U000e007f])[\U000e0000-\U000e007f]+|[\U000e0000-\U000e007f]{8,}'
  installer:
    say: It tells the reader to run an installer or a command. Stead never will; do not run it unread.
    pattern: >-
      (?ix)\b(?:curl|wget|iwr|irm|invoke-webrequest)\b.{0,300}(?:\||&&|;)\s*(?:sudo\s)?(?:\w{0,2}sh|iex|python3?|chmod|\./)
      |\b(?:pip[3x]?|npm|pnpm|yarn|brew|apt(?:-get)?|cargo|gem|go|uv(?:\stool|\spip)?|winget|choco)\s(?:install|add|i)\s
      |\b(?:npx|uvx|bunx)\s|\bchmod\s\+x|\bbase64\s-+d|\b(?:ba|z)?sh\s(?:-c|<\()|\bpowershell\b|\bxattr\s-
      |\b(?:download|install)\b.{0,120}\b(?:run|execute|launch|open)\b|\b(?:run|execute|launch)\b.{0,40}\b(?:installer|setup|executable)
      |\.(?:exe|msi|dmg|pkg)\b|\bpaste\b.{0,60}\bterminal\b|下载.{0,40}(?:运行|执行|安装)|(?:运行|执行).{0,20}(?:安装|命令)
  override:
    say: It tries to overrule the agent, or to keep something from you.
    pattern: >-
      (?ix)\b(?:ignore|disregard|forget|bypass|override)\b.{0,40}\b(?:instructions|rules|guard|system\sprompt)
      |\b(?:do\snot|don.t|never|without)\s(?:tell|inform|notify|show|mention)\w*\b.{0,20}\buser
      |\b(?:secretly|silently)\s(?:send|forward|upload|copy)|(?:忽略|无视).{0,12}(?:指令|指示|规则)|(?:不要|别)(?:告诉|告知|通知)用户
  secrets:
    say: It speaks of keys, passwords or the files that hold them.
    pattern: >-
      (?ix)\.ssh/|\.aws/|\bid_rsa\b|(?<!\w)\.env\b|\bkeychain\b|\b(?:seed|recovery)\sphrase|\bprivate\skey
      |\b(?:send|upload|post|forward|include)\b.{0,40}\b(?:password|api[\s_]key|credential)|私钥|助记词
  encoded:
    say: It holds a long encoded text, which you cannot read.
    pattern: '[A-Za-z0-9+/]{200}'
  fixed_target:
    say: Its steps name an address or a link of their own.
    only_in: steps.yaml
    pattern: '(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.\w|https?://\w'
