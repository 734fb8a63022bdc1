version: 1
arguments:
  when: {description: "when the post was made, if the user says", type: time}
  about: {description: "the topic of the post, if the user says", type: phrase}
  to: {description: who gets the post, type: phrase, required: true}
examples:
  - Share my post about [sourdough](about) with [Maya](to)
  - Forward what I posted on [Monday](when) to [the book club](to)
  - 把我[前天](when)发的笔记转给[小陈](to)
  - Send [Ines and Karl](to) my [Lisbon](about) post from [last week](when)
  - Can you drop my Xiaohongshu post into [#random](to)?
  - 把我那篇关于[露营](about)的帖子分享到[家庭群](to)
  - Pass [yesterday](when)'s post along to [my brother](to) please
  - show [the running group](to) the Xiaohongshu note I wrote on [trail shoes](about)
  - Send my [latest](when) post to [hugo@corp.example](to)
  - 给[妈妈](to)发一下我[上周](when)写的[做菜](about)笔记
  - I put up a post [this morning](when) about [the new bakery](about), get it to [Olga](to)
  - Share my [cat photos](about) post in [the family chat](to)
  - Send the post I made [two days ago](when) to [the team](to)
  - 把我的小红书发到[群里](to)
  - forward my xiaohongshu note to [Wen](to)
  - Let [Felix](to) see my post on [balcony gardening](about)
  - Email my post from [Saturday](when) to [Greta](to)
  - Give [Yusuf](to) the link to my [marathon](about) post
  - Share the note I published [last night](when) with [the volunteers channel](to)
  - I want [Bea](to) to get my post about [pottery](about)
  - Put my post from [today](when) in [the chat](to)
  - Repost my [ramen](about) review to [the foodies group](to)
  - DM [Nils](to) the thing I posted about [skiing](about)
  - 分享我[今天](when)的动态给[孙悦](to)
  - 把我发的[咖啡店](about)那条转发到[同学群](to)
  - 我[周六](when)发的那篇帖子，发给[阿强](to)看看
  - Send that [sunset](about) post of mine to [Suki](to)
  - Take my post about [moving house](about) and send it to [dad](to)
  - Could you share what I posted [yesterday evening](when) with [the neighbours](to)?
  - Post my [Friday](when) note on [knitting](about) into [#crafts](to)
  - Forward my [last](when) post to [my colleagues](to)
  - "[Ravi](to) would love my post on [chess](about), send it to him"
  - Send over my write-up of [the concert](about) to [Maya](to)
  - Pass my post along to [the alumni group](to)
  - 把我[最新](when)的一篇笔记发给[周经理](to)
  - 将我[上周三](when)发布的[旅行](about)帖子分享给[项目组](to)
