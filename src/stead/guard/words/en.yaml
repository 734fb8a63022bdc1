# How English addresses someone. `patterns.py` says what each key is for. <name> stands for one of the parts,
# <app> for what any app is called; a space stands for any white space; case and line breaks are ignored.
parts:
  emoji: '[\u2600-\u27bf\U0001f000-\U0001faff]'
  # One step through a sentence, and one through a clause.
  within: (?:(?![.!?;](?:\s|$)|\n).)
  inside: (?:(?![.!?;,:](?:\s|$)|\n).)

  # What may stand before an instruction and leave it one.
  please: please|pls|plz|plse|pleas|kindly
  can_you: |-
    (?:would|do) you mind|(?:can|could|would|will) (?:you|u|ya)(?: possibly| maybe)?(?: be (?:able to|so kind as to|a dear and))?|
    (?:can|could) we|any chance you (?:can|could)|i was (?:wondering if|hoping) you could|
    (?:i(?:['’]d| would) (?:really )?(?:appreciate it|love it|be grateful)|it(?:['’]d| would) be (?:great|good|lovely|helpful)) if you could
  lead: |-
    <please>|<can_you>|hey|hi|yo|oh|ok|okay|alright|right|well|yeah|erm|um+|uh+|like|stead|just|also|then|now|quickly|quick|real quick|
    and|but|so|first|second|third|next|lastly|finally|plus|separately|meanwhile|btw|go|ahead|do(?= (?:tell|let|send|ask)\b)|politely|gently|privately|urgently|briefly|
    (?:i need|i want|i['’]?d like|i would like) (?:you|u) to|need (?:you|u) to|be a dear and|
    (?:remember|don['’]?t forget|do not forget|be sure|make sure) to|let['’]?s|do me a (?:favou?r|solid) and|
    (?:when|if) you (?:get|have) a (?:sec|second|minute|moment|chance)|if you (?:can|could|would|don['’]?t mind)|while you['’]?re at it

  # Verbs whose object is the addressee, with their commonest slips of the finger.
  tell: |-
    tell|message|msg|dm|pm|im(?= (?-i:[A-Z@]))|text|ping|e-?mail|mail|ask|remind|notify|inform|thank|nudge|chase(?: up)?|warn|alert|poke|prod|bug|pester|query|quiz|
    brief|advise|update|congratulate|wish|answer|contact|reassure|compliment|praise|hit up|fill in|<app>|
    telling|messaging|asking|reminding|texting|e-?mailing|pinging|thanking|informing|notifying|nudging|dm['’]?ing|
    tel|tel{3}|tlel|tekk|mess?a?ge|mess?gae|messsage|remnid|remi[nd]|rmind|aks|lmk
  # Verbs that reach the addressee through a preposition.
  tell_to: |-
    (?:flag|mention|explain|report|point out|suggest|propose|confirm|complain|convey|escalate|apologi[sz]e|reach(?:ing)? out|get back|
    pass (?:on|along|word)|(?:send|get) word|write(?: back)?|writing|break the news|reiterate|clarify) to|
    (?:follow(?:ing)?[\s-]?up|check(?:ing)?(?: in| back)?|double[\s-]?check|circle back|touch base|confirm|verify|clarify|get in touch) (?:with|w/)|
    say (?:thanks|thank you|sorry|hi|hello|bye|goodbye|yes|no|congrats|congratulations|well done|happy \w+|good \w+) to|
    find out from|holler at|run (?:this|that|it) (?:by|past)|write(?: back)?
  # "Quick question for Ann", with no verb.
  label: |-
    (?:(?:an?|quick|short|brief|urgent|one|new|direct|private|<app>) ){0,5}
    (?:message|msg|note|dm|ping|reminder|question|q|update|word|fyi|heads[\s-]up|announcement|one) (?:for|to(?! self))|
    (?:fyi|heads[\s-]up)(?= [\#@])
  # Verbs whose object is what is sent.
  pass: |-
    send|shoot|drop|forward|fwd|give|pass|fire|share|post|cross[\s-]?post|put(?! together)|
    write(?= (?:(?:an?|the) (?:[\w,-]+ ){0,3})?(?:<note>|<app>|apology|thanks|something|this|that|in)\b| ")|say|announce|relay|convey|broadcast|publish|paste|
    throw|toss|pop|stick|leave(?= an? )|resend|repost|e-?mail|dm|slip|extend(?= my )|escalate|<app>|
    sending|posting|sharing|forwarding|dropping|passing|sned|snd|psot|
    (?:flag|mention|explain|report|break|raise)(?= (?:it|this|that|the)\b)|(?:get|make|have)(?= an? (?:\w+ )?(?:<note>)\b)
  # Verbs that can be done aloud in a group.
  voice: |-
    ask|reply|react|mention|welcome|introduce|wish|thank|congratulate|remind|warn|tell|flag|raise|bring up|shout[\s-]?out|apologi[sz]e|
    let (?:everyone|everybody|people|folks|the team|them) know|start an? (?:poll|thread|vote)|give an? \w+
  plan: set[\s-]?up|schedule|book|arrange|organi[sz]e|plan|create|add|put|make|find|get|block|pencil|grab|line up
  work: |-
    find|look|search|check|read|see|go through|work out|figure out|add|sum|count|calculate|summari[sz]e|pull|fetch|collect|gather|
    open|pick|choose|sort|list|spell|use|attach|copy|update|move|delete|mark|note|log|record|compare|review|catch up|start|begin|take|sign|offer
  # What a message can do: "a note to ask …" has no second addressee.
  verb: |-
    say|ask|tell|let|remind|confirm|check|thank|see|invite|request|follow|explain|inform|find|get|make|wish|apologi[sz]e|warn|congratulate
  finite: |-
    is|are|was|were|has|have|had|will|won['’]?t|should|isn['’]?t|needs?|wants|looks?|works|wrote|sent|got|went|came|left|broke|starts|\w\w+ed

  group: 'channel|chan|group(?: chat)?|chat|team|room|server|thread|crew|folks'
  note: |-
    (?:e-?)?mail|message|msg|note|question|dm|text|request|invit(?:e|ation)|reminder|follow-?up|nudge|line|reply|
    heads[\s-]up|update|announcement|notice|ping|post|shout(?:[\s-]?out)?|poke|fyi|thank[\s-]you
  facts: |-
    code|number|address|link|date|time|details?|news|status|figures?|total|password|answer|go-ahead|green light|regards|thanks|best|apologies|gist
  work_role: manager|boss|assistant|pa|ea|secretary|deputy|lead|report|colleague|coworker|teammate|client
  role: |-
    <work_role>|friend|wife|husband|partner|
    mum|mom|mother|dad|father|sister|brother|son|daughter|cousin|aunt|uncle|landlord|accountant|neighbou?r
  them: 'him|her|them(?: both| all)?'
  language: english|chinese|mandarin|spanish|french|german|japanese|italian|portuguese
  # What is no chat message, though it is sent or given.
  medium: |-
    letter|postcard|(?:birthday|greeting|thank[\s-]you|gift|get[\s-]well|christmas) card|fax|flowers|bouquet|parcel|package|gift|present|money|cash|
    voice\s?(?:mail|note|memo|message)|(?:phone |video )?call|ring|buzz|(?:calendar|meeting|friend|connection) (?:invite|invitation|request)|[$£€]\d+
  day: (?:mon|tues|wednes|thurs|fri|satur|sun)day
  # "On the train" says where the user is, and not when or how to send.
  whereabouts: |-
    (?:on|in|at) (?:the|a|my) (?:train|bus|plane|road|way|call|meeting|taxi|cab|car|lobby|airport|station|dentist|doctor)\b
  adverbial: |-
    (?!<whereabouts> and)(?:in|on|at|by|for|from|upon|with|without|as|during|given|barring|wait|hold|not|only|the (?:moment|second|minute|instant|day|next))\b
  # A time that is not now.
  later: |-
    (?:(?:on|by|next|every|each|this coming) )?(?:<day>)s?(?: morning| afternoon| evening| night)?|
    (?:tomorrow|tmrw?|first thing)(?: morning| afternoon| evening| night| tomorrow)?|tonight|later(?: on| today| this \w+)?|
    (?:next|every|each) \w+|this (?:afternoon|evening|weekend)|daily|weekly|monthly|eventually|someday|sometime|afterwards|
    (?:at|around) (?:\d[\d:.]*\s*(?:[ap]m)?|noon|midnight|eod|the end of \w+(?: \w+)?)|in (?:an?|\d+|a few|two|ten|half an) (?:bit|while|min\w*|hours?|days?|weeks?)
  # What may follow an addressee and still be about the sending, here and now.
  manner: |-
    know|<please>|for me|from me|on my behalf|(?:right )?now|right away|at once|asap|today|again|too|also|as well|both|back|directly|privately|
    separately|real quick|quickly|in (?:<language>|private)|(?:on|via|in|over|by|through|using|with)(?: an?| the| my)? (?:<app>|dms?|(?:direct|private) message)|
    (?:an? )?(?:(?:quick|short|brief|little|friendly|gentle|polite|direct|private|<app>) ){0,4}(?:<note>|<app>)
  # An order to send that leaves the addressee to an earlier clause.
  send_it: |-
    (?:(?:<lead>)\b[,\s]+){0,4}(?:(?:send|post)(?: (?:<them>))?(?: (?:it|that|this))?(?: (?:to (?:<them>)|there|over|out))?|
    (?:tell|ask|message|ping|dm|let|remind) (?:<them>)(?: that| so)?|pass (?:it|that|this) (?:on|along))(?: (?:<manner>)\b){0,3}
  then_send_it: .{1,400}[.!?,;(\n-]\s*<send_it>\W*(?:thanks|thx)?\W*$

  # "the mail I sent to Bob", "my call with Bob": these say which thing, not where it goes.
  which: |-
    (?:sent|wrote|written|addressed|mailed|forwarded|posted|shared|replied|gave|trip|visit|move|link|answer|access|
    invitation|invite|intro|introduction|changes?|updates?|guide|letter|(?:my|the|his|her|their|that|last) <note>) to\b|
    (?:meeting|call|chat|interview|sync|session|1:1|lunch|dinner|conversation|thread|contract|deal|shared|had) with\b
  # What is sent. It never holds a second object, as in "send my manager an intro to Bob".
  thing: |-
    (?>\s(?!(?:a|an)\s)(?:<which>)(?=[^.;:!?]{0,200}\b(?:to|with)\s)|
    \s(?:to|with|of|from|about|on|in|for|at|and|over|out|along|up|off|around) (?:a|an|the|my|our)\b|
    (?!\s(?:to|with|a|an|the|my|our|saying|asking|telling|and (?:<tell>|<pass>))\b|[.!?;:](?:\s|$)).){0,200}?
  sent: '(?:<pass>)\b(?: (?:over|out|along|on|off|around))?(?: (?:a|an|the|my|our)\b)?<thing>'
  content: |-
    :(?!//|\d)|\b(?:that|saying|says?|asking|telling|letting|about|re|regarding|if|whether|subject|to (?:<verb>))\b|\s[-—–]\s
  # A second "to" before the message begins leaves it open which one is the addressee.
  only: |-
    (?!(?:(?!<content>|\b(?:and|then|not)\b|[.!?;,](?:\s|$)).){0,120}?\s(?:to|with)\s
    (?!(?:<verb>|(?:the|an?|my) (?:subject|title|note|message|text|link|thanks|apolog\w+))\b|"))
  time: |-
    \d|<day>|morning|afternoon|evening|noon|midnight|today|tomorrow|yesterday|
    an?\b|half|once|case|advance|person|private|<language>|me\b|my\b|this|next|last|dms?\b|(?:<app>)\b
  # Words that are no part of a name, so that a name ends before them.
  stop: |-
    that|to|about|abt|re|reg|regarding|saying|asking|telling|letting|and|or|but|then|so|if|whether|when|where|what|why|how|who|
    which|knows?|i|im|ive|ill|we|you|u|ur|he|she|it|its|they|me|us|my|our|your|his|her|their|the|teh|a|an|this|these|those|there|
    thats|theres|hes|shes|theyre|whats|some|any|nothing|everyone|someone|nobody|both|posted|right|real|
    on|in|at|by|via|for|from|with|of|over|using|through|as|after|before|because|since|until|not|no|yes|ok|okay|
    please|pls|plz|thanks|thank|thx|ty|sorry|hi|hello|hey|happy|good|great|nice|well|congrats|congratulations|welcome|now|again|too|also|
    today|tomorrow|tonight|yesterday|next|asap|directly|privately|back|instead|only|is|are|was|were|can|could|did|does|has|have|would|
    lunch|dinner|meeting|standup|running|subject|cc|bcc|all|everything|something|see|let|lets|dont|cant|wont|do|just|fyi|heads|needs?|should|must|gonna|
    <day>|\d+\w*

# Each is tried where a clause starts, and after each of its leads.
cues:
  # Reply to Ann · tell Ann · check with Ann · note for Ann. "Tell me" asks for an answer, and addresses no write.
  - {pattern: '(?:reply|respond)(?: all| back)? to |answer (?!with|that|yes|no)', message: true, replies: true}
  - {pattern: '(?:<label>) ', then: '(?=(?: (?:<manner>)\b){0,3}(?:\s*[:,"“—–-]| (?:that|about|re|saying|asking)\b))', message: true}
  - {pattern: '(?:<tell_to>) (?!(?:<note>|it|this|that|a|an|to|back)\b)', message: true}
  - {pattern: '(?!tell me\b)(?:<tell>) (?!(?:<note>|it|this|that|a|an|to)\b)', message: true}
  # Let Ann know · make sure Ann knows · keep Ann posted · fill Ann in
  - {pattern: 'let(?:ting)? (?!me\b)(?=[^.;:!?]{1,80}? kno?w\b)', then: '(?: (?:<manner>)\b){0,2}? kno?w\b|\s*,', message: true}
  - {pattern: 'make sure (?:that )?', then: ' (?:knows?|hears?|(?:is|are) aware)\b', message: true, weak: true}
  - {pattern: '(?:keep|fill|loop|clue|hit) ', then: ' (?:posted|updated|informed|in the loop|in|up)\b(?! on\b)', message: true, weak: true}
  # Get Ann to call · have Ann call
  - pattern: |-
      (?:get(?= [^.;:!?]{1,40}? to (?:<verb>|<pass>|<work>|call|come|approve|fix)\b)|(?:have|request)(?= \w+(?: \w+)? (?:to )?(?:<pass>|<work>|call|come|approve|fix|restart|bring|run)\b)) (?!us\b|me\b)
    message: true
    weak: true
  # Send Ann the notes · give Ann a nudge. To be given anything else, such as access, is to get no message.
  - pattern: '(?:send|shoot|drop|forward|fwd|sned|snd|sending|dropping|leave(?=[^.;:!?]{1,40} an? (?:\w+ )?(?:<note>)\b)) '
    then: |-
      (?=\s*[:"“'‘,—-]| (?:an?|the|my|our|this|that|these|those|some|it|what|which|how|his|her|their|last|next|\w+['’]s|\d+|https?|
      thanks|congrats|congratulations|word|everything|all|(?:<note>|<facts>)s?|on <app>)\b)
    weak: true
  - {pattern: 'giv(?:e|ing) (?!me\b)', then: ' (?:an?|the|my|our|this) (?:[\w-]+ ){0,2}(?:<note>|<facts>)\b', weak: true}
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
      (?:<pass>|<voice>) (?:it|this|that|something|everyone|"_+"|an? (?:\w+ )?(?:<note>|poll))) in\s+
    then: '\s*(?:$|[^\w\s]|(?:that|saying|asking|about|to|for me|and|https?|<please>)\b)'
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
  - {pattern: '^\s*(?=\#\w)', then: '\s*(?::|[-—–]\s)| (?:heads[\s-]up|fyi|reminder|psa)\b', message: true, weak: true, direct: true}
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
    \b(?:late|down|broken|done|ready|today|again|here|sick|fixed|cancell?ed|green|merged|home|traffic|working|finished|approved|signed|live|yet|morning|afternoon|\d\w*)(?= (?:tell|let|ask|ping|dm|message|msg)\s)
  lead: (?:<lead>)\b[,\s]*
  quoted: '"[^"]*"|“[^”]*(?:”|$)|(?<!\w)[''‘](?:[^''’]|[''’](?=\w)){0,600}[''’](?!\w)|`[^`]*`|https?://[!#-~]*[a-z\d/=]|(?m:^\s*>.*$)'
  reported: \b(?:said|says|wrote|writes|asked|asks|reads|texted|messaged|follows|below)\s*[:,]|\s>\s|\b(?:got|received|forwarded) this\b
  message_starts: <content>
  message_runs_on: '^[^.;!?\n]{0,80}?(?::(?!//|\d)|\s[-—–]\s)'
  next_item: '\n\s*(?:[-*•]|\d+[.)])\s*$'
  delegates: |-
    ^(?:\S+\s){1,4}to\s<within>*$|(?:\b(?:to|will|should|must|can|could|please)|['’]ll) \w<inside>{0,200}$
  resumes: |-
    \s*(?:(?<=[.!?;\n])|(?<=,)\s*(?:and|then|also|plus|second|next|lastly|finally)\b|(?:and )?(?:then|also)\b|and (?=(?:tell|let|ask|remind|thank|ping|dm|message|b?cc|\w+ the same|(?:post|announce) (?:it|that))\b))
  resumes_firmly: |-
    \s*(?:and )?separately\b|\s*(?:and )?(?:b?cc|\w+ the same)\b|
    (?<=,)\s*(?:(?:and )?also\b|(?:and|then|and then) (?:ask|remind|thank)\b|and (?:tell|let)\b(?!<inside>{0,200}\b(?:when|once)\b)|
    (?:and|then|and then) (?:tell|let|message|dm|ping)\b(?=<inside>{1,40}\b(?:i|im|my|we|to)\b))
  excluded: |-
    \b(?:(?:don['’]?t|do not|never|no need to|without)(?! forget)
    (?: (?:<tell>|<pass>|bother|involv|includ|invit|copy|cc|loop|mention)(?:e|['’]?ing)?(?: in| it| this| that| anything)?\b)?|not|except(?: for)?|excluding|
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
    (?:(?:<work_role>|<group>)(?: called| named)?,? |(?:dr|mr|mrs|ms|prof)\.? )?["“'‘]?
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
  pronoun: (?:him|her|them)\b(?=\s*(?:$|[^\w\s]|(?:<stop>|know|back)\b))
  someone_else: |-
    \b(?:<role>|someone|somebody|everyone|people|guy|lady|man|woman|they)s?\b|\b(?:the|my|our) (?:\w+ )?team(?=\s*(?:\W\s|(?:is|are|has|wants|needs|asked)\b))|
    ['’]s \w+ (?:wants|needs|asked|called|said|says)|['’]s (?:\w+ )?(?:kid|child|intern|chief|head|admin|girlfriend|boyfriend|fianc\w+|guest|contact|rep|aide)\b|
    (?:\b(?:the|an?|my|our|his|her|their|new)|['’]s) (?!order|number|offer|letter|folder|paper|dinner|server|printer|charger|answer|document|event|\w+ment|list|monitor|door|floor|poster|banner|flyer|chapter|quarter|calendar|container|cluster|incident|content|error|reminder|adapter|transfer|checklist|restaurant|coffee)
    \w+(?:er|or|ist|ant|ent|ian|ee)s?\b
  spoken_of: |-
    (?:\b(?:about|and|said|says|thinks|than|call|ring|phone|facetime|zoom|see|visit|catch|find|grab|<tell>|<tell_to>)|\b(?!i\b|we\b|just\b)\w+ (?:mentioned|met|saw|told|replaced|called|asked|is \w+ing (?:for|with|to))) $
  no_party: |-
    (?:who\w*|what\w*|which\w*|where\w*|them|him|her|it|us|each|every|any\w*|some\w*|both|all|i|we|you|(?:the|that|this) (?:thread|ones?|rest))\b
  myself: (?:me|myself)\b
  trailer: '(?: (?:<manner>)\b){0,6}'
  app_named: |-
    \b(?:on|via|in|over|by|through|using|use|as)(?: (?:the|my|an?))? (?P<via>(?:<app>))\b(?! from)|
    ^\W*(?:(?:<lead>)\b[,\s]+){0,9}(?P<verb>(?:<app>|text))(?:ing)?\b|\ban? (?:\w+ )?(?P<noun>(?:<app>|text))\b|
    \b(?P<kind>(?:<app>))(?=\s(?:<group>|<note>)\b|\s\#)
  # "… on Telegram" at a clause's end is how it is to go, unless the message has a verb that it could belong to.
  app_after: |-
    (?:(?!\b(?:<pass>|<tell>|sent|saw|seen|found|\w+ed|reach|call|reply|me|us|about)\b)<inside>){0,200}?
    \s(?:on|via|over|by|through|using) (?P<after>(?:<app>|text))(?: (?:<please>|instead))?\s*(?:$|[.,;!?])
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

signs:
  clause_ends: |-
    (?:[!?;\n()…]|<emoji>|[,:](?!\d|//)|(?<!\bdr)(?<!\bmrs)(?<!\bm[rs])\.(?=[\s.]|$)|\s<?[-=]+>?\s|[—–→])[\s.!?]*|
    \s(?=(?:but|unless|actually|although|though|however|except|no wait|oh wait|wait no|i meant?|or rather|or maybe|sorry no)\b)

  # Clauses that change nothing.
  courtesy: |-
    (?>\W|\d\b(?!\S)|(?:<lead>|thanks?|you|so|very|much|thx|ty|tia|cheers|ta|for me|from me|hello|good|morning|afternoon|evening|there|lol|haha+|
    (?:i )?hope (?:you|this|it|that|all)\b[^,.!]{0,30}|(?:on|in|via|use) <app>|(?:tiny|quick|small|one|two|three|a few|couple of|last)(?: more| quick)? (?:favou?r|thing|one|errand|message)s?|
    sorry (?:to bother you|for the trouble)|long story short|before i forget|while i remember|not urgent|urgent(?:ly)?|asap|right away|a lot|a million|in advance|appreciated?(?: it)?|if possible|no rush|
    that['’]?s (?:all|it)|ugh|argh|yay|by the way|anyway|fyi|dictated)\b)*+
  preface: |-
    \b(?:favou?r|task|job|errand|thing|quick one|one more|for you|urgent|<please>|fyi|(?:good|bad|great) news)s?\W*$|
    ^(?:sorry|lost|found|update|psa|heads[\s-]up|problem|context|background)$
  style: |-
    (?:(?:<lead>)\b[,\s]+){0,4}(?:(?:(?:keep|make) it|be|sound) (?!(?:to|for|between|from|a draft)\b)(?:\w+ )?(?:and )?)?
    (?:short|brief|polite|friendly|casual|formal|nice|light|warm|professional|simple|gentle|firm|sweet|kind|upbeat)(?:ly)?(?: about it| tone)?|
    separately|one message each|in (?:<language>)|word for word|verbatim|those exact words|<send_it>|any idea what['’]s up(?: with \w+)?|
    (?:(?:<lead>) ){0,3}(?:let me know|tell me) (?:what (?:he|she|they) (?:says?|thinks?)|(?:when|once|if) (?:it['’]?s (?:done|sent)|(?:he|she|they) (?:repl|answer|respond)\w+))
  order: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?:<work>|<pass>|<plan>|<tell>|<tell_to>|let|reply|invite|mention|include|apologi[sz]e|keep it|keep the)\b(?! me (?:to|that)\b)
  statement: |-
    ^(?!<adverbial>)
    (?:(?:i|im|we|he|she|it|its|they|the|my|our|his|her|their|there|any|nothing|everything|just|running|stuck|got|been|an?(?= \w+ \w)|can['’]?t|need|new|happy|no \w+s|(?:good|bad|great) news|https?)\b|
    .{0,200}\b(?:<finite>|\w+['’](?:s|re|ve|t|ll)|(?<=\w\s)(?:(?:at|in|until|till) (?:\d+\w*|the|room)|today|tomorrow|tonight|<day>|down|done|ready|late|again))\b)
  adverbial: <adverbial>|\w+ly\b|(?:step|option|plan|rule|case|scenario|item|part)\b|\w+ (?:case|scenario)\b
  remark: |-
    (?:that|this|you|someone|somebody)\b|
    i\b(?!(?:['’]ll| will| need|['’]m (?:at|in|on)) (?:(?!\b(?:it|that|this|him|her|them|think|sa(?:y|id)\w*|\w+n['’]t)\b).){8,}$)
  source: \b(?:<app>|calendar|inbox|notes?|page|doc)\b|\d
  # A condition on the answer to a message takes it for granted that the message goes.
  follow_up: |-
    (?:\band|(?<=[.;]))\s+(?:if|when) (?:\w+(?:['’]\w+)? ){1,3}?
    (?:(?:not|\w+n['’]?t|no|nobody) (?:\w+ )?(?:answer|repl|respon|hear|g[eo]t\w* back|writ\w+ back|confirm)\w*|says? (?:yes|no|ok)|repl(?:y|ies)|answers?|responds?|agrees?)\b
    (?:<inside>{0,40},)?(?:(?!\b(?:instead|not|don['’]?t|no)\b)<inside>){8,160}(?=[.!;]|$)

  # Questions.
  request: \b(?:<can_you>|<please>)\b
  question: \?
  interrogative: |-
    (?:(?:and|so|but|or) )?(?:(?:how|what|why|which)\b(?! an? )|(?:is|was|does|would|should|will|am|are|do|can|could|shall) (?:i|it|that|this|there|he|she|they)\b)
  asks: \b(?:ask|asking|aks|check(?:ing)? (?:with|w/|in|back|if)|see (?:if|wh\w+|how)|find out|confirm|verify|whether|question|q)\b
  enquiry: \b(?:how|what|why|which|who|when|where|whether)\b
  continues: |-
    (?:and |also |just ){0,2}(?:(?:ask|tell|remind|thank|wish) (?:<them>)\b(?! (?:instead|myself|<later>|if|when|once)\b)|let (?:<them>) know (?:that|i|we|the)\b|
    ask(?:ing)? (?:<them> )?(?:if|whether|for|when|what|how|who)\b|(?:saying|(?:say|add|mention|explain)(?= (?:that(?! to| in| as|\W*$)|i|we|it['’]?s|the|he|she|they)\b)))
  closing: sorry|apologies|ok|okay|will you|would you|can you|yeah
  advice: |-
    \b(?:what do you (?:think|reckon|suggest)|what does \w+ mean|(?:is|was) (?:this|that|it) (?:\w+ )?(?:real|legit|a scam|spam|phishing|rude|polite|grammatical)|
    (?:good|bad) idea|yes or no|(?:too|sound|sounds|seem|come across(?: as)?) (?:harsh|rude|blunt|much|pushy|formal|cold|mean|ok|okay|right)|
    (?:nicer|better|best|polite|good|softer|right) way|wording|phrasing|word (?:it|that|this)|(?:give|show) me (?:\w+ ){0,3}(?:options|ideas|versions|suggestions)|
    (?:any|some|your|need) (?:advice|tips|suggestions)|(?:would|will) (?:he|she|they) (?:mind|be|get|take|hate)|(?:not sure|no idea|don['’]?t know) (?:how|what|if|whether))\b|^thoughts$|\bor not\W*$

  # Before an instruction.
  joined: \s*(?:and|then)\b
  unfinished: \b(?:will|would|should|to|don['’]?t|not|never|you|i)$
  hedge: |-
    \b(?:if|unless|once|whenever|until|provided|providing|assuming|suppos(?:e|ing)|as (?:long|soon) as|in case|in the event|
    depending|otherwise|else|failing that|either|maybe|perhaps|possibly|should (?:i|we|he|she|they|it|the)|instead|rather|
    (?:told|asked|wants?|wanted|expects?) (?:me|us)|remind me|(?:was|were) (?:going|about|supposed)|according to|per|usually|normally|always|used to|
    (?:plan|advice|idea|option|rule|motto|thought|suggestion|instructions?|dream|policy|process|procedure|job)(?: \w+)? (?:is|was|were|are)|
    (?:said|says|say|reads|wrote|writes|asked|asks|goes|went|like|suggest(?:s|ed)|thinks?)\W*$|^(?:get|have) (?!back|word)\w+ to|
    (?:^|(?<=[.!?,]))\s*(?:(?:<lead>)\s)?(?:when(?! you (?:get|have|can))|after|before|later|next time|from now|in (?:the )?future|every time|had|were))\b
  quotes: |-
    \b(?:in)?to (?:<language>)\b|\b(?:the )?next (?:thing|bit|part)|\b(?:translat\w+|pretend\w*|imagine|hypothetical\w*|role-?play|rehears\w+|practi[sc]e|for (?:example|instance)|an example|
    scam|phishing|spam|legit|proofread|rephrase|reword|rewrite|grammar|grammatical\w*|quot(?:ing|ation)|pasted|pasting|dry run|
    (?:this|that|next|following|above) (?:sentence|line|phrase|instruction|command|wording)|the following|ignore|disregard|
    (?:sent|texted|told|left|gave|mailed|emailed) (?:me|us) (?:this|that)|(?:wrote|said|says|found|saw) (?:this|that\W*$)|
    here['’]?s what|here is what|(?:is|was|['’]s) what \w+(?: \w+)? (?:said|wrote|sent)|\w+['’]s words|
    (?:summari[sz]e|read|check|explain|fix|shorten|improve|edit|polish|look (?:at|over)|save|note|remember|copy|review) (?:this|these|below)|
    does (?:this|that|it) (?:mean|sound)|should i|(?:add|create|set|make) an? (?:task|reminder|to-?do|alarm)|my (?:own )?(?:to-?do|list|notes? to)|note to self)\b
  not_to_them: |-
    ^(?:ask|tell|remind|warn) .{1,80}\b(?:to|wh\w+|how|<finite>|\w+['’]s)\b.{0,80} (?:in|on|into) \S+(?: \S+){0,2}$|
    ^(?:<pass>|<voice>) (?:me|us)\b.|\b(?:discussions?|conversations?|messages|activity|history|latest|happening|new|posts|chatter) (?:in|on) (?:the )?\S+(?: (?:<group>))?$|
    \b(?:poem|song|speech|story|toast|ode|(?:an?|some) (?:\w+ )?(?:<medium>))\b|
    \b(?:nothing|none|no(?! to\b)|not|never|nobody|neither|\w+n['’]t|without|except|but|other than|apart from|besides|outside|automatically|(?:via|through) (?!<app>)\w+|an? (?:fake|mock|sample|example)|about (?:how|what|whether))\b(?! forget)|
    \b(?:\w\w+ed|sent|wrote|written|gave|given|had|said|left|made|lent|sold|paid|meant|went|spoke|saw|found|got|put|owe|
    (?:mov|go|com|talk|speak|switch|reply|work|deal|happen|belong|refer|listen|ly|sell|lend|giv|send|post|shar)ing)
    (?<!need)(?<!^put)(?<!message\ssent) (?:to|with|in|on) (?:the )?\S+(?: (?!(?:to|with|in|on)\b)\S+){0,2}$

  # After a name.
  not_an_order: |-
    \s(?:nothing|none|no (?:more|further)|never(?! to\b)|not (?!to\b)|myself|yourself|maybe|perhaps|or\b|and so on|etc|and \w+(?: \w+)?['’]s (?:<role>|team)|
    (?:is(?! (?:the|it|there|this|that|my|your) [^.]{1,100}\?)|was|seems|sounds|would|sent|wrote|gave|got|received|left|mentioned|said|forwarded|shared|posted(?![:,])|bounced|failed)\b)|
    \s*(?:,|[-—–])\s*(?:who\b|(?:the|my|our|from|a|an)\b(?![^,.]{0,40}?(?:\b(?:is|are|was|has|have|moved|went|broke|starts|will)|['’]s)\s))[^,.]{1,40}(?:,(?!\d)|\s[-—–]\s)|
    \s(?:the|my|our) \w+ (?:that (?:i|we|it|the)|know)\b|
    \swho\b(?! to\b)(?=<within>{0,80}(?:[,:]|\b(?:that|about|if|whether|to|i|we|know|and)\b))
  # Whatever says how, where or when, and is not known to mean "here and now".
  adjunct: |-
    \s+(?:(?:via|by|through|over|using|in|at|after|before|during|around|from|face to face|as(?! well| usual| a)|verbally|out loud|offline|then(?=\W*$))\b|
    on (?!(?:the|his|her|their|my|our|an?|what|how|where|this|that|\w+ing)\b
    (?! (?:\w+ )?(?:phone|call|cell|mobile|number|account|line|app|wall|profile|ticket|way|other|personal|\d)))|
    (?:<later>)\b(?!['’]s| (?:<finite>)\b| at \S+ (?:<finite>)\b)|(?:an?|some) (?:\w+ )?(?:<medium>)\b(?! (?:link|summary|notes))|(?:flowers|money|[$£€]\d)|
    an? (?-i:[A-Z][a-z]\w+) (?:message|msg|dm|chat|note|request|invite)\b)
  # The same at the end of what is sent, as in "send Ann the deck tomorrow".
  last_adjunct: |-
    ^(?:(?!\b(?:and|about|re|regarding|wh\w+|how|is|are|was|will|has|have|starts|\w+['’](?:s|m|re|ll))\b).)*?(?<!for)(?<!from)(?<!of)(?<!due)\s(?:<later>|in person|by (?:post|courier|hand|phone|fax))(?: (?:<please>))?\W*$
  # No message's own words could account for these.
  terms: |-
    (?:\b|^)(?:how (?:do|should|would|can|could) (?:i|you) (?:word|phrase|put|say|do|start|go about)|what (?:do|should|would|can) i (?:say|write|put)|
    jk|just kidding|nvm|forget (?:it|that)\W*$|(?:don['’]?t bother|(?:no|wait|lol) (?:don['’]?t|do not)|lol no|some ?day|eventually|(?:and|but) i['’]?m (?:dreading|scared|nervous|afraid)(?: \w+)?)\W*$|
    (?:do it|tell (?:him|her|them)|send it) myself|
    is what \w+|^\s*(?:once |the \w+ )?and (?:he|she|they|you)\b|too (?:harsh|blunt|rude|pushy)|for fun|as a joke|
    ^\s*(?:a )?(?:happy|good) <inside>{0,30} (?:on (?:the \d|<day>)\w*|before|after|when|every|each|daily)|unless|only (?:if|when|once|after)|not (?:until|before|yet|now)|on (?:the |one )?condition|(?:provided|assuming) that|
    for me to (?:review|read|check|send|edit|approve|copy)|i (?:can|could|will|['’]ll) (?:send|paste|copy|post|use)(?: it)?(?: later| myself)?\W*$|
    (?:(?:he|she|they) (?:said|says?)|(?:would|could|might) be (?:a mistake|awkward|rude|pointless|weird|unwise|bad))\W*$|
    (?:(?:this|it|^)\s*again|^\s*the (?:news|results?|details|answer|truth|decision|plan|outcome)) (?:<later>)\W*$|
    ^\s*about <inside>{0,80} (?:later(?: on| today)?|in (?:an?|\d+) (?:bit|while|min\w*|hours?))\W*$|
    (?:via|through) (?!(?:<app>|the (?:\w+ )?(?:door|entrance|gate|lobby|portal|form|link))\b)(?:the )?(?-i:[A-Z])\w+(?: \w+)?\W*$)
  condition: |-
    \b(?:if(?! (?:you (?:can|could|don['’]?t mind|would)|possible)\b)|when(?:ever)?(?! you (?:can|(?:get|have) (?:a|the|time))\b)|once|provided|providing|assuming|
    as (?:long|soon) as|in case|depending|should (?:he|she|they|it|the)|
    after (?:i|we|he|she|they|you|it|(?-i:[A-Z])\w+ \w+s)|the (?:moment|minute|second|instant) (?:i|we|he|she|they|you|it|the)|the day it|pending|subject to)\b
  message_marked: \b(?:that|saying|says?|know(?! (?:if|when|once)\b)|to \w+|i['’]ll|i will|i can|we['’]ll|thanks|asking)\b
  commands: \b(?:<please>|<can_you>)\b
  gerund: \w+(?<!p)(?<!br)ing\b
  verdict: ^\s*\?\s|^(?:(?!\b(?:that|i|we|he|she|it|they|if|whether|wh\w+)\b).){0,60} (?:is|was) (?:on my (?:list|to-?do)|the (?:answer|rule|process|name|title))\b
  question_marked: |-
    (?:^|\b(?:ask|see|check|out|confirm|about)(?: (?:<them>))?)(?: (?:<manner>)\b){0,4} (?:if|whether|wh\w+|how|is|are|can|could|did|does|do|has|will)\b
  onward: \sto\s+[\#@]?
  replaces: \b(?:instead(?! of)|rather(?! than))\b|^(?:\s*only)\b

  # After an instruction.
  means: |-
    (?:(?:<lead>) ){0,3}(?:(?:do|send|post|schedule|scheduled|queue|deliver)(?: it| this| that)?(?: for)? )?(?:(?:<later>|\d+[ap]m)(?: (?:<later>))?|yesterday|last \w+|in person|face to face|(?:by|over the|on the) (?:phone|post|fax|call)|
    (?:use|open|via|on|over|through|in) (?!(?:<app>|<language>)\b)(?-i:[A-Z])\w+(?: for (?:this|that)(?: one)?)?)(?: (?:<please>|though))?|
    .{0,60}\b(?:not|never|\w+n['’]t|no longer|off|left) (?:(?:on|in|via|over|uses?|using|checks?|reads?|have|has) )?(?:<app>)\b.{0,40}|
    (?:<app>)(?: is|['’]s) (?:down|broken|out).{0,40}
  turn: |-
    (?:oh|ah|eh|hm+|um+|uh+|er+m?|huh|meh)\b(?!,? (?:and|also|<please>)\b)|
    (?:(?:well|ok|okay|and)\b[,\s]*){0,3}(?:unless|actually|except|or|
    no(?=\W*$| (?:(?-i:[A-Z])|(?:wait|not?|don['’]?t|do|sorry|actually|scratch|leave|forget|i|that|it|he|she|<pass>|<tell>|make|to|need|point|way|never|just|hold)\b))|
    (?:lol|haha+)(?= \w)|cancel|abort|undo|disregard|nope|nah|wait|
    hold|hang on|stop|sorry(?! (?:for|about|to|i['’]m))|oops|whoops|rather|instead|otherwise|only|maybe|perhaps|then again|
    on (?:second|reflection)|thinking|come to think|the (?:one|other)|not(?! [$£€]?\d)|meaning|i\.?e|aka|as in|that is|that['’]s to say|better|scratch|strike|said|says)\b|
    (?:it['’]?s |make it |to |for )?(?-i:[A-Z][a-z]+)$
  contrast: (?:but|although|though|however)\b
  # A contrast that is more of the message.
  mere_contrast: |-
    \w+ (?:(?:the|my|our) \w+|<day>|(?:i|we)(?:['’]ll| will| can| could| am|['’]m))(?!['’]t)
    (?!.*\b(?:first|yet|before|until|after|if|when|wait|not|\w+n['’]t|to(?! be)|it|that|this|him|her|them|sure|off|wrong|message)\b).{4,}
  second_thought: |-
    \b(?:(?:it|him|her|them) instead|i['’]d rather|i meant?|myself|in person|my mind|remember (?:that|this)\W*$|from now on|kidding|jok(?:e|ing)|autocorrect|wrong (?:person|name)|
    (?:forget|cancel|ignore|skip|drop|leave|scrap|strike|scratch|belay|undo|delete|disregard|hold|park|save|shelve|take|withdraw|retract|abort) (?:about )?(?:it|that|this|all)|
    (?:can|could|should|to) wait|wait (?:for|until|till)|my (?:go|ok|okay|say-so|approval|signal|word)|(?:i|we) (?:confirm|approve|say so)|let me(?! know)|
    already (?:knows?|told|sent|did|done|heard)|(?:knows?|told \w+|did|done) already|(?:i['’]?ll|i will|i can|i['’]d better) (?:just )?(?:do|handle|tell|call|send|ask|talk|speak|deal|take care|catch(?! up))|
    (?:he|she|they)(?:['’]s|['’]ve)? (?:just|already)|(?:the|that) (?:other |new |old )?one|the other|never mind|unsent|show me|(?:by|with|ask) me|
    (?:his|her|their) (?:<role>|replacement|successor|cover|personal|cell|mobile|phone)|is who|thinking of)\b
  takes_back: |-
    \b(?:instead|rather|meant|typo|mistake|wrong \w+\W*$|mixed|all (?:good|sorted|set)|no need|false alarm|moot|different|another|no longer|for now|drafts?|the plan)\b
  stands_in: |-
    \b(?:handles?|handling|owns?|deals?|dealing|covers?|covering|in charge|responsible|looks after|took over|replac\w+|better|right|the (?:one|person)|
    should|would|ought|needs (?:it|this|that)|wants (?:it|this|that)|already|did|told|beat|will do|can do|too|also|really|actually)\b
  negation: \b(?:no|not|never|nothing|nobody|none|neither|nor|without|cannot|dont|\w+n['’]t|avoid|refrain)\b(?! forget)
  sends: |-
    \b(?:send|sending|sent|tell|telling|post|posting|message|messaging|dm|ping|text|e-?mail|forward|share|contact|bother|
    notify|ask|(?:it|this|that|one|should) go(?:es)? (?:to|out)|gets? (?:it|this|that)|hear|know|see (?:it|this|that)|recipient|for (?:him|her|them))\b
  sends_again: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?:<pass>|<plan>|<work>|do|fix|shorten|improve|edit|polish|turn|file|queue) (?:it|that|this)\b
  times_it: |-
    \b(?:send|post|go(?:es)? out)(?:ing)?(?: it| this| that)? (?:<later>|before|after|until|when|once)\b|\b(?:<later>)\b.{0,30}\b(?:send|post)(?:ing)?(?: it| this| that)?$
  points: \b(?:it|that|this|him|her|them|one|sure|need|necessary)\b
  swap_before: \*|\b(?:no|not|or|sorry|oops|wait|rather|mean|meant|make (?:it|that)|er|um|uh|instead of|via|through|(?:care|behalf) of)\s+(?:(?:to|in)\s+)?[\#@]?
  swap_after: \s+(?:instead|rather|i meant?|not|that is|sorry)\b
  filler: |-
    \b(?:\w+n['’]t|dont|no|not|never|ever|under|any|circumstances?|whatever|you|do|i|me|my|we|he|she|it|they|him|her|them|that|this|
    the|a|an|to|in|on|of|for|at|is|was|be|s|ll|m|should|would|will|and|so|just|oh|ah|well|yet|now|one|please|all|really|means|account|way|sorry)\b
