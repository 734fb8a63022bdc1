version: 1
steps:
  - {time: when, to: moment, lasting: duration, as: slot}
  - {if: who, find: who, by: address, as: guests}
  - {say: {en: "{{ title || 'Meeting' }}", zh: "{{ title || '会议' }}"}, as: name}
  # The time is Stead's reading of the user's words, so the user sees it first.
  - do: create_event
    with:
      title: "{{ name }}"
      start: "{{ slot.start }}"
      end: "{{ slot.end }}"
      timezone: "{{ timezone }}"
      attendees: "{{ guests[].address }}"
    approve: true
    as: made
  - if: made
    reply:
      en: "“{{ name }}” is in your calendar for {{ strftime(slot.start, '%a %d %b, %H:%M') }}–{{ strftime(slot.end, '%H:%M') }}."
      zh: "“{{ name }}”已加入日历：{{ strftime(slot.start, '%m-%d %H:%M') }}–{{ strftime(slot.end, '%H:%M') }}。"
