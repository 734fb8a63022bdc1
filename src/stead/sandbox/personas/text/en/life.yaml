# Home, family, friends and eating out. A persona gives its own `area` and `city`.
version: 1
words:
  city: Seattle
  area: Ballard | Fremont | Capitol Hill | Beacon Hill | Georgetown | Green Lake
  restaurant:
    - {name: Little Juniper, dish: mushroom dumplings, food: Sichuan, area: the east side, street: 14 Orchard Row}
    - {name: Casa Pomelo, dish: fish tacos, food: Mexican, area: the canal quarter, street: 220 Canal Walk}
    - {name: Noodle Theory, dish: spicy miso ramen, food: Japanese, area: the warehouse district, street: 8 Foundry Lane}
    - {name: The Salt Shed, dish: clam chowder, food: seafood, area: the waterfront, street: 3 Old Pier Road}
    - {name: Tamarind House, dish: lamb biryani, food: Indian, area: the old town, street: 71 Mercer Yard}
    - {name: Osteria Nove, dish: cacio e pepe, food: Italian, area: the market district, street: 9 Vine Passage}
    - {name: Auntie Bo's, dish: crispy pork rice, food: Cantonese, area: Chinatown, street: 156 Lantern Street}
    - {name: Fig & Ember, dish: charred eggplant, food: Lebanese, area: the north end, street: 42 Kiln Road}
    - {name: Seoul Kitchen Table, dish: kimchi pancake, food: Korean, area: the university district, street: 605 College Walk}
    - {name: Blue Teff, dish: veggie platter, food: Ethiopian, area: the south side, street: 88 Depot Street}
  show: The Night Ferry | Glasshouse | Second Helpings | Cold Harbour | The Understudy | Low Orbit | Parish Line
  book: The Salt Orchard | A Year of Small Rooms | Northbound | The Cartographer's Daughter | How Rivers Think | Nine Lanterns
  dinner: lasagna | lentil soup | roast chicken | fried rice | chili | risotto | fish pie | dal | enchiladas
  gift: a good chef's knife | concert tickets | a photo book | wool socks | a bird feeder | a pottery class | a record
  appliance: dishwasher | washing machine | boiler | fridge | router | oven
  getaway: the coast | the lakes | the islands | wine country | the mountains | that cabin we saw
  evening: 6 | 6:30 | 7 | 7:15 | 7:30 | 8
  minutes: 10 | 15 | 20 | 30
  weekend_day: Saturday | Sunday
  laugh: lol | haha | lmao | 😂 | hahaha | 💀 | omg | stoppp
  love: ["", " ❤️", " xx", " 🥰", " 😘", "!"]
  purchase: a desk lamp | rain jacket | coffee filters | a phone case | two paperbacks | bike lights | a cast iron pan | pillowcases
  order: "{100-999}-{10000-99999}"
  verdict: Would go back tomorrow | Worth the wait | Not cheap, but worth it | Good, not life-changing | My new regular

crowds:
  - {count: 3, relation: friend, circles: close}
  - {count: 7, relation: friend, circles: old_friends}
  - {count: 45, relation: stranger}

rooms:
  family: {app: [telegram, instagram, discord], name: Family 🏡, members: family, hours: free, talk: {family: 55}}
  friends: {app: [telegram, discord, instagram], name: Dinner club, server: The usual suspects, members: close, hours: free, talk: {friends: 58}}
  old_friends: {app: [discord, telegram, instagram], name: catch-up, server: The usual suspects, members: [old_friends, close], hours: free, talk: {friends: 28}}
  old_trip: {app: telegram, name: Dinner club (old), members: close, hours: free, archived: -110, talk: {friends: 5}}
  surprise: {app: [discord, telegram], name: mods-only, server: The usual suspects, members: old_friends, hidden: true, private: true, hours: free, talk: {friends: 4}}

communities:
  EatLocal: {about: Where to eat and what to order, rules: [Name the place, No self-promotion]}
  HomeFixes: {about: Repairs for people with one screwdriver, rules: [Say what you have tried, No gas or mains work]}
  SupperClubInsiders: {about: Members only, access: private}

steps:
  - {do: direct, app: [telegram, instagram, discord], with: close, topic: friend, count: 65, hours: free}
  - {do: direct, app: instagram, with: friend, topic: friend, count: 12, hours: free}
  - {do: direct, app: discord, with: old_friends, topic: friend, count: 8, hours: free}
  - {do: direct, app: [telegram, instagram, discord], with: family, topic: relative, count: 32, hours: free}
  - {do: mail, with: [family, friend], topic: letter, count: 15, hours: free}
  - {do: mail, topic: receipt, count: 45, hours: any, in: Receipts}
  - {do: mail, topic: home_notice, count: 38, hours: any}
  - {do: mail, topic: spam, count: 12, hours: any, in: Junk, unread: true}
  - {do: post, by: a, topic: restaurant, count: 55, hours: any, save: 0.25}
  - {do: post, app: instagram, by: a, with: friend, topic: moment, count: 50, hours: any}
  - {do: post, app: [instagram, xiaohongshu], with: friend, topic: moment, count: 9, hours: free}
  - {do: post, app: reddit, in: EatLocal, by: a, topic: ask_food, count: 12, hours: any}
  - {do: post, app: reddit, in: HomeFixes, by: a, topic: ask_home, count: 12, hours: any}
  - {do: post, app: reddit, in: SupperClubInsiders, by: a, hidden: true, topic: ask_food, count: 2, hours: any}
  - {do: event, app: google-calendar, with: close, topic: plans, count: 16, hours: free, minutes: 120, guests: 2, in: Personal}
  - {do: event, topic: appointment, count: 6, minutes: 45, private: true}
  - {do: note, app: [obsidian, notion], topic: home_note, count: 16, hours: free, in: Home, private: true}

stories:
  # Needs the part companion, and the words destination, lodging, booking and cost.
  trip:
    - {do: direct, app: [telegram, instagram, discord], day: 0, hours: free, with: companion, talk: "a: ok let's really do it. {destination}, {date+52} to {date+55}?\nme: yes. I'll find somewhere to stay\na: nothing with bunk beds please"}
    - {do: mail, day: 2, hours: any, in: Travel, sender: "Stays <bookings@stays.example>", title: "Booking {booking}: {lodging}", text: "You're going to {destination}.\n\n{lodging}, 2 guests\nCheck in: {date+52}, from 3 pm\nCheck out: {date+55}, by 11 am\nTotal paid: {cost}\n\nFree cancellation until {date+45}. <<Booking {booking}.pdf>>"}
    - {do: direct, app: [telegram, instagram, discord], day: 3, hours: free, with: companion, talk: "me: booked {lodging}! {cost} for the three nights, so half each\na: amazing, I'll pay you back after payday"}
    - {do: event, day: 52, days: 4, hours: free, title: "{destination} with {companion}", place: "{lodging}", text: "Booking {booking}"}
    - {do: note, app: [obsidian, notion], day: 5, hours: free, private: true, in: Home, title: "{destination} trip", text: "{date+52} to {date+55}, with {companion}. {lodging}, booking {booking}. Check-in from 3 pm.\n\n- [x] book somewhere\n- [ ] get half of {cost} from {companion}\n- [ ] find one good dinner\n\n#travel"}
    - {do: mail, day: 19, hours: any, in: Travel, sender: "Stays <bookings@stays.example>", title: "A change to booking {booking}", text: "{lodging} has changed its check-in time. On {date+52} you can arrive from 5 pm, not 3 pm. Nothing else has changed."}

scenes:
  family:
    - |
      a: who has the [big cooler|folding chairs|good scissors|spare key]? [it's not here|I've looked everywhere]
      me: [not me|might be me|I gave it back in {month-50}], [ask {b}|I'll check tonight]
      b?: ...it's in my [car|garage|hall closet]{sigh}
    - |
      me: made {dinner} the way you do it and it's [not the same|nearly right|actually good] <<IMG_{1000-9999}.jpg>>
      a: [more butter|looks perfect to me|you rushed the onions][||, {me}]{love}
    - |
      a: is this real? "[Your parcel is on hold|Your account is locked|You have an unpaid toll], pay {cur}{2-9}.99"
      me: [no!! don't click it|scam, delete it|100% a scam]. [glad you asked|block the number][||, {a}]
    - |
      a: wordle in {2-3} today [😎|, just saying]
      b: {4-6}. [I don't want to talk about it|that's barely a word|you definitely cheated, {a}]
    - |
      a: what's the [streaming|wifi|photo album] password again
      me: [not typing it here|same as the last {3-9} times you asked], [I'll call you|it's on the fridge]{love}
    - |
      a: who's [coming|around|free] for [lunch|dinner] on {weekend_day}? I'm making {dinner}
      me: [me|I'll be there|count me in]! [should I bring anything?|I can bring dessert|might be {minutes} min late]
      b?: [only if there's|I was promised|save me some] {dinner}{love}
    - |
      a: [look what I found|found this in a drawer|throwback] <<IMG_{1000-9999}.jpg>>
      me: {laugh} [the haircuts|why am I dressed like that|delete this immediately]
      b?: [that was the summer at {getaway}|you were about {6-12}|framing it]
    - |
      a: the {appliance} is [making that noise again|leaking|dead]
      b: [have you tried unplugging it|it IS {9-19} years old|don't touch it, I'll look on {weekend_day}]
      a?: [it stopped when I glared at it|repair guy wants {small_sum} just to come out|too late]
    - |
      me: should we [all go to|do a long weekend at|finally book] {getaway} this year?
      a: [yes!!|I'm in|depends on dates]. [not before {month+60} though|who's driving?|somewhere with a real kitchen please]
    - |
      a: [landed|home safe|made it]{love} [only {20-90} min late|traffic was awful|bag did not]
      me: [good|glad to hear it|phew], [get some sleep|call tomorrow?|welcome back][||, {a}]
    - |
      a: does anyone [have|remember] the {dinner} recipe?
      me: [it's mostly guesswork|I have a photo of the card somewhere|I think so]. [{35-60} min, and more garlic than it says|low heat, don't rush it|will send tonight]
    - |
      a: video call {weekend_day} at {evening}?
      me: {okay}{love}
      b?: [I'll join from the car|can we do {evening#2}|someone remind me on {weekend_day}]
    - |
      a: [checkup|dentist|eye test] went fine, [back in {3-12} months|nothing to report|apparently I should floss]
      me?: [great news|oh good|that's a relief][||, {a}]{love}
  relative:
    - |
      a: [any ideas|what do we get] for the [birthday|anniversary] present? budget maybe {small_sum}
      me: [what about|I was thinking] {gift}? [we could split it|I can order it tonight]
      a?: [better than my idea|perfect|ooh yes], I had {gift#2}
    - |
      me: [sorry I missed your call|saw you rang], [was on the bus|phone was on silent|was cooking {dinner}]. all ok?
      a: [all fine|yes yes|nothing urgent], [just wanted to chat|it was about {weekend_day}|pocket dial {laugh}]
    - |
      a: can I borrow your [drill|big suitcase|air mattress|car] on {weekend_day}?
      me: [sure|of course|you still have my ladder, but ok]. come by [after|around] {9-11}
    - |
      a: how's work? you sounded [tired|stressed|busy] on {weekend_day}
      me: [a lot going on with|better now that I'm done with|ask me after] {deliverable}. [I'm fine though|how are you?|nothing a weekend won't fix]
    - |
      me: sent you {small_sum} for [the tickets|groceries|my half]
      a: [got it|that's too much|received], {thanks}{love}
  parent_zh:
    - |
      a: [吃饭了吗|今天忙不忙|下班了没]？[别老吃外卖|记得多穿点|早点睡]
      me: [吃了，自己做的|刚到家|还行，就是 meeting 有点多]，[你呢|妈你放心|周末给你打电话]
    - |
      me: 妈，[红烧肉|番茄牛腩|排骨汤]要炖多久？
      a: 小火{40-90}分钟，[盐最后放|别放太多水|先焯一下水]
      me?: [好嘞|收到|做好了拍给你看]
    - |
      a: 给你寄了点[茶叶|香菇|红枣]，大概{3-6}天到
      me: [谢谢妈|上次的还没吃完呢|太好了]{love}
    - |
      a: 院子里的[月季|茉莉|兰花]开了 <<IMG_{1000-9999}.jpg>>
      me: [真好看|比去年开得好|下次回去给我剪几枝]{love}
    - |
      a: 手机又提示要[更新|输密码|清理空间]，要不要点？
      me: [先别点|截个图给我看看]，我{7-9}点跟你视频
  parent_es:
    - |
      a: ¿[Ya comiste|Cómo va el trabajo|Todo bien por allá]? [Hace días que no llamas|Aquí no para de llover|Te mando un abrazo]
      me: [Todo bien|Sí, tranquila|Con mucho trabajo], [te llamo el domingo|¿y tú cómo estás?|luego te cuento]{love}
    - |
      me: ¿Cuánto tiempo dejo [los frijoles|el caldo|el arroz]?
      a: Unos {20-50} minutos, [a fuego lento|y no lo destapes|la sal al final]
    - |
      a: Mira cómo están [las rosas|los limones|los tomates] <<IMG_{1000-9999}.jpg>>
      me: [¡Qué bonitos colores!|Guárdame unos cuantos|Mejor que el año pasado]{love}
    - |
      a: ¿Ya compraste el boleto? Tu tía pregunta cuándo vienes
      me: [Todavía no|Casi], [están carísimos|lo veo esta semana|espero que bajen de {300-600}]
  friends:
    - |
      a: quiz night {weekday+3}? we need someone who knows [sport|geography|anything after 2010]
      b: [I know {2-5} capitals|in, but only for the fries|we came last by {6-20} points, remember]
      c?: team name ideas: "[Quiz Team Aguilera|Les Quizerables|Here for the {lunch}]"
    - |
      a: my [neighbor|upstairs neighbor|landlord] has taken up [the trumpet|tap dancing|drilling]. it's {7-8}am, every day
      b: [move|start a band|thoughts and prayers][||, {a}] {laugh}
    - |
      a: settle this: is {dinner} a [breakfast|summer|date] food
      b: [obviously|absolutely not|anything is if you believe], [next question|who's asking|I've done it]
      c?: {12-60} unread messages and it's about {dinner}
    - |
      a: moving on {date+12}. [pizza for anyone who lifts|I have {20-45} boxes and no shame]
      b: [I'm there|my back and I will attend|I can do the morning], [is there an elevator?|do you still have that sofa?]
    - |
      a: dinner [this week|{weekend_day}|soon]? I [keep hearing about|want to try|am craving] {restaurant}
      b: [yes|YES|down]. [I've been thinking about the {restaurant.dish} for weeks|{evening}?|do they take bookings]
      c?: [can't do before {evening#2}|I'm broke but I'm coming|is that the {restaurant.food} one?]
      a?: booked for {3-6} at {evening}, {restaurant.street}
    - |
      a: ok who's caught up on {show}
      b: [DON'T|not me, shh|me and I have THOUGHTS], [I'm {2-4} episodes behind|that ending|I knew it was the sister]
      c?: I only watch {show#2} and I'm at peace
    - |
      a: [I GOT THE JOB|we got the apartment|I passed!!|it's official, I quit]
      b: [WHAT|no wayyy|let's gooo] [congrats|so proud of you|knew it][||, {a}] 🎉
      c?: drinks {weekend_day}, [no excuses|you're buying|I'll find a place]
    - |
      a: last night came to {cur}{24-58} each, [pay me whenever|no rush|tip included]
      b: [sent 💸|sent ✅|paid!] [that {restaurant.dish} though|worth it|thanks for organizing, {a}]
    - |
      a: [hear me out|crazy idea|proposal]: {getaway}, {month+50}, {2-4} nights
      b: [I'm listening|say less|we say this every year]
      c?: [found a place for {small_sum} a night|this one has a sauna] https://stays.example/{10000-99999}
    - |
      a: [can anyone|who can] [feed the cat|water my plants|take in a parcel] {date+6} to {date+9}?
      b: [I can|me, I'm close by|sure], [drop the key off whenever|payment in {treat} please|remind me on {weekday+5}]
    - |
      a: book club: are we still doing {book}? I'm on page {9-70}{sigh}
      b: [I haven't bought it yet|finished it, cried on the bus|I switched to {book#2}, sorry]
    - |
      a: running late, [order me the {restaurant.dish}|{minutes} min|the bus just drove past me]
      b: [classic|shocking|we told you {evening} because we knew][||, {a}] {laugh}
    - |
      a: I made {dinner} for {6-10} by accident. [come over|who's hungry|bring containers]
      b?: [how is that an accident|omw|you had me at {dinner}] {laugh}
    - |
      a: selling my [bike|desk|armchair|old monitor], {small_sum} or [a nice dinner|best offer] <<IMG_{1000-9999}.jpg>>
      b?: [dibs|my neighbor might want it|end of an era], [can I see it {weekend_day}?|will it fit in a small car?]
  friend:
    - |
      a: I'm in {area} with [half an hour|an hour|45 min] to kill. [you home?|where's good for coffee?]
      me: [just left, nooo. try the place with the green door|come by! I have {treat}|out until {evening}, but the bakery there does good coffee]
    - |
      me: [home safe?|did you get back ok?] that was [so fun|just what I needed|too much {lunch}]
      a: [yep|just in|only missed one bus], [same time next month?|my face hurts from laughing|next one's on me]{love}
    - |
      a: do you know a good [dentist|plumber|accountant|bike shop]?
      me: [mine's in {area}|there's one in {area} I like], [I'll dig out the number|not cheap but honest|book early though]
    - |
      me: started {show}. you were right
      a: [I'm always right|FINALLY|told you], [wait until episode {4-8}|text me when you get to the boat|don't look anything up]
    - |
      a: I have to cancel {weekend_day}, [I'm so sorry|don't hate me]. [work thing|I've got a cold|family in town]
      me: [boo, but ok|no worries at all|secretly relieved, I'm wiped]. [the one after?|dinner on {weekday+5} instead?]
    - |
      a: [this is so you|made me think of you|us] https://clips.example/{100000-999999}
      me: {laugh} [I feel attacked|rude but accurate|I've watched it {3-9} times]
    - |
      me: [free|around|doing anything] on {weekend_day}? [coffee|a walk|brunch] in {area}?
      a: [yes!|after {10-12}, yes|ugh I can't], [it's been ages|I have so much to tell you|next weekend is wide open too]
      me?: [great|perfect|ok], [I'll text you|talk soon]{love}
    - |
      a: what was that {restaurant.food} place you [liked|told me about|posted]?
      me: {restaurant}! {restaurant.street}. [get|don't skip] the {restaurant.dish}
    - |
      a: [rough day|today was a lot|I may scream]. [call later?|tell me something nice]
      me: [oh no|ugh, I'm sorry|I'm here]. [I'm free after {evening}|come over, I have {dinner}|want to vent or want advice?]
      a?: [you're the best|vent, definitely|ok that helps already]{love}
    - |
      me: I still have your copy of {book} btw
      a: [keep it|I wondered where that went|no rush], [I have your umbrella|did you like it?|swap you for {book#2}]
    - |
      a: [honest opinion|be brutal|yes or no]: {purchase} for {cur}{15-60}? <<Screenshot_{1000-9999}.png>>
      me: [do it|you already have two|wait for the sale|tbh no][||, {a}]{sigh}
    - |
      me: how did [the interview|the date|the move|the appointment] go??
      a: [better than expected|long story|no idea honestly], [I'll know by {weekday+3}|tell you over {lunch}|I talked way too much]
    - |
      a: spare ticket for [a gig|the game|a comedy night] on {date+9}, {cur}{18-60}. want it?
      me: [ooh yes|let me check and tell you tomorrow|I wish, I'm busy that night], {thanks} for [asking|thinking of me]
  letter:
    - title: "[Photos|Pictures] from {getaway}"
      talk: |
        a: I finally went through them all. There are {60-300}, and you're blinking in most. The good ones are here: https://photos.example/s/{10000-99999}
        me: These are lovely. Could you send the one from the last evening at full size? I want to print it.
    - title: "Visiting in {month+45}?"
      talk: |
        a: I might be in {city} from {date+45} for {3-6} nights. Is your sofa still taking bookings? Say if it's a bad time.
        me: It's yours. Send me your arrival time when you have it, and I'll take you to {restaurant}.
        a?: Booked! I get in at about {evening} in the evening.
    - title: "That {dinner} recipe"
      talk: |
        me: You promised me this weeks ago and I haven't forgotten.
        a: Scanned from the original, stains and all. Ignore the oven time; it needs {10-25} minutes more. <<recipe.pdf>>
    - title: "[Long overdue|News from here|Hello from afar]"
      talk: |
        a: I'm sorry it's been so long. I kept waiting for a free evening to write properly, and there turns out to be no such thing.

          The big news is that we've moved. It's smaller, the {appliance} came broken, and I love it. There's a bakery downstairs, which is ruinous. Work is much the same, except that I now have {2-6} people asking me what to do, and I keep looking behind me for whoever they mean.

          I read {book} on your advice and was useless for two days afterwards. I've also started swimming again, slowly, in the lane with the retirees, who overtake me while chatting.

          How are you? Still at {org}? Tell me everything, and let's really do {getaway} this year.
        me?: What a treat to get a real letter. Yes, still at {org}, and mostly enjoying it. Send me the new address and I'll answer properly, on paper.
  receipt:
    - {sender: "Parcelbox <orders@parcelbox.example>", title: "Order {order} has shipped", text: "Your order ({purchase}) is on its way and should arrive on {date+3}.\n\nTotal: {small_sum}\nTrack it: https://parcelbox.example/t/{order}"}
    - {sender: "City Power <billing@citypower.example>", title: "Your bill: {small_sum}", text: "Your bill is {small_sum}, for {140-420} kWh. We'll take payment on {date+14}. <<bill-{iso}.pdf>>"}
    - {sender: "Tablefinder <bookings@tablefinder.example>", title: "Confirmed: {restaurant}", text: "Table for {2-6} at {restaurant}, {restaurant.street}, on {date+4} at {evening} pm.\n\nReference {order}. We hold tables for 15 minutes."}
    - {sender: "Hopper Rides <receipts@hopperrides.example>", title: "Your {weekday} ride", text: "{area} to {area#2}, {9-34} minutes. Total {cur}{11-38}.{10-99}, charged to the card ending 4417."}
  home_notice:
    - {sender: "{city} Library <notices@library.example>", title: "Ready to collect: {book}", text: "{book} is waiting at the {area} branch until {date+7}. You also have {1-3} on loan."}
    - {sender: "Building Management <office@homes.example>", title: "[Water off|Window cleaning|Alarm test] on {date+5}", text: "Contractors will be in the building on {date+5} from {8-10} am for about {2-4} hours. You don't need to be home."}
    - {sender: "Streamly <hello@streamly.example>", title: "New episodes of {show}", text: "Season {2-5} of {show} is here. Because you watched it, you may like {show#2}."}
    - {sender: "Northbank <alerts@northbank.example>", title: "Your statement is ready", text: "Your statement to {date-1} is ready in the app. It lists {31-88} transactions. We will never ask for your PIN."}
    - {sender: "Parcelbox <deals@parcelbox.example>", title: "{percent} off, until {weekday+2}", text: "Still thinking about it? In your basket: {purchase}.\n\nUnsubscribe: https://parcelbox.example/u/{1000-9999}"}
  spam:
    - {sender: "Parcel Dept <track@parce1box.example>", title: "Delivery FAILED - action required", text: "Dear customer, you're package is on hold. Pay {cur}{1-3}.99 within 24 hours at https://parce1box.example/pay/{1000-9999}"}
    - {sender: "Rewards <win@prizes.example>", title: "Congratulations!!! You are selected", text: "You have been chosen to receive {gift}. Only {2-9} left, claim NOW."}
  restaurant:
    - title: "{restaurant}: [go hungry|worth it?|my review|a gem]"
      place: "{restaurant}, {restaurant.street}"
      text: "[Finally tried|Third visit to|Stumbled into] {restaurant}. Order the {restaurant.dish}, [trust me|and then order it again|it's what every table gets]. About {cur}{18-55} a head, and we waited {10-50} min on a {weekday-1}. {verdict}.\n📍 {restaurant.street}"
      tags: [restaurant, "{restaurant.food}", "{city}"]
      talk: |
        b: [Does {restaurant} take reservations|Is {restaurant} OK with kids|Any good for a group of {5-9}]?
        a>: [Yes, but call ahead|I'd go before {evening}|Should be fine on a weeknight], [it's tiny|it fills up fast|they were really nice about it]
        c?: The {restaurant.dish} [lives in my head rent free|was a bit salty when I went|is the best in {city}]
    - title: "[Best|Cozy|Underrated] {restaurant.food} restaurant"
      place: "{restaurant}, {restaurant.street}"
      text: "[Gatekeeping is over|You asked, so here it is|Date night sorted]: {restaurant}, {restaurant.street}.\n✅ {restaurant.dish}\n✅ [friendly staff|big portions|quiet enough to talk]\n❌ [no parking|only {6-12} tables|slow on weekends]\n{7-9}.{0-9}/10"
      tags: [restaurant, foodie, "{city}"]
      talk: |
        b?: [Saved|Adding to the list|Going this {weekend_day}]! [How does it compare to|Have you tried] {restaurant#2}?
        c?: [Been going for years|Went because of this post|Shh], [please don't make {restaurant} famous|the {restaurant.dish} delivered]
    - title: "What {cur}{25-40} gets you: {restaurant.food}"
      place: "{restaurant}, {restaurant.street}"
      text: "Solo lunch at {restaurant} 🍽️ Had the {restaurant.dish}, a side and a drink, and [took half home|needed a nap|was out in {25-45} minutes]. [Sit at the counter if you can|Ask for the chili oil|Go before noon]. {verdict}."
      tags: [restaurant, lunch]
      talk: "b?: [Prices went up since I was at|I walk past this every day, had no idea about|My parents love] {restaurant}"
  moment:
    - {title: "{weekend_day} in {area}", text: "[No plans, best plans|Walked {9-22},000 steps for one pastry|Golden hour did all the work|Went out for milk, came back with {purchase}|Found a bench and read {book} until it got cold]. [Then {lunch}|Home by {evening}|Ended up at {restaurant}] [☀️|🍂|✨]", place: "{area}", tags: [weekend], talk: "b: [gorgeous|take me next time|where is this??] [😍|🔥|🙌]"}
    - {title: "{month} photo dump", text: "Featuring {dinner}, {book}, and [very little sleep|one good hair day|the same sweater {3-6} times]", tags: [photodump], talk: "b?: slide {2-4} {laugh}\nc?: [miss your face|what a month|need that {dinner}]"}
    - {title: "Back from {getaway}", text: "{2-6} days, no alarm, [zero regrets|one sunburn|too many snacks]. Already planning the next one.", tags: [travel], talk: "b: [How was the drive|Where did you stay|Worth it for a weekend]? [Been meaning to go|Thinking of {month+60}|Looks dreamy]\na>: [Messaging you|So worth it|I'll send you everything][||, {b}]{love}"}
    - {title: "Made {dinner}", text: "[Looks worse than it tasted|Attempt number {2-5}|Only set off the smoke alarm once]. [Recipe from my grandmother|Leftovers until {weekday+3}|Accepting dinner guests]", tags: [homecooking], talk: "b?: [what time should I come over|chef!!|recipe or it didn't happen] [😋|🤤|👏|]"}
  ask_food:
    - title: "Where to take [my parents|a picky eater|a first date] in {city}?"
      text: "Budget is about {cur}{25-60} each, ideally near {area}. [Nothing too loud|One of us is vegetarian|We've done {restaurant#2} to death]."
      talk: |
        b: {restaurant}, no contest. Get the {restaurant.dish}.
        c>: [Seconding|Came here to say] {restaurant}. [Book, though.|It's better on weeknights.]
        a?>: [Booked for {weekend_day}|That looks perfect], {thanks}!
    - title: "Has {restaurant} gone downhill?"
      text: "Went on {weekday-2} and the {restaurant.dish} was [half the size|lukewarm|{cur}{3-7} more than last year]. Bad night, or new owners?"
      talk: |
        b: [Was fine for me {2-5} weeks ago|I heard the chef left|Same experience, sadly]. [Try {restaurant#2}.|I'd give it one more go.]
        c?>: [Rents around there are brutal|Everything is smaller now], I don't blame {restaurant}.
  ask_home:
    - title: "{Appliance} [clicks and then nothing|stops after {5-20} minutes|trips the breaker]"
      text: "It's about {4-15} years old. I've [unplugged it overnight|read the manual, twice|watched {3-8} videos]. Repair or replace?"
      talk: |
        b: If the quote is over half the price of a new {appliance}, replace it.
        c?>: [Check the warranty first|Try another socket first], mine turned out to be a {cur}{4-30} part.
        a*>: Update: [it was a loose plug. I'll see myself out|ordered a new one|fixed, {small_sum} all in].
    - title: "How do I [hang shelves on|patch a hole in|get marks off] a rental wall?"
      text: "Moving out on {date+30} and I'd like my deposit back. Tools: [one screwdriver|a butter knife|optimism]."
      talk: "b: [Ask the landlord in writing first|Take photos before you start|Test it behind the door first]. It's a {15-50} minute job once you have the right stuff."
  plans:
    - {title: "Dinner at {restaurant}", place: "{restaurant}, {restaurant.street}", text: "[Booked under {me}.|]"}
    - {title: "[Drinks|Movie|Catch-up] with {a}", place: "{area}"}
    - {title: "Book club: {book}", place: "{a}'s place"}
  appointment:
    - {title: "[Dentist|Eye test|Physio|Haircut|Doctor]", place: "{area}"}
  home_note:
    - {title: "{book}", text: "Finished {date}. {2-5}/5.\n\n[Slow for 100 pages, then I couldn't stop.|Beautiful sentences, no plot.|I'll be thinking about the ending for a while.] Next up: {book#2}.\n\n#books"}
    - {title: "Week of {date}", text: "## Meals\n- {dinner}\n- {dinner#2}\n- leftovers\n\n## To do\n- [ ] call about the {appliance}\n- [x] order {purchase}\n- [ ] library books back by {date+9}"}
    - {title: "Gift ideas, {month}", text: "- {gift}\n- {gift#2} (about {small_sum})\n- {gift#3}, if all else fails\n\n#lists"}
    - {title: "Trip idea: {getaway}", text: "{2-5} nights in {month+70}, about {small_sum} a night.\n\nGo midweek. Book by {date+25}. [Train if possible.|Need to borrow a car.]\n\n#travel"}
