# Each tool is offered only where `likely` is found in the request. `term` finds the condition that Stead itself checks.
version: 1
tools:
  schedule:
    likely: >-
      \b(?:every|each)\s+(?:other\s+|\w+\s+)?(?:day|morning|afternoon|evening|night|week|fortnight|work|month|year|hour|min|mon|tue|wed|thu|fri|sat|sun)|\b(?:everyday|hourly|daily|nightly|weekly|fortnightly|monthly|yearly|weekdays|weekends|(?:mon|tues|wednes|thurs|fri|satur|sun)days|cron|later|remind me(?! (?:wh|how))|of (?:the|each|every) month)\b|\bin (?:\d+|an?|half an|two|three|five|ten|twenty|thirty) ?(?:min|hour|hr|day|week)|(?:^|[,.] )(?:tomorrow|tonight|on \w+day|next \w+|at \d)|\b(?:send|post|mail|email|tell|message|ping|remind|check)\b.*\b(?:tomorrow|tonight|on \w+day|at \d+(?::\d\d)? ?[ap]m)\b|每[天日周週月年晚早个隔逢]|每.{1,3}(?:天|周|小时|分钟)|天天|工作日|定时|提醒我|叫我|(?:分钟|小时|天)[以之]?后|(?:明|后天|今晚|周.|[点半]).{0,8}(?:发|提醒|告诉|通知)
    description: Run an instruction later or repeatedly, not now. The user is asked to confirm.
    parameters:
      type: object
      properties:
        when: {type: string, description: "The user's words for the time, or cron."}
        instruction: {type: string, description: "What to do then, without the time."}
      required: [when, instruction]
  watch:
    likely: >-
      \b(?:watch|monitor|keep an eye|whenever|as soon as|(?:each|every|any) time)\b|\b(?:me|know|us) (?:when|if|once)\b|^(?:when|if)\b[^?]*$|盯|监[控看视测]|留意|关注一下|每当|一旦|一有|有(?:变化|变动|更新|新)|(?:变了|更新了|[时话就]).{0,2}(?:告诉|通知|提醒)我
    term: >-
      \b(?:when(?:ever)?|if|(?:each|every) time|as soon as) (?:[^\s,;]*[^\s,.;] ){1,5}?(?:changes|is updated|has (?:a )?new \w+)(?=[,.;]|$| (?:tell|send|post|mail|email|let|message)\b)|(?:每当|如果|一旦)?[^，。；]{0,100}?(?:有变化|有更新|变了|更新了)(?:时|的话)?(?:，?就|(?=，))
    description: Run an instruction whenever a page, a feed or a read tool's result changes. The user is asked to confirm.
    parameters:
      type: object
      properties:
        instruction: {type: string}
        page: {type: string, description: URL}
        feed: {type: string, description: URL}
        tool: {type: string}
        arguments: {type: object}
        minutes: {type: integer}
      required: [instruction]
  follow_up:
    likely: >-
      \b(?:if|unless|in case)\b.{0,60}\b(?:answer|repl|respon|hear|gets? back|got(?:ten)? back|writ(?:es?|ten) back|silent|nothing)|\b(?:no (?:answer|reply|response)|chase)\b|[没沒不未].{0,3}(?:回|答复|动静|消息|理我)
    term: >-
      \bif (?:\S+ ){1,3}?(?:\w+n['’]t|not|no) (?:answer|repl|respon|hear)\w*(?: back)?(?: (?:by|before|within|in) (?:[\w:]+ ){0,3}?[\w:]+)?(?=,| (?:remind|nudge|chase|ping|ask|mail|email|send|tell)\b)|(?:如果|要是)?[^，。；]{0,12}?(?:还?没有?|未)(?:回复|回信|答复|回)(?:的话)?(?:，?就|(?=，))
    description: After sending, run an instruction if no answer has come by a deadline. The user is asked to confirm.
    parameters:
      type: object
      properties:
        by: {type: string, description: "The user's words for the deadline."}
        instruction: {type: string, description: "What to do then, naming whom."}
        who: {type: string, description: "One recipient's name, if not all."}
      required: [by, instruction]
