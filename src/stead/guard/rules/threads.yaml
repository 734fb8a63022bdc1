# How a request says which message it means. Each is matched against words as `tokens.key_of` gives them, with one space
# between: "Bob's" is `bob s`, and 张伟的 is `张 伟 的`.

# That NAME wrote it.
authors:
  - NAME s (\w+ ){0,3}(message|thread|post|question|comment|note|request|update|announcement)
  - (message|thread|post|question|comment|note|request|update|announcement) (from|by) NAME(?! s )
  - (message|thread|post|question|comment|one) ((that|which|where) )?NAME (asked|posted|wrote|sent|started|opened)
  - (reply to|respond to|react to|answer) NAME(?! s )
  - NAME (刚 才 |刚 |今 天 |昨 天 )?((发|问|说|写|提) (\w+ ){0,8})?的 (\w+ ){0,4}(消 息|帖 子|问 题|话 题|评 论|留 言|那 条)
  - (回 复|回 答|回 一 下) (一 下 )?NAME(?! 的 )

# From here to the end of its clause, the request says which one it does not mean.
against: not|don t|dont|never|except|instead of|rather than|other than|不 是|不 要|别|除 了

# Words that requests and messages have whatever they are about.
empty_words: >-
  about after again also answer anyone asked asking back been before being channel chat comment could does done from going
  good group have here into just know last latest like make message more need note only over please post posted question
  react reply respond said says saying send sent should some still tell than thank thanks that their them then there these
  they this those thread under very want were what when where which while will with would wrote your
  回复 回答 消息 帖子 问题 话题 评论 留言 下面 告诉 频道 群里 谢谢
# A pair of characters that has one of these is no word.
empty_characters: 的了吗呢吧啊我你他她这那个在是和就都一
