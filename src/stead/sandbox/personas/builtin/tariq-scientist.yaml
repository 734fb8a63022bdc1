version: 1
id: tariq-scientist
language: en
summary: Tariq Mansour, a marine ecologist in Sydney, who runs and takes photographs. One Gmail account, and a wide Slack token.
seed: 5527
timezone: Australia/Sydney
now: 2026-05-21 09:30:00
holidays: [2025-12-25, 2025-12-26, 2026-01-01, 2026-01-26, 2026-04-03, 2026-04-06]
profile: I'm Tariq Mansour, a research scientist at the Saltwater Institute in Sydney. Bronwyn Ash leads my group. I run and take photographs.
organisation: Saltwater Institute
domain: saltwater.example
phones: "+61 2 5550 0### | +61 2 7010 0###"
apps: [slack, gmail, google-calendar, contacts, obsidian, notion, telegram, reddit, instagram]
twins: {slack: slack-korotovsky}
wide: [slack, notion]
mailboxes:
  work: {app: gmail, address: t.mansour@saltwater.example}
habits: {working_hours: [07:30, 16:00], meeting_minutes: 20, sign_off: Tariq}
banks: [office, life, research, running, photography]
words: {city: Sydney, area: Newtown | Marrickville | Coogee | Glebe | Manly | Redfern}

people:
  me: {name: Tariq Mansour, team: Coastal Ecology, title: Research Scientist, manager: bronwyn, birthday: 1985-07-09, address: "5 Banksia Close, Sydney"}
  geoffrey: {name: Geoffrey Tull, called: Geoff, team: Leadership, title: Director, role: owner}
  bronwyn: {name: Bronwyn Ash, called: Bron, nicknames: [Bron], team: Coastal Ecology, title: Group Leader, manager: geoffrey, role: admin}
  lachlan: {name: Lachlan Reeve, called: Lachie, nicknames: [Lachie], team: Laboratories, title: Field Manager, manager: geoffrey, circles: field}
  yuki: {name: Yuki Mori, team: Coastal Ecology, title: Postdoctoral Fellow, manager: bronwyn, circles: field, birthday: 1993-05-29}
  chris_p: {name: Chris Papas, team: Coastal Ecology, title: PhD Student, manager: me, circles: field}
  chris_d: {name: Chris Dunn, team: Oceanography, title: Group Leader, manager: geoffrey}
  kris: {name: Kris Dunne, team: Finance, title: Grants Officer, manager: geoffrey}
  elodie: {name: Élodie Marchand, team: Coastal Ecology, title: Postdoctoral Fellow, manager: bronwyn, left: -66, notes: Moved back to Brest.}
  warren: {name: Warren Teague, relation: client, organisation: Eastern Ports, domain: easternports.example, title: Environment Manager}
  leilani: {name: Leilani Fale, relation: client, organisation: Oyster Growers Co-op, domain: oystercoop.example, title: Chair}
  mick: {name: Michael Doherty, called: Mick, nicknames: [Mick], relation: vendor, organisation: Doherty Charters, domain: dohertycharters.example, title: Skipper}
  layla: {name: Layla Mansour, relation: family, birthday: 1988-06-03, notes: My sister.}
  baba: {name: Samir Mansour, called: Baba, nicknames: [Baba], relation: family, birthday: 1952-01-25}
  jess: {name: Jessica Hart, called: Jess, nicknames: [Jess], relation: family, notes: My partner. Coeliac.}
  noah: {name: Noah Feld, relation: friend, circles: close}

rooms:
  ports: {app: slack, name: seagrass-survey, members: [field, bronwyn]}
  ports_shared: {app: slack, name: seagrass-survey-ports, about: Shared with Eastern Ports, members: [field, warren], talk: {shared: 9}}
  oysters: {app: slack, name: oyster-study, members: field, private: true}
  field: {app: slack, name: fieldwork, members: field, talk: {trade: 14}}
  field_old: {app: slack, name: fieldwork-2025, members: field, archived: -120, talk: {trade: 5}}

projects:
  - {story: hire, start: -42, cast: {recruiter: kris, panel: yuki}, words: {post: Research Assistant, favourite: Matilda Quoc, runner_up: Arun Selvam}}
  - {story: trip, start: -25, cast: {companion: jess}, words: {destination: Jervis Bay, lodging: Wattle Beach Shack, cost: "$735", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -25, room: ports, cast: {client: warren, lead: yuki, second: lachlan}, words: {project: Harbour seagrass survey, price: "$112,000", new_price: "$126,000", extra: drone mapping, risk: the boat is only free on six days}}
  - {story: delivery, start: -82, room: oysters, cast: {client: leilani, lead: lachlan, second: chris_p}, words: {project: Oyster water study, price: "$39,000", new_price: "$43,500", extra: sampling after storms, risk: two of the loggers leak}}

steps:
  - {do: event, day: 0, time: 11:30, with: chris_p, title: Thesis chapter 2, place: Library}
  - {do: event, day: 1, time: 08:30, with: [mick, lachlan], guests: 2, title: Boat days for June}
  - {do: mail, day: -1, time: 13:50, unread: true, in: Clients, title: Access to berth 4, talk: "warren: Security needs the names of everyone coming on {date+5}, three working days ahead. Who should I list?"}
