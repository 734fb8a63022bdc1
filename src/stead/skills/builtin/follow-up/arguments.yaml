version: 1
arguments:
  who: {description: who to follow up with, type: phrase, required: true}
  about: {description: "the topic, if the user says", type: phrase}
examples:
  - Follow up with [Maya](who) about [the lease](about)
  - Nudge [the plumber](who), he hasn't replied
  - 跟进一下[小陈](who)那边[报销](about)的事
  - Can you chase [Hugo Brandt](who) for [the signed form](about)?
  - Still no answer from [Ines](who) on [the venue booking](about), give her a poke
  - 催一下[赵老师](who)
  - follow up with [that supplier](who) please
  - Check in with [finance@corp.example](who) regarding [my refund](about)
  - "[周经理](who)还没回我[预算](about)的邮件，帮我催催"
  - Send [Karl](who) a follow-up
  - "[Olga](who) never got back to me about [the photos](about). Remind her"
  - Bump my [insurance claim](about) thread with [my broker](who)
  - 问问[那个供应商](who)[样品](about)有进展了吗
  - Circle back with [Felix](who) re [pricing](about)
  - I haven't heard from [Greta](who), ping her again
  - Send a gentle reminder to [Yusuf](who) about [the overdue report](about)
  - Chase up [the recruiter](who)
  - Touch base with [Bea](who) on [the translation](about)
  - See where [Nils](who) is with [the estimate](about)
  - I'm still waiting on [Ravi](who) for [his feedback](about)
  - Write a follow-up email to [Suki](who) about [our last meeting](about)
  - 帮我跟进[孙悦](who)
  - 就[续约](about)的事再联系一下[刘总](who)
  - 提醒[阿强](who)回复我[行程](about)的事
  - Any news from [the bank](who)? Chase them
  - No reply from [Maya](who) so far, can you check on it?
  - "[Hugo](who) has gone quiet on [the merger](about), follow up"
  - Ask [Ines](who) for an update on [the repair](about)
  - Prod [the agency](who) about [the artwork](about)
  - Remind [Karl](who) that he still owes me an answer on [the dates](about)
  - Get back in touch with [that candidate](who) about [the offer](about)
  - Follow up on [the quote](about) with [the builder](who)
  - Ping [Olga](who) again about [the survey](about)
  - It's been a week and nothing from [Felix](who). Send a nudge
  - Check whether [Bea](who) got my email about [the trip](about)
  - Reach out to [Nils](who) again, no response yet
  - "[小陈](who)一直没回复，再问问他"
  - 追问一下[房东](who)关于[押金](about)的进度
