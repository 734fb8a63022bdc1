version: 1
reads: [filesystem__list_directory, filesystem__read_text_file]
writes: [send]
steps:
  - set: {place: "{{ whole(request, path) }}"}
  - {if: "!(ends_with(place, '.log'))", call: filesystem__list_directory, with: {path: "{{ place }}"}, as: listed, optional: true}
  - set: {files: "{{ listed.entities[?kind == 'file' && ends_with(name, '.log')].id }}"}
  - if: "listed && !files"
    failed: true
    reply: {en: "{{ place }} has no .log files.", zh: "{{ place }} 里没有 .log 文件。"}
  - each: "files[:10] || [place]"
    steps:
      - {call: filesystem__read_text_file, with: {path: "{{ it }}", tail: 2000}, as: log}
      # An error is taken from its level up to any link, which the guard would not pass on with its numbers masked.
      - set:
          errors: >-
            {{ matches(log.text, '(?i)(?P<what>(?:\b(?:error|fatal|critical|crit|panic|exception)\b|错误|异常)(?:(?!https?://|www\.).){0,160}).*')[].what }}
          warnings: "{{ length(matches(log.text, '(?i)(?:\\bwarn(?:ing)?\\b|警告).*')) }}"
      - each: "tally(errors[].join('#', matches(@, '(?P<part>\\A\\D+|(?<=\\d)\\D+|(?<=\\d)\\Z)')[].part))[:5]"
        collect: "\n  {{ it.count }} × {{ brief(it.text, `160`) }}"
        as: commonest
      - say:
          en: "{{ it }}: errors {{ length(errors) }}, warnings {{ warnings }}{{ join('', commonest) }}"
          zh: "{{ it }}：错误 {{ length(errors) }} 条，警告 {{ warnings }} 条{{ join('', commonest) }}"
        as: part
    collect: "{{ part }}"
    as: parts
  - say:
      en: "Log check of the last 2,000 lines{{ files[10:] && ', in the first ten files' || '' }}\n{{ join(`\"\\n\"`, parts) }}"
      zh: "日志巡检（最后 2000 行{{ files[10:] && '，前十个文件' || '' }}）\n{{ join(`\"\\n\"`, parts) }}"
    as: report
  - {if: to, find: to, as: addressees}
  - {do: send, for: addressees, with: {to: "{{ it }}", text: "{{ report }}"}, approve: true}
  - reply: "{{ report }}"
