# What a fact settles, where there can be only one answer at a time. A newer fact on the same topic replaces the older.
# A topic is its name and the named groups of its pattern. Missing a topic keeps both facts, so the patterns are strict.
version: 1

# A fact that adds to others, says several things, or is about the past or the future, replaces nothing.
adds: '\b(?:and|but|also|too|as well|another|other|second|used to|when|if|unless|on (?:long|short|\w+days))\b|，|也|还|另|以前|曾经|如果|的时候'

lists:
  whose: 'my|our|[A-Z][\w.-]*(?: [A-Z][\w.-]*)?[''’]s'
  who: 'I|we|my \w+|(?-i:[A-Z]\w*(?: [A-Z]\w*)?)'
  now: '(?:now |currently |just |have |has |recently )*'
  detail: >-
    address|phone|mobile|number|e-?mail|birthday|name|time ?zone|size|code|password|pin|plate|title|budget|desk|spot|airline|currency
  role: dentist|doctor|gp|manager|boss|landlord|landlady|accountant|lawyer|vet|assistant|employer|bank|gym|hairdresser
  act: >-
    tell|send|post|share|message|text|dm|ping|e-?mail|write|reply|forward|ask|let|notify|remind|chase|nudge|follow up|book|set up|schedule|invite|put|add|create|cancel|move|delete|remove|publish|organi[sz]e|tidy
  look: find|search|look|show|list|check|read|summari[sz]e|sum up|give me|get me
  办: 告诉|通知|提醒|发(?![票型烧布现生])|回复|转|分享|问(?!题)|催|约|订(?![单房阅])|安排|邀请|取消|删|改到|加到|写|说一[声下]
  看: 查|找|搜|看[看下一]|列出|总结|概括
  谁的: 我们?的?|[^，。的]{2,4}的
  谁: 我们?|[^，。我现已]{2,4}?
  现在: '(?:现在|目前|已经|刚刚?)*'
  项: 地址|住址|电话|手机号|号码|邮箱|生日|名字|时区|尺码|密码|车牌号?|职位|预算|工位|车位|牙医|医生|房东|律师|助理

topics:
  home:
    - '(?P<who><who>)(?:[''’]ve)? <now>(?:lives? in|lives? at|moved to) (?-i:[A-Z0-9])'
    - '(?P<who><谁>)<现在>(?:住在|搬到|搬去)'
  work:
    - '(?P<who><who>) <now>works? (?:at|for) (?-i:[A-Z])'
    - '(?P<who><谁>)<现在>在[^，。]{2,12}(?:工作|上班)'
  detail:
    - '(?P<who><whose>) (?:new |current )?(?P<what>(?:[\w-]+ ){0,3}?(?:<detail>)) (?:is now|has changed to|changed to|is) (?!not\b)'
    - '(?P<who><whose>) (?:new |current )?(?P<what><role>) is (?:now )?(?-i:[A-Z])'
    - '(?P<who><whose>) (?:new |current )?(?P<what>favou?rite [\w -]{2,30}?) is (?!not\b|closed\b)'
    - '(?P<who><谁的>)新?(?P<what>[^，。的]{0,4}?(?:<项>))<现在>(?:是|改成|换成|改为)'
    - '(?P<who><谁>)<现在>(?P<what>最喜欢的[^，。]{1,6}?)<现在>是'
  preference:
    - '(?P<who><who>) <now>prefers? (?:an? |the )?[\w-]+ (?P<what>(?!now\b)\w+)(?: now| these days| from now on)?\W*$'
    - '(?P<who><谁>)<现在>(?:更喜欢|喜欢|偏好|习惯)坐?[^，。]{2,4}?的?(?P<what>座位)了?\W*$'

# A request that only asks for something to be remembered.
remember:
  - '(?:please,? )?(?:remember|keep in mind|bear in mind)(?: that|:|,| (?=(?:I|my|we|our)\b)) ?(?P<fact>[^?]+)'
  - '(?:请|麻烦)?(?:帮我)?(?:记住|记一下|记好)[:：,，\s]*(?P<fact>[^?？]+)(?<!吗)'

# A later clause of such a request that asks for something to be done as well.
asks_for_more:
  - '(?:[,;:]|\s[-–—]|\band|\bthen|\bso|\balso)\s+(?:(?:please|now|can you|could you|go ahead and)\s+)*(?:<act>|<look>)\b(?! (?:is|are|was)\b)'
  - '(?:然后|顺便|帮我|替我|麻烦|并且?|[，,；;]\s*(?:请|再|现在|先|也)?)(?:(?:把|将|给|跟|和|向|在)[^，。]{1,20}?)?(?:<办>|<看>)'

# Words by which a request holds beyond its own errand.
lasting:
  - '\b(?:from now on|in (?:the )?future|going forward|for future reference|next time|always|never|normally|usually|whenever|when I say|remember(?![^.]*\?)|(?:keep|bear)(?: \w+)? in mind)\b'
  - '(?:^|[，。；：,;:\s]|从今)(?:以后|往后)|今后|下次|每次|平时|一律|记[住着好]|记一下'

# A rule for later errands, up to the end of its sentence or a clause that turns to this one.
rules:
  - '\b(?:from now on|in (?:the )?future|going forward|for future reference|next time|whenever|when I say|so you know:).*?(?=[.!?](?:\s|$)|\n|$|(?:[,;]| and| but)[^,;.]*\b(?:now|today|this (?:one|time))\b)'
  - '(?:(?:^|(?<=[，。；：,;:\s今]))(?:以后|往后)|今后|下次|每次|跟你说一[下声][：:]).*?(?=[。！？\n]|$|[，；,;][^，；。]*(?:现在|今天|这[次份封条回]|先))'

# A question, a search or a piece of writing, which tells nothing to keep.
asks:
  - '[?？]\W*$'
  - '^\W*(?:please,? )?(?:wh(?:at|ere|ich|o|y)|when(?! I\b)|how|is|are|am|was|did|do(?! not\b)|does|have|has|can|could|any\w*|tell me|remind me|draft|write|translate|explain|name|hello|hi|thanks?|<look>)\b'
  - '^(?:请|麻烦)?(?:帮我|给我)?(?:<看>|写|翻译|解释|你好|谢谢)|(?:什么|哪|几[点号]|多少|谁|怎么|有没有|是不是|吗|呢|来着)[^，。；]*\W*$'
