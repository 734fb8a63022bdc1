version: 1
arguments:
  source: {description: "the link, path or chat", type: phrase, required: true}
examples:
  - What changed on [https://example.org/pricing](source) since last time?
  - What's new in [#releases](source) since I last checked?
  - 看看[https://example.cn/notice](source)有什么更新
  - Give me a digest of the changes to [/srv/docs/policy.md](source)
  - Has anything been added to [~/shared/reports](source)?
  - "[产品群](source)上次看过之后有什么新变化"
  - Check the page [https://status.example.com](source) for updates
  - Show me what's different in [notes/plan.txt](source)
  - 对比一下[/data/名单.txt](source)和上次有什么不同
  - Did the site [https://example.com/jobs](source) change?
  - Digest what is new in [the design channel](source)
  - Track changes to [https://example.net/changelog](source)
