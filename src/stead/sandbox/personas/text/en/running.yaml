version: 1
words:
  route: the river loop | the canal path | the reservoir | Cemetery Hill | the track | the park circuit
  race: the Harbour 10K | the Bridges Half | the Lantern Night Run | the city marathon | the Hilltop 15K
  niggle: left calf | right knee | Achilles | hip | shin
  pace: "{4-6}:{10-55}"
  distance: "{5-21}"
  workout: hill repeats | 800s | a tempo run | an easy hour | strides
communities:
  SlowRunners: {about: Running at any pace, rules: [Search before you ask, Be kind to beginners]}
rooms:
  running: {app: [discord, telegram, instagram], server: Early Birds Run Club, name: run-club, members: [stranger, close], hours: free, talk: {running: 38}}
steps:
  - {do: post, by: a, topic: running_post, count: 30, hours: any, save: 0.15}
  - {do: post, with: friend, topic: running_post, count: 8, hours: free}
  - {do: post, app: reddit, in: SlowRunners, by: a, topic: running_question, count: 18, hours: any}
  - {do: post, app: reddit, in: SlowRunners, topic: running_question, count: 2, hours: free}
  - {do: note, app: [obsidian, notion], in: Running, count: 10, hours: free, private: true, title: "Run, {date}", text: "{distance} km at {pace}, {route}. {Niggle} [fine|a bit tight|sore after]. Next: {workout}.\n\n#running"}
scenes:
  running:
    - "a: {distance}k on {weekend_day}, {route}, about {pace} pace. [anyone?|all welcome]\nb: [in|I'll do the first half|only if there's coffee after][||, {a}]\nc?: [resting my {niggle}|away, sadly|see you at {7-9}]"
    - "a: my {niggle} has been [grumbling|tight|sore] since {weekday-3}\nb: [take {3-7} days off|see a physio|swap {workout} for a swim], [it's not worth it|ask me how I know]"
    - "a: entries for {race} open {date+4}\nb: [alarm set|I swore never again, so yes|is it still {cur}{25-70}?]"
    - "a: PB at {route}!! {pace} per km\nb: [flying|huge|get in][||, {a}] 🔥\nc?: so {workout} can actually work"
    - "a: plan says {workout}, sofa says {show}\nb: [shoes on|just do {10-20} minutes|the sofa makes good points][||, {a}]"
    - "a: {600-990} km on these shoes. time?\nb: [long past time|if your {niggle} is asking, yes|last year's model is {percent} off right now]"
  running_post:
    - {title: "{distance} km before breakfast", place: "{route}", tags: [running], text: "{Route} at {pace} pace. [Legs said no, did it anyway|Had it all to myself|Rained the whole way] 🏃", talk: "b?: [That's my sprint pace|Nice one|Love {route}], [well done|what are you training for?]"}
    - {title: "Finished {race}", tags: [running, raceday], text: "{10-18} weeks of training and one dodgy {niggle}. Went out too fast, [paid for it|somehow held on|cried at the finish].", talk: "b: Congrats! [Would you do {race} again|How was the course|What's next]?\na>: [Ask me when I can do stairs|Hillier than the map says|Eyeing {race#2}][||, {b}]"}
    - {title: "What made me faster", tags: [running, training], text: "Running slower on {3-5} days a week, and {workout} on one. That's all. Took {4-9} months.", talk: "b?: [Needed to hear this|Boring and true], starting {workout} on {weekday+2}"}
  running_question:
    - {title: "{6-12} weeks to {race}. Enough?", text: "Longest run so far is {distance} km, at about {pace}. I just want to finish.", talk: "b: [Plenty|Should be]. Add a little each week and don't race {workout}.\nc?>: And nothing new on the day. My {niggle} still remembers.\na?>: [Signing up|That's reassuring], {thanks}."}
    - {title: "{Niggle} hurts after {3-9} km", text: "Fine when walking. It started when I added {workout}.", talk: "b: Drop {workout} for two weeks, and see a physio if it's still there.\na?>: [Booked for {date+4}|Not what I wanted to hear, but OK]."}
