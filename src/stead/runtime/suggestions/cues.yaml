# What the finders look for. Each entry is a list of regular expressions, matched in any case.
version: 1

patterns:
  # The parts of a mail
  reply_prefix: ['\A(?:\s*(?:re|fwd?|aw|回复|答复|转发)\s*[:：])+']
  quoted_from_here: ['^On .{5,200}wrote:', '^-{2,} ?(?:original|forwarded|原始邮件)', '^(?:From|发件人) ?[:：]', '^在.{5,200}写道', '^-- ?$']
  sentence_end: ['(?<=[.!?])\s+', '(?<=[。！？])', '\n']
  clause_end: ['[;，；]', ', ', '\s[-–—]\s', '\bbut\b']
  greeting: ['\A(?:hi|hello|hey|dear|morning) (?!all\b|both\b|team\b|every|there\b|folks\b)\w+', '\A(?-i:[A-Z][a-z]+) ?[,:–-] ']

  # Mail that nobody expects an answer to
  robot: ['(?:no|do.?not).?reply', '^(?:notifications?|news(?:letters?)?|digest|mailer-daemon|postmaster|alerts?|bounces?|marketing|updates?)[@+.-]']
  bulk:
    - 'unsubscribe|opt.out|view (?:it |this )?in (?:your )?browser|you(?: are|''re) receiving this|(?:email|your) preferences'
    - 'automated (?:message|e-?mail)|auto(?:matic)?.?reply|\Aout of (?:the )?office|\A(?:invitation|accepted|declined):'
    - '退订|取消订阅|自动回复|系统(?:自动)?(?:发送|邮件)|请勿(?:直接)?回复'
  pitch: ['\bdemo\b|free trial|discount|\d% off|like yours|(?:teams|companies) like|\b\d\d min(?:ute)?s\b|we help|special offer|limited time', '优惠|免费|促销|我司|贵司|推广|折扣']
  no_answer: ['no need to (?:reply|respond|answer)|no (?:reply|response|action) (?:is )?(?:needed|required)', '[无不][需用必]回']

  # A sentence that asks for something, unless it is idle
  ask:
    - '[?？]'
    - '\b(?:can|could|would|will) you\b|\blet (?:me|us) know\b|\bget back to (?:me|us)\b|\bwondering (?:if|whether)\b'
    - '\b(?:please|pls|kindly) (?:\w+ly )?(?:confirm|review|send|reply|respond|advise|approve|sign|share|check|tell|rsvp|take a look|have a look)\b'
    - '\b(?:need|await\w*|waiting (?:for|on)|like|appreciate|love|welcome) your (?:sign|approval|ok|answer|reply|decision|input|feedback|comments|thoughts|go-ahead|confirmation)'
    - '\b(?:grateful|appreciate it) if you\b|\bhear (?:back )?from you\b'
    - '\b(?:drop|give|send|shoot) (?:me|us) (?:a (?:line|call|ring|note|shout)|your|the)\b|^(?:call|text|ring|ping|tell) me\b'
    - '(?:怎么|为什么|为啥|多少|几点|哪[天个里儿位]|什么时候|啥时候)[^。！!]*$'
    - '^(?:\w+,? )?(?:what|when|where|which|who|how) (?:\w+ )?(?:is|are|do|does|should|shall|can)\b(?!.*[.!]$)|^(?:are|do|did|have) you\b'
    - '吗\W*$|([\u4e00-\u9fff])[不没]\1|能否|可否|是否(?:可以|方便|参加|同意)|请问|请教'
    - '(?:请|麻烦|劳烦|需要[你您]).{0,12}(?:确认|回复|答复|审|批|告知|反馈|提供|发|签|看一?下)|帮我|[发给]我一?下|告诉我'
    - '[等待盼].{0,3}(?:回复|答复|意见|确认|消息)|[盼望]复'
  idle:
    - 'how are (?:you|things)|how(?:''s| is) it going|hope you|\bguess what|who knew|can you (?:believe|imagine)|^(?:is|was)n''t (?:it|that|this)'
    - '\bif (?:you (?:need|have|want)|there(?:''s| is| are)|anything)\b.{0,20}(?:any|question|problem|else|change)|any questions|https?://\S*\?'
    - '(?:如有|如果有|若有|有任何|有).{0,4}(?:问题|疑问|需要).{0,4}(?:请|随时)|最近(?:好吗|怎么样)|你好吗|难道|你猜|谁能?想到|谁知道呢|(?:不管|无论|不知道|不怎么|没多少)'
  taken_back:
    - 'never ?mind|\bnvm\b|\b(?:ignore|disregard) (?:that|this|my)|found it|sorted (?:it|now)|figured it out|no (?:longer )?need(?:ed)?\b(?! to (?:rush|hurry))'
    - '不用了|不需要了|算了|找到了|解决了|请忽略|搞定了'

  # A clause in which the writer commits to something
  commitment:
    - '\b(?:I|we)(?:''ll| will| shall|(?:''m| am|''re| are) going to| promise to| can (?:have|get|send))\b'
    - '^will \w+|\blet me (?!know)|\byou(?:''ll| will) (?:have|get|receive)\b|\bwill be with you\b'
    - '我.{0,24}(?:发|给|交|寄|转|传|回|答复|反馈|整理|完成|提供|安排|处理|确认|更新|准备|[写改做弄订看][好完])'
    - '(?:发|给|交|寄|转|传|回|回复|答复|反馈|告诉)[给到]?(?:你|您|大家)'
    - '前.{0,6}(?:补|发|交|完成|提供|同步)'
  no_commitment:
    - '\b(?:not|never|unable|doubt|said|says|maybe|might|last)\b|n''t\b|[?？]'
    - '\b(?:''ll|will|to) (?:be (?!with you|sending|sharing|done|ready|able)|see you|miss|work from|join|attend|come\b(?! back))'
    - '[不没别]|已经?|[他她]|(?<!我)说|请|麻烦|贵[方司]|[给发]我|[你您]们?(?:先|来|把|能|可以|在)|吗|可能|上个?(?:周|星期|礼拜)|了\W*$|回(?:家|来|去|国|公司)|出发'
  condition: ['^(?:if|unless|should)\b|如果|要是|假如']
  only_an_answer: ['(?:get|come) back to you|let you know|\breply\b|\bconfirm\b', '答复|回复|反馈|回[你您]|告诉']
  delivery:
    - 'attach|enclos|\bhere(?:''s| is| are| you go| it is)|as promised|\b(?:sent|shared|done|finished|uploaded|booked|paid|signed)\b|https?://'
    - '附件|查收|已经?[发寄交转传付完]|[发寄交转传][给]?[你您]?了|[好完]了|见下'

  # Time that the user keeps for themselves, and that a meeting may take
  own_block: ['^(?:focus|deep work|heads.down|no meetings|lunch$|busy$|hold\b|working (?:hours|from))', '^(?:专注|午休|勿扰|占位)']

# Words for a day. They are read by `config.when`, as they stand or as `means`. The first that is found counts.
deadlines:
  - match: '\b(?:next |this )?(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|(?:下个?|这个?|本)?(?:周|星期|礼拜)[一二三四五六日天]'
  - match: '\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} \d\d?(?:st|nd|rd|th)?\b|(?:\d\d? ?月 ?)?\d\d? ?[日号]'
  - match: '\b\d\d?(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b|\bthe \d\d?(?:st|nd|rd|th)\b'
  - match: '\b(?:day after tomorrow|tomorrow|today|tonight|this (?:morning|afternoon|evening|weekend)|next week|in \d days)\b|大?后天|[今明][天日早晚]|下周|周末'
  - {match: '\bend of (?:the )?week\b|\beow\b|\bthis week\b|[本这]周', means: Friday}
  - {match: '\bend of (?:the )?month\b|月底', means: this month}
  - {match: '\bend of (?:the )?day\b|\b(?:eod|cob)\b|下班前', means: today}

# Words that do not tell one matter from another.
common: >-
  a about also am an and any are as at back be been before by can could did do does end for from get go going got had has
  have hello here hi how i if in is it its just know let ll m me my need no not of on or our over please re s send shall
  should so t thank thanks that the their them then there these they this to up us was we what when where which who will
  with would you your today tomorrow day week morning monday tuesday wednesday thursday friday saturday sunday
  best regards cheers dear
common_han: 帮我|一下|谢谢|你好|您好|麻烦|[我你您的了把请是吗呢吧在给发前]|(?:周|星期)[一二三四五六日]|[今明后]天
