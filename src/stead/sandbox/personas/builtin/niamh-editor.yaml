version: 1
id: niamh-editor
language: en
summary: Niamh Keane, a book editor in Dublin, who plays board games and hikes. Gmail for work, and notes in Obsidian.
seed: 4421
timezone: Europe/Dublin
now: 2026-10-06 10:05:00
holidays: [2026-06-01, 2026-08-03]
profile: I'm Niamh Keane, a senior editor at Curlew Books in Dublin. I report to Orla Devane. Board games on weeknights, hills at weekends.
organisation: Curlew Books
domain: curlewbooks.example
phones: "+353 20 910 0###"
apps: [slack, gmail, email, google-calendar, contacts, obsidian, notion, discord, reddit, instagram]
mailboxes:
  work: {app: gmail, address: niamh@curlewbooks.example, for: [colleague, client, vendor]}
  personal: {app: email, address: niamhk@example.net, for: [family, friend, stranger]}
habits: {working_hours: [09:30, 17:30], meeting_minutes: 50, sign_off: "Warmly,\nNiamh", told: [working_hours, meeting_minutes]}
banks: [office, life, publishing, games, hiking]
words: {cur: €, city: Dublin, area: Stoneybatter | Rathmines | Phibsborough | Portobello | Howth | the Liberties}

people:
  me: {name: Niamh Keane, team: Editorial, title: Senior Editor, manager: orla, birthday: 1988-03-12, address: "7 Cooper's Terrace, Dublin"}
  desmond: {name: Desmond Frayne, called: Des, nicknames: [Des], team: Leadership, title: Publisher, role: owner}
  orla: {name: Orla Devane, team: Editorial, title: Editorial Director, manager: desmond, role: admin}
  neve: {name: Neve Keene, team: Publicity, title: Publicity Director, manager: desmond, circles: [book_team, readers]}
  ciaran: {name: Ciarán Moss, team: Production, title: Production Manager, manager: desmond, circles: book_team}
  kieran: {name: Kieran Ross, team: Editorial, title: Editor, manager: orla, circles: [book_team, readers]}
  sarah_a: {name: Sarah Adeleke, team: Editorial, title: Assistant Editor, manager: orla, circles: readers, birthday: 1998-10-14}
  sarah_w: {name: Sarah Whelan, team: Finance, title: Royalties Manager, manager: desmond}
  lorcan: {name: Lorcan Bright, team: Editorial, title: Editor, manager: orla, left: -52}
  maeve: {name: Maeve Costello, relation: client, organisation: Maritime Museum, domain: maritimemuseum.example, title: Head of Collections}
  anton: {name: Anton Weiss, relation: client, organisation: Lakeside Festival, domain: lakesidefest.example, title: Director, timezone: Europe/Berlin}
  bronagh: {name: Bronagh Tully, relation: vendor, organisation: Tully Print, domain: tullyprint.example, title: Account Manager}
  mam: {name: Eileen Keane, called: Mam, nicknames: [Mam], relation: family, birthday: 1957-11-02, address: "2 Strand Cottages, Sligo"}
  donal: {name: Donal Keane, relation: family, timezone: Australia/Perth, notes: "My brother, in Perth."}
  aoife: {name: Aoife Keane, relation: family, birthday: 1993-10-20}
  tess: {name: Teresa Lund, called: Tess, nicknames: [Tess], relation: friend, circles: close}

rooms:
  museum: {app: slack, name: museum-book, about: The Maritime Museum's centenary book, members: [book_team, orla]}
  museum_shared: {app: slack, name: museum-book-guests, members: [book_team, maeve], talk: {shared: 9}}
  anthology: {app: slack, name: festival-anthology, members: book_team, private: true}
  games_lunch: {app: slack, name: board-games, members: readers, talk: {games: 14}}
  board: {app: slack, name: board-papers, members: admins, admin_only: true, hidden: true, talk: {confidential: 4}}

projects:
  - {story: hire, start: -41, cast: {recruiter: orla, panel: kieran}, words: {post: Editorial Assistant, favourite: Sadhbh Nolan, runner_up: Emmet Oyelaran}}
  - {story: trip, start: -24, cast: {companion: tess}, words: {destination: Dingle, lodging: Harbour View Rooms, cost: "€465", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -36, room: museum, cast: {client: maeve, lead: kieran, second: ciaran}, words: {project: Centenary book, price: "€34,000", new_price: "€38,600", extra: a fold-out map, risk: half the photographs have no known owner}}
  - {story: delivery, start: -88, room: anthology, cast: {client: anton, lead: ciaran, second: neve}, words: {project: Festival anthology, price: "€12,500", new_price: "€14,900", extra: a German translation of the foreword, risk: nine of the poets have not signed}}

steps:
  - {do: event, day: 0, time: 14:30, with: [book_team, orla], guests: 4, title: Cover meeting, place: Library}
  - {do: event, day: 1, time: 11:00, with: bronagh, title: Paper for the centenary book}
  - {do: mail, day: -1, time: 14:25, unread: true, in: Clients, title: Launch date, talk: "maeve: Our chair can do {date+24} or {date+27} for the launch. Will we have finished copies by either?"}
  - {do: note, app: obsidian, day: -2, in: Ideas, title: Books I wish someone would write, text: "- A history of the night shift\n- Lighthouse keepers' wives, in their own letters\n- Anything funny about grief\n\n#ideas"}
