# The words of a repeating time. Each pattern in turn is taken out of the text wherever it matches, and fills slots from
# `set` and from its named groups. What is left must be clock times. <n>, <nth>, <weekday> and the like are the lists of
# config/when/words.yaml, and {name} is a piece from below.
version: 1

pieces:
  clock: '\d\d?(?::\d\d)? ?(?:[ap]m)?|noon|(?:凌晨|早上|上午|中午|下午|晚上)?(?:<n>点半?|\d\d?:\d\d)'
  and: '(?:,? and |, ?| ?[&/] ?)'
  day: '(?:the )?(?:<nth>|last(?: day)?|\d\d?(?![:.\d]| ?[ap]m))'
  place: '(?:<nth>|last)'
  every: '(?:every|each)(?: single)?'
  month: '(?:of|in) (?:the|every|each) month'
  work: '(?:week ?day|work(?:ing)? ?day|business day)'
  week: '(?:周|星期|礼拜)'

# Rewritten first, into the forms that the patterns know.
respelt:
  - ['(?<=[a-z]) ?[-–~] ?(?=mon(?!th)|tue|wed|thu|fri|sat|sun)', ' to ']
  - ['\bsun\b', sunday]
  - ['\beveryday\b', every day]
  - ['@(?=\d| )', 'at ']
  - ['每晚', 每天晚上]
  - ['每早', 每天早上]
  - ['\bnightly\b', every night]
  - ['\bat (\d\d?) and (\d\d?) ?([ap]m)', 'at \1\3 and \2\3']

unclear:
  two_ways: '\bevery (?:second|2nd) <weekday>(?! (?:of|in) )|\bbi ?(?:weekly|monthly)|每隔(?!一[天周])<n>个?(?:天|周|星期|月)|[单双]周'
  how_often: '\b(?:twice|thrice|(?:<n>|several) times) (?:a|per|each|every|daily|weekly)|(?<!点)(?:两|[二-十]|[2-9])次|\bevery (?:few|couple|so often)'
  too_often: '\b(?:seconds|secs?)\b|\bevery second$|秒'
  zone: '\b(?:utc|gmt|[ecmp][sd]?t|cest|bst|ist|jst)\b|\b[a-z]+ time\b|..时间'
  slashes: '(?<![\d/-])\d\d?/\d\d?(?![\d/])|\b\d\d?[/.]\d\d?[/.]\d{2,4}'

patterns:
  # Bounds
  - match: '(?:from |between |从)?(?P<opens>{clock}) ?(?:to|until|till|[-~到至]) ?(?P<closes>{clock})(?:之间)?'
  - match: 'between (?P<opens>{clock}) ?and (?P<closes>{clock})'
  - match: '(?:starting|beginning)(?: from)? (?!at )(?P<first>.+?)(?= at | until | every |,|$)'
  - match: '从(?P<first>.+?)(?:开始|起)'
  - match: '(?:until|till) (?P<last>.+?)(?= at | starting |,|$)'
  - match: '(?:直到|截至|截止到)(?P<last>[^,]+?)(?:为止|(?=,|$))'

  # Hours and minutes
  - {match: 'on the hour|每?个?整点', set: {sharp: true}}
  - {match: 'hourly|(?:{every}|once an) hour|每个?(?:小时|钟头)', set: {length: 1 hour}}
  - {match: '{every} minute|每分钟', set: {length: 1 minute}}
  - {match: 'every other hour', set: {length: 2 hours}}
  - match: '{every} (?P<length>(?:[\w.]+ ){0,3}?[\d.]*(?:hours?|hrs?|h|minutes?|mins?|m)(?: and a half|(?: and)? <n> min(?:ute)?s?)?)'
  - match: '每隔?(?P<length>(?:<n>|\d\.\d)?个?半? ?(?:小时|钟头|分钟))'

  # Days of a month or a year
  - {match: '(?:{every} )?(?:the )?(?P<places>{place}(?:{and}{place})*) {work}(?: {month})?', set: {unit: month, weekdays: mon to fri}}
  - {match: '(?:{every} )?(?:the )?(?P<places>{place}(?:{and}{place})*) (?P<weekdays><weekday>)s? {month}', set: {unit: month}}
  - {match: '(?:monthly|{every} month),? on the (?P<places>{place}(?:{and}{place})*) (?P<weekdays><weekday>)', set: {unit: month}}
  - {match: '(?:{every} )?(?P<places>{day}(?:{and}{day})*)(?: days?)? {month}', set: {unit: month}}
  - {match: '(?:the )?end {month}|{every} month end|每个?月的?月?[底末]', set: {unit: month, places: last}}
  - {match: '(?:{every} year|yearly|annually|每年),? ?(?:on )?(?P<date>(?:the )?\w+ (?:of )?<month>|<month> \w+|<n>月<n>[日号])', set: {unit: year}}
  - {match: '{every} (?P<date>(?:<nth>|\d\d?) (?:of )?<month>|<month> (?:<nth>|\d\d?))', set: {unit: year}}
  - {match: '(?P<places>第<n>|最后一)个工作日', set: {weekdays: mon to fri}}
  - match: '(?P<places>第<n>|最后一)个(?P<weekdays>{week}<zh_weekday>)'
  - match: '(?<![周期拜一二三四五六])(?P<places>(?:(?:<n>[日号]|第<n>天|最后一天)[和、,及]?)+)'
  - match: 'on (?P<places>(?=the ){day}(?:{and}{day})*)(?: day)?'

  # Units
  - {match: 'fortnightly|{every} fortnight|每?隔一?(?={week}<zh_weekday>(?![点十]))|每?隔一?周', set: {unit: week, every: 2}}
  - {match: '每隔一天', set: {unit: day, every: 2}}
  - {match: '(?:once )?every (?:other|second|2nd) (?P<unit>day|week|month)', set: {every: 2}}
  - {match: '(?:every other|alternate)(?= <weekday>)', set: {unit: week, every: 2}}
  - match: '(?:once )?{every} (?P<every><n>) (?P<unit>day|week|month)s?'
  - match: '(?:{every}|once a) (?P<unit>day|week|month|year)'
  - {match: 'daily|每[天日]|天天', set: {unit: day}}
  - {match: 'weekly', set: {unit: week}}
  - {match: 'monthly|每个?月', set: {unit: month}}
  - {match: '每(?P<every><n>)天', set: {unit: day}}
  - {match: '每(?P<every><n>)个?{week}(?:的|(?={week}))?', set: {unit: week}}
  - {match: '每(?P<every><n>)个月', set: {unit: month}}

  # Days of the week
  - {match: '(?:except|but not)(?: on| for)? (?P<but>(?:(?:<weekday>|weekend)s?{and}?)+)'}
  - {match: '(?:{every} )?{work}s?|每?个?工作日', set: {weekdays: mon to fri, repeats: true}}
  - {match: '{every} weekends?|weekends|每个?周末', set: {weekdays: sat to sunday, repeats: true}}
  - {match: '(?:from )?(?P<weekdays><weekday> (?:to|through|thru) <weekday>|{week}<zh_weekday>[到至~-]{week}?<zh_weekday>)', set: {repeats: true}}
  - {match: '(?P<weekdays><weekday>(?<=day)s(?:{and}<weekday>s?)*)', set: {repeats: true}}
  - match: '(?P<weekdays><weekday>(?:(?:{and}| )<weekday>s?)*)'
  # In 周一三点 the 三 is the hour, and in 周一三五 a day.
  - match: '(?P<weekdays>{week}<zh_weekday>(?:[和、,及与]?{week}?<zh_weekday>(?![点:]|(?<=二)十))*)'
  - {match: '{every}(?= (?:morning|afternoon|evening|night))', set: {repeats: true}}
  - {match: '{every}|每逢?个?', set: {repeats: true}}
  - match: '一次|各|定时|准时|都'
