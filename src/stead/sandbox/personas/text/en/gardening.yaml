version: 1
words:
  crop: tomatoes | courgettes | runner beans | garlic | chillies | strawberries | kale | sweet peas
  pest: slugs | aphids | pigeons | whitefly | caterpillars | squirrels
  remedy: netting | a thick mulch | watering in the morning only | a seaweed feed | bigger pots | moving them into the sun
  symptom: yellow leaves | curling leaves | no flowers | brown spots | leggy stems
communities:
  SmallPlots: {about: "Gardens, allotments and windowsills", rules: [Search before you ask, Be kind to beginners]}
rooms:
  gardening: {app: [discord, telegram, instagram], server: Plot Twist, name: plot-neighbours, members: [stranger, close], hours: free, talk: {gardening: 38}}
steps:
  - {do: post, by: a, topic: gardening_post, count: 30, hours: any, save: 0.15}
  - {do: post, with: friend, topic: gardening_post, count: 8, hours: free}
  - {do: post, app: reddit, in: SmallPlots, by: a, topic: gardening_question, count: 18, hours: any}
  - {do: post, app: reddit, in: SmallPlots, topic: gardening_question, count: 2, hours: free}
  - {do: note, app: [obsidian, notion], in: Garden, count: 10, hours: free, private: true, title: "Garden, {date}", text: "{Crop} in bed {1-5}: {symptom}. Trying {remedy}. Signs of {pest} near the {crop#2}.\n\n#garden"}
scenes:
  gardening:
    - "a: {pest} got my {crop}. [all of them|overnight|again]\nb: [oh no|the swines|same here]. [replant and try|I'd start over with] {remedy}"
    - "a: {4-20} spare seedlings going, mostly {crop}\nb: [yes please|I'll take a few], swap you some {crop#2}?\na?: deal, by the gate on {weekend_day}"
    - "a: {symptom} on the {crop}, what do we think <<IMG_{1000-9999}.jpg>>\nb: [try|mine perked up with] {remedy}\nc?: or check underneath for {pest}"
    - "a: can anyone water for me {date+5} to {date+11}?\nb: [can do|of course], [I'll take my fee in {crop}|where's your can?]"
    - "a: compost delivery on {weekend_day}, {cur}{3-7} a bag if we order {20-50}\nb: put me down for {2-8}, {a}"
    - "a: went in for one packet of seeds, spent {small_sum}\nb?: [that's the going rate|and where will they go, {a}|rookie numbers] {laugh}"
  gardening_post:
    - {title: "This year's {crop}", tags: [garden, growyourown], text: "{3-14} plants, and the {pest} only got a few. The trick was {remedy} 🌱", talk: "b: Would {crop} work [on a balcony|in shade|in pots]?\na>: [Worth a try|Mine did], just [don't let them dry out|expect fewer|watch for {pest}]"}
    - {title: "Same corner, {4-18} months on", tags: [garden, beforeandafter], text: "From [rubble|brambles|bare concrete] to {crop} and {crop#2}. Total spend {small_sum}, mostly on compost.", talk: "b?: [What a change|Goals|Gives me hope], my {crop} [never look like that|gave up]"}
    - {title: "Garden fail of the week", tags: [garden], text: "{Crop}: {symptom}, then {pest}. Posting it because nobody shows this part.", talk: "b?: [Solidarity|Thank you for your honesty]. Next time try {remedy}"}
  gardening_question:
    - {title: "{Symptom} on my {crop}", text: "Planted {3-9} weeks ago, watered [daily|when I remember|twice a week]. Can they be saved?", talk: "b: Probably. Try {remedy} and give it {7-14} days.\nc?>: I'd look for {pest} too.\na?>: [Will do|Found some, ugh], {thanks}."}
    - {title: "Anything that really stops {pest}?", text: "I've lost {2-5} sowings of {crop}. No poisons please.", talk: "b: [Only a barrier works|Go out at dusk and look]. And sow {2-3} times what you need.\nc?>: I gave up and grow {crop#2} now."}
