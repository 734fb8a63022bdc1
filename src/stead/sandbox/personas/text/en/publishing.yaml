version: 1
words:
  deliverable: the autumn catalogue | the jacket copy | the second proofs | the reader's report | the publicity plan | the index | the rights guide | the print schedule
  tool: Titlebase | the proofing portal | Typeflow | the submissions inbox | Royaltrack | the image library
  problem: wrong page numbers in the index | a late manuscript | muddy cover colours | missing photo permissions | stock running out | broken ebook formatting
  cause: a late reflow | the wrong file going to the printer | an author's last-minute rewrite | a paper shortage | an old template | an unanswered rights query
  metric: pre-order volume | the returns rate | backlist revenue | review coverage | audio revenue
  subject: audiobooks | the poetry list | translation rights | the book fair | school editions | paperback pricing | the debut prize
  chore: read the new submissions | collate the proof corrections | brief the cover designer | chase the blurbs | clear the epigraph permission | update the metadata | write to the agent
  manuscript: The Tide Clerk | Small Hours | A Field Guide to Leaving | Winter Pears | The Lodger's Atlas | Mothlight | Eleven Bridges
crowds:
  - {count: 7, team: Editorial, titles: Editor | Editorial Assistant | Managing Editor}
  - {count: 11, team: Production, titles: Production Controller | Designer | Typesetter}
  - {count: 13, team: Publicity, titles: Publicist | Sales Representative | Rights Executive}
rooms:
  trade: {app: [slack, lark], name: books, about: Titles in progress, members: [Production, Publicity, team], talk: {trade: 58}}
  trade_other: {app: [slack, lark], name: books-print, members: Production, hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: {manuscript} came in at {110-190},000 words. contract says 90
      b: [oh good|is any of it cuttable?|that's {3-6} more sections of paper]{sigh}
      a?: the maddening thing is it's [wonderful|all good|the best thing they've written]
    - |
      a: cover options for {manuscript}, vote please <<covers_v{2-7}.pdf>>
      b: [the green one|number {1-4}|the one without the boat], [reads best as a thumbnail|by a mile]
      c?: the author [likes none of them|has a niece who paints|wants their name bigger]
    - |
      a: finished copies of {manuscript} are here 📚
      b: [they smell amazing|gorgeous|nobody look for typos][||, {a}]
      c?: page {12-280}. I'm so sorry
    - |
      a: reprint {manuscript}? {150-900} left and selling {40-160} a week
      b: yes, {2-5},000. printer needs {3-5} weeks
    - |
      a: agent wants best offers on {manuscript} by {weekday+2} noon. {2-6} houses in
      b: we can go to {sum}. [not a cent more|write them a love letter too]
    - |
      a: house style check: [email or e-mail|OK or okay|numerals from 10 or from 100]?
      b: [the first|the second], but the author of {manuscript} [has views|stets everything|uses both]
    - |
      a: [lovely|rave|mixed but quotable] review of {manuscript} today https://review.example/{1000-9999}
      b?: "[quietly devastating|a small marvel|hard to put down]" is going on the paperback, {a}
  newsletter:
    - {sender: "Trade Shelf <news@tradeshelf.example>", title: "Deals of the week, and {subject}", text: "{4-15} deals, two moves and a long read on {subject}.\n\nhttps://tradeshelf.example/{1000-9999}"}
    - {sender: "Titlebase <reports@titlebase.example>", title: "Weekly sales: {manuscript}", text: "{manuscript} sold {60-900} copies last week, and {manuscript#2} sold {20-400}."}
