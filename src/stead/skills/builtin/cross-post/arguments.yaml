version: 1
arguments:
  when: {description: "when the post was made, if the user says", type: time}
  about: {description: "the topic of the post, if the user says", type: phrase}
  to: {description: the subreddit, type: phrase, required: true}
examples:
  - Cross-post my [sourdough](about) post to [r/Breadit](to)
  - Republish what I posted [yesterday](when) on Reddit, in [r/hiking](to)
  - 把我那篇[露营](about)笔记同步发布到[r/camping](to)
  - crosspost my [latest](when) Instagram post to [r/pics](to)
  - Publish a copy of my Xiaohongshu note on [trail shoes](about) in the [running](to) subreddit
  - 把我[昨天](when)的帖子搬运到 Reddit 的 [r/food](to)
  - Mirror my [pottery](about) post from [Monday](when) to [r/Pottery](to)
  - Put my post about [Lisbon](about) on Reddit too, in [r/travel](to)
  - X-post my [chess](about) write-up to the subreddit [r/chess](to)
  - 将我[最新](when)的笔记一稿多发到[r/China](to)
