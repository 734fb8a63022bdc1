version: 1
arguments:
  query: {description: the thing to look for, required: true}
examples:
  - Find the [lentil soup recipe](query) I saved
  - Where was that [rooftop bar](query) I bookmarked?
  - 找一下我收藏的[烤肉店](query)
  - Search my saved posts for [packing tips](query)
  - Did I save anything about [learning guitar](query)?
  - 我之前收藏过一篇关于[云南旅游](query)的笔记，在哪？
  - I bookmarked a [hotel in Porto](query) a while back, can you dig it up?
  - pull up my saved [yoga](query) post
  - What was the name of the [bookshop](query) in my favourites?
  - 收藏夹里有没有[减脂餐](query)
  - Show me the post I saved on [fixing a bike chain](query)
  - Look through my bookmarks for that [standing desk review](query), please
  - 我存的那个[蛋糕做法](query)帮我翻出来
  - Which [camping spot](query) did I save last month?
  - I know I kept something on [tax returns](query). Where is it?
  - What's the address of the [dentist](query) I saved?
  - Anything on [houseplants](query) in my collection?
  - Get me the [museum guide](query) I starred on Xiaohongshu
  - Remind me which [headphones](query) I favorited
  - Check my saves for [wedding venues](query)
  - 我收藏的那家[书店](query)叫什么
  - 在我的收藏里搜[穿搭](query)
  - 上次保存的[装修攻略](query)在哪里
