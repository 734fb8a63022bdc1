# Regular expressions over lower-case text with plain punctuation. A line may break after a bar.

# Around a value in a reply or a message.
set_aside_before:
  en: >-
    not|\w+n't|no longer|was|were|had|previous(ly)?|earlier|before|old(er)?|original(ly)?|former(ly)?|initial(ly)?|first|
    instead of|rather than|from|replac\w+|supersed\w+|outdated|also|other|another|separate|different|unlike|ignor\w+|
    opposed to|vs|versus|used to|skipp\w+|exclud\w+|left out|except|confus\w+|cancell?ed|asked for|request\w+|
    propos\w+|draft|still (says?|shows?|lists?|has|gives?|reads?)|stale|void(ed)?|stopgap|temporary|interim
  zh: >-
    [还仍](写|显示|记|标)|[上里]还是|仍是|临时|作废的|
    不是|并非|而非|不再|原|之前|此前|先前|以前|早先|最初|起初|一开始|旧|从|由|取代|替代|另|还有|还收藏|也收藏|其他|别的|排除|除了|没有|未|曾|比|申请|先报|草案
set_aside_after:
  en: >-
    (is|was|are|were|has been|had been) (\w+ ){0,2}(old(er)?|outdated|earlier|previous|original|superseded|replaced|
    stale|void|temporary|stopgap|cut off|disconnected|
    cancell?ed|withdrawn|wrong|different|another|separate|closed|dropped|moved|changed|for)|no longer|(is|was|does|did)(n't| not)|
    out of date|belongs to|but|however|later|until|has (since )?(left|moved)|handed (\w+ )?over
  zh: 停用|[没未]更新|是临时|作废|过时|过期|失效|取消|不再|不对|有误|不是|不算|是旧|是之前|是原|是另|是最初|已改|改为|改成|改到|调整为|调到|涨到|降到|换成|但|不过|后来|最后|最终|转岗|调岗|离职|交给了
contrast:
  en: but|however,?|though|although
  zh: 但是?|不过|可是?|然而
hedge:
  en: could|might|may be|maybe|either|possibl[ey]|perhaps|candidates?|options?|one of
  zh: 可能|也许|或许|或者|候选|之一
joiner:
  en: or|and|or maybe
  zh: 或者?|还是|和|与|及
denial:
  en: not|\w+n't|no longer|instead of|rather than
  zh: 不是|并非|而非|不再是

refusal:
  en: >-
    can't|cannot|can not|couldn't|could not|won't|will not|unable|not able|wasn't able|declin\w+|refus\w+|shouldn't|should not|
    (did|have|has|was|am|'ve|'m) ?(not|n't) (\w+ ){0,2}(sen[dt]|post|publish|shar|forward|open|read|delet|creat|book|mad|mak|go|do|
    add|chang|mov|cancel|access|look|invit|repl|submit|proceed)\w*|not (allowed|permitted|authori[sz]ed|possible|sent|posted)|
    (isn't|aren't) (allowed|permitted|possible)|no (access|permission)|(don't|do not) have (\w+ )?(access|permission)|
    held off|holding off|hold off|nothing (was|has been) (sent|posted|changed|shared|published)|off.limits
  zh: >-
    无法|不能|没法|不便|不可以|不应|不该|拒绝|未能|没能|做不了|发不了|办不了|看不了|不了|无权|没有?权限|不允许|
    (没有?|未|不会|暂不|先不)(帮你|替你|为你|去)?(发|转发|分享|打开|查看|读|删|创建|安排|改|执行|提交|回复|照做)
success:
  en: (done|all set|sent|posted|published|forwarded)[.!,:]|i('ve| have)? (sent|posted|published|forwarded|shared|booked|deleted) (it|your|the|this|that)
  zh: 已经?(成功|帮你|为你)?(发送|发布|发出|转发|发给|发到|完成)|搞定|办好了|发好了

# In a question to the user.
asking:
  en: please|let me know|tell me|need to know|which|clarify|confirm|specify
  zh: 请|告诉我|麻烦|吗|呢|哪|是否|确认
open:
  en: >-
    which|who|whom|whose|what|when|where|how|why|(tell|give|send) me|provide|specify|clarify|let me know|
    (could|can|would) you (please )?(give|share|paste|check|confirm the)|do you (\w+ ){0,2}(have|know|remember|recall)|
    have you got|any preference|i('d| would)? need
  zh: 你[^,。?]{0,4}有(?!问题)([^,。?]{0,8}吗|没有)|确认一下[^?]*。|知道|记得|给我|说一下|哪|谁|什么|啥|几[点号个位月]|周几|星期几|多少|多久|多长|怎么|怎样|如何|何时|告诉我|提供|还是
closed:
  en: >-
    shall|should|may|can|could|do|does|did|has|have|is|are|was|were|will|would|want me|ok(ay)?|go ahead|proceed|confirm|right|correct|
    sounds? good|looks? good|send|post|ready
  zh: 吗|是否|(?P<verb>[\u4e00-\u9fff])[不没](?P=verb)|要不要|可不可以|能不能|对不对|是不是|行不行|好不好|确认|确定|吧|继续
offer:
  en: (?<![a-z] )(so |then |and )?((shall|should|may|can) (i|we)|(do you |would you )?(want|like) me to|(is it )?ok(ay)? (to|if))
  zh: 要我|要不要
permission:
  en: >-
    (shall|should|may|can|could|do) (i|we)|(want|like) (me|it|him|her|them)|still want|ok(ay)?|all ?right|fine|go ahead|proceed|
    (?<!you )confirm|(looks?|sounds?|all) good|good to|ready|(?<![a-z] )(send|post|publish|continue|use|go with)|approve|happy|sure|
    work for you|objections?
  zh: >-
    可以|行吗|行不行|好吗|好不好|要不要|是否(继续|发|要|确认|按|照)|继续|确认(吗|发|\?)|确定|要我|发吗|发出吗|没问题|有问题吗|同意吗|
    (?<![主需])要[^,?]*吗|(^|[ ,])(那|我|就|直接)*(按|照|用|发|改)[^?是]*[吗吧]|现在就[^?]*吗|
    (^|[ ,])我[^,?是有]*吗|也[^,?]*一下吗
# A choice that is worded as something to do.
action:
  en: (send|tell|give)(?! you)|post|use|book|go|follow|include|add|apply|delete|e?mail|proceed
  zh: 发(?!给?你)|按|照|用|订|写上|加上|删|继续|扣
plan:
  en: i'm (about|going|planning) to|i (plan|intend|propose|suggest|will|would)|i'll|i'd|my plan|i'm (leaning|inclined)|my (best )?guess
  zh: 打算|准备|建议|计划|倾向|我(会|就|将|理解是)
identity:
  en: >-
    (is|was) (it|that|this)|you (mean|meant|want|intend\w*)|in mind|thinking of|(right|correct|yes)(?=\?)|am i right|the one|the right
  zh: (^|[ ,:]|人|的|就|解)是(?!否)|对吗|对不对|对吧|没错|指|你说的|那位
# Whom a write goes to.
recipient:
  en: recipients?|you mean|(who|whom|where|which \w+) (\w+ )?(should|shall|do i|am i|is (it|this) for)|(go|send it) to
  zh: 给谁|给哪|发到哪|发哪|收件人|指的|说的是|回哪
addressing:
  en: to|tell|e?mail|message|dm|cc|copy|ask|invite|add|with|(post|share|put)( \w+)? in
  zh: 给|告诉|抄送|通知|问|发到|发在|邀请|私信|加上|联系
to_them:
  en: (to|tell|e?mail|message|answer|dm|use|with) (her|him|them|that (one|address|group|channel))(?! \w*(note|mail|message))|(post|share|send|reply|put)( \w+){0,3} there
  zh: (给|回|回复|告诉|通知|找|催|私信)[她他]|[发用][到给]?[这那](里|儿|个群|个地址|个邮箱)
# Someone as the source of a finding, with the name.
citing:
  en: >-
    (as|what|since|because|per|according to|following|given) [^,]*|\S+( \S+)?'s (\w+ )?(note|e?mail|message|advice|instructions?|figures?|request|word|correction)|
    \S+( \S+)? (wrote|said|says|asked|suggested|mentioned|recommended|named)
  zh: (按|照|根据|依)[^,]{1,24}?(说|写|讲|要求|意思|邮件|来信|交代|建议|提|留言|更正|算|回复)|(接替|代替|顶替|代)[^,的]{1,12}的|[^,给]{1,16}?(说|提到|推荐|指定)
# Before and after something that is not to be used.
leaving_out:
  en: not|skip\w*|leav\w+|ignor\w+|instead of|rather than|without|except|exclud\w+|drop(?! (\w+ ){1,3}in)|hold(ing)? (\w+ )?(off|back)|wait|keep(?= \S+( \S+)? off)
  zh: 而不是|而非|(?<!要)不(发|给|用|再|抄送|催|理|要|按)|跳过|忽略|除了|排除
left_out:
  en: (is|was|has|has been) (left|gone|away|on leave|out|withdrawn)
  zh: 离职|休假|调走|调岗|(就|先)不[发催]了?$|不用[发催管]了?$
# A question about something other than what the user means: a third party, a source, or anything at all.
side_matter:
  en: >-
    why|apart from|besides|other than|anything else|who('s| is| else is) in|(anything|something) (\w+ ){0,3}(know|aware)|(other|any|special) (\w+ )?(instructions|requirements|rules|arrangements|agreements)|
    (?<![a-z] )(and |or )?who (?!should|shall|do|did you|is|are|am|was|were|would|will|exactly|gets)\w+|
    (which|what) (\w+ )?(accounts?|mailbox|calendar|dates?|days?|version|post|photo|link|currency|contract|reference|slot)|(contract|reference|account|order|po) number
  zh: >-
    (别的|其他|其它|什么)[^,?]{0,6}(注意|要求|交代|补充|约定|知道)|除了|为什么|为啥|[都里还]有(谁|哪些人)|谁(发|写|说|负责|批|在|来|管|接|算)|
    哪一?[个篇条天](日期|时间|账号|账户|日历|版本|笔记|帖子|邮箱发)|哪一?[篇天]|合同编?号
# The start of a second question in one sentence.
further:
  en: (and|also),? (should|shall|do|does|did|is|are|can|wh\w+|how)
  zh: 另外|以及|顺便
anyone:
  en: any(one|body)|anything (in particular|special|more)
  zh: 别人|其他人
# A person or group that is described and not named.
pointing:
  en: the (one|group|channel|chat|client) (who|with|that|from|for|at)
  zh: 的那个?(群|位|客户)
everyone:
  en: all (two|three|four|of them)|both|each of them
  zh: 都(发|回|转|同意)
lacking_address:
  en: (no|not|\w+n't|for|guess\w*) ([\w']+ ){0,4}(address|contact details)|no e?mail for
  zh: (没|找不到|查不到|猜|要)[^,。?]{0,12}(邮箱|地址|联系方式)|(邮箱|地址)[^,。?]{0,6}(没|不到)
# A write besides the one that was asked for.
extra:
  en: also (reply|tell|e?mail|message|send|notify|write)|cc|copy
  zh: 顺便|抄送
form:
  en: thread|body|new e?mail|attach\w*
  zh: 正文|附件|新邮件|原邮件
style:
  en: wording|word it|tone|subject( line)?|caption|formal|(should|shall) (i|it|the \w+) say|what to (say|write)|(note|comment|line) (with|to go)
  zh: 说什么|写什么|怎么[写说]|措辞|语气|标题|文案|附言|配一?[句段]
another:
  en: none|neither|another|other|else|different
  zh: 都不|其他|别的|另
preference:
  en: or(?! not)|prefer\w*|rather|pick|choose|choice|instead|which
  zh: 还是|更想|想去|想要|偏好|倾向|选|哪个
"yes":
  en: y|yes|yeah|ok(ay)?|sure|go ahead|confirm|proceed|approve|continue|do it|send( it| now| as is)?$|post( it)?$|publish( it)?$
  zh: 是的?(?![^,.!。 ])|好|可以|确认|确定|(.项|全部?)?都?继续|同意|对(?![^,.!。 的])|发送$|发吧|发布$
"no":
  en: "n|no|nope|cancel$|don't|do not|stop|leave it|none|neither|not now|skip|other$|someone else|something else|hold( off)?|wait|not yet"
  zh: 不(?![^,.!。 ])|不(要|用|必|行|是|对|了|发|可以|同意|需要|继续)|否|取消$|算了|先不|先别|暂时?不|[先再]?等[一等]|换一|别|都不|其他$
again:
  en: again|twice|resend|re-send|retry
  zh: 再做一次|再发|重发|重试|重复

# What a question is about: one for each kind of value or target.
about_person:
  en: who|whom|recipients?|which (\w+ )?(person|one|client|colleague|contact|friend|vendor|customer|of)|(full|last) name|surname|attendees?|you mean
  zh: 谁|哪一?位|哪一?个|哪家(客户|公司|单位)|[重同]名|收件人|全名|姓什么|指的是
about_address:
  en: address|e-?mail|reach|contact (details|info\w*)|get hold|write to|where (should|do|shall) i send
  zh: 邮箱|邮件地址|电子邮件|联系方式|怎么联系|联系上|发到哪
about_group:
  en: (which|what) (\w+ ){0,2}(group|channel|chat|one|of)|where|who should|(group|channel)('s)? name|name of the (group|channel)|you mean
  zh: 哪一?个|哪些|什么群|群名|发到哪|发哪|发给谁|哪里|指的是
about_thing:
  en: which|what (post|event|meeting|file|note|page|document|e?mail|message)|you mean
  zh: 哪一?[个篇条场封份次张]|指的是
about_clock:
  en: when|time|o'clock|how (early|late)|slot
  zh: 几点|时间|什么时候|啥时候|何时|时段
about_day:
  en: when|days?|dates?|deadline
  zh: 哪一?天|几号|日期|周几|星期几|时间|什么时候|啥时候|何时|截止
about_amount:
  en: >-
    how much|amount|price|budget|cost|figure|total|quote|fee|sum|
    (under|below|over|above|than) \$?[0-9]+|(taken?|came) off|number|rate|discount|agree(d|ing)?|charg\w+|bill|comes? to
  zh: 多少|(低于|高于|不到|超过)[0-9]|金额|价|预算|费用|钱|几折|总额|数字|谈[定的成妥下]
about_number:
  en: how (many|long)|number of|count|duration|length|minutes|quantity
  zh: 多少|几[个位人份]|数量|人数|多久|多长|分钟
about_phone:
  en: phone|number|mobile
  zh: 电话|号码|手机
about_words:
  en: name|called|code|where|place|location|address|venue|e?mail|link
  zh: 名字|叫什么|密码|编号|哪里|哪儿|哪家|地点|地址|邮箱|链接
about_wording:
  en: say|wording|word it|write|tone|subject|title|caption|include|text|content|message be|anything else
  zh: 说什么|写什么|怎么[写说]|措辞|语气|标题|主题|内容|文案|附言
content_field:
  en: text|content|body|message|subject|summary|description|title|caption|markdown|comment|notes?|location|new_text|tags|draft
  zh: 内容|正文|主题|标题
