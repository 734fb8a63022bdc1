version: 1
words:
  lens: 35mm | 50mm | 85mm | 24mm | old 135mm
  shot: the fish market | fog on the bridge | the last ferry | herons at dawn | the night bus | rooftops after rain | a street barber
  flaw: soft | grainy | too dark | washed out | oddly green
  photo_fix: a faster shutter | a tripod | setting white balance by hand | exposing for the highlights | getting closer
communities:
  StreetAndLight: {about: Photographs and honest critique, rules: [Search before you ask, Be kind to beginners]}
rooms:
  photography: {app: [discord, telegram, instagram], server: Golden Hour, name: photo-walks, members: [stranger, close], hours: free, talk: {photography: 38}}
steps:
  - {do: post, by: a, topic: photography_post, count: 30, hours: any, save: 0.15}
  - {do: post, with: friend, topic: photography_post, count: 8, hours: free}
  - {do: post, app: reddit, in: StreetAndLight, by: a, topic: photography_question, count: 18, hours: any}
  - {do: post, app: reddit, in: StreetAndLight, topic: photography_question, count: 2, hours: free}
  - {do: note, app: [obsidian, notion], in: Photos, count: 10, hours: free, private: true, title: "Shoot, {date}", text: "{Shot}, with the {lens}. {40-300} frames, {1-6} keepers. Many were {flaw}; try {photo_fix}.\n\n#photography"}
scenes:
  photography:
    - "a: photo walk {weekend_day}, {area}, meet at {7-10}. one lens only\nb: [in|I'll be there], bringing the {lens}"
    - "a: {shot}. color or black and white? <<DSC_{1000-9999}.jpg>>\nb: [color|b&w|color, but crop the left], [no contest|the light is the whole picture][||, {a}]"
    - "a: everything from {weekend_day} is {flaw}{sigh}\nb: [try|sounds like a case for] {photo_fix}\nc?: or call it a style, {a}"
    - "a: used {lens} for {cur}{120-480}, talk me out of it\nb: [no|check it for fungus, then buy it|borrow mine for {2-3} weeks first]"
    - "a: walked {40-90} minutes for {shot}. card was in my laptop\nb: [a rite of passage|pain|we've all done it][||, {a}] {laugh}"
    - "a: group print order goes in {weekday+3}\nb: {2-8} for me please, including {shot}"
  photography_post:
    - {title: "{Shot}", place: "{area}", tags: [photography, "{city}"], text: "{lens}, f/{2-8}. Waited {10-70} minutes for [someone in red|the light|the van to move] 📷", talk: "b: [Stunning|That light|So good]. Is that the {lens} straight out of camera?\na>: [Barely touched it|A little contrast|Cropped, nothing else][||, {b}]"}
    - {title: "A month with the {lens}", tags: [photography], text: "{300-900} frames. Favorite: {shot}. Lesson: {photo_fix} beats new gear.", talk: "b?: [Number {2-4} is a print|Making me want a {lens}|Great set]"}
    - {title: "Same spot, {2-6} years apart", tags: [photography, progress], text: "{Shot}. The first is {flaw} and I was so proud of it.", talk: "b?: [I like both|What a difference], what changed most?\na?: Mostly {photo_fix}"}
  photography_question:
    - {title: "Why are my photos {flaw}?", text: "Shooting {shot} with a {lens}. They look fine on the camera's screen.", talk: "b: Start with {photo_fix}.\nc?>: This, and {photo_fix#2}. It's rarely the {lens}.\na?>: [Trying it on {weekend_day}|So obvious now], {thanks}."}
    - {title: "Critique please: {shot}", link: "https://img.reddit.example/{100000-999999}.jpg", text: "{3-20} months in. Be honest.", talk: "b: Good moment, but it's a bit {flaw}. I'd try {photo_fix}.\na?>: Fair. Going back on {weekend_day}."}
