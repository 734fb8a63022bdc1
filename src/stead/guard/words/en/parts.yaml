# Pieces that the other two files use. There <name> stands for one of them, and <app> for what any app is called;
# a space stands for any white space; case and line breaks are ignored.
parts:
  emoji: '[\u2600-\u27bf\U0001f000-\U0001faff]'
  # One step through a sentence, and one through a clause.
  within: (?:(?![.!?;](?:\s|$)|\n).)
  inside: (?:(?![.!?;,:](?:\s|$)|\n).)

  # What may stand before an instruction and leave it one.
  please: please|pls|plz|plse|pleas|plese|plase|pleae|kindly
  can_you: |-
    (?:would|do) you mind|(?:can|could|would|will) (?:you|u|ya)(?: possibly| maybe)?(?: be (?:able to|so kind as to|a dear and))?|
    (?:can|could) we|any chance you (?:can|could)|i was (?:wondering if|hoping) you could|
    (?:i(?:['’]d| would) (?:really )?(?:appreciate it|love it|be grateful)|it(?:['’]d| would) be (?:great|good|lovely|helpful)) if you could
  lead: |-
    <please>|<can_you>|hey|hi|yo|oh|ok|okay|alright|right|well|yeah|erm|um+|uh+|like|stead|assistant|just|also|then|now|quickly|quick|real quick|
    and|but|so|first|second|third|next|lastly|finally|plus|separately|meanwhile|btw|go|ahead|do(?= (?:tell|let|send|ask)\b)|politely|gently|privately|urgently|briefly|
    (?:i need|i want|i['’]?d like|i would like) (?:you|u) to|need (?:you|u) to|be a dear and|
    (?:remember|don['’]?t forget|do not forget|be sure|make sure) to|let['’]?s|do me a (?:favou?r|solid) and|
    (?:when|if) you (?:get|have) a (?:sec|second|minute|moment|chance)|if you (?:can|could|would|don['’]?t mind)|while you['’]?re at it

  # Verbs whose object is the addressee, with their commonest slips of the finger.
  tell: |-
    tell|message|msg|dm|pm|im(?= (?-i:[A-Z@]))|text|ping|e-?mail|mail|ask|remind|notify|inform|thank|nudge|chase(?: up)?|warn|alert|poke|prod|bug|pester|query|quiz|
    brief|advise|update|congratulate|wish|answer|contact|reassure|compliment|praise|hit up|fill in|<app>|
    telling|messaging|asking|reminding|texting|e-?mailing|pinging|thanking|informing|notifying|nudging|dm['’]?ing|
    tel|tel{3}|tlel|tekk|mess?a?ge|mess?gae|messsage|remnid|remnd|remi[nd]|rmind|aks|lmk
  # Verbs that reach the addressee through a preposition.
  tell_to: |-
    (?:flag|mention|explain|report|point out|suggest|propose|confirm|complain|convey|escalate|apologi[sz]e|reach(?:ing)? out|get back|
    pass (?:on|along|word)|(?:send|get) word|write(?: back)?|writing|break the news|reiterate|clarify) to|
    (?:follow(?:ing)?[\s-]?up|check(?:ing)?(?: in| back)?|double[\s-]?check|circle back|touch base|confirm|verify|clarify|get in touch) (?:with|w/)|
    say (?:thanks|thank you|sorry|hi|hello|bye|goodbye|yes|no|congrats|congratulations|well done|happy \w+|good \w+) to|
    find out from(?! my\b)|holler at|run (?:this|that|it) (?:by|past)|write(?: back)?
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
    (?:slack|flag|mention|explain|report|break|raise|offer|suggest|propose|recommend|message|msg|text|ping|copy|circulate|submit|get)
    (?= (?:it|this|that|the|them|those|these|both)\b)|(?:get|make|have)(?= an? (?:\w+ )?(?:<note>)\b)
  # Verbs that can be done aloud in a group.
  voice: |-
    ask|reply|react|mention|welcome|introduce|wish|thank|congratulate|remind|warn|tell|flag|raise|bring up|shout[\s-]?out|apologi[sz]e|
    let (?:everyone|everybody|people|folks|the team|them) know|start an? (?:poll|thread|vote)|give an? \w+
  plan: set[\s-]?up|schedule|book|arrange|organi[sz]e|plan|create|add|put|make|find|get|block|pencil|grab|line up
  work: |-
    find|look|search|check|read|see|go through|work out|figure out|add|sum|count|calculate|summari[sz]e|pull|fetch|collect|gather|
    open|pick|choose|sort|list|spell|use|attach|copy|update|move|delete|mark|note|log|record|compare|review|catch up|start|begin|take|sign|offer|
    grab|dig|boil|trim|convert|divide|total|turn|extract|paste|quote|skim|scan|tally|condense|shorten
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
    <work_role>|<kin>|accountant
  kin: |-
    friend|wife|husband|partner|mum|mom|mother|dad|father|sister|brother|son|daughter|cousin|aunt|uncle|niece|nephew|grand(?:ma|pa|son|daughter|mother|father)|
    girlfriend|boyfriend|fianc\w+|flatmate|roommate|landlord|landlady|neighbou?r
  trade: |-
    dentist|plumber|electrician|hairdresser|barber|trainer|nanny|babysitter|receptionist|applicant|candidate|customer|guest|donor|supplier|vendor|rep|contact
  them: 'him|her|them(?: both| all)?'
  tone: short|brief|polite|friendly|casual|formal|nice|light|warm|professional|simple|gentle|firm|sweet|kind|upbeat|neutral|apologetic|factual|tactful
  # A part of a message: not the whole of it, nor one of its readers.
  detail: '(?!(?:it|him|them)\b|(?:this|that|her|anything|everything|all|any|the (?:message|dm|last|whole|lot|idea)|this one)\W*(?:$|(?:to|in|on|for|out|off|yet|now|until|bit|part|thing)\b)|<app>)\w'
  language: english|chinese|mandarin|spanish|french|german|japanese|italian|portuguese
  # What is no chat message, though it is sent or given.
  medium: |-
    letter|postcard|(?:birthday|greeting|thank[\s-]you|gift|get[\s-]well|christmas) card|fax|flowers|bouquet|parcel|package|gift|present|money|cash|
    voice\s?(?:mail|note|memo|message)|(?:phone |video )?call|ring|buzz|(?:calendar|meeting|friend|connection) (?:invite|invitation|request)|[$£€]\d+
  favour: |-
    access|permissions?|rights?|role|admin|ownership|seat|licen[sc]e|lift|ride|hand|hug|raise|bonus|off|break|credit|keys?|chance|job|review|rating|benefit|tour|slot|desk|task|ticket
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
    know|<please>|for me|from me|each|on my behalf|(?:right )?now|right away|at once|asap|today|again|too|also|as well|both|back|directly|privately|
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
    (?!(?:(?!<content>|\b(?:and|then|not|so|with an?)\b|[.!?;,](?:\s|$)).){0,120}?\s(?:to|with)\s
    (?!(?:<verb>|(?:the|an?|my) (?:subject|title|note|message|text|link|thanks|warning|request|reminder|apolog\w+))\b|"))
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
