version: 1
id: demo
language: en
summary: Maya Lin, a product manager at a software company in Seattle, who hikes and bakes. Has every app.
seed: 1101
timezone: America/Los_Angeles
now: 2026-05-13 09:40:00
holidays: [2025-12-24, 2025-12-25, 2025-12-26, 2026-01-01, 2026-01-02]
profile: I'm Maya Lin, a product manager at Fernway in Seattle. My manager is Priya Raman. I hike most weekends and bake bread.
organisation: Fernway
domain: fernway.example
apps: [slack, lark, xiaohongshu, reddit, instagram, telegram, discord, wecom, gmail, email, notion, obsidian, google-calendar, contacts]
mailboxes:
  work: {app: gmail, address: maya.lin@fernway.example, for: [colleague, client, vendor]}
  personal: {app: email, address: mayabakes@mail.example, for: [family, friend, stranger]}
habits: {working_hours: [08:30, 17:30], meeting_minutes: 25, sign_off: "Cheers,\nMaya", told: [working_hours]}
banks: [office, life, software, hiking, baking]

people:
  me: {name: Maya Lin, team: Product, title: Product Manager, manager: priya, screen_name: Maya on foot 🥾, birthday: 1992-09-03, address: "418 Alder Court, Seattle"}
  helen: {name: Helen Voss, title: CEO, team: Leadership, role: owner}
  priya: {name: Priya Raman, team: Product, title: Head of Product, manager: helen, role: admin, circles: [hike_leads], birthday: 1984-11-21}
  marcus: {name: Marcus Webb, team: Engineering, title: Engineering Manager, manager: helen, circles: [hike_leads, launch]}
  tobias: {name: Tobias Lindqvist, called: Toby, nicknames: [Toby], team: Engineering, title: Staff Engineer, manager: marcus, circles: [hikers, launch]}
  ingrid: {name: Ingrid Solberg, team: Design, title: Design Lead, manager: helen, circles: [hikers, launch], birthday: 1990-05-19, notes: Vegetarian. Off on Friday afternoons.}
  alex_chen: {name: Alex Chen, team: Product, title: Product Analyst, manager: priya, circles: [hikers]}
  alex_rivera: {name: Alex Rivera, team: Sales, title: Account Director, manager: helen, circles: [launch]}
  sean: {name: Sean Doyle, team: Support, title: Support Lead, manager: helen}
  shawn: {name: Shawn Boyle, team: Finance, title: Controller, manager: helen}
  gloria: {name: Gloria Okafor, team: People, title: Head of People, manager: helen, role: admin}
  derek: {name: Derek Holt, team: Product, title: Product Manager, manager: priya, left: -45, notes: Left Fernway in March. Maya took over his accounts.}
  wenjing: {name: Wenjing Zhou, team: Shanghai, title: Partner Engineer, manager: marcus, timezone: Asia/Shanghai, circles: [partners]}
  nadia: {name: Nadia Farouk, relation: client, organisation: Harbor Freightways, domain: harborfreightways.example, title: Director of Operations, timezone: America/New_York, notes: Prefers mail to calls.}
  gordon: {name: Gordon Pike, relation: client, organisation: Juniper Health, domain: juniperhealth.example, title: IT Manager}
  lena: {name: Lena Hartmann, relation: vendor, organisation: Northlight Research, domain: northlight.example, title: Research Partner}
  mom: {name: Shufen Lin, called: 妈, nicknames: [Mom], relation: family, language: zh, birthday: 1961-06-02, address: "27 Quince Lane, Sacramento"}
  kevin: {name: Kevin Lin, nicknames: [Kev], relation: family, birthday: 1995-01-14, notes: My brother. Allergic to shellfish.}
  jo: {name: Joanna Lin, called: Jo, nicknames: [Jo], relation: family, notes: Kevin's wife.}
  bea: {name: Beatrice Nakamura, called: Bea, nicknames: [Bea], relation: friend, circles: [close, trail_friends], birthday: 1992-05-24, address: "90 Larch Street, Seattle"}
  rafa: {name: Rafael Ortiz, called: Rafa, nicknames: [Rafa], relation: friend, circles: [close, trail_friends]}

rooms:
  team: {app: slack, name: product, about: The product team, members: team, talk: {team: 95, trade: 10}}
  hikers: {app: slack, name: weekend-hikers, about: Saturday hikes and who is driving, members: hikers, talk: {hiking: 22}, hours: any}
  hike_leads: {app: slack, name: weekend-hikers-leads, about: Planning the company hike, members: hike_leads, talk: {outing: 6}, private: true}
  hike_guests: {app: slack, name: weekend-hikers-friends, about: Hikes with friends from outside Fernway, members: [hikers, trail_friends], talk: {hiking: 10}, hours: any}
  harbor: {app: slack, name: proj-harbor, about: Dispatch dashboard for Harbor Freightways, members: [launch, priya]}
  harbor_shared: {app: slack, name: proj-harbor-shared, about: Shared with Harbor Freightways, members: [launch, nadia], talk: {shared: 8}}
  juniper: {app: slack, name: proj-juniper, about: Single sign-on for Juniper Health, members: [launch, alex_chen], private: true}
  shanghai: {app: lark, name: Seattle-Shanghai sync, members: [partners, launch], talk: {team: 14, trade: 10}}
  shanghai_release: {app: lark, name: Seattle-Shanghai release, members: [partners, marcus], talk: {trade: 8}}

crowds:
  - {count: 4, team: Shanghai, circles: partners, titles: Partner Engineer | QA Engineer, timezone: Asia/Shanghai}

projects:
  - {story: hire, start: -38, cast: {recruiter: gloria, panel: alex_chen}, words: {post: Product Analyst, favourite: Tamsin Achebe, runner_up: Jonah Weil}}
  - {story: trip, start: -21, cast: {companion: bea}, words: {destination: Orcas Island, lodging: Madrona Cabin, cost: "$612", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -34, room: harbor, cast: {client: nadia, lead: tobias, second: ingrid}, words: {project: Harbor dashboard, price: "$48,000", new_price: "$54,500", extra: live driver locations, risk: their dispatch data arrives a day late}}
  - {story: delivery, start: -85, room: juniper, cast: {client: gordon, lead: marcus, second: alex_rivera}, words: {project: Juniper SSO, price: "$21,000", new_price: "$23,800", extra: audit log export, risk: their security review takes three weeks}}

steps:
  - {do: direct, app: telegram, with: mom, topic: parent_zh, count: 14, hours: free}
  - {do: direct, app: lark, with: partners, topic: colleague, count: 10}
  - {do: event, app: lark, with: partners, topic: meeting, count: 14, guests: 2}
  - {do: note, app: lark, with: partners, topic: minutes, count: 8}
  - do: post
    app: xiaohongshu
    day: -1
    time: 19:40
    hours: free
    title: Sunrise at Heron Lake 🌄
    text: Left the trailhead at 4:30 on Saturday and had the whole lake to ourselves. 7.4 miles round trip, a little snow on the last switchbacks, so bring poles. Worth every lost hour of sleep.
    place: Heron Lake
    tags: [hiking, sunrise, PNW]
    talk: |
      b: That reflection!! Was the road OK for a small car?
      me>: Potholes for the last mile, but we made it in a hatchback
  - do: mail
    day: -1
    time: 15:12
    in: Clients
    unread: true
    title: Training dates for our dispatchers
    talk: |
      nadia: We'd like to get all 14 dispatchers trained before the dashboard goes live. Could you do a session on {date+6} or {date+8}, in the morning our time?

        I need to post the shift plan by Friday, so please let me know which works.
  - {do: event, day: 0, time: 11:00, with: launch, guests: 4, title: Harbor dashboard check-in, place: Cedar room}
  - {do: event, day: 0, time: 14:30, with: ingrid, by: a, minutes: 45, title: Onboarding design review, place: Birch room}
  - {do: event, day: 1, time: 10:30, with: lena, title: Northlight interview readout, place: "https://meet.example/northlight"}
  - {do: event, day: 1, time: 15:00, with: [priya, alex_chen], guests: 2, title: Q3 roadmap draft}
  - do: chat
    in: hike_guests
    day: 0
    time: 08:52
    talk: |
      bea: Is there room for my cousin on the next one? She has her own poles
      me: Of course! I'll share the plan once we've picked a trail
  - do: chat
    in: hike_leads
    day: 0
    time: 09:05
    talk: |
      priya: Helen approved $1,200 for the company hike. Maya, can you shortlist two easy trails?
      me: Yes, I'll have them by Friday
  - do: chat
    in: hikers
    day: 0
    time: 09:18
    talk: |
      tobias: still thinking about that sunrise. who has the good photos?
      me: I wrote it up last night, will drop it in here
      ingrid: yes please 🙏
