# What tools' names and descriptions call the things that people and models say.
synonyms:
  # Actions
  '\b(read|open|view|show|see|get|fetch|retrieve|check|what|which|who)\b': read get list
  '\b(list|browse|all|recent|latest)\b': list
  '\b(find|search|look|lookup|query|filter)\b|搜|找|查': search find list
  '\b(create|new|add|make|write|book|save)\b': create make add
  '\b(update|edit|change|modify|set|mark|move|reschedule|rename|replace|complete|star|assign)\b': update patch change edit
  '\b(delete|remove|cancel)\b|删|取消': delete cancel
  '\b(send|tell|ping|dm|text|know|remind|ask|forward|share|nudge|notify|compose|write|reply|answer|respond|post (in|to)|message (a|an|the|my))\b|告诉|通知|发给|发到|消息|转发|提醒|分享|说一声': send message
  '\b(answer|respond|response|reply)\b': reply respond
  '\b(publish|submit|upload)\b|发布': publish post
  '\b(accept|decline|rsvp)\b': respond invitation
  '\b(invite|guests?|participants?)\b': invite attendees
  '\b(star|flag|label|archive)\b': flag label
  '\b(access|permissions?|collaborators?)\b': share permission
  # Things
  '\b(groups?|channels?|chats?|conversations?|dms)\b|群|频道|聊天': channel chat group conversation
  '\b(history|messages|said|says)\b|说了': history messages
  '\b(e-?mails?|mails?|inbox|invoice|wrote)\b|邮件|邮箱|收件箱|回信': email mail
  '\b(inbox|unread)\b|邮件|邮箱|收件箱': search list
  '\b(meetings?|agenda|schedule|appointments?|events?|slots?)\b|会议|开会|日程|日历|约|安排': calendar event
  '\b(free|busy|availab\w+|slots?)\b|有空': busy freebusy
  '\b(saved?|bookmark\w*|favou?rites?)\b|收藏': saved
  '\b(my (own )?(posts?|notes?))\b|我的?.{0,6}(帖子|笔记)': my own profile posts
  '\b(photos?|pictures?|images?|videos?)\b': image media
  '\b(comments?|discussions?|feedback|replies)\b|评论': comment
  '\b(threads?|submissions?)\b': thread post
  '\b(mailbox(es)?|logins?)\b': account
  '\b(guidelines|allowed)\b': rules
  '点赞': like
  '\b(notes?|docs?|pages?|documents?|files?)\b|文档|页面|笔记': page document note file
  '\b(body|text|contents?)\b': content text
  '\b(databases?|tables?|rows?|entry|entries)\b': table row
  '\b(to-?dos?|to dos?|tasks?)\b|任务|待办': task
  '\b(person|people|users?|members?|colleagues?|friends?|someone)\b': user people person
  '\b(phone|number|address|birthday|contacts?)\b|电话|手机号|地址|生日|联系人|通讯录': contacts search
  '\b(guilds?|servers?)\b': server
  '\b(community|communities|subs?)\b': subreddit

# The first of these verbs in a query says whether it wants to read or to write.
reads: read|open|view|show|see|get|fetch|retrieve|check|list|browse|find|search|look|query|filter|what|which|who|my
writes: >-
  send|star|flag|comment|assign|tell|notify|compose|forward|reply|answer|respond|post|publish|submit|upload|share|write|create|add|make|book|schedule|invite|save|update|edit|change|modify|set|mark|move|reschedule|replace|append|delete|remove|cancel|accept|decline
