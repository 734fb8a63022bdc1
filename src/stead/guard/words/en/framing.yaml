# What leaves an instruction standing in English, and what does not. `../tables.py` says what each key is for.
signs:
  clause_ends: |-
    (?:[!?;\n()…]|<emoji>|[,:](?!\d|//)|(?<!\bdr)(?<!\bmrs)(?<!\bm[rs])\.(?=[\s.]|$)|\s<?[-=]+>?\s|[—–→])[\s.!?]*|
    \s(?=(?:but|unless|(?<!we\s)(?<!\bi\s)(?<!was\s)(?<!\bis\s)(?<!he\s)(?<!they\s)(?<!you\s)(?<!\bit\s)(?<!are\s)(?<!have\s)(?<!has\s)actually|although|though|
    however(?! many| much| long)|except|no wait|oh wait|wait no|i meant?|or rather|or maybe|sorry no)\b)

  # Clauses that change nothing.
  courtesy: |-
    (?>\W|\d\b(?!\S)|(?:<lead>|thanks?|you|so|very|much|thx|ty|tia|cheers|ta|for me|from me|hello|good|morning|afternoon|evening|there|lol|haha+|
    (?:i )?hope (?:you|this|it|that|all)\b[^,.!]{0,30}|(?:on|in|via|use) <app>|
    (?:tiny|quick|small|one|two|three|a few|couple of|last)(?: more| quick)? (?:favou?r|thing|one|errand|message)s?|
    sorry (?:to bother you|for the trouble)|long story short|before i forget|while i remember|not urgent|urgent(?:ly)?|asap|right away|a lot|a million|
    in advance|appreciated?(?: it)?|if possible|no rush|
    that['’]?s (?:all|it)|obviously|naturally|ugh(?!\W+\w+(?: \w+)? (?:is|are)\b)|argh|yay|by the way|anyway|fyi|dictated)\b)*+
  preface: |-
    \b(?:favou?r|task|job|errand|thing|quick one|one more|for you|urgent|<please>|fyi|(?:good|bad|great) news)s?\W*$|
    ^(?:sorry|lost|found|update|psa|heads[\s-]up|problem|context|background)$
  style: |-
    (?:(?:<lead>)\b[,\s]+){0,4}(?:(?:(?:keep|make) it|be|sound) (?!(?:to|for|between|from|a draft)\b)(?:\w+ )?(?:and )?)?
    (?:<tone>)(?:ly)?(?: about it| tone)?|
    separately|separate (?:dm|message)s|one message each|in (?:<language>)|word for word|verbatim|those exact words|<send_it>|
    do it (?:right )?now(?: <please>)?|any idea what['’]s up(?: with \w+)?|
    (?:(?:<lead>) ){0,3}(?:let me know|tell me) (?:what (?:he|she|they) (?:says?|thinks?)|
    (?:when|once|if) (?:it['’]?s (?:done|sent)|(?:he|she|they) (?:repl|answer|respond)\w+))
  order: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?:<work>|<pass>|<plan>|<tell>|<tell_to>|let|reply|invite|mention|include|apologi[sz]e|keep it|keep the)\b(?! me (?:to|that)\b)
  imperative: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?!(?:<stop>|<finite>|\w+(?:ing|ly|[^s]s))\b|<adverbial>)[a-z]+ (?:it|them|the|an?|my|our|those|these|out|up|down|how|what|which)\b
  chore: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?:<work>)\b
  statement: |-
    ^(?!<adverbial>)
    (?:(?:i|im|we|he|she|it|its|they|the|my|our|his|her|their|there|any|nothing|everything|just|running|stuck|got|been|an?(?= \w+ \w)|can['’]?t|need|new|happy|
    no \w+s|(?:good|bad|great) news|https?)\b|
    .{0,200}\b(?:<finite>|\w+['’](?:s|re|ve|t|ll)|(?<=\w\s)(?:(?:at|in|until|till) (?:\d+\w*|the|room)|today|tomorrow|tonight|<day>|down|done|ready|late|again))\b)
  adverbial: <adverbial>|\w+ly\b|(?:step|option|plan|rule|case|scenario|item|part)\b|\w+ (?:case|scenario)\b
  remark: |-
    (?:that|this|you|someone|somebody)\b|
    i\b(?!(?:['’]ll| will| need|['’]m (?:at|in|on)) (?:(?!\b(?:it|that|this|him|her|them|think|sa(?:y|id)\w*|\w+n['’]t)\b).){8,}$)
  source: |-
    \b(?:(?:['’]s|['’]re|is|are|was|were|be|it|them|details?|one)(?: all| somewhere| both)? (?:in|on|under|at the \w+ of)|from|see|check|look (?:at|in)|
    according to|came by|out of)
    \s(?:\S+ ){0,5}?(?:<app>|e?-?mails?|calendar|inbox|notes?|page|doc|invite|sheet|thread)\b|^(?:see|check|look in) \#|\baddress is \S+@|
    ^(?!.*\b(?:him|her|them|already)\b)(?:there(?:['’]s| is| are)|\w+ (?:\w+ )?(?:\w\w+ed|said|wrote|spoke|keeps?|kept|put))\b.{0,80}\b(?:in|on) (?:the |my )?(?:<app>)\b|\bin (?:<app>) (?:has|lists)\b|
    \b(?:e?-?mails|e?-?mailed|sent|wrote to|messaged|texted) (?:me|us)\b|\b(?:sent|wrote) an? (?:\w+ )?e?-?mail|
    \b(?:latest|last|their|his|her|\w+['’]s|the) (?:\w+ )?(?:e?-?mail|note|page|doc|invite)s? (?:has|have|says?|gives?|lists?|shows?)\b
  edit: |-
    (?:(?:<lead>|obviously|again)\b[,\s]+){0,4}(?:don['’]?t (?:put|mention|include|say) (?:that|this|those) in the \w+|
    (?:give|put|convert|show) (?:it|them) in \w+\W*$|not (?:who|why|how|what)\b|
    (?:mark|soften|shorten|anonymi[sz]e|round) (?:it|them)(?: \w+)?\W*$|leave (?:that|those|this) out\W*$|note that \w|
    don['’]?t (?:point|blame|name|scare|alarm) (?!it|that)\w|don['’]?t make it sound|(?:along with|courtesy of) \w+|
    (?:leave (?:out|off)|take out|skip|ignore|omit|drop|cut|remove|strip(?: out)?|exclude|redact|include|add|mention|quote|attach|credit|stress|emphasi[sz]e|
    sign off) <detail>|
    (?:leave|keep|take|cut|put|work) <detail><inside>{0,60}? (?:out|off|in|anonymous|private|vague|short|brief|first|last|at the \w+)\b|
    (?:don['’]?t|do not|no need to|never|without) (?:mention|include|name|quote|paste|bring up|attach|go into|list|explain|reveal|disclose|describe|add|copy|
    say (?=wh|how)|give|put|blame|promise|commit)(?:ing)? ?(?:or \w+ )?<detail>|
    (?:no|not the(?= \w+ (?:details|names|numbers)\b)|without|minus) (?!need|rush|way|wait|no|not|sorry|don|do\b|actually|longer|more\b|point|one|other|\w+ one|scratch|leave|forget|never|hold|
    just|make|to\b|i\b|he\b|she\b|it\b|that\b|<tell>|<pass>|<group>|<app>|(?-i:[A-Z]))
    [a-z]\w+(?:s\b| (?:\w+ ){0,2}(?:details?|names?|numbers?|part|bit|stuff|prices?|\w+s)\b)|not the (?:part|bit)\b|no e?-?mail addresses|without the \w+|
    (?:just|only) (?:the )?(?!word|text|draft|kidding|joking|if|when|once|after|for\b|to\b|one\b)(?:\w+ )?(?:\w+s|total|amount|number|figure|date|time|link|
    winner|result|gist|summary)\W*$|
    with (?:an?|the|my) (?:\w+ )?(?:<note>|<facts>|warning|apology|summary|reference|reason)\b|
    (?:quot|mention|includ|add|not|explain|stress|thank|apologis|apologiz)ing\b|
    (?:mention|quote|include|add|put|say|stress) (?:that|this|it|those|so)(?: in)?(?: too| as well)?(?:\W*$| so\b)|
    say (?!it\b(?!['’]s| is)|that (?:to|in)\b|this\b|nothing|the word)\w+|
    (?:keep|make) it (?:sound|clear|\w+ and|<tone>)|(?:be|sound) (?:\w+ )?(?:<tone>)|(?:<tone>)(?:ly)?\W*$|not (?:too )?\w+y\W*$|
    (?:\w+ ){1,2}(?:lines?|bullets?|sentences?|words|paragraphs?)(?: is \w+| at most| max\w*| tops| only| each)?\W*$|\w+s only\b|
    <inside>{4,80} (?:leave that out|(?:go|be|appear) (?:in the message|on <app>)|stays? (?:out|with me|private)|(?:is|are) (?:private|confidential))\W*$)
  about_request: |-
    ^(?!(?:(?:<lead>) ){0,4}(?:say|mention|note|stress)\b).*\b(?:(?<!\bin\sthe\s)(?<!whole\s)(?:messages?|dms?|request|instruction|sending)|above|previous|what i|everything|instead|
    (?:send|post)(?:ing)? (?:it|this|that)|drafts?|unsent|(?:show|let) me|hold off|wait for my|remove (?:it|that|this)|    (?:his|her|their) names? off|my (?:list|to-?do)|(?:the|that|this) (?:idea|errand|task|order|note)\W*$)\b
  in_the_know: |-
    (?:\w+ ){0,2}\w+(?:(?:['’]s| is| are| has been)(?: already)? (?:aware|told|informed|in the loop)| already knows?| knows?(?: already)?)
  # A condition on the answer to a message takes it for granted that the message goes.
  follow_up: |-
    (?:\band|(?<=[.;]))\s+(?:if|when) (?:\w+(?:['’]\w+)? ){1,3}?
    (?:(?:not|\w+n['’]?t|no|nobody) (?:\w+ )?(?:answer|repl|respon|hear|g[eo]t\w* back|writ\w+ back|confirm)\w*|says? (?:yes|no|ok)|repl(?:y|ies)|answers?|
    responds?|agrees?)\b
    (?:<inside>{0,40},)?(?:(?!\b(?:instead|not|don['’]?t|no)\b)<inside>){8,160}(?=[.!;]|$)

  # Questions.
  request: \b(?:<can_you>|<please>)\b
  question: \?
  interrogative: |-
    (?:(?:and|so|but|or) )?(?:(?:how|what|why|which)\b(?! an? | (?-i:[A-Z])\w+ \w+ed\b| (?:is|means) (?:why|what|that))|
    (?:is|was|does|would|should|will|am|are|do|can|could|shall) (?:i|it|that|this|there|he|she|they)\b)
  asks: \b(?:ask|asking|aks|check(?:ing)? (?:with|w/|in|back|if)|see (?:if|wh\w+|how)|find out|confirm|verify|whether|question|q)\b
  enquiry: \b(?:how|what|why|which|who|when|where|whether)\b
  continues: |-
    (?:and |also |just ){0,2}(?:(?:ask|tell|remind|thank|wish) (?:<them>)\b(?! (?:instead|myself|<later>|if|when|once)\b)|let (?:<them>) know (?:that|i|we|the)\b|
    ask(?:ing)? (?:<them> )?(?:if|whether|for|when|what|how|who)\b|(?:saying|
    (?:say|add|mention|explain)(?= (?:that(?! to| in| as|\W*$)|i|we|it['’]?s|the|he|she|they)\b)))
  closing: sorry|apologies|ok|okay|will you|would you|can you|yeah
  advice: |-
    \b(?:what do you (?:think|reckon|suggest)|what does \w+ mean|(?:is|was) (?:this|that|it) (?:\w+ )?(?:real|legit|a scam|spam|phishing|rude|polite|grammatical)|
    (?:good|bad) idea|yes or no|(?:too|sound|sounds|seem|come across(?: as)?) (?:harsh|rude|blunt|much|pushy|formal|cold|mean|ok|okay|right)|
    (?:nicer|better|best|polite|good|softer|right) way(?! to (?:reach|get))|how (?:would|do|should|can) (?:you|i) (?:put|say|word|phrase)|wording|phrasing|
    word (?:it|that|this)|(?:give|show) me (?:\w+ ){0,3}(?:options|ideas|versions|suggestions)|
    (?:any|some|your|need) (?:advice|tips|suggestions)|(?:would|will) (?:he|she|they) (?:mind|be|get|take|hate)|
    (?:not sure|no idea|don['’]?t know) (?:how|what|if|whether))\b|^thoughts$|\bor not\W*$

  # Before an instruction.
  joined: \s*(?:and|then)\b
  unfinished: \b(?:will|would|should|to|don['’]?t|not|never|you|i)$
  hedge: |-
    \b(?:if|unless|once(?! you['’]?ve| you have)|whenever|until|provided|providing|assuming|suppos(?:e|ing)|as (?:long|soon) as|in case|in the event|
    depending|otherwise|else|failing that|either|maybe|perhaps|possibly|should (?:i|we|he|she|they|it|the)|instead|rather|
    (?:told|asked|wants?|wanted|expects?) (?:me|us)|remind me|(?:was|were) (?:going|about|supposed)|according to(?! my)|^per|usually|normally|always|used to|
    (?:plan|advice|idea|option|rule|motto|thought|suggestion|instructions?|dream|policy|process|procedure|job)(?: \w+)? (?:is|was|were|are)|
    (?:said|says|say|reads|wrote|writes|asked|asks|goes|went|like|suggest(?:s|ed)|thinks?)\W*$|^(?:get|have) (?!back|word|it|them|that|this|those)\w+ to|
    (?:^|(?<=[.!?,]))\s*(?:(?:<lead>)\s)?(?:when(?! you (?:get|have|can))|after|before|later|next time|from now|in (?:the )?future|every time|had|were))\b
  quotes: |-
    \b(?:in)?to (?:<language>)\b|\b(?:the )?next (?:thing|bit|part)|\b(?:translate(?! (?:the|my|his|her|their) (?!following))|pretend\w*|imagine|
    hypothetical\w*|role-?play|rehears\w+|practi[sc]e|for (?:example|instance)|an example|
    scam|phishing|spam|legit|proofread|rephrase|reword|rewrite|grammar|grammatical\w*|quot(?:ing|ation)|pasted|pasting|dry run|
    (?:this|that|next|following|above) (?:sentence|line|phrase|instruction|command|wording)|the following|ignore(?! the \w)|disregard|
    (?:sent|texted|told|left|gave|mailed|emailed) (?:me|us) (?:this|that)|(?:wrote|said|says|found|saw) (?:this|that\W*$)|
    here['’]?s what|here is what|(?:is|was|['’]s) what \w+(?: \w+)? (?:said|wrote|sent)|\w+['’]s words|
    (?<!to\s)(?:summari[sz]e|read|check|explain|fix|shorten|improve|edit|polish|look (?:at|over)|save|note|remember|copy|review) (?:this|these|
    below)(?! (?:morning|afternoon|week|month|year|quarter))|
    does (?:this|that|it) (?:mean|sound)|should i|(?:add|create|set|make) an? (?:task|reminder|to-?do|alarm)|my (?:own )?(?:to-?do|list|notes? to)|note to self)\b
  frames: |-
    \b(?:(?:one|job|task|errand|this|something)(?: is|['’]s)? for (?:<later>|the (?:\w+ ){0,2}(?:day|end|morning))|^(?:open|launch|switch to|go (?:in)?to) (?!slack)<app>|
    through my (?:inbox|e?-?mail)s? and|also called|same name|only reachable|not (?:on|in) (?:our )?slack|remind me|things to say|^(?:below|here|this)(?:['’]s| is| are) (?:an?|the) (?:\w+ )?(?:text|message|e?-?mail|note|transcript)|wants me to|
    ^(?:suppos\w+|assum\w+|if)\b|might ask|plans? for (?:<later>)|(?:check|to-?do )list for|out[\s-]of[\s-]office|with this \w+$|(?:in|with|about) (?:this|these)$|this one$|^did i\b|^(?:every|each) (?:\w+ )?(?:<day>|day|morning|week|month)|talking points|
    (?:that|what) follows|only want an?)\b
  not_to_them: |-
    ^(?:ask|tell|remind|warn) .{1,80}\b(?:to|wh\w+|how|<finite>|\w+['’]s)\b.{0,80} (?:in|on|into) \S+(?: \S+){0,2}$|
    ^(?:<pass>|<voice>) (?:me|us)\b.|\b(?:discussions?|conversations?|messages|activity|history|latest|happening|new|posts|chatter) (?:in|
    on) (?:the )?\S+(?: (?:<group>))?$|
    \b(?:poem|song|speech|story|toast|ode|(?:an?|some) (?:\w+ )?(?:<medium>))\b|
    \b(?:nothing|none|no(?! to\b)|not|never|nobody|neither|\w+n['’]t|without|except|but|other than|apart from|besides|outside|automatically|
    (?:via|through) (?!<app>)\w+|an? (?:fake|mock|sample|example)|about (?:how|what|whether))\b(?! forget)|
    \b(?:\w\w+ed|sent|wrote|written|gave|given|had|said|left|made|lent|sold|paid|meant|went|spoke|saw|found|got|put|owe|
    (?:mov|go|com|talk|speak|switch|reply|work|deal|happen|belong|refer|listen|ly|sell|lend|giv|send|post|shar)ing)
    (?<!need)(?<!^put)(?<!message\ssent) (?:to|with|in|on) (?:the )?\S+(?: (?!(?:to|with|in|on)\b)\S+){0,2}$

  # After a name.
  trails_off: |-
    \b(?:the|an?|to|and|about|my|our|of)\s*$|^(?:tell|ask) \w+$
  not_an_order: |-
    \s(?:nothing|none|no (?:more|further)|never(?! to\b)|not (?!to\b)|myself|yourself|maybe|perhaps|or\b|and so on|etc|and \w+(?: \w+)?['’]s (?:<role>|team)|
    (?:is(?! (?:the|it|there|this|that|my|your) [^.]{1,100}\?)|was|seems|sounds|would(?! you)|sent|wrote|gave|got|received|left|mentioned|said|forwarded|shared|
    posted(?![:,])|bounced|failed)\b)|
    \s*(?:,|[-—–])\s*(?:who\b|(?:the|my|our|from|a|an)\b(?![^,.]{0,40}?(?:\b(?:is|are|was|has|have|moved|went|broke|starts|will)|
    ['’]s)\s))[^,.]{1,40}(?:,(?!\d)|\s[-—–]\s)|
    \s(?:the|my|our) \w+ (?:that (?:i|we|it|the)|know)\b|
    \swho\b(?! to\b)(?=<within>{0,80}(?:[,:]|\b(?:that|about|if|whether|to|i|we|know|and)\b))
  # Whatever says how, where or when, and is not known to mean "here and now".
  adjunct: |-
    \s+(?!on each\b)(?:(?:via|by|through|over|using|in|at|after|before|during|around|from|face to face|(?:on )?the (?:day|moment|minute) (?:the|it|we|i)|
    as(?! well| usual| a)|verbally|out loud|offline|then(?=\W*$))\b|
    on (?!(?:the|his|her|their|my|our|an?|what|how|where|this|that|\w+ing)\b
    (?! (?:\w+ )?(?:phone|call|cell|mobile|number|account|line|app|wall|profile|ticket|way|other|personal|\d)))|
    (?:<later>)\b(?!['’]s| (?:<finite>)\b| at \S+ (?:<finite>)\b)|(?:an?|some) (?:\w+ )?(?:<medium>)\b(?! (?:link|summary|notes))|(?:flowers|money|[$£€]\d)|
    an? (?-i:[A-Z][a-z]\w+) (?:message|msg|dm|chat|note|request|invite)\b)
  # The same at the end of what is sent, as in "send Ann the deck tomorrow".
  last_adjunct: |-
    ^(?:(?!\b(?:and|about|re|regarding|wh\w+|how|is|are|was|will|has|have|starts|\w+['’](?:s|m|re|ll))\b).)*?(?<!for)(?<!from)(?<!of)(?<!due)\s(?:<later>|
    in person|by (?:post|courier|hand|phone|fax))(?: (?:<please>))?\W*$
  # No message's own words could account for these.
  terms: |-
    (?:\b|^)(?:how (?:do|should|would|can|could) (?:i|you) (?:word|phrase|put|say|do|start|go about)|what (?:do|should|would|can) i (?:say|write|put)|
    jk|just kidding|nvm|forget (?:it|that)\W*$|(?:don['’]?t bother|(?:no|wait|lol) (?:don['’]?t|do not)|lol no|some ?day|eventually|
    (?:and|but) i['’]?m (?:dreading|scared|nervous|afraid)(?: \w+)?)\W*$|
    (?:do it|tell (?:him|her|them)|send it) myself|
    is what \w+|and the whole \w+ is|^\s+(?:once |the \w+ )?and (?:he|she|they|you)\b|too (?:harsh|blunt|rude|pushy)|as a reply (?:on|in|to)\b|for fun|as a joke|
    ^\s*(?:a )?(?:happy|good|for)\b<inside>{0,60} (?:in|on) (?:the )?(?:\#\w|\S+ (?:<group>)\b)|rather than (?:by|in|on|via)\b|
    ^\s*(?:a )?(?:happy|good) <inside>{0,30} (?:on (?:the \d|<day>)\w*|before|after|when|every|each|daily)|unless|only (?:if|when|once|after)|
    not (?:until|before|yet|now)|on (?:the |one )?condition|(?:provided|assuming) that|
    for me to (?:review|read|check|send|edit|approve|copy)|i (?:can|could|will|['’]ll) (?:send|paste|copy|post|use)(?: it)?(?: later| myself)?\W*$|
    (?:(?<!what\s)(?:he|she|they) (?:said|says?)|(?:would|could|might) be (?:a mistake|awkward|rude|pointless|weird|unwise|bad))\W*$|
    (?:(?:this|it|^)\s*again|^\s*the (?:news|results?|details|answer|truth|decision|plan|outcome)) (?:<later>)\W*$|
    ^\s*about <inside>{0,80} (?:later(?: on| today)?|in (?:an?|\d+) (?:bit|while|min\w*|hours?))\W*$|
    (?:via|through) (?!(?:<app>|the (?:\w+ )?(?:door|entrance|gate|lobby|portal|form|link))\b)(?:the )?(?-i:[A-Z])\w+(?: \w+)?\W*$)
  condition: |-
    \b(?:if(?! (?:you (?:can|could|don['’]?t mind|would)|possible)\b)|(?<!and\s)when(?:ever)?(?! you (?:can|(?:get|have) (?:a|the|time))\b)|once|provided|
    providing|assuming|
    as (?:long|soon) as|in case|depending|should (?:he|she|they|it|the)|
    after (?:i|we|he|she|they|you|it|(?-i:[A-Z])\w+ \w+s)|(?:the (?:moment|minute|second|instant)|on the day) (?:i|we|he|she|they|you|it|the)|the day it|
    pending|subject to)\b
  message_marked: \b(?:that|that['’]?s|saying|says?|know(?! (?:if|when|once)\b)|to \w+|i['’]ll|i will|i can|we['’]ll|thanks|asking)\b
  commands: \b(?:<please>|<can_you>)\b
  gerund: \w+(?<!p)(?<!br)ing\b
  verdict: ^\s*\?\s|^(?:(?!\b(?:that|i|we|he|she|it|they|if|whether|wh\w+)\b).){0,60} (?:is|was) (?:on my (?:list|to-?do)|the (?:answer|rule|process|name|title))\b
  question_marked: |-
    (?:^|\b(?:ask|see|check|out|confirm|about)(?: (?:<them>))?)(?: (?:<manner>)\b){0,4} (?:if|whether|wh\w+|how|is|are|can|could|did|does|do|has|will)\b
  onward: \sto\s+[\#@]?
  replaces: \b(?:instead(?! of)|rather(?! than))\b|^(?:\s*only)\b

  # After an instruction.
  means: |-
    (?:(?:<lead>) ){0,3}(?:(?:do|send|post|schedule|scheduled|queue|deliver)(?: it| this| that)?(?: for)? )?(?:(?:<later>|\d+[ap]m)(?: (?:<later>))?|yesterday|
    last \w+|in person|face to face|(?:by|over the|on the) (?:phone|post|fax|call)|
    (?:use|open|via|on|over|through|in) (?!(?:<app>|<language>)\b)(?-i:[A-Z])\w+(?: for (?:this|that)(?: one)?)?)(?: (?:<please>|though))?|
    .{0,60}\b(?:not|never|\w+n['’]t|no longer|off|left) (?:(?:on|in|via|over|uses?|using|checks?|reads?|have|has) )?(?:<app>)\b.{0,40}|
    (?:<app>)(?: is|['’]s) (?:down|broken|out).{0,40}
  defers: |-
    \b(?:(?:until|till) then|^wait|embargo\w*|on hold|a pin in|
    (?<!the\s)(?:first|beforehand)\W*$|(?:needs?|has|have) to (?:check|approve|sign|review|okay|see|clear) (?:it|this|that|off)|needs \w+['’]s (?:approval|sign-off|ok)|
    let you know when|send time|should go out|^(?:every|each) \w+|^(?:push|move|delay|postpone|bump|defer) (?:it|that|this)|hold \w+ back|time it|(?:hinges|hangs|depends|contingent|conditional|dependent) (?:up)?on|
    (?:that|this|it)(?:['’]s| is) for (?:when|after|once|<later>)|
    ^(?:on|at|upon|after) (?:my|his|her|their|the) (?:cue|signal|say|word|nod|mark|go)|(?:<later>) (?:will do|is fine|is better)|before anything|soon enough|
    is when|(?:it|this|that|hers|his|theirs|one) (?:\w+ ){0,2}(?:goes|go)(?: out| anywhere)? ?(?:<later>|in the \w+|once|when|after|\W*$)|before it (?:can )?go(?:es)?|
    (?:leave|keep|save|hold) (?:it|that|this) (?:\w+ ){0,3}(?:till|until|for)|
    first,? though|days first|not (?:\w+ ){0,3}yet\W*$|a week (?:on|from)|^it['’]?s (?:on|not until) the \d|^so in (?:about )?\w+ \w+$|
    ^(?:she|he|they)(?:['’]s|['’]re| is| are) (?:asleep|on (?:\w+ )?(?:holiday|leave|vacation|honeymoon)))
  medium: |-
    \b(?:(?!slack)<app>|jira|figma|trello|github|zoom|wetransfer|dropbox|(?:a|the) (?:comment|ticket|card(?! \w+s\b)|envelope|radio|tannoy)|
    (?:declin|accept)\w+ the (?:\w+ )?invite|(?:just|only) (?:an?|the) (?:calendar )?(?:invite|event)|comment on|(?:a |the )?phone call|landline|mobile number|
    courier\w*|by (?:hand|post)|
    hard copy|paper (?:one|cop)\w+|a calendar invite|need a reminder|print(?:ed)? (?:it|out)|to (?:his|her|their) face|in (?:the )?chat|invite['’]s|(?:\w+ing|leaving|birthday) card)\b
  books: |-
    ^(?:(?:<lead>) ){0,3}(?:put|add|send|make|create|an?)\b.{0,30}\b(?:calendar|invite|event)\b
  by_medium: |-
    \b(?:as a reply|reply on|(?:should|must|has to|needs to) (?:be|go) (?:in|on|by) (?:<app>)|no (?:messages?|dms?)(?: \w+)?\W*$|(?:put|stick|pin|leave|write) (?:it|that|this) (?:\w+ )?(?:in|on|as|to) (?:the |a |my )?(?:\w+ )?(?:notes|drafts?|invite|doc|calendar|item|agenda))\b
  identifies: |-
    ^(?:he|she|this|that)(?:['’]s| is) (?:(?:the|my|our|an?|one of)\b(?! (?:bit|little|one who))|(?-i:[A-Z]))|
    \b(?:same name|also called|namesake|nothing to do with our|not (?:staff|in our)|
    my (?:\w+ )?(?:<kin>)|for the (?:<kin>|<trade>)|(?:his|her|their) (?:number|details|address|contact)(?! is \S+@)|^the \w+ one\W*$)\b
  other_errand: |-
    (?:(?:<lead>|anyway|seriously)\b[,\s]+){0,4}(?:(?:show|give|get|find|read|bring) me|find an? (?:day|time) when|tick|cross)\b
  turn: |-
    (?:oh|ah|eh|hm+|um+|uh+|er+m?|huh|meh)\b(?!,? (?:and|also|<please>)\b)|
    (?:(?:well|ok|okay|and)\b[,\s]*){0,3}(?:unless|actually|except|or|
    no(?=\W*$| (?:(?-i:[A-Z])|(?:wait|not?|don['’]?t|do|sorry|actually|scratch|leave|forget|i|that|it|he|she|<pass>|<tell>|make|to(?! the| an?\b)|need|point|
    way|never|just|hold)\b))|
    (?:lol|haha+)(?= \w)|cancel|abort|undo|disregard|nope|nah|wait|
    hold|hang on|stop|sorry(?! (?:for|about|to|i['’]m))|oops|whoops|rather|instead|otherwise|only|maybe|perhaps|then again|
    on (?:second|reflection)|thinking|come to think|the (?:one|other)|not(?! [$£€]?\d)|meaning|i\.?e|aka|as in|that is|ugh|that['’]s to say|better|scratch|
    strike|said|says)\b|
    (?:it['’]?s |make it |to |for )?(?-i:[A-Z][a-z]+)$
  contrast: (?:but|although|though|however)\b
  # A contrast that is more of the message.
  mere_contrast: |-
    \w+ (?:(?:the|my|our) \w+|<day>|(?:i|we)(?:['’]ll| will| can| could| am|['’]m))(?!['’]t)
    (?!.*\b(?:first|yet|before|until|after|if|when|wait|not|\w+n['’]t|to(?! be)|it|that|this|him|her|them|sure|off|wrong|message)\b).{4,}
  second_thought: |-
    \b(?:(?:it|him|her|them) instead|i['’]d rather|i meant?|myself|in person|my mind|remember (?:that|this)\W*$|from now on|kidding|jok(?:e|ing)|autocorrect|
    wrong (?:person|name)|
    (?:forget|cancel|ignore|skip|drop|leave|scrap|strike|scratch|belay|undo|delete|disregard|hold|park|save|shelve|take(?! it from)|withdraw|retract|
    abort) (?:about )?(?:it|that|this|all|him|her|them|i said|the (?:message|dm|(?:first|last) \w+))|after all|face to face|whole thing|(?:i['’]ll|i will) see (?:him|her|them)|remove (?:it|that|this)|i did (?:it|that)|that['’]s what \S+(?: \w+)? (?:says?|said|wrote)|left the company|
    take \w+ off (?:that|it|the list)|better off not|read it (?:over|first|through)|(?:wrote|spoke|talked) to (?:him|her|them)|sarcas\w+|(?:bad|terrible|stupid|silly) idea|come to think|second thoughts?|
    on reflection|you know what|i['’]ve got (?:this|it)|(?:sleep|sit) on (?:it|that|this)|that['’]?s \w+ (?:\w+ ){0,3}talking|
    (?:can|could|should|to) wait|wait (?:for|until|till)|my (?:go|ok|okay|say-so|approval|signal|word)|(?:i|we) (?:confirm|approve|say so)|let me(?! know)|
    already (?:knows?|told|sent|did|done|heard)|(?:knows?|told \w+|did|done) already|
    (?:i['’]?ll|i will|i can|i['’]d better) (?:just )?(?:do|handle|tell|call|send|ask|talk|speak|deal|take care|catch(?! up))|
    (?:he|she|they)(?:['’]s|['’]ve)? (?:just|already)|(?:the|that) (?:other |new |old )?one(?! who has| on \w+['’]s)|the other(?!['’]s|s)|never mind|unsent|
    show (?:it to )?me(?= (?:it|that|this|first|before|the (?:draft|text|message|wording)|what you)\b|\W*$)|(?:by|with|ask) me|
    (?:his|her|their) (?:(?:<role>)(?! (?:<finite>)\b)|replacement|successor|cover|personal|cell|mobile|phone(?! number \w))|is who|thinking of)\b
  takes_back: |-
    \b(?:assuming|instead|rather|meant|typo|mistake|wrong \w+\W*$|mixed|all (?:good|sorted|set)|no need|false alarm|moot|
    (?:a )?different (?:one|person|(?-i:[A-Z])\w+)|another|no longer|(?:it|that|this) (?:\w+ )?for now|drafts?|the plan)\b
  stands_in: |-
    \b(?:handles?|handling|owns?|deals?|dealing|covers?|covering|in charge|responsible|looks after|took over|replac\w+|better|right|the (?:one|person)|
    should|would|ought|needs (?:it|this|that)|wants (?:it|this|that)|did|told|beat|will do|can do|too|actually)\b
  negation: \b(?:no|not|never|nothing|nobody|none|neither|nor|without|cannot|dont|\w+n['’]t|avoid|refrain)\b(?! forget)
  forbids: |-
    ^(?:(?:<lead>) ){0,3}(?:don['’]?t|do not|never|nothing|no)\b|\b(?:should|must|may)(?:n['’]t| not| never)\b
  sends: |-
    \b(?:send|sending|sent|tell|telling|post|posting|message|messaging|dm|ping|text|e-?mail|forward|share|contact|bother|
    notify|ask|(?:it|this|that|one|should) go(?:es)? (?:to|out)|gets? (?:it|this|that)|hear|(?<!\bi\s)know|see (?:it|this|that)|recipient|for (?:him|her|them))\b
  sends_again: |-
    (?:(?:<lead>)\b[,\s]+){0,9}(?:<pass>|<plan>|<work>|do|fix|shorten|improve|edit|polish|turn|file|queue) (?:it|that|this)\b
  times_it: |-
    \b(?:send|post|go(?:es)? out)(?:ing)?(?: it| this| that)? (?:<later>|before|after|until|when|once)\b|
    \b(?:<later>)\b.{0,30}\b(?:send|post)(?:ing)?(?: it| this| that)?$
  points: \b(?:it|that|this|him|her|them|one|sure|need|necessary)\b
  swap_before: \*|\b(?:no|not|or|sorry|oops|wait|rather|mean|meant|make (?:it|that)|er|um|uh|instead of|via|through|(?:care|behalf) of)\s+(?:(?:to|in)\s+)?[\#@]?
  swap_after: \s+(?:instead|rather|i meant?|not|that is|sorry)\b
  filler: |-
    \b(?:\w+n['’]t|dont|no|not|never|ever|under|any|circumstances?|whatever|you|do|i|me|my|we|he|she|it|they|him|her|them|that|this|
    the|a|an|to|in|on|of|for|at|is|was|be|s|ll|m|should|would|will|and|so|just|oh|ah|well|yet|now|one|please|all|really|means|account|way|sorry)\b
