version: 1
reads: [events, busy]
steps:
  - {if: when, time: when, to: coming period, as: asked}
  - set:
      period:
        start: "{{ asked && unix(asked.start) > unix(now) && asked.start || now }}"
        end: "{{ asked.end || shift(today, `10080`) }}"
        timezone: "{{ timezone }}"
      length: "{{ minutes(duration || '30 minutes') }}"
  - if: "!length || unix(period.end) <= unix(period.start)"
    failed: true
    reply:
      en: I need a length of time and a period that is still to come.
      zh: 我需要一个时长，和一段还没过去的时间。
  - {find: who, by: address, as: people}
  - {do: events, with: {start: "{{ period.start }}", end: "{{ period.end }}", timezone: "{{ timezone }}"}, as: own}
  - each: people
    steps:
      - do: busy
        with: {address: "{{ it.address }}", start: "{{ period.start }}", end: "{{ period.end }}", timezone: "{{ timezone }}"}
        as: seen
    collect: {name: "{{ it.name }} <{{ it.address }}>", busy: "{{ seen[?kind == 'busy'] }}", hidden: "{{ seen[?kind == 'hidden_calendar'] }}"}
    as: others
  # An event of a whole day, such as a birthday, does not count.
  - set: {taken: "{{ [own[?kind == 'event' && !gone && at && end && unix(shift(at, `1380`)) > unix(end)], others[].busy[]][] }}"}
  - each: "group_by(free_slots(taken, period, length)[].merge(@, {day: strftime(start, '%m-%d')}), 'day')[*].[@[0], @[2], @[3:] | [-1]][] | [?@] | [:6]"
    steps:
      - {say: {en: "{{ strftime(it.start, '%a %d %b') }}", zh: "{{ it.day }}"}, as: day}
    collect: "{{ day }}  {{ strftime(it.start, '%H:%M') }}–{{ strftime(it.end, '%H:%M') }}"
    as: slots
  - if: "others[?hidden]"
    say:
      en: "\nI could not see the calendar of {{ join(', ', others[?hidden].name) }}."
      zh: "\n看不到 {{ join('、', others[?hidden].name) }} 的日历。"
    as: warning
  - if: "!slots"
    reply: {en: "No working hour then is free for all of you.{{ warning }}", zh: "这段时间没有大家都空的工作时间。{{ warning }}"}
  - reply:
      en: "Free with {{ join(', ', others[].name) }}:\n{{ join(`\"\\n\"`, slots) }}{{ warning }}"
      zh: "和 {{ join('、', others[].name) }} 都有空：\n{{ join(`\"\\n\"`, slots) }}{{ warning }}"
