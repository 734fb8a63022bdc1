version: 1
words:
  trail:
    - {name: Heron Lake, miles: "7.4", gain: "1,900", sight: the lake}
    - {name: Kettle Ridge, miles: "9.1", gain: "3,200", sight: the old fire lookout}
    - {name: Marten Falls, miles: "4.2", gain: "700", sight: the waterfall}
    - {name: Tin Cup Pass, miles: "11.5", gain: "3,600", sight: the view from the pass}
    - {name: Cedar Hollow, miles: "3.6", gain: "450", sight: the giant cedars}
    - {name: Mount Ansel, miles: "8.3", gain: "3,900", sight: the summit}
    - {name: Otter Creek, miles: "5.8", gain: "1,100", sight: the swimming hole}
    - {name: Widow's Stair, miles: "6.5", gain: "2,700", sight: the boulder field}
  hiking_gear: microspikes | trekking poles | a headlamp | gaiters | a water filter | trail runners | a rain shell
  trail_state: muddy | icy near the top | clear all the way | slushy | full of fallen trees | packed by 9
  early: 6 | 6:30 | 7 | 7:15 | 7:30 | 8
communities:
  DayHikes: {about: Trip reports and trail questions, rules: [Give the date and conditions, Leave no trace]}
rooms:
  trail_talk: {app: [discord, telegram, instagram], server: Trail Mix, name: trip-planning, members: [stranger, close], hours: free, talk: {hiking: 25}}
steps:
  - {do: post, by: a, topic: hike_post, count: 28, hours: any}
  - {do: post, with: friend, topic: hike_post, count: 8, hours: free}
  - {do: post, app: reddit, in: DayHikes, by: a, topic: hike_question, count: 18, hours: any}
  - {do: post, app: reddit, in: DayHikes, topic: hike_question, count: 2, hours: free}
  - {do: note, app: [obsidian, notion], in: Hikes, count: 8, hours: free, private: true, title: "{trail}, {date-2}", text: "{trail.miles} miles, {trail.gain} ft. The trail was {trail_state}.\n\nBest part: {trail.sight}. Next time bring {hiking_gear}.\n\n#hiking"}
scenes:
  hiking:
    - |
      a: [anyone up for|thinking about|who wants to do] {trail} on {weekend_day}? {trail.miles} miles, {trail.gain} ft
      b: [I'm in|count me in|yes!], [I can drive {2-4}|if we leave by {early}|never seen {trail.sight}]
      c?: [out this week|my knee says no|next time], [send pics|have fun|say hi to {trail.sight} for me]
      a?: {early} at the park and ride then
    - |
      a: latest report says {trail} is {trail_state}
      b: [bring|glad I bought|sounds like a day for] {hiking_gear}. [or we do {trail#2} instead|still keen though]
    - |
      a: {trail.sight} [last weekend|on {weekend_day}] <<IMG_{1000-9999}.jpg>>
      b: [wow|unreal|ok I regret sleeping in]. [is that {trail}?|how long did it take?]
      a?: {trail}, about {3-6} hours with [snack stops|a long lunch|one wrong turn]
    - |
      a: can anyone lend me {hiking_gear} for {weekend_day}?
      b: [yep|I have spares|sure], [remind me Friday|I'll bring them along|just don't judge the mud]
    - |
      a: forecast for {weekend_day} is {40-90}% rain{sigh}
      b: [{trail} is mostly in the trees|there's no bad weather, only bad jackets|brunch at {restaurant} is also a kind of hike]
    - |
      a: my legs after {trail}: [gone|filing a complaint|can't do stairs]
      b?: {trail.gain} ft will do that {laugh}
    - |
      a: do we need a parking pass for {trail}?
      b: [yes, {cur}{5-12} a day|I have the annual one|not last time], and the lot is full by {early}
  hike_post:
    - {title: "{trail} in {month}", place: "{trail}", tags: [hiking, outdoors], text: "{trail.miles} miles and {trail.gain} ft of climbing. Started at {early} and had {trail.sight} [to ourselves|in full sun|in and out of cloud]. The trail is {trail_state}, so [pack|consider] {hiking_gear} 🥾", talk: "b: Is {trail} [OK for beginners|dog friendly|doable without a car]?\na>: [I'd say so|Mostly, yes|Should be], just [start early|allow {4-6} hours|take it slow]\nc?: {Trail.sight} [😍|is on my list|never gets old]"}
    - {title: "Don't skip {trail}", place: "{trail}", tags: [hiking, weekend], text: "Everyone goes to {trail#2}, but we met only {3-12} people here all day. [Lunch at|Turned around at|Sat for an hour at] {trail.sight}. [Legs destroyed, heart full|Already want to go back|Ate my weight in {lunch} after].", talk: "b?: [Shh, keep {trail} quiet|Did {trail} last year and loved it|Saving {trail} for {month+30}]"}
    - {title: "What's in my day pack", tags: [hiking, gear], text: "After {12-60} hikes, what I really use: {hiking_gear}, {hiking_gear#2}, and more snacks than seems reasonable. What I stopped carrying: {hiking_gear#3}. Total {9-16} lb with water.", talk: "b?: [I'd never leave out|Funny, I swear by] {hiking_gear#3}"}
  hike_question:
    - {title: "{trail} or {trail#2} for a first big hike?", text: "I can do about {4-7} miles comfortably. Going on {date+8}.", talk: "b: {trail} is {trail.miles} miles with {trail.gain} ft; {trail#2} is {trail#2.miles} with {trail#2.gain}. Go by the climb, not the distance.\nc?>: And take {hiking_gear}. It was {trail_state} last week.\na>: [Really helpful|Just what I needed], {thanks}."}
    - {title: "Trip report: {trail}, {date-1}", text: "On the trail at {early}, back in {4-7} hours. Conditions: {trail_state}. {Trail.sight} was worth it.\n\nPlease pack out your orange peel.", talk: "b: Did you need {hiking_gear}?\na>: [Carried, never used|Only for the last mile|Yes, and I was glad]. [Might be different by {weekend_day}.|YMMV.]"}
