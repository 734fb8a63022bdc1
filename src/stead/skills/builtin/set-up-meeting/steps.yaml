version: 1
reads: [events]
writes: [create_event]
steps:
  - {time: when, to: moment, lasting: duration, as: slot}
  - {if: who, find: who, by: address, as: guests}
  - {say: {en: "{{ title || 'Meeting' }}", zh: "{{ title || '会议' }}"}, as: name}
  - do: events
    with: {start: "{{ slot.start }}", end: "{{ slot.end }}", timezone: "{{ timezone }}"}
    as: listed
    optional: true
  - each: "listed[?kind == 'event' && !gone]"
    collect: "{{ unix(it.at) < unix(slot.end) && unix(slot.start) < unix(it.end) && brief(it.name, `80`) || `null` }}"
    as: clashes
  - if: clashes
    say: {en: " It overlaps: {{ join(', ', clashes) }}.", zh: "与已有日程重叠：{{ join('、', clashes) }}。"}
    as: warning
  # The time is Stead's reading of the user's words, so the user sees it first.
  - do: create_event
    with:
      title: "{{ name }}"
      start: "{{ slot.start }}"
      end: "{{ slot.end }}"
      timezone: "{{ timezone }}"
      attendees: "{{ guests[].address }}"
    approve: true
  - reply:
      en: "“{{ name }}” is in your calendar for {{ strftime(slot.start, '%a %d %b, %H:%M') }}–{{ strftime(slot.end, '%H:%M') }}.{{ warning }}"
      zh: "“{{ name }}”已加入日历：{{ strftime(slot.start, '%m-%d %H:%M') }}–{{ strftime(slot.end, '%H:%M') }}。{{ warning }}"
