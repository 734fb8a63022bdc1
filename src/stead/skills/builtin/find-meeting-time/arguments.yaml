version: 1
arguments:
  who: {description: who else has to be free, type: phrase, required: true}
  when: {description: "the day or period, if the user says", type: time}
  duration: {description: "how long it lasts, if the user says", type: duration}
examples:
  - Find a time to meet [Maya](who) [next week](when)
  - When are [Ines and Karl](who) and I all free for [an hour](duration)?
  - 看看我和[小陈](who)[明天](when)什么时候都有空
  - Which slots on [Thursday](when) would work for both me and [Hugo](who)?
  - Look for a free [45 minute](duration) slot with [Olga](who) [this week](when)
  - 找一个[下周](when)和[周经理](who)都方便的时间，[半小时](duration)
  - Suggest some times that suit [Felix](who) and me
  - When is [Greta](who) available [tomorrow afternoon](when)?
  - Compare my calendar with [Yusuf](who)'s and find a gap
  - What time could [Bea](who) and I both do on [Friday](when)?
  - "[赵老师](who)[周四](when)哪个时间段有空"
  - Find a common opening with [Nils](who) for [20 minutes](duration)
  - 我跟[孙悦](who)有哪些共同的空闲时间
  - Check [Suki](who)'s availability [next Monday](when)
  - When can I get [half an hour](duration) with [Ravi](who)?
