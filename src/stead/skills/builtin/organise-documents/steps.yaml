version: 1
reads: [filesystem__list_directory]
writes: [filesystem__create_directory, filesystem__move_file]
steps:
  - set:
      place: "{{ matches(whole(request, folder), '^(?P<path>.+?)/*$')[0].path }}"
      kinds:
        - {en: Documents, zh: 文档, ends: "pdf|docx?|odt|rtf|txt|md|pages|epub|wps"}
        - {en: Spreadsheets, zh: 表格, ends: "xlsx?|ods|csv|tsv|numbers"}
        - {en: Slides, zh: 幻灯片, ends: "pptx?|odp"}
        - {en: Images, zh: 图片, ends: "jpe?g|png|gif|webp|heic|svg|tiff?"}
        - {en: Media, zh: 音视频, ends: "mp[34]|m4a|wav|flac|mov|mkv|avi|webm"}
        - {en: Archives, zh: 压缩包, ends: "zip|tar|t?gz|bz2|xz|7z|rar"}
  - {call: filesystem__list_directory, with: {path: "{{ place }}"}, as: listed}
  - each: kinds
    steps:
      - {say: {en: "{{ place }}/{{ it.en }}", zh: "{{ place }}/{{ it.zh }}"}, as: home}
      - set: {pattern: "(?i)^[^.~].*\\.(?:{{ it.ends }})$"}
      - if: "contains(listed.entities[?kind == 'folder'].id, home)"
        call: filesystem__list_directory
        with: {path: "{{ home }}"}
        as: there
      - each: "listed.entities[?kind == 'file']"
        collect: >-
          {{ matches(it.name, pattern) && {source: it.id, home: home, name: it.name, new: !there,
          taken: contains(there.entities[].name || `[]`, it.name)} || `null` }}
        as: found
    collect: "{{ found }}"
    as: sorted
  - set: {all: "{{ sorted[] }}"}
  - set: {moves: "{{ all[?!taken] | [:60] }}", left: "{{ [all[?taken], (all[?!taken] | [60:])][] | [].name }}"}
  - {call: filesystem__create_directory, for: "tally(moves[?new].home)", with: {path: "{{ it.text }}"}}
  - call: filesystem__move_file
    for: moves
    with: {source: "{{ it.source }}", destination: "{{ it.home }}/{{ it.name }}"}
    approve: true
  - if: left
    say:
      en: " Left in place, for a name that is taken or for next time: {{ brief(join(', ', left), `300`) }}"
      zh: "因为重名或数量太多而没有移动：{{ brief(join('、', left), `300`) }}"
    as: rest
  - reply:
      en: "Files sorted in {{ place }}: {{ length(moves) }}.{{ rest }}"
      zh: "已整理 {{ place }} 里的 {{ length(moves) }} 个文件。{{ rest }}"
