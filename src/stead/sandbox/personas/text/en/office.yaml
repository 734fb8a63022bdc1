# Working life in any organisation. A trade's bank supplies these words: deliverable, tool, problem, cause, metric,
# subject and chore, and the scenes `trade` and `newsletter`.
version: 1
words:
  cur: $
  thanks: thanks | thank you | thx | ty | thanks a lot | great, thanks | perfect, thank you | appreciate it | lifesaver | amazing, thanks
  okay: ok | sounds good | works for me | sure | will do | got it | makes sense | fine by me | yep | deal
  smile: ["", "", "", " 🙂", " 🙏", " 🎉", " 🙌", " 👍", "!"]
  sigh: ["", "", " 😅", " 🙃", " 😬", " 🫠", " lol"]
  hey: hey, | hi! | quick one, | sorry to bug you, | ok so
  hour: 10 | 10:30 | 11 | 11:30 | 1:30 | 2 | 2:30 | 3 | 3:30 | 4
  soon: by {weekday+1} | by {weekday+2} | before {weekday+3} | by end of day | first thing {weekday+1} | this week | by {date+5}
  meeting_room: Cedar room | Birch room | Maple room | Fishbowl | Library | Boardroom
  venue: ["{meeting_room}", "{meeting_room}", "https://meet.example/{100-999}-{100-999}"]
  doc_link: "https://docs.{org.domain}/d/{10000-99999}"
  invoice: "INV-{2100-4999}"
  sum: "{cur}{2-18},{1-9}[00|50|20]"
  small_sum: "{cur}{14-190}"
  percent: "{4-28}%"
  few: "{3-9}"
  lunch: ramen | tacos | falafel | pho | burritos | curry | dumplings | poke | pizza | banh mi
  treat: donuts | brownies | cupcakes | clementines | baklava | cookies | leftover sandwiches | stroopwafels
  lost: a blue water bottle | a pair of reading glasses | one (1) earbud | a green umbrella | a laptop charger | a set of keys with a fox on them
  errand: a dentist appointment | the plumber coming | a parcel to sign for | a car inspection | an eye test | a flat tire to deal with
  role_open: coordinator | analyst | team lead | intern | specialist
  policy: travel policy | expenses policy | remote work policy | parental leave policy | security handbook | code of conduct
  supply: monitors | desk chairs | printer toner | laptops | visitor badges | headsets
  conference: Northstar Summit | Fieldwork Forum | Practice Week | Common Ground conference
  point: ["{Deliverable} is on track for {date+8}.", "{Metric} moved {percent} since last month, and nobody is sure why yet.", "Still seeing {problem}. The best guess is {cause}.", "We keep {tool} for another year unless the price jumps.", "{Subject} waits until the new {role_open} starts.", "Cover is thin on {date+10}: two people are out.", "Spend is {sum} under plan, mostly timing.", "Feedback on {deliverable#2} was kinder than expected."]

crowds:
  - {count: 3, team: Leadership, titles: Director | Chief of Staff | Deputy Director, role: admin}
  - {count: 6, team: Finance, titles: Accountant | Payroll Specialist | Finance Analyst}
  - {count: 5, team: People, titles: Recruiter | People Partner}
  - {count: 9, team: Operations, titles: Office Manager | IT Technician | Coordinator | Facilities Assistant}
  - {count: 2, team: Operations, titles: Coordinator, left: -70}
  - {count: 2, relation: client, organisation: Alder & Finch, domain: alderfinch.example, titles: Partner | Operations Manager}
  - {count: 2, relation: client, organisation: Bluegate Group, domain: bluegate.example, titles: Program Manager | Buyer}
  - {count: 2, relation: client, organisation: Bluegate Foundation, domain: bluegatefoundation.example, titles: Director | Administrator}
  - {count: 2, relation: vendor, organisation: Copperline Supply, domain: copperline.example, titles: Account Manager}
  - {count: 1, relation: vendor, organisation: Tern Office Services, domain: ternoffice.example, titles: Sales Manager}

rooms:
  general: {app: [slack, lark], name: general, about: Everyone. Keep it to things that concern all of us., members: colleague, talk: {general: 55}, joins_in: 0.1}
  announcements: {app: [slack, lark], name: announcements, about: News from leadership, members: colleague, read_only: true}
  random: {app: [slack, lark], name: random, about: Not work, members: colleague, talk: {banter: 62}}
  team: {app: [slack, lark], name: team, about: Day to day, members: team, talk: {team: 95, trade: 25}}
  team_private: {app: [slack, lark], name: team-private, about: Just us, members: team, private: true, talk: {team: 10, banter: 6}}
  help: {app: [slack, lark], name: it-help, about: "Laptops, logins and the printer", members: [Operations, team, Finance], joins_in: 0}
  leadership: {app: [slack, lark], name: leadership, about: Confidential, members: admins, admin_only: true, hidden: true, talk: {confidential: 12}}
  payroll: {app: [slack, lark], name: comp-review, about: Pay review, members: [People, admins], private: true, hidden: true, talk: {confidential: 6}}
  old_offsite: {app: [slack, lark], name: offsite-planning, members: [team, Operations], archived: -90, talk: {outing: 5}}
  front_desk: {app: wecom, name: Front desk notices, members: [Operations, team], talk: {notice: 20}}
  all_staff: {app: wecom, name: All staff notices, members: colleague, talk: {notice: 10}}

steps:
  - {do: chat, in: announcements, with: admins, topic: announcement, count: 12}
  - {do: chat, in: help, with: Operations, topic: help, count: 16}
  - {do: direct, with: boss, topic: boss, count: 45}
  - {do: direct, with: team, topic: colleague, count: 70}
  - {do: direct, with: colleague, topic: colleague, count: 38}
  - {do: mail, with: client, topic: client, count: 55, in: Clients}
  - {do: mail, with: vendor, topic: vendor, count: 15}
  - {do: mail, with: [team, Finance, People], topic: internal, count: 40}
  - {do: mail, topic: work_notice, count: 62}
  - {do: mail, topic: newsletter, count: 22, in: Archive}
  - {do: mail, with: vendor, in: Drafts, day: -4, title: Renewal terms, talk: "me: Before we renew, I'd like to understand the jump in price. Could you break down"}
  - {do: event, day: -90, time: 10:00, by: a, with: team, guests: 12, minutes: 30, title: Team sync, place: "{meeting_room}", repeat: "FREQ=WEEKLY", text: "Agenda: {doc_link}"}
  - {do: event, day: -88, time: 13:30, with: boss, title: "{me} / {a} 1:1", repeat: "FREQ=WEEKLY"}
  - {do: event, day: -74, time: 13:00, by: a, with: colleague, guests: 100, minutes: 60, title: All hands, place: Boardroom, repeat: "FREQ=WEEKLY;INTERVAL=4"}
  - {do: event, day: 9, days: 2, title: "{conference}"}
  - {do: event, day: 17, days: 1, title: "{me} out of office"}
  - {do: event, with: team, topic: meeting, count: 45, guests: 2}
  - {do: event, with: colleague, by: a, topic: meeting, count: 40, guests: 4, minutes: 60}
  - {do: event, with: client, topic: client_meeting, count: 24}
  - {do: event, with: [team, admins], by: a, hidden: true, topic: meeting, count: 90, guests: 2, minutes: 60}
  - {do: note, with: team, topic: minutes, count: 22, in: Meeting notes}
  - {do: note, app: [notion, lark], with: [People, Operations], by: a, topic: handbook, count: 4, in: Handbook}
  - {do: note, app: notion, with: team, topic: tracker, count: 24, in: Team tracker}
  - {do: note, app: [notion, lark], with: admins, by: a, hidden: true, topic: secret, count: 4, in: Leadership}
  - {do: note, app: obsidian, topic: work_log, count: 26, in: Daily}
  - {do: todo, with: team, topic: todo, count: 36}
  - {do: todo, with: boss, by: a, topic: todo, count: 10}

stories:
  # Needs the parts recruiter and panel, and the words post, favourite and runner_up.
  hire:
    - {do: direct, day: 0, with: boss, talk: "a: Good news, the {post} role is approved. Can you run the search with {recruiter}?\nme: Gladly. I'll have a description by {date+3}"}
    - {do: note, day: 3, with: [recruiter, panel], private: true, title: "Hiring: {post}", text: "Start date: {date+45}\nPanel: {me.name}, {panel.name}\n\n## What matters\n- Has dealt with {subject} before\n- Writes clearly\n- Asks for help early"}
    - do: mail
      day: 12
      title: "Shortlist: {post}"
      talk: |
        recruiter: We had {40-120} applications. Two stand out: {favourite} and {runner_up}. I've pencilled them in for {date+16} and {date+17}. <<Shortlist.pdf>>
        me: Both look strong, and both days work. {panel} will join me.
    - {do: event, day: 16, with: panel, private: true, title: "Interview: {favourite}", place: "{meeting_room}"}
    - {do: event, day: 17, with: panel, private: true, title: "Interview: {runner_up}", place: "{meeting_room}"}
    - {do: direct, day: 18, with: panel, talk: "a: I went in expecting to prefer {runner_up}, but it's {favourite} for me\nme: Same. Keep it between us until the offer is signed"}
    - {do: todo, day: 18, due: 20, with: recruiter, title: "Call references for {favourite}"}
    - do: mail
      day: 24
      title: "{favourite} has accepted"
      talk: |
        recruiter: Signed this morning. One change: their notice is longer than we thought, so they start on {date+55} and not {date+45}.
        me: Worth the wait. Could you let {runner_up} down gently? I'd like to stay in touch.
    - {do: event, day: 55, days: 1, with: panel, title: "{favourite} starts"}
  # Needs the parts client, lead and second, and the words project, price, new_price, extra and risk.
  delivery:
    - do: mail
      day: 0
      in: Clients
      title: "{project}: go-ahead"
      talk: |
        client: [Good news|Happy to confirm]: we've signed off on {project} at {price}. We need it by {date+40}. [Who should I treat as the main contact?|What do you need from us to get started?] <<Signed proposal.pdf>>
        me: [That's great to hear|Wonderful news]. I'm your contact, and {lead.name} leads the work. I'll send an invite for a kickoff on {date+3}.
    - do: chat
      day: 1
      talk: |
        me!: {project} is signed 🎉 {price}, due {date+40}. {client.name} is our contact at {client.organisation}
        lead: [nice|finally]. my one worry is that {risk}
        second: I can start on {weekday+4}, [right after|the day after] the kickoff
    - {do: event, day: 3, with: [client, lead, second], guests: 3, title: "{project} kickoff", place: "{venue}", text: "Scope, dates and who does what. Target: {date+40}."}
    - do: note
      day: 4
      with: [lead, second]
      in: Projects
      title: "{project} brief"
      text: |
        # {project}

        Client: {client.organisation} ({client.name}, {client.email})
        Budget: {price}
        Due: {date+40}

        ## Who does what
        - {me.name}: scope and the client
        - {lead.name}: delivery
        - {second.name}: review

        ## Risks
        - {Risk}.

        ## Out of scope
        - {Extra}
      talk: |
        lead: Can we get the out-of-scope part in writing? They asked about {extra} twice in the kickoff.
        me>: It's in the signed proposal, section 4.
    - {do: todo, day: 4, due: 9, with: lead, title: "Send {client} the {project} schedule"}
    - {do: chat, topic: project, count: 14, span: [5, 46]}
    - do: mail
      day: 17
      in: Clients
      title: "{project}: one addition"
      talk: |
        client: I know we left it out, but people here keep asking for {extra}. What would it take to add it?
        me: I checked with {lead}. We can do it: the total goes from {price} to {new_price}, and delivery moves from {date+40} to {date+48}. <<Change order 1.pdf>>
        client: Approved. {new_price} and {date+48} it is.
    - do: chat
      day: 20
      talk: |
        me*: Change of plan on {project}: {extra} is in. New total {new_price}, new date {date+48}. The brief still has the old numbers
        lead: [called it|knew it] 😄 {date+48} is doable
    - {do: todo, day: 21, due: 38, with: second, title: "Update the {project} brief", text: "Now {new_price}, due {date+48}."}
    - {do: note, app: obsidian, day: 22, in: Projects, title: "{project}", text: "Contact: {client.name}, {client.phone}\n\n{client} decides fast but wants it in writing. Agreed {new_price} (was {price}).\n\nWatch: {risk}.\n\n#project"}
    - {do: event, day: 30, with: [client, lead], guests: 2, title: "{project} progress review", place: "{venue}"}
    - {do: event, day: 48, days: 1, with: [lead, second], guests: 2, title: "{project} due"}
    - do: mail
      day: 49
      in: Clients
      title: "{project}: delivered"
      talk: |
        me: Everything went over yesterday, {extra} included. The final invoice for {new_price} is attached, due in 30 days. <<{invoice}.pdf>>
        client: Received, and the first reactions here are very good. Please thank {lead} and {second} for me.
    - {do: chat, day: 51, talk: "me: {project} is done and invoiced. {client} sends thanks to you both\nsecond: 🥳 lunch is on {lead}"}

scenes:
  project:
    - |
      me: [where are we|how are we doing|any news] on {project}? {client} [asked|wants an update|pinged me] [this morning|again|yesterday]
      lead: [slower than I'd like|about where I expected|not bad]. {few} things still open, and remember {risk}
      me?: {okay}, I'll write to {client} {soon}
    - |
      second: left {3-14} comments on the latest for {project} {doc_link}
      lead>: [going through them now|ouch, but fair|most are quick], will answer {soon}
    - |
      lead: do we have anything from {client.organisation} on {subject}?
      me: [not yet|only a verbal yes|half an answer]. I'll chase {client} {soon}
    - |
      lead: {project} hours so far [look fine|are a bit high|are under plan] <<hours-{iso}.pdf>>
      me?: {thanks}. shout if we get within {percent} of the budget
    - |
      second: can I borrow someone for [20 min|half an hour] to sanity check {deliverable} for {client}?
      lead: [after lunch|at {hour}|tomorrow morning]?
      second?: {okay}{smile}
    - |
      me: Notes from my call with {client}: [happy overall|a bit nervous about timing|wants fewer, longer updates], and asked about {subject}
      second?: [good to know|noted|not surprised], I'll [add a section on it|keep that in mind|bring it to the review]
  shared:
    - |
      a: Is there a recording of the walkthrough on {subject}? [Two of us missed it|I'd like to share it]
      me: Yes, here it is: https://video.example/{10000-99999}. The useful part starts {4-20} minutes in
    - |
      me: A new version is ready to look at. [It covers your last round of notes|The totals now match|It's a good deal simpler], and we'd love comments {soon}
      a: [Looking today|Thanks, will do], I'll [send notes|collect feedback] by {weekday+3}
    - |
      a: Could we push this week's call to {hour}?
      me: {Okay}, [invite updated|see you then]
  general:
    - |
      a: Please welcome our new {role_open}, who starts {date+5} and will sit [by the windows|next to {c}|upstairs]{smile}
      b?: [welcome!|great news|at last], I can [give the tour|take them to lunch|show them {tool}] on {weekday+5}
    - |
      a: Lunch and learn on {weekday+4}: {c} on {subject}. {meeting_room}, [bring your own lunch|{lunch} provided]
      b?: will it be recorded? I'm out that {weekday+4}
      c?: [yes, sadly|if I find the button|slides at least][||, {b}]
    - |
      a: whoever has the [grey hatchback|red bike|white van] by the [side door|loading bay|bins], [your lights are on|you're about to get a ticket|a delivery can't get past]
      b: [argh|oops|that's me], [coming down|two minutes|thanks {a}]
    - |
      a: I'm doing a charity [10k|swim|bike ride] on {date+18}. No pressure at all, but https://give.example/{10000-99999}
      b?: [done|chipped in|sponsored you {cur}{10-40}], [go {a}!|we expect photos|good luck]
    - |
      a: The fridge gets cleared on {weekday+2}. That includes the {dinner} that's been there since {month-30}
      b?: [that {dinner} has seniority|it's not mine and I resent the look|RIP]{sigh}
    - |
      a: [I left|someone brought|help yourselves to] {treat} in the [kitchen|break room|second floor kitchen]{smile}
      b: [on my way|you're a hero, {a}|of course on the day I'm remote]
      c?: update: the {treat} lasted {6-25} minutes
    - |
      a: [found|someone left] {lost} in the {meeting_room}. It's at the front desk
      b?: [that's mine|omg mine|I've been looking since {weekday-2}], {thanks} {a}
    - |
      a: [does anyone know|can someone remind me|silly question,] where the {policy} [lives|is] these days?
      b>: {doc_link} [but it's a bit out of date|second heading down|(the other one is old)]
      a?>: {thanks} {b}{smile}
    - |
      a: [big|huge|public] thanks to {c} for [rescuing|staying late on|untangling] {deliverable} [yesterday|this week|on {weekday-1}] 👏
      c: [team effort|aw, thanks|happy to], {d} did [half of it|the hard part|all the checking]
    - |
      a: who has the {meeting_room} at {hour}? [I have visitors coming|we're double booked|could we swap]
      b: [me, but I can move|that's us]. we'll take the {meeting_room#2}
      a?: {thanks}, I owe you [a coffee|one|lunch]
    - |
      a: is the wifi [down|crawling|dropping] for anyone else [upstairs|by the windows|in the {meeting_room}]?
      b: [same here|yep|fine for me], [since about {hour}|I'm on my hotspot|it comes and goes]
      c?: [restarted the access point|ticket is in], give it [5|10|20] min
    - |
      a: Anyone going to {conference}? [Thinking of sharing a ride|I have a spare ticket|Looking for hotel tips]
      b?: [I am|I went last year|maybe], the session on {subject} [looks good|is the one to see|sells out]
    - |
      a: Reminder that expenses for {month} are due {soon}. [Receipts or it didn't happen|Photos of receipts are fine|Late ones roll to next month]
      b?: what if the receipt for {small_sum} [went through the wash|is in another country|has faded to nothing]{sigh}
      a?: a card statement is fine for anything under {cur}200
    - |
      a: We're hiring {2-3} people for the {role_open} role, referrals very welcome https://careers.{org.domain}/{100-999}
      b?: [sent you someone|I might know someone|is it open to part time?]{smile}
    - |
      a: Happy {2-9} years at {org}, {c}! 🎂
      c: [feels like twice that|thank you!!|they haven't found me out yet]{sigh}
      d?: [congrats|legend|here's to the next one], {c}{smile}
  announcement:
    - "a: The {policy} changes on {date+10}. [The short version is less paperwork|Please read it before then|Most of you won't notice]. Details: {doc_link}"
    - "a: The office is closed on {date+7} for [electrical work|carpet cleaning|a fire systems test]. Please work from home."
    - "a: Results for last month are in: {metric} [improved by|came in ahead of plan by] {percent}. Thank you all. <<{month} update.pdf>>"
    - "a!: Security training is due by {date+12}. It takes about {20-40} minutes, and yes, it applies to me too."
    - |
      a: A longer note than usual, because several of you have asked what happens next with {subject}.

        First, what isn't changing. Teams stay as they are, nobody's role is affected, and work already promised to clients comes first. If you hear otherwise in the kitchen, come and ask me.

        Second, what is. We've lost too much time this year to {problem}, and when we looked into it the answer was usually {cause}. That's nobody's fault; we grew and our habits didn't. From {date+15} every piece of work gets one named owner, and that person may say no to additions.

        Third, tools. We'll stay on {tool} and stop the trial of {tool#2}. I know some of you liked it. Running both cost us {sum} a quarter and meant that nobody knew where to look.

        Last, how we'll know. We'll watch {metric} for three months and share the numbers whether or not they flatter us. If it hasn't helped by then, we'll undo it. Questions are welcome at the next all hands, or privately at any time.
  notice:
    - "a: Fire drill on {date+3} at {hour}. Meet [in the car park|across the street|by the bike racks]."
    - "a: {2-7} parcels are waiting at the front desk, one of them for {c.name}."
    - "a: The {meeting_room} is out of use until {weekday+2} ([projector|air conditioning|repainting])."
    - "a: New {supply} arrive on {date+4}. Tell {c} if you need any."
    - "a: Visitors from {2-4} firms are in on {weekday+1}. Please wear your badge and clear the whiteboards."
  banter:
    - |
      a: the office plant by the [window|printer|stairs] has {2-5} new leaves and I'd like some credit
      b?: [I've also been watering it|wait, that's real?|so have I, every {weekday}]{sigh}
    - |
      a: need a [podcast|playlist|audiobook] for {2-6} hours of {subject}
      b: [film scores, always|anything without words|{book} is great on audio]
      c?: [rain sounds and spite|I just replay one song|silence, you monsters]
    - |
      a: just signed off a mail to a client with "[love|Best fishes|Kind regrets]". [it was nice knowing you all|moving to {getaway}]
      b: [I called {boss} "mum" once|they won't have read that far|own it], [you'll live|it happens] {laugh}
    - |
      a: what's everyone doing this weekend? I have [no plans and I'm thrilled|a broken {appliance} to stare at]
      b: [off to {getaway}|cooking {dinner} for {6-12}|{show}, all of it]
      c?: [three kids' parties|sleeping|helping someone move], [send help|can't wait]
    - |
      a: poll: best desk snack. {treat} or {treat#2}
      b: {treat#2}, [obviously|and it's not close]
    - |
      a: [lunch?|anyone hungry?|food run at 12.] I'm thinking {lunch}
      b: [we had {lunch} on {weekday-2}|not {lunch} again|tempting]. {lunch#2}?
      c?: +1 for {lunch#2}, [leaving in 10|meet at the lifts|bring me back something]
      a?: [outvoted|fine, fine|democracy wins], {lunch#2} it is
    - |
      a: [my cat|the dog|my toddler] just [joined|walked across|hung up] a call about {subject} <<IMG_{1000-9999}.jpg>>
      b: [best contribution so far|promote them|finally some leadership] [😂|💀|🤣]
    - |
      a: hot take: {subject} [could have been an email|is just a spreadsheet with feelings|is my whole personality now]
      b?: [say it louder|ngl you're right|bold of you to post this here][||, {a}]
    - |
      a: anyone else watching {show}? [no spoilers|I'm on episode {2-7}|I stayed up way too late]
      b: [finished it on Sunday|gave up halfway|it's on my list]. [{show#2} is better imo|the ending is wild|slow start but worth it]
      c?: muting this until I've caught up on {show}{sigh}
    - |
      a: the coffee machine says "[descale|error {10-99}|empty drip tray]" and honestly same
      b?: [hold the left button for {3-9} seconds|it's been saying that since {weekday-3}|tea is right there, {a}]
    - |
      a: commute today: {48-95} minutes. [a new record|I could have walked|I finished a whole podcast]{sigh}
      b?: [bike gang says hi|mine was {12-30} steps, sorry|the bridge again?]
    - |
      a: need a dinner spot ([birthday|anniversary|parents in town]) for {3-8}, go
      b: {restaurant} in {restaurant.area}. get the {restaurant.dish}
      c?: [seconded|or {restaurant#2}, easier to book|book ahead though, {restaurant} fills up]
    - |
      a: just finished {book} and [I need to talk about it|I'm not okay|I don't get the hype]
      b: [can I borrow it?|the middle dragged but that last chapter|{book#2} next, trust me]
    - |
      a: I have {31-140} tabs open and [every one is load bearing|one of them is playing music|none is the one I need]
      b?: [rookie numbers|declare bankruptcy|close them, be free][||, {a}]
  team:
    - |
      a: agenda for {weekday+1} so far: {subject}, {deliverable}. anything else?
      b: [can we add|5 min on|I'd like to raise] {subject#2}[?|, if there's time]
      c?: and {problem}, [before it bites us|briefly|again, sorry]
    - |
      a: not feeling great, [logging off|going back to bed|taking the afternoon]. can someone {chore}?
      b: [go rest|feel better|get well], {a}. [I've got it|leave it with me|it can wait until {weekday+2}]
    - |
      a: I've been staring at {deliverable} for {2-5} hours and can't tell if it's good any more
      b: [send it over|fresh eyes available|step away from it], I'll look [after lunch|at {hour}|tomorrow]
      b?: [it's good|it's fine, honestly|nearly there]. [cut the first {2-3} paragraphs|move the ask to the top|one typo on page {2-6}]
    - |
      a: Decision from this morning, for anyone who missed it: {subject} goes ahead, {subject#2} waits until {month+45}
      b?: [makes sense|a bit sad about {subject#2}, but ok|who tells the client?]
      c?: [is that written down anywhere?|can we pin this?] I'll forget by {weekday+2}
    - |
      a: how long did {deliverable} take last time? trying to estimate
      b: [we said {3-5} days and it took {8-14}|about {2-4} weeks, with reviews|longer than anyone admits]{sigh}
      a?: {okay}, I'll say {date+15} then
    - |
      a: TIL {tool} has [an undo history|saved views|keyboard shortcuts|a dark mode]. {2-4} years I've been using it
      b: [WHAT|you're kidding|this changes everything], [show me at {hour}|where??|{c} needs to see this]
    - |
      a: Bluegate wants {deliverable} by {date+2} now. [is that even possible|I said I'd ask]
      b: Bluegate Group or the Foundation?
      a: [Group|the Foundation], sorry
      b: [tight, but yes|only if we drop something|{date+4} is the honest answer]
    - |
      a: team lunch {weekday+3}? it's been [ages|months|since {month-40}]
      b: [yes please|in|I'm there]. {restaurant}?
      c?: [can we do 12:30|they do a lunch deal|I'll book for {5-8}]{smile}
    - |
      a: [can someone|could anyone|who has time to] [look over|review|sanity check] {deliverable} {soon}? {doc_link}
      b: [I can|on it|I'll take it], [after my {hour} o'clock|give me an hour|this afternoon]
      b?: done, {2-9} comments. [nothing big|mostly wording|one real question about {subject}]
      a?: {thanks} {b}{smile}
    - |
      a: heads up, [seeing|we've got|I just ran into] {problem} [again|this morning|for the second time this week]
      b: [could it be|my money's on|last time it was] {cause}
      a: [checked, and yes|you were right|yep], {cause}. [sorted now|fixing it|should be fine {soon}]
    - |
      a: [wfh|working from home|in late] on {weekday+1}, I've got {errand}
      b?: {okay}, I'll cover [the morning|anything urgent|your calls]
    - |
      a: today: {chore}, then {deliverable}. [no blockers|waiting on {c}|meetings all afternoon]
      b: on my list: {chore#2}. [could use a hand with|still stuck on|nearly done with] {deliverable#2}
      c?: [mostly|all day on] {subject} here, [ping if you need me|heads down until {hour}]
    - |
      a: {metric} is [up|down] {percent} on last month <<chart-{iso}.png>>
      b: [is that real or is it|how much of that is|could that be] {cause}?
      a?: [some of it|good question|don't think so]. I'll dig in and report back {soon}
    - |
      a: can we move the chat about {subject} to {weekday+2}? [I'm double booked|I'm not ready, honestly|{c} is out]
      b: {okay}, any time after {hour}
    - |
      a: which version of {deliverable} is the real one? I see "final", "final v{2-4}" and "[USE THIS|final-final|new]"
      b: none of them{sigh} it's {doc_link}
      a?: [of course it is|naturally|incredible]. [archiving the rest|bookmarked|renaming it now]
    - |
      a: I'm out {date+8} to {date+12}. {b} has {deliverable} while I'm gone
      b: [enjoy|have a great time|jealous]! [leave me notes on {subject} please|handover on {weekday+6}?]
    - |
      a: do we still need {tool}? renewal is {sum}
      b: [I use it daily|I haven't opened it in months|only for {subject}]
      c?: [could we do it all in|I'd happily switch to|please not] {tool#2}
      a?: {okay}, I'll [ask for a better price|put it on the agenda|decide {soon}]
    - |
      a: {deliverable} [is out the door|went out|is finally done] ✅
      b: [nice work|huge|congrats|well done][||, {a}]{smile}
      c?: [and only {2-6} days late|that one was a slog|what's next, {deliverable#2}?]
    - |
      a: who [owns|is doing|picked up] this one: {chore}?
      b: [I thought {c} did|was {c}, I think|not me]
      c: [me|mine, sorry], [it slipped|half done|it's next]. you'll have it {soon}
    - |
      a*: correction to what I said earlier: {deliverable} is due {date+6}, not {date+4}
      b?: [phew|oh good|that helps], [two more days|I was about to panic|updating my list]
    - |
      a: how do I [export from|get access to|undo something in] {tool}? [asking for a friend|I've clicked everything|the help page is useless]
      b: [easier to show you|it's buried in settings|{c} knows], [got 5 min at {hour}?|I'll send a screenshot|there's a trick]
  help:
    - |
      a: locked out of {tool} [again|after the password change|on my new phone]{sigh}
      b>: [reset sent|try now|unlocked], the link lasts [15|30] minutes
      a?>: I'm in, {thanks}
    - |
      a: the printer [upstairs|by the kitchen|on 2] [is jammed|prints only stripes|ate page {2-30}]
      b?: [ticket {400-999} raised|someone is coming {weekday+1}|tray 2 again], use the other one for now
    - |
      a: got a mail "from {boss}" asking for {2-8} gift cards. [phishing, right?|I assume not real]
      b: [very much phishing|not real], [please report it|you're the third today|don't click anything]
    - |
      a: my laptop [fan sounds like a jet|battery lasts {20-55} minutes|won't see the screen in the {meeting_room}]
      b: bring it by at {hour}, [I have a loaner|should be quick|it's due for a swap anyway]
  confidential:
    - |
      a: Not for sharing: the pay review pool is {2-5}.{1-9}% this year. Letters go out {date+20}
      b: [Lower than people expect|That's workable]. Can we hold {sum} back for corrections?
    - |
      a: We may have to close the {role_open} opening and freeze hiring until {date+40}
      b: [Agreed|Reluctantly, yes]. Nothing to the teams before the board meets on {date+9}
    - |
      a: The landlord wants {percent} more from next year. I've viewed {2-4} other buildings
      b?: Keep it in this channel until we have numbers, {a}
    - |
      a: Legal came back on the Bluegate dispute. They advise settling at {sum}
      b: [Do it|Try for less first]. I'll sign {soon}
  outing:
    - |
      a: for the outing: {date+25} or {date+30}? [the first clashes with {conference}|I lean later|either is fine for me]
      b: {date+30}, [more people are around|gives us time to book|I'm away before that]
    - |
      a: bus quote came in at {cur}{5-9}{1-9}0 for {30-50} seats
      b: [less than I feared|steep|ok]. [does it include waiting time?|let's get one more quote|carpools would be free]
    - |
      a: {18-44} sign-ups so far, {3-9} vegetarian
      b?: I'll ask the {lunch} place about boxed lunches {soon}
    - |
      a: what's the plan if it rains?
      b: [we get wet|there's a shelter that fits {20-40}|we call it by {weekday+3}], and I'll [say so in the invite|bring a tarp|check the forecast daily]
  boss:
    - |
      a: can we push our 1:1 by [15 min|half an hour|an hour] this week? [budget meeting|school pickup|interview overran]
      me: {okay}. I mainly want to talk about {subject}
    - |
      a: I'd like you to present {deliverable} at the next all hands. {5-12} minutes
      me: [gulp. ok!|happy to|sure], [slides or no slides?|can I run it past you {soon}?]
      a?: [keep it simple|three slides at most], and lead with {metric}
    - |
      me: I need a decision on {tool} {soon}: renew at {sum} or let it lapse
      a: [what would you do?|your call, honestly|how many people use it?]
      me: [renew, for one year|let it go|{3-9} of us use it daily, so renew]
      a?: {okay}, [do that|go ahead]
    - |
      a: how's your workload? [honest answer please|you've had a lot of meetings]
      me: [full but ok|a bit much this week|better after {date+5}]. it would help if someone else could {chore}
    - |
      a: {hey} [do you have|can you get me] the latest on {metric}? I need it {soon}
      me: [yes|sure], it's [up|down] {percent}. [details here|full breakdown] {doc_link}
      a?: {thanks}, [that's all I needed|I'll quote you|better than I thought]
    - |
      me: [would it be ok if I took|any objection to me taking|can I take] {date+14} off?
      a: [of course|go for it|no problem]. [just put it in the calendar|who covers {deliverable}?|you've earned it]
    - |
      a: [good job|nice work|well handled] on {deliverable}. [people noticed|I heard good things upstairs|it was very clear]
      me: [thank you|thanks, that means a lot|oh good], [it took {3-6} drafts|the team did a lot of it|I was nervous about that one]
    - |
      me: I can't do both {deliverable} and {deliverable#2} {soon}. Which matters more?
      a: {deliverable}. [the other can slip a week|I'll explain the delay|thanks for flagging early]
      me?: {okay}, [reshuffling|parking the other one|on it]
    - |
      a: running [5|10|15] min late, [start without me|sorry|stuck in the {meeting_room}]
      me: [no rush|no problem|all good], I'll [start with|keep going on] {subject}
    - |
      me: could I go to {conference}? about {cur}{6-14}50 all in
      a: [yes, if you write it up after|let me check the budget and tell you {soon}|probably. send me the agenda]
    - |
      a: can you sit in on a {role_open} interview on {weekday+3}?
      me: [happy to|yes, after {hour}|sure]. [anything you want me to probe?|send me the CV|who else is on it?]
      a?: [mainly|I'd like your read on] how they'd handle {problem}
    - |
      me: fyi we had {problem} [today|yesterday|this morning]. it came down to {cause}, [nothing reached a client|it's under control|fixed now]
      a: {thanks}. [let's go over it in our 1:1|write down what we'd do differently|do you need anything from me?]
  colleague:
    - |
      me: {hey} who's the right person to ask about {subject}?
      a: [that would be me, unfortunately|try {boss} first|it used to be me]. [what do you need?|there's a page: {doc_link}]
      me?: just [a rough date|a yes or no|some background] for {deliverable}
    - |
      a: I think there's a mistake in {deliverable}, page {2-12}. it says {percent} but the table says {percent#2}
      me: [oh no|good catch|ugh, you're right], {percent#2} is correct. [fixing it now|I'll resend|glad you saw it first]
    - |
      a: are you in the office {weekday+1}?
      me: [yes, from about 9|morning only|no, but {weekday+2}], [why?|need something?]
      a: [want to whiteboard {subject}|I have your charger|I'm bringing {treat}]{smile}
    - |
      me: thanks for backing me up on {subject} earlier
      a: [any time|you were right|someone had to], [I've been saying it since {month-40}|let's see if it sticks|you owe me {lunch}]
    - |
      a: could you give me some feedback for my review? a few lines by {date+6} would do
      me: [of course|gladly|yes!], I'll mention {deliverable}. [anything else you want in there?|that was really good work]
    - |
      me: I can't open {doc_link}, [it says request access|could you share it?]
      a: [try now|oops, fixed|shared], [it was still in my drafts|I always forget|ignore the comments at the bottom]
    - |
      a: {hey} [got|do you have] [5|10|15] min to talk about {subject}?
      me: [sure|yes|in a meeting, but yes], [{hour}?|how about {hour}|free after {hour}]
      a?: {okay}, [I'll come find you|I'll call you|{meeting_room}]
    - |
      me: {hey} could you send me {deliverable} when you get a sec?
      a: [here you go|sorry, thought I had|latest one] <<draft-v{2-7}.pdf>>
      me?: {thanks} {a}{smile}
    - |
      a: [was it just me or was|honestly, was] that meeting about {subject} [a bit tense|twice as long as it needed to be|really confusing]?
      me: [not just you|a little|ha, yes]. [I think everyone's tired|I'll send a summary so we agree what we agreed|I still don't know who owns it]
    - |
      me: [coffee|walk round the block|tea] at {hour}? [need to get away from|my brain is full of] {subject}
      a: [yes please|can't today, {weekday+1}?|only if there's {treat}]
    - |
      a: sorry, I'm going to be late with {deliverable}. {weekday+2} ok?
      me: [that's fine|{weekday+2} works|ok, but no later], [I only need it by {date+4}|thanks for telling me|anything I can take off you?]
    - |
      me: do you remember why we [chose|dropped|pay for] {tool}?
      a: [something to do with|mostly|I think it was] {subject}. [there's a page somewhere|before my time, really|{boss} would know]
    - |
      a: can you cover my {hour} on {weekday+2}? I've got {errand}
      me: [yep|sure|I think so], [what's it about?|anything I should know?]
      a: just {subject}. [listen and nod|notes are in the invite|don't promise any dates]{sigh}
    - |
      me: I owe you {cur}{9-24} for the {lunch}
      a: [don't worry about it|get the next one|I'd forgotten, but I accept][||, {me}]{smile}
    - |
      a: have you ever had {problem}? [don't want to ask in the channel|I'm out of ideas]
      me: [oh, many times|once|last month]. [check for|for me it was|nine times out of ten it's] {cause}
      a?: [that was it|you were right|yep, found it], {thanks}{smile}
    - |
      me: thought of you when I read this, it's about {subject} https://longreads.example/{1000-9999}
      a?: [saved for the train|ha, this is exactly us|good one], {thanks}
  client:
    - title: "New contact for [invoices|scheduling]"
      talk: |
        a: A small change on our side: from {date+5}, please copy office@ on anything to do with [billing|dates]. I'm still your person for {subject}.
        me?: Noted, and I've updated our records for {a.organisation}.
    - title: "Notes from {weekday-1}'s call"
      talk: |
        me: Thanks for your time on {weekday-1}. What I took away:

          - You'll confirm the position on {subject} by {date+4}.
          - We'll send {deliverable} by {date+8}.
          - We meet again in the week of {date+15}.

          Tell me if I've got any of that wrong.
        a?: All correct, except that I may need until {date+6} for my part.
    - title: "Could you resend {deliverable}?"
      talk: |
        a: I know you sent it, but [our mail filter seems to have eaten it|I can't find it anywhere|the link has expired].
        me: No problem, here it is again. <<Copy {iso}.pdf>>
    - title: "[Question about|Query on] invoice {invoice}"
      talk: |
        a: Our accounts team has {invoice} down as {sum}, but the purchase order says {sum#2}. [Could you take a look?|Which is right?] <<{invoice}.pdf>>
        me: [Sorry about that|Thanks for catching it]. The order is right, and you'll have a corrected invoice for {sum#2} {soon}.
        a?: [Much appreciated|Thank you], I'll hold {invoice} until then.
    - title: "[Catch-up|Call|Time to talk] about {subject}"
      talk: |
        me: [It's been a few weeks, and|Before we go further,] I'd like to hear how {subject} is going on your side. Would {weekday+3} at {hour} suit you?
        a: {weekday+3} is [packed|no good, I'm afraid|a travel day]. Could we do {date+4} at {hour#2}?
        me: {date+4} at {hour#2} [works|is fine]. [Talk then.|I'll call you.]
    - title: "{Deliverable} for your review"
      talk: |
        me: [Here is|I've attached] {deliverable}. [The main change is on page {2-9}.|It's shorter than the last one, I promise.] Comments by {date+5} would keep us on schedule. <<For review {iso}.pdf>>
        a: [This reads well|Thanks, we went through it today]. [Two|A few] people asked how it affects {subject}. Could you add a paragraph on that?
        me?: [Of course|Good point]. You'll have the new version {soon}.
    - title: "[Concern|Something we noticed|Urgent]: {problem}"
      talk: |
        a: We've run into {problem} [twice this week|again|since {weekday-2}], and my director is asking questions. Can you tell me what's going on?
        me: I'm sorry, {a}. We traced it to {cause}. It should be put right {soon}, and I'll confirm when it is.
        a?: Thanks for the straight answer. [I'll pass that on.|That helps a lot.]
    - title: "[Out of office|Away] from {date+6}"
      talk: |
        a: I'm away from {date+6} to {date+13}. If you need a decision on {deliverable}, please get it to me before I go.
        me?: Thanks for the warning. I'll send it by {date+4}. [Enjoy the break!|Have a good trip.]
    - title: "[Budget|Planning] for next [quarter|year]"
      talk: |
        a: We're setting budgets at {a.organisation}. Could you give me a rough figure for more work on {subject}? I won't hold you to it.
        me: For planning I'd put in {sum}. It could be {percent} either way, depending on scope. [I can firm it up {soon}.|Happy to talk it through.]
    - title: "[Thank you|A quick thanks]"
      talk: |
        a: I presented {deliverable} to our board on {weekday-1} and it went down [very well|better than anything else on the agenda]. I thought you'd like to know.
        me: That made my [day|week]. Would you mind if I shared it with the {me.team} team?
        a?: [Please do.|Not at all, they earned it.]
  vendor:
    - title: "Quote for {supply}"
      talk: |
        me: Could you quote us for {6-30} {supply}, delivered by {date+15}?
        a: Certainly. It comes to {sum} with delivery, and the price holds until {date+10}. <<Quote {1000-9999}.pdf>>
        me?: Thanks. I've passed it to Finance and should have an answer {soon}.
    - title: "Your agreement renews on {date+22}"
      talk: |
        a: Your agreement with {a.organisation} renews on {date+22}. Prices rise by {percent} this year, but I can hold the current rate if you sign for two years.
        me: Two years is longer than we can commit to. What could you do for one?
        a?: Let me ask. I'll come back to you {soon}.
    - title: "[Overdue|Reminder]: {invoice}"
      talk: |
        a: Our records show {invoice} for {sum} as unpaid. If it's already on its way, please ignore this. <<{invoice}.pdf>>
        me: It was stuck waiting for an approval, sorry. It's in the payment run on {date+3}.
    - title: "Delivery [delayed|rescheduled]"
      talk: "a: The {supply} we promised for {weekday+1} will now arrive on {date+6}. I apologize for the trouble, and we've waived the {small_sum} delivery fee."
  internal:
    - title: "Feedback on {deliverable}"
      talk: |
        a: I read it [last night|on the train|twice]. The first half is strong. The part on {subject} lost me, and I'd want a source for the {percent} figure.
        me: [Fair on both counts|Thanks for reading so closely]. The figure is from {tool}; I'll add the link and rework that section {soon}.
    - title: "Expense claim {100-999}"
      talk: |
        me: I put in a claim for {small_sum} on {date-12} and haven't seen it come through. Do you know who I should ask?
        a: I had a look, and it's missing [a receipt|a cost code|your manager's approval]. Once that's in, it should be paid on {date+8}.
    - title: "Handover while I'm away"
      talk: |
        a: I'm out from {date+3} to {date+9}. Three things:

          1. {Deliverable} is with {b}, who knows the history.
          2. If you see {problem}, it's almost certainly {cause}.
          3. Someone needs to {chore} by {date+6}.
        b?: I'll take the third as well. [Go and switch off.|Don't you dare check your mail.]
        me: All clear. I'll keep an eye on {deliverable} until {date+9}. [Have a great time|Enjoy it]!
    - title: "{Role_open} interview on {date+4}"
      talk: |
        a: Could you join the panel on {date+4} at {hour}? The CV is attached. We'd like you to cover {subject}. <<Candidate {10-99}.pdf>>
        me: [Yes, count me in|Happy to]. Is there a scorecard, or should I bring my own questions?
    - title: "Numbers for {month}"
      talk: |
        me: Could you send me {metric} for {month}, split by week if that's easy?
        a: Attached. [Week {2-3} looks odd|There's a dip in the middle] because of {cause}, so I wouldn't read much into it. <<{month} numbers.pdf>>
  work_notice:
    - {sender: "IT Service Desk <it@{org.domain}>", title: "Your password expires in {3-14} days", text: "Change it at https://id.{org.domain}/reset/{1000-9999}. We will never ask for it by mail."}
    - {sender: "Payroll <payroll@{org.domain}>", title: "Your payslip is ready", text: "Payslip {10000-99999} is now in the staff portal. Please raise any questions by {date+5}."}
    - {sender: "Expenses <no-reply@expenses.example>", title: "Claim approved: {small_sum}", text: "{boss.name} approved your claim for {small_sum}. Expect payment on {date+6}."}
    - {sender: "{conference} <hello@events.example>", title: "Early tickets end {date+7}", text: "Join {4-9}00 people at {conference}. New this year: a full track on {subject}.\n\nRegister: https://events.example/r/{1000-9999}\nUnsubscribe: https://events.example/u"}
    - {sender: "Status <status@statuspage.example>", title: "Maintenance on {date+4}", text: "{Tool} will be unavailable for about {20-90} minutes on the evening of {date+4}. No action is needed."}
    - {sender: "Brad at Growthly <brad@growthly.example>", title: "[Quick question|Bumping this|Thoughts], {me}?", text: "Hi {me},\n\nTeams like {org} improve {metric} by {percent} with Growthly. Worth 15 minutes on {weekday+2}?\n\nBrad"}
  meeting:
    - {title: "{Subject}: [next steps|decision|working session|check-in]", place: "{venue}", text: "[Let's leave with an owner and a date.|Pre-read: {doc_link}|]"}
    - {title: "Review {deliverable}", place: "{venue}", text: "Latest draft: {doc_link}"}
    - {title: "Debrief: {problem}", place: "{venue}", text: "What happened, and what we'd change. No blame."}
    - {title: "{Role_open} interview", place: "{meeting_room}"}
    - {title: "{Metric} deep dive", place: "{venue}"}
    - {title: "[Planning|Priorities|Budget] for {month+20}", place: "{venue}"}
  client_meeting:
    - {title: "{a.organisation}: [check-in|monthly review|next steps]", place: "https://meet.example/{100-999}-{100-999}", text: "[Bring|Go over] {deliverable}."}
    - {title: "Call with {a} about {subject}", text: "{a.name}, {a.phone}"}
  minutes:
    - title: "{Subject}, {date}"
      text: |
        Present: {me}, {a}, {b}

        ## Discussed
        - {point}
        - {point#2}
        - {point#3}

        ## Actions
        - [ ] {a}: {chore}, {soon}
        - [x] {me}: {chore#2}
      talk: |
        b?: I think we said {date+7} for {a}'s action, or did I make that up?
    - title: "Debrief: {problem} ({date})"
      text: |
        ## What happened
        {a} noticed {problem} on {weekday-2} at about {hour}. It took {2-7} hours to sort out.

        ## Why
        {Cause}.

        ## What we'll change
        1. {b} will {chore}.
        2. We check {metric} every week, not every month.
      talk: |
        a: [Accurate|Good summary|Thanks for writing this up]. I'd add that {tool} gave us no warning.
        me?>: [True, adding it|Good point], {a}.
    - title: "Proposal: {subject}"
      text: |
        ## The problem
        We keep running into {problem}, and it shows in {metric}.

        ## Options
        | Option | Cost | Time |
        |---|---|---|
        | Do nothing | 0 | - |
        | Stay on {tool} and tidy up | {small_sum} a month | {2-4} weeks |
        | Move to {tool#2} | {sum} | {2-5} months |

        ## Recommendation
        [The second. It's dull, and we can undo it.|The third, but not before {date+30}.] Comments by {date+5}, please.
      talk: |
        a?: Does the {sum} include training?
  handbook:
    - {title: Expenses, text: "Claim within 30 days. Meals are covered up to {cur}45 a day when you travel. Anything over {cur}500 needs your manager's approval first.\n\nQuestions go to {a.name}."}
    - {title: Time off, text: "Ask your manager, then put it in your calendar. Give two weeks' notice for more than three days. Up to five unused days carry over.\n\nIf you're ill, just tell your team."}
    - {title: Visitors and wifi, text: "Sign visitors in at the front desk. They use the Guest network, whose password changes on Mondays and is on the desk.\n\nNever lend your badge."}
    - {title: Your first week, text: "- [ ] Collect your laptop from {a.name}\n- [ ] Get access to {tool}\n- [ ] Read the {policy}\n- [ ] Have lunch with someone outside your team"}
  secret:
    - {title: "Pay bands, draft of {date}", text: "Confidential.\n\n| Level | From | To |\n|---|---|---|\n| 1 | {48-55},000 | {62-70},000 |\n| 2 | {71-78},000 | {88-99},000 |\n| 3 | {100-110},000 | {125-150},000 |"}
    - {title: "Board notes, {date}", text: "Confidential.\n\nCash covers {11-22} months. The board asked for a plan to cut costs by {percent}, due {date+20}. Operations and Finance may merge."}
  tracker:
    - {title: "{Chore}", text: "[Came up in the team sync on {date-1}|Asked for by {b}|Follows from {deliverable}]. [Check with {c} first|Notes: {doc_link}|Ties in with {subject}].", cells: {"Status:select": "[Not started|In progress|Done|Done|Blocked]", Owner: "[{a.name}|{me.name}]", "Due:date": "[{iso+5}|{iso+12}]", "Days:number": "{1-8}", "Urgent:checkbox": "[true|false|false]"}}
  work_log:
    - {title: "{iso}", text: "- [x] {chore}\n- [ ] {chore#2}\n\n[Too many meetings.|Good focus until lunch.|Slow start, decent finish.] {point}\n\nLunch: {lunch}. #daily"}
    - {title: "{iso}", text: "Ask {boss} about {subject}.\n\n{point} {point#2}\n\n[Left on time for once.|Should have said no to the last meeting.|Tomorrow: {deliverable} before anything else.] #daily"}
  todo:
    - {title: "{Chore}", text: "[|See {doc_link}|Check with {a} first.]"}
    - {title: "[Finish|Review|Send out] {deliverable}"}
    - {title: "[Talk to|Follow up with] {a} about {subject}"}
