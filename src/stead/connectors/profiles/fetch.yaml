# PyPI: mcp-server-fetch, checked against 2026.10.24. The guard lets through only a link that the user or a result gave.
version: 1
title: Web
called: [fetch]

tools:
  fetch:
    effect: read
    # The guard takes a link to end at one of these characters. Whatever followed could carry data out unseen.
    cases:
      - when: "!(matches(args.url, '(?i)\\Ahttps?://[^\\s<>\"\\x27\\x60|\\\\^，。；！？、（）「」]+\\Z'))"
        effect: unknown
    does: fetch a page
    names:
      - kind: page
        each: matches(text, '\A(?:Content type .*\n)?Contents of .*:\n(?P<body>[\s\S]*)')
        id: args.url
        name: matches(body, '^#+ (?P<title>.+)')[0].title
        text: body
        public: "`true`"
