# How English addresses someone. `patterns.py` says what each key is for. <name> stands for one of the parts,
# <app> for what any app is called; a space stands for any white space; case and line breaks are ignored.
parts:
  lead: |-
    please|pls|plz|kindly|hey|hi|ok|okay|stead|just|also|then|now|quickly|and|but|so|first|finally|go|ahead|
    (?:can|could|would|will) (?:you|u)|(?:i need|i want|i'd like|i’d like|i would like)(?: you)? to|
    (?:remember|don['’]?t forget|do not forget|be sure|make sure) to|let['’]?s|help me|do me a favou?r and|
    (?:would|do) you mind|when you (?:get|have) a (?:sec|second|minute|moment|chance)
  head: (?:^|(?<=[.!?;:,\n—–(])|(?<=\s-)|\b(?=(?:and|then)\s))\s*(?:(?:<lead>)\b[,\s]+)*
  tell: |-
    tell|message|msg|dm|pm|text|ping|e-?mail|mail|ask|remind|notify|inform|thank|nudge|chase(?: up)?|warn|alert|poke|
    telling|messaging|asking|reminding|writing to|apologi[sz]e to|say (?:thanks|sorry|hi) to|message for|note for|
    (?:fyi|heads[\s-]up) (?:to|for)|checking with|
    update|congratulate|wish|answer|contact|write(?: back)?(?: to)?|get back to|reach out to|
    (?:follow[\s-]?up|check(?: in| back)?|circle back|touch base|confirm) (?:with|w/)|<app>
  pass: send|shoot|drop|forward|fwd|give|pass|fire|share|post|cross-?post|put|write|say|announce|resend|e-?mail|dm|<app>
  plan: set[\s-]?up|schedule|book|arrange|organi[sz]e|plan|create|add|put|make|find|get|block|pencil|grab|line up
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
    which|know|i|im|ive|we|you|he|she|it|its|they|me|us|my|our|your|his|her|their|the|a|an|this|these|those|there|
    on|in|at|by|via|for|from|with|of|over|using|through|as|after|before|because|since|until|not|no|yes|ok|okay|
    please|pls|thanks|thank|thx|sorry|hi|hello|hey|happy|good|great|congrats|congratulations|welcome|now|again|too|also|
    today|tomorrow|tonight|yesterday|next|asap|directly|privately|back|instead|only|is|are|was|were|can|could|
    lunch|dinner|meeting|standup|running|subject|cc|bcc|all|everything|something|see|let|lets|dont|do|just|
    (?:mon|tues|wednes|thurs|fri|satur|sun)day|\d+\w*

cues:
  - {pattern: '<head>(?:reply|respond)(?: all)? to |<head>answer (?!with|that|yes|no)', message: true, replies: true}
  # "Tell me", "let me know" and "give me" ask for a reply, and address no write.
  - {pattern: '<head>(?!tell me\b)(?:<tell>) (?!(?:<note>|it|this|that|a|an)\b)', message: true}
  - {pattern: '<head>let (?!me\b)(?=[^.;:!?]{1,80}? know\b)', message: true}
  - {pattern: '<head>(?:send|shoot|drop|forward|fwd|give(?! me\b)) ', weak: true}
  - {pattern: '<head>(?!say (?:that|i|we|he|she|it|they)\b)<sent>(?<!next)(?<!close)(?<!due)(?<!according)\s(?:to|into) (?!(?:<verb>)\b)<only>'}
  - {pattern: '<head>(?=share)<sent>\swith <only>'}
  - pattern: |-
      <head>(?:<pass>|ask|reply|react|mention)\b(?:(?!<content>|[.!?;](?:\s|$)).){0,160}?\s(?:in|on|into)
      (?=\s(?:the )?(?:\#|[^.,;:!?]{0,60}?\b(?:<group>)\b))(?![^.,;:!?]{0,60}?\s(?:to|with)\s(?!(?:<verb>)\b))\s
    groups: true
  - {pattern: '<head>(?:post|announce|say|ask|write) (?:in|on) ', groups: true}
  - {pattern: '(?:^|(?<=[.!?]))\s*(?:in|on) (?=[^.,;:!?]{1,60},? (?:please )?(?:<pass>|ask|tell)\b)', groups: true}
  - {pattern: '<head>(?:post|drop|put|leave) an? (?:\w+ )?(?:<note>|heads-up|update) in (?:both )?', groups: true, weak: true}
  - {pattern: '^\s*(?:to (?=[^.;:!?]{1,60}:)|(?=@\w|\#[\w-]+\s*:))', message: true, weak: true}
  - pattern: |-
      <head>(?:(?:reply|respond|answer|write back)(?=\s*(?:$|[,.:]|(?:with|that|saying|and|yes|no)\b))|
      (?:get|book|find) (?:us|the two of us)\b)
    message: true
    implied: true
  - {pattern: '<head>(?:invite|meet(?: with)?) '}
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
  belongs: '[''’]s?(?=\s)|[-_./@]\w|\s(?:<role>|<group>|jr|junior|senior|sr)\b|\s*(?:/|,?\sor\s)'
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
  myself: (?:me|myself)\b
  app_named: |-
    \b(?:on|via|in|over|by|through|using|use|as)(?: (?:the|my|an?))? (?P<via>(?:<app>))\b(?! from)|
    <head>(?P<verb>(?:<app>))\b|\ban? (?:\w+ )?(?P<noun>(?:<app>))\b|\b(?P<kind>(?:<app>))(?=\s(?:<group>|<note>)\b|\s\#)
  trailer: '(?:\s(?:know|an?(?: quick| short)?|on|via|in|over|by|through|using|<note>|<app>)\b)*'
  account_named: \b(?:from|using|via|with|on|in|to|through) (?:my|our|the) (?P<account>[\w@.\s-]{1,40})
  dictated: |-
    (?:[:"“'‘]|\s[-—–]|\b(?:that|saying|says?|know)|
    \b(?:tell|message|msg|text|dm|ping) (?!.*\b(?:to|about|if|whether)\b)[^.;!?]{1,60})\s*$
  not_a_message: (?:to|about|if|whether|what|when|where|why|how|who|the same|something|everything|he|she|they|his|her|him)\b
  courtesy: (?:\W|please|pls|thanks|thank you|thx|for me)*$

group_nouns: [channel, group, chat, team, room, server]
other_apps: [email, e-mail, slack, telegram, discord, lark, whatsapp, signal, imessage, sms, teams, messenger, wechat, linkedin, twitter, outlook, dingtalk]
