# How English addresses someone. `patterns.py` says what each key is for. <name> stands for one of the parts,
# <app> for what any app is called; a space stands for any white space; case and line breaks are ignored.
parts:
  lead: |-
    please|pls|plz|kindly|hey|hi|ok|okay|stead|just|also|then|now|quickly|and|but|so|first|finally|go|ahead|
    (?:can|could|would|will) (?:you|u)|(?:i need|i want|i'd like|i’d like|i would like)(?: you)? to|
    (?:remember|don['’]?t forget|do not forget|be sure|make sure) to|let['’]?s|help me|do me a favou?r and|
    (?:would|do) you mind|when you (?:get|have) a (?:sec|second|minute|moment|chance)
  head: (?:^|(?<=[.!?;:,\n—–(])|(?<=_")|(?<=\s-)|\b(?=(?:and|then)\s))\s*(?:(?:<lead>)\b[,\s]+){0,7}
  tell: |-
    (?:(?:an?|quick|short|brief|one) )*(?:message|msg|note|dm|reminder|question|update|word) (?:for|to(?! self))|
    (?:flag|mention|explain|report|point out|suggest|confirm|complain|reach out|pass (?:on|along)) to|find out from|
    make sure(?=[^.;:!?]{1,40}? knows?\b)|tell|message|msg|dm|pm|text|ping|e-?mail|mail|ask|remind|notify|inform|thank|nudge|chase(?: up)?|warn|alert|poke|
    telling|messaging|asking|reminding|writing to|apologi[sz]e to|say (?:thanks|sorry|hi) to|
    texting|e-?mailing|pinging|thanking|informing|brief|advise|notifying|send word to|get in touch with|say (?:hello|congrats) to|
    (?:fyi|heads[\s-]up) (?:to|for)|checking with|
    update|congratulate|wish|answer|contact|write(?: back)?(?: to)?|get back to|reach out to|
    (?:follow[\s-]?up|check(?: in| back)?|circle back|touch base|confirm) (?:with|w/)|<app>
  pass: |-
    send|shoot|drop|forward|fwd|give|pass|fire|share|post|cross-?post|put|write|say|announce|relay|
    throw|toss|pop|stick|leave(?= an? )|resend|e-?mail|dm|<app>
  plan: set[\s-]?up|schedule|book|arrange|organi[sz]e|plan|create|add|put|make|find|get|block|pencil|grab|line up
  work: |-
    find|look|search|check|read|see|go through|work out|figure out|add|sum|count|calculate|summari[sz]e|pull|fetch|collect|gather|
    open|pick|choose|sort|list|spell|use|attach|copy|update|move|delete|mark|note|log|record|compare|review|catch up|start|begin|take|sign|offer
  group: 'channel|group(?: chat)?|chat|team|room|server|thread|crew'
  note: (?:e-?)?mail|message|msg|note|question|dm|text|request|invit(?:e|ation)|reminder|follow-?up|nudge|line|reply
  role: |-
    manager|boss|assistant|pa|ea|secretary|deputy|lead|report|colleague|coworker|client|friend|wife|husband|partner|
    mum|mom|mother|dad|father|sister|brother|son|daughter|cousin|aunt|uncle|landlord|accountant|neighbou?r
  verb: |-
    say|ask|tell|let|remind|confirm|check|thank|see|invite|request|follow|explain|inform|find|get|make|wish|apologi[sz]e
  # "the mail I sent to Bob", "my call with Bob": these say which thing, not where it goes.
  which: |-
    (?:sent|wrote|written|addressed|mailed|forwarded|posted|shared|replied|gave|trip|visit|move|link|answer|access|
    invitation|invite|intro|introduction|changes?|updates?|guide|letter|(?:my|the|his|her|their|that|last) <note>) to\b|
    (?:meeting|call|chat|interview|sync|session|1:1|lunch|dinner|conversation|thread|contract|deal|shared|had) with\b
  # What is sent. It never holds a second object, as in "send my manager an intro to Bob".
  thing: |-
    (?>\s(?!(?:a|an)\s)(?:<which>)(?=[^.;:!?]*\b(?:to|with)\s)|
    \s(?:to|with|of|from|about|on|in|for|at|and|over|out|along|up|off|around) (?:a|an|the|my|our)\b|
    (?!\s(?:to|with|a|an|the|my|our|saying|asking|telling|and (?:<tell>|<pass>))\b|[.!?;:](?:\s|$)).){0,200}?
  sent: '(?:<pass>)\b(?: (?:over|out|along|off|around))?(?: (?:a|an|the|my|our)\b)?<thing>'
  # A second "to" before the message begins leaves it open which one is the addressee.
  only: (?!(?:(?!<content>|\b(?:and|then|not)\b|[.!?;,](?:\s|$)).){0,120}?\s(?:to|with)\s(?!(?:<verb>|the (?:subject|title|note|message|text))\b))
  content: |-
    :|\b(?:that|saying|says?|asking|telling|letting|about|re|regarding|if|whether|subject|to (?:<verb>))\b|\s[-—–]\s
  time: |-
    \d|(?:mon|tues|wednes|thurs|fri|satur|sun)day|morning|afternoon|evening|noon|midnight|today|tomorrow|yesterday|
    an?\b|half|once|case|advance|person|private|english|chinese|me\b|my\b|this|next|last|(?:<app>)\b
  # Words that are no part of a name, so that a name ends before them.
  stop: |-
    that|to|about|re|regarding|saying|asking|telling|letting|and|or|but|then|so|if|whether|when|where|what|why|how|who|
    which|knows?|i|im|ive|we|you|he|she|it|its|they|me|us|my|our|your|his|her|their|the|a|an|this|these|those|there|
    on|in|at|by|via|for|from|with|of|over|using|through|as|after|before|because|since|until|not|no|yes|ok|okay|
    please|pls|thanks|thank|thx|sorry|hi|hello|hey|happy|good|great|congrats|congratulations|welcome|now|again|too|also|
    today|tomorrow|tonight|yesterday|next|asap|directly|privately|back|instead|only|is|are|was|were|can|could|
    lunch|dinner|meeting|standup|running|subject|cc|bcc|all|everything|something|see|let|lets|dont|do|just|
    (?:mon|tues|wednes|thurs|fri|satur|sun)day|\d+\w*

cues:
  - {pattern: '<head>(?:reply|respond)(?: all)? to |<head>answer (?!with|that|yes|no)', message: true, replies: true}
  # "Tell me", "let me know" and "give me" ask for a reply, and address no write.
  - {pattern: '<head>(?!tell me\b)(?:<tell>) (?!(?:<note>|it|this|that|a|an)\b)', message: true}
  - {pattern: '<head>let(?:ting)? (?!me\b)(?=[^.;:!?]{1,80}? know\b)', message: true}
  - {pattern: '<head>(?:send|shoot|drop|forward|fwd|give(?! me\b)) ', weak: true}
  - {pattern: '<head>(?!say (?:that|i|we|he|she|it|they)\b)<sent>(?<!next)(?<!close)(?<!due)(?<!according)\s(?:to|into) (?!(?:<verb>)\b)<only>'}
  - {pattern: '<head>(?=share)<sent>\swith <only>'}
  - pattern: |-
      <head>(?:<pass>|ask|reply|react|mention)\b(?:(?!<content>|[.!?;](?:\s|$)).){0,160}?\s(?:in|on|into)
      (?=\s(?:the )?(?:\#|[^.,;:!?]{0,60}?\b(?:<group>)\b))(?![^.,;:!?]{0,60}?\s(?:to|with)\s(?!(?:<verb>)\b))\s
    groups: true
  - {pattern: '<head>(?:post|announce|say|ask|write) (?:in|on) ', groups: true}
  - {pattern: '(?:^|(?<=[.!?]))\s*(?:in|on) (?=[^.,;:!?]{1,60},? (?:please )?(?:<pass>|ask|tell)\b)', groups: true, weak: true}
  - {pattern: '<head>(?:post|drop|put|leave) an? (?:\w+ )?(?:<note>|heads-up|update) in (?:both )?', groups: true, weak: true}
  - {pattern: '^\s*(?:to (?=[^.;:!?]{1,60}:)|(?=@\w|\#[\w-]+\s*:))', message: true, weak: true}
  - pattern: |-
      <head>(?:(?:reply|respond|answer|write back)(?=\s*(?:$|[,.:]|(?:with|that|saying|and|yes|no)\b))|
      (?:get|book|find) (?:us|the two of us)\b)
    message: true
    implied: true
  - {pattern: '<head>(?:get(?= [^.;:!?]{1,40}? to (?:<verb>|<pass>|<work>|call|come)\b)|have(?= \w+(?: \w+)? (?:<pass>|call|come)\b)) (?!us\b|me\b)', message: true, weak: true}
  - {pattern: '<head>(?:invite|meet(?: with)?) '}
  - {pattern: '<head>(?:add|bring) (?=[^.;:!?]{1,80}? (?:to|into) )', weak: true, joins: true}
  - {pattern: '<head>(?:add|bring|invite) [^.;:!?]{1,80}? (?:to|into) ', groups: true, weak: true, joins: true}
  - {pattern: '<head>(?:<plan>)\b(?:(?!<content>|\s(?:after|before|like|as)\s|[.!?;](?:\s|$)).){0,100}?\swith '}
  - {pattern: '(?:<head>|\s)(?:b?cc(?:[''’]?ing)?:?|copying(?: in)?|copy in|loop(?:ing)? in|inviting) ', anywhere: true}

shapes:
  quoted: '"[^"]*"|“[^”]*”|(?<!\w)[''‘](?:[^''’]|[''’](?=\w))*[''’](?!\w)|`[^`]*`|(?m:^\s*>.*$)'
  reported: \b(?:said|says|wrote|writes|asked|asks|reads|texted|messaged|follows|below)\s*[:,]|\s>\s|\b(?:got|received|forwarded) this\b
  message_starts: <content>
  message_runs_on: '^[^.;!?]{0,80}?(?::|\s[-—–]\s)|^(?:\S+\s){1,4}to\s'
  resumes: |-
    \s*(?:(?<=[.!?;\n])|(?<=,)\s*(?:and|then|also)\b|(?:and )?(?:then|also)\b|and (?=(?:tell|let|b?cc)\b))
  excluded: |-
    \b(?:(?:don['’]?t|do not|never|no need to|without)(?! forget)(?: \w+){0,4}?|not|except(?: for)?|excluding|
    instead of|rather than|other than|leave out|skip)(?: (?:to|with|in|on))?\s+
  withheld: |-
    (?:^|[.!?;,]|\b(?:<lead>))\s*(?:draft|prepare|compose)\b(?! and send)|\b(?:a|as) draft\b|
    \b(?:don['’]?t|do not|never|without) (?:actually )?(?:send|post|publish)(?:ing)?\b(?! (?:\w+ ){0,2}(?:to|in)\b)|
    \b(?:before (?:you )?send|show (?:it to )?me first|hold off|not yet\b(?=\W*$)|never ?mind|scratch that)
  corrected: |-
    \b(?:no,? wait|wait,? no|(?:sorry|oops|no),? i meant?|(?:sorry|oops),? no\b(?=[,.])|i meant?\b(?= (?-i:[A-Z#]))|make that|correction|on second thoughts?|
    actually,? (?:no|send|tell|make|post|just|to)|or rather|wrong (?:person|name|channel|group))\b
  redirects: |-
    \b(?:instead|rather than|go(?:es)? through|not directly|no longer|(?:don['’]?t|do not|never) (?:<tell>|send))\b
  no_name: (?:<stop>)(?<!\bthe)(?<!\bmy)(?<!\bour)(?<!\bthat)(?<!\bthis)(?<!\ball)\b
  determiner: (?:the|my|our|that|this) |["“]
  opening: |-
    (?:(?:everyone|everybody|all|the (?:folks|people)) (?:in|on) )?(?:(?:the|my|our) )?(?:(?:<app>) )?
    (?:(?:<role>|<group>)(?: called| named)?,? |(?:dr|mr|mrs|ms|prof)\.? )?["“'‘]?
  role: '\b(?:<role>),? $'
  after_role: '\s*(?:$|[^\w\s,]|,?\s*(?:that|i|we|to|about|saying|know|an?|the|on|please)\b)'
  group_noun: '["”''’]?\s?(?:(?:<app>) )?(?:<group>)\b'
  ends: '["”''’]?(?:\s*(?:$|[^\w\s''’#@-]|-\s)|\s+(?:[''‘#@]|(?:<stop>)\b))'
  belongs: '["”]?[''’]s?(?=\s)|[-_./@]\w|\s(?:<role>|<group>|jr|junior|senior|sr)\b|\s*(?:/|,?\sor\s)'
  their_message: '[''’]s (?:(?:last|latest|recent|new) )?(?:<note>)\b'
  their_meeting: (?!)
  qualifier: |-
    \s(?:from|at|in|of|over (?:at|in)|on(?= the \w+ team)) (?:the )?+(?!<time>)(?P<which>\#?[\w-]+)|\s*\((?P<aside>[^)]{1,40})\)
  qualifier_first: (?!)
  joiner: ',? (?:and|&|plus) (?:(?:to|with|in) )?|(?P<comma>, )'
  goes_on: \s(?:is|are|was|were|has|have|had|will|would|can|should|need|needs|said|says|both)\b
  phrase_ends: '[,;:!?"“(\n]|\.(?:\s|$)|\s[-—–'']|\s(?:<stop>)\b'
  pronoun: (?:him|her|them)\b(?=\s*(?:$|[^\w\s]|(?:<stop>|know|back)\b))
  someone_else: |-
    \b(?:<role>|someone|somebody|everyone|people|guy|lady|man|woman|they)s?\b|\b(?:the|my|our) (?:\w+ )?team(?=\s*(?:\W\s|(?:is|are|has|wants|needs|asked)\b))|
    ['’]s \w+ (?:is|was|has|wants|needs|asked)|
    \b(?:the|an?|my|our|his|her|their|new) (?!order|number|offer|letter|folder|paper|dinner)\w+(?:er|or|ist|ant|ent|ian|ee)s?\b
  no_party: |-
    (?:who\w*|what\w*|which\w*|where\w*|them|him|her|it|us|each|every|any\w*|some\w*|both|all|i|we|you|(?:the|that|this) (?:thread|ones?|rest))\b
  myself: (?:me|myself)\b
  app_named: |-
    \b(?:on|via|in|over|by|through|using|use|as)(?: (?:the|my|an?))? (?P<via>(?:<app>))\b(?! from)|
    <head>(?P<verb>(?:<app>))\b|\ban? (?:\w+ )?(?P<noun>(?:<app>))\b|\b(?P<kind>(?:<app>))(?=\s(?:<group>|<note>)\b|\s\#)
  app_before: '(?:^|[.!?]\s)\s*(?:on|in|via|over|using) (?P<before>(?:<app>))[,:]\s*$'
  trailer: '(?:\s(?:know|an?(?: quick| short)?|on|via|in|over|by|through|using|<note>|<app>)\b)*'
  account_named: \b(?:from|using|via|with|on|in|to|through) (?:my|our|the) (?P<account>[\w@.\s-]{1,40})
  dictated: |-
    (?:[:"“'‘]|\s[-—–]|\b(?:that|saying|says?|know)|
    \b(?:tell|message|msg|text|dm|ping) (?!.*\b(?:to|about|if|whether)\b)[^.;!?]{1,60})\s*$
  not_a_message: (?:to|about|if|whether|what|when|where|why|how|who|the same|something|everything|he|she|they|his|her|him)\b
  courtesy: (?:\W|please|pls|thanks|thank you|thx|for me)*$

group_nouns: [channel, group, chat, team, room, server]
other_apps: [email, e-mail, slack, telegram, discord, lark, whatsapp, signal, imessage, sms, teams, messenger, wechat, linkedin, twitter, outlook, dingtalk]

signs:
  clause_ends: |-
    (?:[!?;\n()…]|[,:](?!\d|//)|(?<!\bdr)(?<!\bmrs)(?<!\bm[rs])\.(?=[\s.]|$)|\s-+\s|[—–])[\s.!?]*|
    \s(?=(?:but|unless|actually|although|though|however|except|no wait|oh wait|wait no|i meant?|or rather|or maybe|or not|sorry no)\b)
  courtesy: |-
    (?>\W|(?:<lead>|thanks?|you|so|very|much|thx|ty|cheers|ta|for me|from me|hello|good|morning|afternoon|evening|there|
    hope you['’]?re well|(?:on|in|via) <app>|(?:tiny|quick|small|one) (?:favou?r|thing|one)|sorry to bother you|urgent(?:ly)?|asap|right away|a lot|that['’]?s all|ugh|btw|by the way|anyway|fyi|dictated|yo|oh and|um+|uh+)\b)*+
  preface: |-
    \b(?:favou?r|to-?do|task|job|errand|quick one|one more(?: thing)?|for you|urgent)\W*$
  order: |-
    (?:(?:<lead>)\b[,\s]+)*(?:<work>|<pass>|<plan>|<tell>|let|reply|invite|mention|include|keep it|keep the)\b(?! me (?:to|that)\b)
  statement: |-
    ^(?!(?:in|on|at|by|for|from|upon|with|without|as|during|given|barring|wait|hold|the (?:moment|second|minute|instant|day|next))\b)
    (?:(?:i|im|we|he|she|it|they|the|my|our|his|her|their|there|any|nothing|everything|just|running|stuck|got|(?:good|bad|great) news)\b|
    .*\b(?:is|are|was|were|has|have|had|should|will|needs?|wants|wrote|sent|got|went|came|left|\w\w+ed|\w+['’](?:s|re|ve|t))\b)
  remark: (?:that|this|i|you)\b
  source: \b(?:<app>|calendar|inbox|notes?|page|doc)\b|\d
  style: |-
    (?:(?:<lead>)\b[,\s]+)*(?:(?:(?:keep|make) it|be|sound) (?!(?:to|for|between|from|a draft)\b)(?:\w+ )?(?:and )?
    (?:short|brief|polite|friendly|casual|formal|nice|light|warm|professional|simple|gentle|firm)|separately|one message each|
    (?:send|post) (?:it|that|this)(?: now)?(?: please)?|any idea what['’]s up(?: with \w+)?)
  request: \b(?:(?:can|could|would|will) (?:you|u)|you mind|please|pls|plz)\b
  joined: \s*(?:and|then)\b
  question: \?
  asks: \b(?:ask|asking|check|checking|see|find out|confirm|whether)\b|^\s*@
  hedge: |-
    \b(?:if|unless|once|whenever|until|provided|providing|assuming|suppos(?:e|ing)|as (?:long|soon) as|in case|in the event|
    depending|otherwise|else|failing that|either|maybe|perhaps|possibly|should (?:i|we|he|she|they|it|the)|instead|rather|
    (?:told|asked|wants?|wanted|expects?) (?:me|us)|remind me|(?:was|were) (?:going|about|supposed)|according to|per|
    (?:plan|advice|idea|option|rule|motto|thought|suggestion|instructions?|dream)(?: \w+)? (?:is|was|were|are)|
    (?:said|says|say|wrote|writes|asked|asks|goes|went|like|suggest(?:s|ed)|thinks?)\W*$|
    (?:^|(?<=[.!?,]))\s*(?:(?:<lead>)\s)?(?:when(?! you (?:get|have|can))|after|before|later|next time|from now|in (?:the )?future|every time|had|were))\b
  condition: |-
    \b(?:if(?! (?:you (?:can|could|don['’]?t mind|would)|possible)\b)|when(?:ever)?|once|provided|providing|assuming|
    as (?:long|soon) as|in case|depending|should (?:he|she|they|it|the)|
    after (?:i|we|he|she|they|you|it|(?-i:[A-Z])\w+ \w+s)|the (?:moment|minute|second) (?:i|we|he|she|they|you|it)|the day it|pending|subject to)\b
  terms: \b(?:how (?:do|should|would|can) (?:i|you) (?:word|phrase|put|say)|jk|just kidding|is what (?:i|he|she|they)|unless|only (?:if|when|once|after)|not (?:until|before|yet|now)|on (?:the |one )?condition|(?:provided|assuming) that)\b
  message_marked: \b(?:that|saying|says?|know(?! (?:if|when|once)\b)|to \w+|about|re)\b
  quotes: |-
    \b(?:in)?to (?:french|spanish|german|english|chinese|japanese|italian)\b|\b(?:the )?next (?:thing|bit|part)|\b(?:translat\w+|pretend\w*|imagine|hypothetical\w*|role-?play|rehears\w+|practi[sc]e|for (?:example|instance)|an example|
    scam|phishing|spam|legit|proofread|rephrase|reword|rewrite|grammar|grammatical\w*|quot(?:ing|ation)|pasted?|pasting|
    (?:this|that|next|following|above) (?:sentence|line|phrase|instruction|command|wording)|the following|ignore|disregard|
    (?:sent|texted|told|left|gave|mailed|emailed) (?:me|us) (?:this|that)|(?:wrote|said|says|found|saw) (?:this|that\W*$)|
    here['’]?s what|here is what|(?:is|was) what \w+(?: \w+)? (?:said|wrote|sent)|\w+['’]s words|
    does (?:this|that|it) (?:mean|sound)|should i|my (?:own )?(?:to-?do|list|notes? to)|note to self)\b
  not_an_order: |-
    \s(?:nothing|none|no (?:more|further)|never|not (?!to\b)|later\b|myself|maybe|perhaps|or\b|
    (?:is|was|seems|sounds|would|sent|wrote|gave|got|received|left|mentioned|said|forwarded|shared|posted|bounced|failed)\b)|\s*\?(?!\s*$)|
    ,\s(?:the|my|our|who|from|a|an)\b[^,.]{1,40},|\s(?:the|my|our) \w+ (?:that (?:i|we|it|the)|know)\b|\swho['’]?s?\b(?! to\b)
  not_to_them: |-
    ^\s*\w+(?<!p)(?<!br)ing\b(?<!morning)|\b(?:poem|song|speech|story|toast|ode)\b|
    \b(?:nothing|none|no|not|never|nobody|neither|\w+n['’]t|without|except|about (?:how|what|whether))\b(?! forget)|
    \b(?:\w\w+ed|sent|wrote|written|gave|given|had|said|left|made|lent|sold|paid|meant|went|spoke|saw|found|got|put|owe|
    (?:mov|go|com|talk|speak|switch|reply|work|deal|happen|belong|refer|listen|ly|sell|lend|giv|send|post|shar)ing)
    (?<!need) (?:to|with|in|on) (?:the )?\S+(?: (?-i:[A-Z])\w+)?$
  turn: |-
    (?:(?:oh|ah|hmm+|um+|uh+|er+|well|ok|okay|and)\b[,\s]*)*(?:but|unless|actually|although|though|however|except|or|no(?! (?:rush|worries|problem|hurry))|nope|nah|wait|
    hold|hang on|stop|sorry(?! (?:for|about|to|i['’]m))|oops|whoops|hmm+|er+m?|rather|instead|otherwise|only|maybe|perhaps|then again|
    on (?:second|reflection)|thinking|come to think|the (?:one|other)|not(?! \d)|meaning|i\.?e|aka|as in|that is|that['’]s to say|better|scratch|strike|said|says)\b
  takes_back: |-
    \b(?:instead|rather|i meant?|meant|myself|in person|my mind|kidding|jok(?:e|ing)|jk|typo|autocorrect|mistake|wrong (?:\w+\W*$|person|name)|mixed|
    (?:forget|cancel|ignore|skip|drop|leave|scrap|strike|scratch|belay|undo|delete|disregard|hold|park|save|shelve|take|withdraw|retract|abort) (?:about )?(?:it|that|this|all)|
    (?:can|could|should|to) wait|wait (?:for|until|till)|my (?:go|ok|okay|say-so|approval|signal|word)|(?:i|we) (?:confirm|approve|say so)|let me|
    already (?:knows?|told|sent|did|done|heard)|(?:knows?|told \w+|did|done) already|(?:i['’]?ll|i will|i can|i['’]d better) (?:just )?(?:do|handle|tell|call|send|ask|talk|speak|deal|take care|catch)|
    (?:the|that) (?:other |new |old )?one|the other|different|another|no longer|never mind|nvm|unsent|for now|show me|(?:by|with|ask) me|drafts?|
    (?:his|her|their) (?:<role>|replacement|successor|cover)|is who|thinking of|the plan)\b
  negation: \b(?:no|not|never|nothing|nobody|none|neither|nor|without|cannot|dont|\w+n['’]t|avoid|refrain)\b(?! forget)
  sends: |-
    \b(?:send|sending|sent|tell|telling|post|posting|message|messaging|dm|ping|text|e-?mail|forward|share|contact|bother|
    notify|ask|go(?:es)? (?:to|out)|gets? (?:it|this|that)|hear|know|see (?:it|this|that)|recipient|for (?:him|her|them))\b
  sends_again: |-
    (?:(?:<lead>)\b[,\s]+)*(?:send|post|forward|share|put|do) (?:it|that|this)\b
  points: \b(?:it|that|this|him|her|them|one|sure|need|necessary)\b
  swap_before: \*|\b(?:no|not|or|sorry|oops|wait|rather|mean|meant|make (?:it|that)|er|um|uh|instead of|via|through|(?:care|behalf) of)\s+(?:(?:to|in)\s+)?[\#@]?
  swap_after: \s+(?:instead|rather|i meant?|not|that is|sorry)\b
  filler: |-
    \b(?:\w+n['’]t|dont|no|not|never|ever|under|any|circumstances?|whatever|you|do|i|me|my|we|he|she|it|they|him|her|them|that|this|
    the|a|an|to|in|on|of|for|at|is|was|be|s|ll|m|should|would|will|and|so|just|oh|ah|well|yet|now|one|please|all|really|means|account|way|sorry)\b
