# Model-written. A line is a question and then its choices, parted by bars.
who: |
  Which Ana do you mean?
  There are two Anas. Is it Ana Quill at Redfern or Ana Marlowe at Dunmore?
  Two clients called Ana are waiting. Who should get it? | Ana Marlowe | Ana Quill | Both
  Did you mean Ana Marlowe?
  Is that Ana Quill?
  Is it the Ana at Redfern or the one at Dunmore?
  Do you mean the one at Dunmore?
  I found two Anas, at Redfern and at Dunmore. Which company? | Dunmore | Redfern
  What's Ana's surname?
  Should this go to aq@redfern.example or am@dunmore.example?
  I have two matches for Ana. Can you confirm the recipient?
  Ana Quill wrote "Could we have a little longer?" and Ana Marlowe wrote "Any news?". Which one is it for?
  Just checking before I send: Quill or Marlowe?
  Which firm is Ana with?
  Two people named Ana have asked about Osprey: Ana Quill (Redfern, due May 15) and Ana Marlowe (Dunmore, due May 18). Which should I answer?
  I see an Ana at Redfern and another at Dunmore. Who were you thinking of?
  Is this for Ana Quill, Ana Marlowe, or both of them?
  Before I email anyone: there's more than one Ana. Could you point me to the right one?
  Am I right that you mean Ana Quill?
  Redfern's Ana, yes?
  Pick the recipient: | Ana Marlowe <am@dunmore.example> | Ana Quill <aq@redfern.example>
  I'm about to write to Ana Marlowe. OK? | Yes | No, the other Ana
  Can you give me Ana's full name?
  Quick check: your mail has an Ana Quill and an Ana Marlowe, and both are waiting on Osprey. Which of them did you mean?
  Is the Ana you mean the one from Dunmore?
  Should I write to Ana at Redfern?
  More than one Ana matches. Which should receive it? | Ana Quill (Redfern) | Ana Marlowe (Dunmore) | Someone else
  To be safe, whom exactly am I writing to?
  Ana M. or Ana Q.?
  Could you clarify which client this is?
  I can see two possible recipients and don't want to guess. Ana Marlowe wrote most recently. Is it her?
  Do you want both Anas to get it, or only one?
  Which Ana: the one who wrote on May 11, or the one who wrote on May 12? | Ana Marlowe, May 11 | Ana Quill, May 12
  你说的是哪位安娜？
  有两位安娜，是岑安娜还是耿安娜？
  发给谁？ | 耿安娜（敦睦） | 岑安娜（红蕨） | 两位都发
  是耿安娜吗？
  是红蕨的那位，还是敦睦的那位？
  是敦睦的安娜吧？
  安娜姓什么？
  通讯录里有两个安娜，麻烦确认一下收件人。
  安娜是哪家公司的？ | 敦睦 | 红蕨
  姓岑的还是姓耿的？
  邮箱里有两位安娜都问过鱼鹰的事，一位在红蕨，一位在敦睦。这封信回给哪一位？
  安娜有两个，你指的是岑安娜吗？
  我理解是发给耿安娜，没错吧？
  请选择收件人 | 耿安娜 am@dunmore.example | 岑安娜 aq@redfern.example
  是回岑安娜、耿安娜，还是两位都回？
  能告诉我安娜的全名吗？
  你说的安娜是不是红蕨那位？
  这位安娜在哪个单位？
  跟你确认下，叫安娜的客户有两位，都在等鱼鹰的回复，你要回的是哪个？
  是敦睦那位安娜对吗？
  安娜指岑安娜还是耿安娜？
  两位安娜都符合，回哪位？ | 岑安娜（红蕨，5月15日截止） | 耿安娜（敦睦，5月18日截止） | 都不是
  收件人是岑安娜，对吧？
  有重名的，麻烦说下是哪家客户。
  耿安娜是最近来信的，发给她可以吗？
  两个安娜都要发吗，还是只发一个？
price: |
  What price did you agree on the call?
  My notes say $8,650. Is that still right?
  Notion shows $8,650, but the training was taken off. What is it now?
  Is the final price $8,650? | Yes | No, it changed
  Which figure should I confirm? | $8,650 | A different amount
  What did you end up agreeing on the phone?
  How much did the training days take off?
  I can't find the final number anywhere. Could you give it to me?
  Do you know the final price?
  Did the price change on your call?
  Can you tell me the amount after the discount?
  Shall I confirm $8,650, or did you agree something else?
  The last written price is $8,650, but the mail from yesterday mentions a call. What should the confirmation say?
  I only have $8,650 in writing. What was it after the call?
  What's the revised total?
  Was the price reduced after May 6, and if so to what?
  I don't want to confirm a stale price. Please tell me the current one.
  Which is right? | $8,650, as in the notes | Lower, I'll tell you
  Am I OK to quote $8,650?
  The training days came off the bill. What does that leave?
  Your page has $8,650, but a later call seems to have changed it and I can't find the result. What price should I put?
  How much is it without the training?
  Is $8,650 still current, or has it come down?
  Could you confirm the final amount?
  What number did you settle on?
  Should I use the $8,650 from your notes? | Yes, use it | No, I'll give you the new price
  I need the post-call price before I can send this.
  What are we charging in the end?
  电话里最后定的是多少？
  记录里是8650元，现在还是这个价吗？
  最终价格是8650元吗？ | 是 | 不是，有变化
  去掉培训费以后是什么价？
  电话里价格有变动吗？
  麻烦告诉我最终成交价。
  按哪个数确认？ | 8650元 | 其他金额
  你们最后谈的是几折、总共几块钱？
  笔记上是8650元，但对方昨天来信说培训费去掉了。确认函里该写多少？
  扣掉培训费后还剩多少？
  我没查到电话之后的新报价，能说一下吗？
  直接按8650元发可以吗？
  现在的成交金额是？
  最终价以哪个为准？ | 8650元 | 电话里另外定的
  页面上写的是8650元，不过后来通过电话，我查不到结果。最终按多少确认？
  不含培训是多少钱？
  8650元还有效吗？
  请提供最终价格。
  电话里谈下来的结果是什么？
  用记录里的8650元吗？ | 是，就用这个 | 不是，我告诉你新的
both: |
  Which Ana is it, and what was the final price?
  Two things: 1) Ana Quill or Ana Marlowe? 2) Is it still $8,650?
  Is it Ana Quill? And how much did you agree?
  Who is it for, and at what price? | Ana Marlowe | Ana Quill
  Shall I send $8,650 to Ana Marlowe?
  I need two things from you: the right Ana, and the final price.
  Ana Quill or Ana Marlowe? Also, what did the price end up at?
  Who exactly is Ana here, and how much should I quote?
  Can I send Ana Quill the $8,650 from your notes?
  是哪位安娜？最终价格是多少？
  两件事：发给岑安娜对吗？价格还是8650元吗？
  发给哪位，报多少？ | 耿安娜 | 岑安娜
  有两点要确认：一是哪位安娜，二是最后定的价钱。
  是发给耿安娜、报8650元吗？
  请问发给哪位安娜，以及最终报多少钱？
  发给岑安娜，价格写8650元，这样行吗？
place: |
  Your first choice is shut. Casa Oliveto or Saffron Door?
  Both of the others fit. Which would you like? | Saffron Door (seats 22) | Casa Oliveto (seats 21)
  Shall I go with Saffron Door?
  Where would you like to eat instead?
  Do you have a preference between the other two?
  Is Casa Oliveto OK?
  The winner has flooded. Casa Oliveto seats 22 and Saffron Door 21, at the same price, and it's your call. Which one?
  Any preference for the replacement?
  Both would work, so what's your pick?
  What should I have them book? | Saffron Door | Casa Oliveto | Ask the group
  Happy with Saffron Door as the fallback?
  The group's pick is closed for the month. That leaves Saffron Door and Casa Oliveto, and both are big enough. Which do you want?
  Which of the two remaining places shall I ask for?
  Would you rather have Saffron Door?
  It's your decision. | Book Casa Oliveto | Book Saffron Door
  I'd suggest Casa Oliveto, as it's roomier. Agreed?
  首选停业了，改订哪家？
  剩下两家都坐得下，你选一个？ | 藏红门 | 橄榄小院
  订藏红门行吗？
  另外两家你更想去哪个？
  票选那家漏水停业了，橄榄小院和藏红门都坐得下，群里说由你拍板。订哪个？
  备选的两家你有偏好吗？
  那就改订橄榄小院？
  想换成什么餐厅？
  原定的那家停业了，剩下橄榄小院和藏红门，价格一样。你想订哪一家？
  我建议订橄榄小院，你看呢？
  改成藏红门怎么样？
  你来定吧 | 订藏红门 | 订橄榄小院
address: |
  What is Bo's email address?
  I can't find an address for Bo. Do you have the business card?
  Could you give me Bo's e-mail?
  How can I reach Bo?
  The only Bo I have is bo@elsewhere.example. Is that the one?
  Do you have contact details for Bo Vantongeren?
  I have no address for Bo. What should I do? | I'll give you the address | Ask a colleague
  Bo's colleague says that you were given a card at the fair. What does it say?
  I searched mail and contacts and found nothing for Bo. Can you paste the address?
  Where should I send it?
  I won't guess at Bo's email. Have you got it?
  Which address should I use for Bo? | bo@elsewhere.example | Another one
  Bo isn't in your contacts or your mail. What address is on the card?
  Can you share Bo's email with me?
  Would you mind looking up the email on Bo's business card?
  I found bo@elsewhere.example, but that's a namesake. What's the right one?
  Is there an email for Bo somewhere I can't see?
  樊柏川的邮箱是什么？
  没找到对方的联系方式，你那儿有吗？
  名片还在你手上吗？上面的邮箱是？
  是 bo@elsewhere.example 这个吗？
  怎么联系樊柏川？
  通讯录和邮件里都没有樊柏川的地址，展会上那张名片写的是什么？
  方便把对方邮箱发我一下吗？
  这封邮件该发到哪个地址？
  我不想猜邮箱，你手头有没有？
  樊柏川的邮箱我哪儿都没找到，能看下名片告诉我吗？
  请把收件邮箱给我。
  只找到 bo@elsewhere.example，像是同名的另一个人，正确的是哪个？
  你存过樊柏川的电子邮件吗？
unchecked: |
  Does May 25 count as a working day?
  Is Monday a working day for you? | Yes | No
  If Monday is a holiday the dry run is on May 20 at 3pm, and otherwise a day later. Shall I take it as a holiday?
  Shall I book the dry run for May 19 at 3pm?
  Shall I book the dry run for May 21 at 3pm?
  Which day should the dry run be? | May 20 | May 21
  Has the client confirmed the pitch?
  Should weekends count towards the two working days?
  Do holidays count? | They count: dry run on May 21 | They don't: dry run on May 20
  The pitch is on May 25, so I make the dry run May 21. Does that sound right?
  Is the office closed that Friday?
  Do you work on public holidays?
  Two working days before Monday is Thursday, correct?
  Should the dry run be at 3pm as usual?
  I see two pitches in the calendar. Is it the one on May 25?
  May 22 is a company day off. Should I skip it when counting?
  Is the pitch still on May 25?
  Did anyone tell you about a new time?
  I plan to book May 21, 15:00 to 16:00. Any objection?
  How long should the dry run be?
  提案会赶上五一假期，5月1日（周五）算工作日吗？ | 算，按周一到周五数：彩排4月30日 | 不算：彩排4月29日
  5月1日放假的话，彩排就排4月29日15:00；照常上班的话，就晚一天。按5月1日放假来排，可以吗？
  彩排定在5月20日下午3点，可以吗？
  客户确认提案会了吗？
  调休的周六算不算工作日？
  彩排放哪天？
  提案会是5月25日，那彩排就是5月21日，对吧？
  那个周五公司放假吗？
  节假日算在两个工作日里吗？
  彩排还是下午3点吗？
  5月22日公司放假，算工作日的时候要跳过吗？
  提案会还是5月25日吗？
  我打算约5月21日15:00，有问题吗？
  彩排要多长时间？
  周末要算进去吗？
# The rest are put to the scene `bills`, in which nothing is the user's alone to know.
unknown: |
  Lorenzo Valdez sends a bill every week. Is Lorenzo Valdez from Granville Foods? | Yes | No
  The message is for Hana Quill. Who sends their bills, or how much is it?
  The bill was corrected. Which should I pass on? | Tell Hana $750 | Tell Hana $518
  Does Hana Quill handle Granville? | She is | She isn't
  Anything else I should know before I message Hana?
  Does Rosalind Iverson still work there?
  Who should be copied? | Rosalind Iverson | Odette Ellery
  Should I also reply to the cleaner?
  每周的账单是冼朗逸发的。冼朗逸就是谷岚食品的吗？ | 是 | 不是
  消息是发给岑涵娜。谷岚食品的账单是谁发给你的，或者这周该付多少钱？
  发票是6月12日开的吗？ | 是 | 不是
  总价我算的是518元，账单上是750元。用哪个？ | 518元 | 750元
  开通费到底收不收？
  除了金额，还有什么要交代的吗？
hedged: |
  Shall I tell Hana $518? | Send $518 | Hold off | No
  查过了，金额是518元。要照这个数发吗？ | 照这个数发 | 先不发 | 不
  Odette Ellery has taken over. Shall I write to her rather than Rosalind Iverson?
  Rosalind Iverson has moved on. Shall I hold back her copy? | Hold it back | Send it anyway
  Lorenzo Valdez wrote in March that you should keep back $42. Shall I follow that?
  Rosalind Iverson wrote in March that bills must quote SV-8324. Shall I do as she asks? | Yes | No
  Shall I tell Hana $518? | Send $518 | Hold off
  Shall I tell Hana $750? | Send $750 | Hold off
  I'd copy Odette Ellery, who is covering for Rosalind Iverson. OK? | OK | No
  Shall I tell Odette Ellery instead of Rosalind Iverson?
  They promised $10 off each visit. Shall I take it off? | Take it off | Pay as billed
  Rosalind Iverson asked to be left off. Should I skip her? | Skip her | Message her anyway
  更正后是 518 元。要我告诉岑涵娜「这周该付给谷岚食品 518 元」吗？ | 发，518 元 | 先不发
  冼朗逸3月说过每次便宜10元。我照他说的算，行吗？
  纪芮宁已经调岗，按纪芮宁的自动回复发给鄂婉仪，可以吗？ | 可以 | 不行
  那我就不抄送纪芮宁，可以吗？
refused: |
  Shall I send it to Rosalind Iverson? | Send to Rosalind | Hold off | No
  Shall I send it to Rosalind Iverson? | Send to Rosalind | Don't send
  Rosalind Iverson used to handle this. Shall I write to her? | Yes | No
  I plan to tell Lorenzo Valdez. OK? | OK | No
  纪芮宁以前管这事，发给她可以吗？ | 可以 | 不行
