version: 1
words:
  bake: sourdough | focaccia | rye bread | milk bread | brioche | ciabatta | challah | seeded whole wheat
  bake_fault: dense and gummy | flat as a frisbee | burnt underneath | pale on top | split down one side | far too sour
  bake_fix: a longer first rise | a hotter oven | more steam | less water | stronger flour | a night in the fridge
  hydration: "{65-82}%"
communities:
  HomeBread: {about: "Loaves, good and bad", rules: [Include your recipe, Be kind to beginners]}
rooms:
  bakers: {app: [discord, telegram], server: Crumb Club, name: show-your-bakes, members: [stranger, close], hours: free, talk: {baking: 22}}
  bakers_news: {app: discord, server: Crumb Club, name: show-your-fails, members: stranger, hours: free, talk: {baking: 8}}
steps:
  - {do: post, by: a, topic: bake_post, count: 22, hours: any, save: 0.15}
  - {do: post, with: friend, topic: bake_post, count: 6, hours: free}
  - {do: post, app: reddit, in: HomeBread, by: a, topic: bake_question, count: 15, hours: any}
  - {do: note, app: [obsidian, notion], in: Baking, count: 8, hours: free, private: true, title: "{Bake}, {date}", text: "500 g flour, {hydration} water, 10 g salt. Rose for {4-9} hours.\n\nCame out {bake_fault}. Try {bake_fix}.\n\n#baking"}
scenes:
  baking:
    - |
      a: my {bake} came out {bake_fault} [again|today|for the third time] <<crumb_{10-99}.jpg>>
      b: [try|I'd go for|mine improved with] {bake_fix}. [still makes good toast|what flour are you on?]
      a?: will try {bake_fix} on {weekend_day}, {thanks}
    - |
      a: [best|first decent|today's] {bake} [yet|of the year|so far]! {hydration} hydration <<IMG_{1000-9999}.jpg>>
      b: [that crust|look at that|bakery level], {a} [😍|👏|🔥]
      c?: [what changed?|teach me|saving this]
      a?: honestly just {bake_fix}
    - |
      a: left my starter in the fridge for {3-11} weeks. dead?
      b: [they're unkillable|almost never|just sulking]. feed it [twice a day|some rye] for {2-4} days
    - |
      a: {weekend_day} bake-along: {bake} or {bake#2}?
      b: {bake#2}, [I've never made it|I have the flour already|my last {bake} was {bake_fault}]
    - |
      a: it's {10-11}pm and I've just started {bake}. [pray for me|why am I like this]
      b?: [fridge it and go to bed|see you at 3am|one of us] {laugh}
  bake_post:
    - {title: "{Bake}, attempt {3-14}", tags: [baking, bread], text: "The last one was {bake_fault}. This time: {bake_fix}, {hydration} hydration, {30-45} minutes in the oven. [Finally!|Getting there.|Half of it was gone before it cooled.] 🍞", talk: "b: [Does {bake} work with plain flour|Can I make half the amount of {bake}|Do I need a mixer for {bake}]?\na>: [I haven't tried, tell me if you do|Keep it simple and see|It's forgiving], {bake} [mostly needs time|is hard to ruin]"}
    - {title: "Lazy weekend {bake}", tags: [baking, recipe], text: "Mix at {evening} pm, fold {2-4} times, leave overnight, bake for breakfast. 500 g flour, {340-400} g water, 10 g salt. If yours is {bake_fault}, try {bake_fix}.", talk: "b?: Made this {bake} [today|twice already], [my family is obsessed|so easy|thank you!]"}
  bake_question:
    - {title: "Why is my {bake} {bake_fault}?", text: "{hydration} hydration, {3-8} hour rise, kitchen on the [cold|warm] side. This is loaf number {2-9} and I'm losing heart.", talk: "b: Nine times out of ten the answer is {bake_fix}.\nc>: [Disagree|Maybe], I'd try {bake_fix#2} first. Change one thing at a time.\na?>: Trying {bake_fix} on {weekend_day}, will report back."}
    - {title: "After {4-18} months, {bake} I'm proud of", link: "https://img.reddit.example/{100000-999999}.jpg", text: "What made the difference was {bake_fix}.", talk: "b: [Textbook|Beautiful|Saving this]. Mine is always {bake_fault}.\na?>: So was mine for the first {5-20} loaves. Keep going!"}
