version: 1
reads: [tasks]
writes: [send]
steps:
  - {skill: list-todos, as: open}
  - set: {tasks: "{{ open.tasks }}"}
  - {if: "!who || !tasks", reply: "{{ open.text }}"}
  - {find: who, in: "{{ tasks[0].task.connector }}", as: people}
  - each: people
    steps:
      - set: {person: "{{ it }}"}
      - {each: "tasks[?late]", collect: "{{ contains(it.task.people, person.id) && it.line || `null` }}", as: lines}
      - say:
          en: "Hi, these tasks are past their date. Could you take a look?\n{{ join(`\"\\n\"`, lines) }}"
          zh: "你好，这些任务已经过了截止日期，麻烦看一下：\n{{ join(`\"\\n\"`, lines) }}"
        as: text
      - {if: lines, do: send, with: {to: "{{ person }}", text: "{{ text }}"}, approve: true}
    collect: "{{ !lines && person.name || `null` }}"
    as: clear
  - if: clear
    reply:
      en: "None of your overdue tasks is shared with {{ join(', ', clear) }}."
      zh: "你逾期的任务里没有 {{ join('、', clear) }} 参与的。"
