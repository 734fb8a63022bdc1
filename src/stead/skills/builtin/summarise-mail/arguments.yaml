version: 1
arguments:
  about: {description: "the sender or the topic, if the user says", type: phrase}
examples:
  - Summarise the emails from [Maya](about)
  - Summarize my unread mail
  - 总结一下关于[报销](about)的邮件
  - Give me the gist of the mail about [the lease](about)
  - What did [Hugo Brandt](about) say in his email?
  - 把未读邮件概括一下
  - tl;dr of the [budget](about) email thread please
  - "[赵老师](about)的邮件说了什么"
  - Sum up my new emails
  - Recap the emails on [the office move](about)
  - Give me a short summary of my inbox
  - Catch me up on the mail from [the bank](about)
  - 帮我给[周经理](about)发来的邮件写个摘要
  - What are the key points of the [insurance](about) emails?
  - Boil down what [Ines](about) wrote in her last mails
  - 邮件里[续约](about)的要点是什么
