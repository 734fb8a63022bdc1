# PyPI: wecom-bot-mcp-server. A bot is one group's webhook. Nothing can be read, so a lost reply becomes a question.
version: 1
title: WeCom
called: [wecom, wechat work, work wechat, 企业微信, 企微]
env: [WECOM_*]
# A failure is certain only when WeCom answered with an error, or the server stopped before sending.
unsure: >-
  !matches(text, '\A(Unknown tool|Error executing tool \w+: (\d+ validation error|Error sending [a-z ]+: (WeChat API
  error|Bot .* not found|No bots|Message content|Missing required|Invalid |(Image file|File) not found|Not a file)))')

tools:
  list_wecom_bots:
    effect: read
    names:
      - {kind: group, each: result.bots, id: id, name: name, about: description}

  send_message:
    effect: send
    does: send a message
    targets:
      - &group {arg: bot_id, kinds: [group], if_absent: ask}
      # The server lists no people, so these pass only when the user gave them.
      - {arg: content, pattern: '<@(?!all>)([^>\s]+)>', kinds: [person], role: detail}
      - {arg: mentioned_list, kinds: [person], role: detail}
      - {arg: mentioned_mobile_list, kinds: [person], role: detail}

  # These two can send any file that the server can read.
  send_wecom_file: {effect: unknown, does: send a file from this computer, targets: [*group]}
  send_wecom_image:
    effect: unknown
    cases: [{when: "matches(args.image_path, '\\Ahttps?://')", effect: send}]
    does: send an image
    targets: [*group]

  send_wecom_template_card_text_notice: &card {effect: send, does: send a card, targets: [*group]}
  send_wecom_template_card_news_notice: *card

directory:
  - {tool: list_wecom_bots}

actions:
  send:
    - {kinds: [group], tool: send_message, args: {bot_id: "{{ to.id }}", content: "{{ text }}"}}
