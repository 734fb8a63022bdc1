# Time words are read from left to right, taking the longest pattern that matches at each place.
# A pattern fills slots (see reading.Reading): from `set`, and from its named groups.
# <n>, <nth>, <weekday>, <month> and <shift> stand for any word of that list; the first two also for digits.
version: 1

lists:
  n: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
      twelve: 12, fifteen: 15, twenty: 20, twenty five: 25, thirty: 30, forty: 40, forty five: 45, fifty: 50,
      sixty: 60, ninety: 90}
  nth: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
  weekday: {monday: 0, mon: 0, tuesday: 1, tues: 1, tue: 1, wednesday: 2, weds: 2, wed: 2, thursday: 3, thurs: 3,
            thur: 3, thu: 3, friday: 4, fri: 4, saturday: 5, sat: 5, sunday: 6}
  zh_weekday: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日: 6, 天: 6}
  month: {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6,
          july: 7, jul: 7, august: 8, aug: 8, september: 9, sept: 9, sep: 9, october: 10, oct: 10, november: 11,
          nov: 11, december: 12, dec: 12}
  shift: {this: 0, next: 1, last: -1, previous: -1, 这: 0, 本: 0, 下: 1, 上: -1, 下下: 2, 上上: -2}

# Words that join a time to its sentence, and are left off its edges.
joiners: [a, "on", at, in, of, for, from, during, around, about, and, starting, lasting, "'s", ’s, ",", ，, 的, 在, 于, 从]

# The hours that each part of a day covers.
parts: {morning: [0, 12], midday: [11, 14], afternoon: [12, 18], evening: [17, 24], night: [17, 30], dawn: [0, 6]}

patterns:
  # Words that add nothing
  - match: "on|at|in|the(?= )|of|for|from|during|around|about|starting|sharp|earlier|later|'s|[,的在于从]|左右|整|开始"

  # Days
  - {match: "today|(?:the )?rest of (?:the|my) day|今天|今日", set: {days: 0}}
  - {match: "tomorrow|tmrw|tmr|明天|明日", set: {days: 1}}
  - {match: "yesterday|昨天|昨日", set: {days: -1}}
  - {match: "(?:the )?day after tomorrow|后天", set: {days: 2}}
  - {match: "(?:the )?day before yesterday|前天", set: {days: -2}}
  - {match: 大后天, set: {days: 3}}
  - {match: 大前天, set: {days: -3}}
  - {match: "(?P<days><n>) days? ago", negate: days}
  - {match: "(?P<days><n>)天[以之]?前", negate: days}
  - match: "in (?P<days><n>) days?"
  - match: "(?P<days><n>) days? from (?:now|today)"
  - match: "(?P<days><n>)天[以之]?后"
  - {match: a week ago, set: {days: -7}}
  - {match: "in a week|a week from (?:now|today)", set: {days: 7}}

  # Weekdays
  - match: "(?:(?:this )?coming )?(?P<weekday><weekday>)"
  - {match: "sun(?= \\d| at )", set: {weekday: 6}}
  - {match: "this (?P<weekday><weekday>)"}
  - {match: "next (?P<weekday><weekday>)", set: {unit: week, shift: 1}}
  - {match: "(?:last|this past) (?P<weekday><weekday>)", set: {before_today: true}}
  - match: "(?:周|星期|礼拜)(?P<weekday><zh_weekday>)"
  - {match: "(?P<shift><shift>)个?(?:周|星期|礼拜)(?P<weekday><zh_weekday>)?", set: {unit: week}}

  # Dates. 3/4 is left out: it is March to some and April to others.
  - match: "(?P<year>\\d{4})[-/](?P<month>\\d\\d?)[-/](?P<day>\\d\\d?)"
  - match: "(?:the )?(?P<day><nth>|\\d\\d?) (?:of )?(?P<month><month>)(?:,? (?P<year>\\d{4}))?"
  - match: "(?P<month><month>)\\.? (?:the )?(?P<day><nth>|\\d\\d?)(?! ?[ap]m|:)(?:,? (?P<year>\\d{4}))?"
  - match: "the (?P<day>\\d\\d?(?:st|nd|rd|th))"
  - match: "(?:in|from|for|during) (?P<month><month>)(?! \\d\\d?(?!\\d))(?: (?P<year>\\d{4}))?"
  - match: "(?:(?P<year>\\d{4}) ?年 ?)?(?P<month><n>) ?月份?"
  - match: "(?P<day><n>) ?[日号]"

  # Longer periods
  - {match: "(?P<shift><shift>) (?P<unit>weekend|week|month|year)"}
  - {match: "(?:the )?rest of (?:the|this|my) (?P<unit>week|month)", set: {shift: 0}}
  - {match: "the week", set: {unit: week, shift: 0}}
  - {match: "the week after next", set: {unit: week, shift: 2}}
  - {match: "(?:over the )?weekend|周末", set: {unit: weekend}}
  - {match: "(?P<shift><shift>)个?周末", set: {unit: weekend}}
  - {match: "(?P<shift><shift>)个?月", set: {unit: month}}
  - {match: 今年, set: {unit: year, shift: 0}}
  - {match: 去年, set: {unit: year, shift: -1}}
  - {match: 明年, set: {unit: year, shift: 1}}
  - match: "(?:the )?(?:next|coming) (?P<stretch><n>) days"
  - match: "(?:未来|接下来的?)(?P<stretch><n>)天"
  - {match: "(?:the )?(?:last|past) (?P<stretch><n>) days", negate: stretch}
  - {match: "(?:过去|最近)(?P<stretch><n>)天", negate: stretch}
  - {match: "the (?:coming week|week ahead)|(?:未来|接下来的?)一周", set: {stretch: 7}}
  - {match: "the past week|(?:过去|最近)一周", set: {stretch: -7}}
  - {match: "latest|newest|most recent|last(?= [a-z]|$)|最新|最近", set: {latest: true}}

  # Parts of a day
  - match: "(?P<part>morning|afternoon|evening|night)"
  - {match: "this (?P<part>morning|afternoon|evening)", set: {days: 0}}
  - {match: "tonight|今晚", set: {days: 0, part: evening}}
  - {match: "last night|昨晚", set: {days: -1, part: night}}
  - {match: 明晚, set: {days: 1, part: evening}}
  - {match: 今早, set: {days: 0, part: morning}}
  - {match: 明早, set: {days: 1, part: morning}}
  - {match: "上午|早上|早晨", set: {part: morning}}
  - {match: "lunchtime|中午", set: {part: midday}}
  - {match: 下午, set: {part: afternoon}}
  - {match: "晚上|傍晚", set: {part: evening}}
  - {match: 凌晨, set: {part: dawn}}

  # Clock times
  - match: "(?P<hour><n>)(?:[:. ](?P<minute>\\d\\d|fifteen|thirty|forty five))? ?(?P<half>[ap])\\.?m\\.?"
  - match: "(?P<hour>\\d\\d?):(?P<minute>\\d\\d)"
  - match: "(?:at|around) (?P<hour><n>)(?:[.](?P<minute>\\d\\d))?(?![:.]\\d| ?[ap]\\.?m\\b| o'?clock| noon| (?:fifteen|thirty|forty))"
  - match: "(?P<hour><n>) (?P<minute>fifteen|thirty|forty five)"
  - match: "(?P<hour><n>) o'?clock"
  - {match: "half past (?P<hour><n>)(?: ?(?P<half>[ap])m)?", set: {minute: 30}}
  - {match: "(?:a )?quarter past (?P<hour><n>)(?: ?(?P<half>[ap])m)?", set: {minute: 15}}
  - {match: "(?:a )?quarter to (?P<hour><n>)(?: ?(?P<half>[ap])m)?", set: {minute: -15}}
  - {match: "(?:12 )?noon|midday", set: {hour: 12, half: p}}
  - match: "(?P<hour><n>) ?点(?:钟|(?P<minute><n>)分?)?"
  - {match: "(?P<hour><n>) ?点半", set: {minute: 30}}
  - {match: "(?P<hour><n>) ?点一刻", set: {minute: 15}}
  - {match: "(?P<hour><n>) ?点三刻", set: {minute: 45}}

  # Words that belong to a time and change its meaning, in a way that is not worked out
  - match: "before|after(?: next| lunch| work)?|until|since|every|midnight|utc|gmt|[ecmp][sd]t|cet|[以之][前后]|每|北京时间"
    set: {unclear: true}
  - match: "(?:(?:between )?\\d\\d?(?::\\d\\d)? ?(?:[ap]m)? ?(?:-|to|till|until|and) ?\\d\\d?(?::\\d\\d)? ?(?:[ap]m)?)"
    set: {unclear: true, hour: 0}
  - {match: "[到至](?:下午|晚上)?<n>点半?|(?:to|till|through|and|or) (?:<weekday>|tomorrow|noon)", set: {unclear: true}}
  - {match: "(?:a few|a couple of|<n>) (?:days|weeks|months|hours) ago|the other day|前几天", set: {unclear: true, days: 0}}
  - match: "christmas|easter|thanksgiving|new year's(?: eve| day)?|(?:this|last|next) (?:spring|summer|autumn|fall|winter)"
    set: {unclear: true, days: 0}
  - {match: "春节|国庆节?|中秋节?|元旦|五一", set: {unclear: true, days: 0}}

# Lengths of time, as a sum of terms. `count` times `minutes`, plus `extra` minutes.
lengths:
  - {match: "for|and|about|long|lasting|[,]", minutes: 0}
  - {match: "(?:an? )?(?P<count><n>|\\d+\\.\\d+) ?个?(?:hours?|hrs?|h|小时|钟头)", minutes: 60}
  - {match: "(?:an? )?(?P<count><n>) ?(?:minutes?|mins?|m|分钟)", minutes: 1}
  - {match: "an hour|(?:an )?hour long", minutes: 60}
  - {match: "(?:a )?half (?:an )?hour|半个?(?:小时|钟头)", minutes: 30}
  - {match: "(?:a )?quarter (?:of an )?hour|一刻钟", minutes: 15}
  - {match: "three quarters of an hour", minutes: 45}
  - {match: "(?:an )?hour and a half", minutes: 90}
  - {match: "(?P<count><n>)(?: and a half hours?| hours? and a half|个半(?:小时|钟头)|个?小时半)", minutes: 60, extra: 30}
  - {match: "(?P<count>\\d)h ?30(?: ?m(?:ins?)?)?", minutes: 60, extra: 30}
