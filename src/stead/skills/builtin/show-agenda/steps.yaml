version: 1
reads: [events]
steps:
  - {time: "when || 'today'", to: coming period, as: period}
  - {do: events, with: {start: "{{ period.start }}", end: "{{ period.end }}", timezone: "{{ timezone }}"}, as: listed}
  - each: "sort_by(listed[?kind == 'event' && at && !gone], &unix(at))"
    steps:
      - set: {hours: "{{ strftime(it.at, '%H:%M') }}–{{ strftime(it.end, '%H:%M') }}"}
      - {if: "hours == '00:00–00:00'", say: {en: all day, zh: 全天}, as: hours}
      - {say: {en: "{{ strftime(it.at, '%a %d %b') }}", zh: "{{ strftime(it.at, '%m-%d') }}"}, as: day}
      # Lark lists a series once, at its first time, with its rule.
      - {if: "unix(it.end) < unix(period.start)", say: {en: repeats, zh: 重复}, as: day}
    collect: "{{ day }}  {{ hours }}  {{ brief(join(' · ', [it.name, it.about][?@]), `200`) }}"
    as: lines
  - if: "!lines"
    reply:
      en: Your calendar has nothing for {{ when || 'today' }}.
      zh: "{{ when || '今天' }}没有日程。"
  - reply: {en: "{{ join(`\"\\n\"`, lines) }}"}
