# Where English puts an addressee. `../tables.py` says what each key is for.
# Each is tried where a clause starts, and after each of its leads.
cues:
  # Reply to Ann · tell Ann · check with Ann · note for Ann. "Tell me" asks for an answer, and addresses no write.
  - {pattern: '(?:reply|respond)(?: all| back)? to |answer (?!with|that|yes|no)', message: true, replies: true}
  - {pattern: '(?:<label>) ', then: '(?=(?: (?:<manner>)\b){0,3}(?:\s*[:,"“—–-]| (?:that|about|re|saying|asking)\b))', message: true}
  - {pattern: '(?:<tell_to>) (?!(?:<note>|it|this|that|a|an|to|back|up|down|out)\b)', message: true}
  - {pattern: '(?!tell me\b)(?:<tell>) (?!(?:<note>|it|this|that|a|an|to|up)\b)', message: true}
  # Let Ann know · make sure Ann knows · keep Ann posted · fill Ann in
  - {pattern: 'let(?:ting)? (?!me\b)(?=[^.;:!?]{1,80}? kno?w\b)', then: '(?: (?:<manner>)\b){0,2}? kno?w\b|\s*,', message: true}
  - {pattern: 'make sure (?:that )?', then: ' (?:knows?|hears?|(?:is|are) aware)\b', message: true, weak: true}
  - {pattern: '(?:keep|fill|loop|clue|hit) ', then: ' (?:posted|updated|informed|in the loop|in|up)\b(?! on\b)', message: true, weak: true}
  # Get Ann to call · have Ann call
  - pattern: |-
      (?:get(?= [^.;:!?]{1,40}? to (?:<verb>|<pass>|<work>|call|come|approve|fix)\b)|
      (?:have|request)(?= \w+(?: \w+)? (?:to )?(?:<pass>|<work>|call|come|approve|fix|restart|bring|run|clear|rerun|reset|book|order|print)\b)) (?!us\b|me\b)
    message: true
    weak: true
  # Send Ann the notes · give Ann a nudge. To be given anything else, such as access, is to get no message.
  - pattern: '(?:send|shoot|drop|forward|fwd|sned|snd|sending|dropping|offer|(?:write|leave)(?=[^.;:!?]{1,40} an? (?:\w+ )?(?:<note>|summary)\b)) '
    then: |-
      (?=\s*[:"“'‘,—-]| (?:an?|the|my|our|this|that|these|those|some|it|what|which|how|his|her|their|last|next|\w+['’]s|\d+|https?|
      thanks|congrats|congratulations|word|everything|all|just|only|both|each|whatever|any|one|two|three|(?:<note>|<facts>)s?|on <app>)\b)
    weak: true
  - pattern: 'giv(?:e|ing) (?!me\b)'
    then: '(?= (?:an?|the|my|our|this|that|those|these|both|what|\w+[''’]s)\b)(?! (?:[\w-]+ ){0,3}(?:<favour>|<medium>)\b)'
    weak: true
  - {pattern: 'give (?!me\b)', weak: true, includes: true}
  # Send the notes to Ann · share them with Ann · request a badge from Ann · place the order with Ann
  - {pattern: '(?!say (?:that|i|we|he|she|it|they)\b)<sent>(?<!next)(?<!close)(?<!due)(?<!according)\s(?:to|into) (?!(?:<verb>)\b)<only>'}
  - {pattern: '(?=shar|raise)<sent>\swith <only>'}
  - {pattern: 'request (?:an?|the|my|some)\b<thing>\sfrom <only>', weak: true}
  - {pattern: '(?:put in|place) (?:an?|the|my|our) (?:\w+ ){0,2}(?:order|request) with '}
  # Post it in #design · welcome her in the design channel · drop this in design · in design, say …
  - pattern: |-
      (?:<pass>|<voice>)\b(?:(?!<content>)<within>|(?<=\s)that(?= (?:in|on)\b)){0,160}?(?:hat)?\s(?:in|on|into)
      (?=\s(?:both )?(?:the )?(?:\#|[^.,;:!?]{0,60}?\b(?:<group>)s?\b))(?![^.,;:!?]{0,60}?\swith\s(?!the |an? |"))\s
    groups: true
  - {pattern: '(?:post|announce|say|ask|write|mention|share|flag|report|confirm|explain)(?: around)? (?:in|on) ', groups: true}
  - pattern: |-
      (?:(?:post|drop|share|announce|paste|repost|welcome)\b(?:(?!<content>)<inside>){1,80}?|
      (?:<pass>|<voice>) (?:it|this|that|them|those|something|everyone|"_+"|an? (?:\w+ )?(?:<note>|poll))) in\s+
    then: '\s*(?:$|[^\w\s]|(?:that|saying|asking|about|to|for me|and|so|with an?|https?|<please>)\b)'
    groups: true
    weak: true
  - {pattern: '(?:over )?(?:in|on) ', then: '(?: on <app>)?,? (?:(?:<lead>) ){0,3}(?:<pass>|<voice>)\b', groups: true, weak: true, message: true}
  # To Ann: … · @ann … · #design: … · … -> #design. "@ann keeps calling" only speaks of her.
  - {pattern: '^\s*(?:to|for) ', then: '(?:,? on <app>)?\s*(?::|[-—–]\s)', message: true, weak: true, direct: true}
  - pattern: ^\s*(?=@\w)
    then: (?!\s+(?!(?:is|does|has|was) (?:the|it|there|this|that|my|your)\b|thanks|heads|congrats|pls|yes|this|its|thats|sounds|looks|apologies|need)(?-i:[a-z]+(?:s|ed))\b|\s*(?:是谁|是哪|说|刚才?[说发问]|昨天[说发问]|这个?人))
    message: true
    weak: true
    direct: true
  - {pattern: '^\s*(?=\#\w)', then: '\s*(?::|[-—–]\s)| (?:heads[\s-]up|fyi|reminder|psa|we)\b', message: true, weak: true, direct: true}
  - {pattern: '^\s*(?=\w+-[\w-]+:)', then: ':', message: true, groups: true, weak: true, direct: true}
  - {pattern: '(?<=[>→])|(?<=[>→]\s)', then: '\W*$', weak: true}
  # Ann — the courier is here. Send that. · Ann needs to know that it slipped, so tell her.
  - {pattern: '^\s*(?=<then_send_it>)', then: '\s*(?:[:,]|[-—–]\s)', message: true, weak: true, direct: true}
  - pattern: '(?=<inside>{1,80} (?:know|hear|be told)\b)(?=<then_send_it>)'
    then: '(?: both| all)? (?:needs? to|should|ha(?:s|ve) to|must|ought to) (?:know|hear|be told)\b'
    message: true
    weak: true
    direct: true
  # Ann wrote. Reply that …
  - pattern: |-
      (?:reply|respond|answer|write back)(?=\s*(?:$|[,.:]|(?:with|that|saying|and|yes|no)\b))
    message: true
    implied: true
    replies: true
  - {pattern: '(?:get|book|find) (?:us|the two of us)\b', message: true, implied: true, includes: true}
  # Count the votes in #design and post the result there.
  - pattern: '(?:post|announce|share|put|say|reply|drop)\b(?:(?!<content>)<inside>){0,60}?\s(?=(?:in )?there\s*(?:$|[.,;:!?]|too\b))'
    groups: true
  # Invite Ann · add Ann to the group · book a call with Ann · cc Ann
  - {pattern: 'invite ', invites: true}
  - {pattern: '(?:add|bring) (?=[^.;:!?]{1,80}? (?:to|into) )', weak: true, joins: true}
  - {pattern: '(?:add|bring|invite) [^.;:!?]{1,80}? (?:to|into) ', groups: true, weak: true, joins: true}
  - {pattern: 'meet(?: with)? |(?:<plan>)\b(?:(?!<content>|\s(?:after|before|like|as)\s)<within>){0,100}?\swith ', includes: true}
  - {pattern: '\b(?<!without\s)(?<!not\s)(?<!n''t\s)(?:b?cc(?:[''’]?ing)?:?|copying(?: in)?|copy in|loop(?:ing)? in|inviting) ', anywhere: true, invites: true}

shapes:
  # Dictation has no commas, so a clause also starts at "and", at "can you", and after a word that usually ends one.
  starts: |-
    ^|[.!?;:,\n—–()•→]|<emoji>\ufe0f?|(?<=_)"|(?<!\S)[-*]+>?(?=\s)|=>|\s(?=(?:and|then|so|also|<please>|(?:can|could) (?:you|u))\s)|
    \b(?:late|down|broken|done|ready|today|again|here|sick|fixed|cancell?ed|green|merged|home|traffic|working|finished|approved|signed|live|yet|morning|
    afternoon|\d\w*)(?= (?:tell|let|ask|ping|dm|message|msg)\s)
  lead: (?:<lead>)\b[,\s]*
  quoted: '"[^"]*"|“[^”]*(?:”|$)|(?<!\w)[''‘](?:[^''’]|[''’](?=\w)){0,600}[''’](?!\w)|`[^`]*`|https?://[!#-~]*[a-z\d/=]|(?m:^\s*>.*$)'
  reported: \b(?:said|says|wrote|writes|asked|asks|reads|texted|messaged|follows|below)\s*[:,]|\s>\s|\b(?:got|received|forwarded) this\b
  message_starts: <content>
  message_runs_on: '^[^.;!?\n]{0,80}?(?::(?!//|\d)|\s[-—–]\s|\s(?:this|the following)\.)'
  next_item: '\n\s*(?:[-*•]|\d+[.)])\s*$'
  delegates: |-
    ^(?:\S+\s){1,4}to\s<within>*$|(?:\b(?:to|will|should|must|can|could|please)|['’]ll) \w<inside>{0,200}$
  resumes: |-
    (?!\s*then (?:send|forward|e?-?mail) (?:it|them)\b)\s*(?:(?<=[.!?;\n])|(?<=,)\s*(?:and|then|also|plus|second|next|lastly|finally)\b|(?:and )?(?:then|also)\b|
    and (?=(?:tell|let|ask|remind|thank|ping|dm|message|b?cc|\w+ the same|(?:post|announce) (?:it|that))\b))
  resumes_firmly: |-
    \s*(?:and )?separately\b|\s*(?:and )?(?:b?cc|\w+ the same)\b|
    (?<=,)\s*(?:(?:and )?also\b|(?:and|then|and then) (?:ask|remind|thank)\b|and (?:tell|let)\b(?!<inside>{0,200}\b(?:when|once)\b)|
    (?:and|then|and then) (?:tell|let|message|dm|ping)\b(?=<inside>{1,40}\b(?:i|im|my|we|to)\b))
  excluded: |-
    \b(?:(?:don['’]?t|do not|never|no need to|without)(?! forget)
    (?: (?:<tell>|<pass>|bother|involv|includ|invit|copy|cc|loop|mention)(?:e|['’]?ing)?(?: in| it| this| that| anything)?\b)?|not a word|not|except(?: for)?|excluding|
    instead of|rather than|other than|leave out|skip)(?: (?:to|with|in|on))?\s+
  withheld: |-
    (?:^|[.!?;,]|\b(?!first|second|next|quick)(?:<lead>))\s*(?:first )??(?:draft|prepare|compose)\b(?! and send|<within>{1,120}\b(?:and|then) send it\W*$)|
    \b(?:as|just|only|write|make|save|create|start)(?: me| it| up)?(?: a)? draft\b|
    \b(?:don['’]?t|do not|never|without) (?:actually )?(?:send|post|publish)(?:ing)?\b(?! (?:\w+ ){0,2}(?:to|in)\b)|
    \b(?:before (?:you )?send|show (?:it to )?me first|(?<!to\s)hold off|not yet\b(?=\W*$)|never ?mind|scratch that)
  corrected: |-
    \b(?:no,? wait|wait,? no|(?:sorry|oops|no),? i meant?|(?:sorry|oops),? no\b(?=[,.])|i meant?\b(?= (?-i:[A-Z#]))|make that|correction|on second thoughts?|
    actually,? (?:no|send|tell|make|post|just|to)|or rather|wrong (?:person|name|channel|group))\b
  redirects: |-
    \b(?:instead|rather than|go(?:es)? through|not directly|no longer|(?:don['’]?t|do not|never) (?:<tell>|<tell_to>|send))\b
  no_name: (?:<stop>)(?<!\bthe)(?<!\bmy)(?<!\bour)(?<!\bthat)(?<!\bthis)(?<!\ball)(?<!\bboth)(?<!\beveryone)\b
  determiner: (?:the|my|our|that|this) |["“]
  opening: |-
    (?:both |(?:everyone|everybody|all|the (?:folks|people|team)|folks|people) (?:in|on|over in) )?(?:(?:the|my|our) )?(?:whole |(?:<app>) )?
    (?:(?:<work_role>|<group>)(?: called| named)?,? |(?:dr|mr|mrs|ms|miss|prof|professor|doctor)\.? )?["“'‘]?
  role: '\b(?:<role>),? $'
  after_role: '\s*(?:$|[^\w\s,]|,?\s*(?:that|i|we|to|about|saying|know|an?|the|on|please)\b)'
  group_noun: '["”''’]?\s?(?:(?:<app>) )?(?:<group>|channels|groups)\b'
  # A word with a verb after it is the message's subject, and no surname.
  ends: |-
    ["”'’]?(?:\s*(?:$|[^\w\s'’#@-]|-[\s>])|\s+(?:['‘#@]|(?:<stop>|https?)\b|(?-i:[a-z]+)(?: (?:<finite>)|['’]?s (?:done|ready|up|down|off|on|at|here|fixed))\b))
  given_name: (?!)
  everyday: (?-i:will|may)(?= [a-z])|(?<=the\s)(?-i:[a-z]+)\b
  subject: ' (?:<finite>|[a-z]+s|just)\b'
  belongs: '["”]?[''’]s?(?=\s)|[-_./]\w|(?<=[a-z\d])@\w|\s(?:<role>|<group>|jr|junior|senior|sr)\b|\s*(?:/|,?\sor\s)'
  their_message: '[''’]s (?:(?:last|latest|recent|new) )?(?:<note>)\b'
  their_meeting: (?!)
  qualifier: |-
    \s(?:from|at|in|of|over (?:at|in)|on(?= the \w+ team)) (?:the )?+(?!<time>|loop\b)(?P<which>\#?[\w-]+)|\s*\((?P<aside>[^)]{1,40})\)
  qualifier_first: (?!)
  joiner: ',? (?:and(?: also)?|&|\+|plus|as well as) (?:(?:to|with|in) )?| (?=@\w)|(?P<comma>, )'
  list_ends: '\s*:| (?:that|about|saying|know)\b'
  goes_on: \s(?:is|are|was|were|has|have|had|will|would|can|should|need|needs|said|says|both(?= (?:<finite>)\b))\b
  phrase_ends: '[,;:!?"“(\n]|\.(?:\s|$)|\s[-—–'']|\s(?:<stop>)\b'
  pronoun: him\b|(?:her|them)\b(?=\s*(?:$|[^\w\s]|(?-i:[A-Z])|(?:<stop>|know|back)\b))
  someone_else: |-
    \b(?:<role>|<trade>|someone|somebody|kid|child|children|intern|parent|family|guy|lady|man|woman|girl|boy|bride|groom|chef|nurse|temp|mrs?|ms|dr)s?\b|\b(?:called|named) (?-i:[A-Z])|
    \b(?:introduc|recommend|referr)\w+|\b(?!(?:<stop>)\b)(?-i:[A-Z][a-z]+) (?:needs|wants|takes|is (?:covering|coming|standing))\b|\b(?:the|my|our) (?:\w+ )?team(?=\s*(?:\W\s|(?:is|are|has|wants|needs|asked)\b))|
    ['’]s \w+ (?:wants|needs|asked|called|said|says)|['’]s (?:\w+ )?(?:kid|child|intern|chief|head|admin|girlfriend|boyfriend|fianc\w+|guest|contact|rep|aide)\b|
    (?:\b(?:the|an?|my|our|his|her|their|new)|['’]s) (?:\w+ (?=(?:direct|manag|engine|offic|design|assist|lead|supervis)))?(?!order|number|summer|winter|
    september|october|november|december|weather|water|power|corner|cover|header|footer|counter|tracker|register|roster|trailer|freezer|boiler|newsletter|
    computer|shorter|other|latest|recent|current|account|amount|count|plant|grant|rent|fee|committee|color|sensor|corridor|offer|letter|folder|paper|dinner|
    server|printer|charger|answer|document|event|\w+ment|list|monitor|door|floor|poster|banner|flyer|chapter|quarter|calendar|container|cluster|incident|
    content|error|reminder|adapter|transfer|checklist|restaurant|coffee)
    \w+(?:er|or|ist|ant|ent|ian|ee)s?\b
  before_subject: |-
    (?:^|[.!?;,]|\b(?-i:and|but|so))\s*$
  spoken_of: |-
    (?:\b(?:about|and|copied|cc['’]?d|said|says|thinks|than|call|ring|phone|facetime|zoom|see|visit|catch|find|grab|<tell>|<tell_to>)|
    \b(?!i\b|we\b|just\b)\w+ (?:mentioned|met|saw|told|replaced|called|asked|is \w+ing (?:for|with|to))) $
  no_party: |-
    (?:who\w*|what\w*|which\w*|where\w*|them|him|her|it|us|each|every|any\w*|some\w*|both|all|i|we|you|(?:the|that|this) (?:thread|ones?|rest))\b
  plural: '(?:them(?: both)?|(?:both|each) of them|both)\b(?=\s*(?:$|[^\w\s]|(?:<stop>|know|each)\b))'
  same_place: '(?:in )?there\b|(?:that|the same) (?:<group>)\b|the channel\b(?=\s*(?:$|[.,;:!?]))'
  title: (?!)
  introduces: \b(?:<kin>|<trade>|called|named|another|different|other),? $
  myself: (?:me|myself)\b
  on_calendar: |-
    \b(?:calendar|gcal)\b
  trailer: '(?: (?:<manner>)\b){0,6}'
  app_named: |-
    \b(?:on|via|in|over|by|through|using|use|as)(?: (?:the|my|an?))? (?P<via>(?:<app>))\b(?! from)|
    ^\W*(?:(?:<lead>)\b[,\s]+){0,9}(?P<verb>(?:<app>|text))(?:ing)?\b|\ban? (?:\w+ )?(?P<noun>(?:<app>|text))\b|
    \b(?P<kind>(?:<app>))(?=\s(?:<group>|<note>)\b|\s\#)
  # "… on Telegram" at a clause's end is how it is to go, unless the message has a verb that it could belong to.
  app_after: |-
    (?:(?!\b(?:<pass>|<tell>|sent|saw|seen|found|\w+ed|reach|call|reply|me|us|about)\b)<inside>){0,200}?
    \s(?:on|via|over|by|through|using|as an?) (?P<after>(?:<app>|text))(?: (?:<please>|instead|attachment|message))?\s*(?:$|[.,;!?])
  app_came_by: |-
    \b(?P<came>(?:<app>|text))(?:ed\b| from\b)|(?:['’]s|\bsent (?:me )?an?) (?:\w+ )?(?P<theirs>(?:<app>|text))\b
  app_apart: |-
    (?:^|[.!?,;:(\n-]|\b(?:and|so|but)\b)\s*(?:(?:<lead>) ){0,3}
    (?:(?:use|open(?: up)?|switch to|go (?:on|to|into)|hop on|(?:(?:do|send) (?:it|this|that) )?(?:on|in|via|over|by|through|using|as an?)|make it an?|
    \w+(?: \w+)??(?: only| mostly)? (?:prefers?|uses|checks|reads|answers(?: on)?|lives (?:in|on))|(?!it\b)\w+(?:['’]s|['’]re| is)(?: only)? (?:reachable )?(?:on|by))
    (?: my| the| his| her| their)? )?
    (?P<apart>(?:<app>|text))(?: (?:it|<them>|<please>|only|instead|though|for (?:this|that)(?: one)?|is (?:fine|best|better)|(?:would|might) be \w+))*
    (?=\s*(?:$|[.,;:!?)\n]|and\b))
  account_named: \b(?:from|using|via|with|on|in|to|through) (?:my|our|the) (?P<account>[\w@.\s-]{1,40})
  dictated: |-
    (?:[:"“'‘]|\s[-—–]|\b(?:that|saying|says?|know)|
    \b(?:tell|message|msg|text|dm|ping) (?!.*\b(?:to|about|if|whether)\b)[^.;!?]{1,60})\s*$
  not_a_message: (?:to|about|if|whether|what|when|where|why|how|who|the same|something|everything|he|she|they|his|her|him)\b
  courtesy: (?:\W|please|pls|thanks|thank you|thx|for me)*$

group_nouns: [channel, group, chat, team, room, server]
other_apps: [email, e-mail, gmail, outlook, slack, telegram, discord, lark, feishu, wecom, whatsapp, signal, imessage, sms, teams, ms teams,
  microsoft teams, messenger, wechat, dingtalk, linkedin, twitter, facebook, instagram, snapchat, skype, viber, mattermost, google chat, gchat]
# A word for a kind of app, and the apps that it may stand for.
kinds_of_app:
  text: [imessage, sms, whatsapp, signal, telegram]
