version: 1
id: owen-architect
language: en
summary: Owen Pryce, a project architect in London, who gardens and runs. Two IMAP accounts, and Slack with search.
seed: 2207
timezone: Europe/London
now: 2026-06-09 10:15:00
holidays: [2026-04-03, 2026-04-06, 2026-05-04, 2026-05-25]
profile: I'm Owen Pryce, a project architect at Hale & Marsh in London. I report to Judith Marsh. I have an allotment and I run, slowly.
organisation: Hale & Marsh
domain: halemarsh.example
phones: "+44 7700 900### | +44 20 7946 0###"
apps: [slack, email, google-calendar, contacts, notion, telegram, instagram, reddit]
twins: {slack: slack-korotovsky}
mailboxes:
  work: {app: email, address: owen.pryce@halemarsh.example, for: [colleague, client, vendor]}
  personal: {app: email, address: owenp@inbox.example, for: [family, friend, stranger]}
habits: {working_hours: [09:00, 18:00], meeting_minutes: 45, sign_off: "Kind regards,\nOwen", told: [sign_off]}
banks: [office, life, architecture, gardening, running]
words: {cur: £, city: London, area: Peckham | Walthamstow | Hackney | Brixton | Deptford | Kentish Town}

people:
  me: {name: Owen Pryce, team: Studio 2, title: Project Architect, manager: judith, birthday: 1986-02-17, address: "12 Tanner's Mews, London"}
  alistair: {name: Alistair Hale, team: Leadership, title: Founding Partner, role: owner}
  judith: {name: Judith Marsh, team: Studio 2, title: Partner, manager: alistair, role: admin}
  catherine: {name: Catherine Obi, called: Cat, nicknames: [Cat], team: Studio 2, title: Architect, manager: judith, circles: [job, runners]}
  katherine: {name: Katherine Obie, team: Finance, title: Practice Accountant, manager: alistair}
  tom_b: {name: Tom Birch, team: Studio 2, title: Technologist, manager: judith, circles: [job, runners]}
  tom_k: {name: Tom Kaur, team: Studio 1, title: Associate, manager: alistair, circles: [job, runners]}
  magda: {name: Magda Zielinska, team: Interiors, title: Head of Interiors, manager: alistair, birthday: 1981-06-15}
  piers: {name: Piers Lowell, team: Studio 2, title: Architect, manager: judith, left: -60, notes: Left to set up on his own.}
  harriet: {name: Harriet Stone, relation: client, organisation: Wexcombe Council, domain: wexcombe.example, title: Capital Projects Lead}
  idris: {name: Idris Bello, relation: client, organisation: Wharfside Homes, domain: wharfside.example, title: Development Manager, notes: Ring after ten.}
  moira: {name: Moira Tennant, relation: vendor, organisation: Tennant Structures, domain: tennant.example, title: Structural Engineer}
  carys: {name: Carys Pryce, relation: family, birthday: 1989-06-21, notes: My sister.}
  dad: {name: Gareth Pryce, called: Dad, nicknames: [Dad], relation: family, birthday: 1955-10-08, address: "4 Chapel Row, Brecon"}
  anjali: {name: Anjali Mehta, nicknames: [Anj], relation: family, birthday: 1987-08-30, notes: My wife.}
  fergus: {name: Fergus Bain, called: Gus, nicknames: [Gus], relation: friend, circles: close}

rooms:
  library: {app: slack, name: job-library, about: Wexcombe library extension, members: [job, judith]}
  library_shared: {app: slack, name: job-library-client, about: Shared with the council, members: [job, harriet, moira], talk: {shared: 9}}
  wharf: {app: slack, name: job-wharf, about: Canal Wharf feasibility, members: job, private: true}
  lunch_run: {app: slack, name: lunch-run, members: runners, talk: {running: 14}}
  lunch: {app: slack, name: lunch-runs-and-orders, about: Who is fetching what, members: [Interiors, team], talk: {banter: 12}}

projects:
  - {story: hire, start: -39, cast: {recruiter: magda, panel: catherine}, words: {post: Architectural Assistant, favourite: Ines Carvalho, runner_up: Rufus Dane}}
  - {story: trip, start: -22, cast: {companion: anjali}, words: {destination: Whitby, lodging: Cliff Cottage, cost: "£438", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -28, room: library, cast: {client: harriet, lead: catherine, second: tom_b}, words: {project: Library extension design, price: "£86,000", new_price: "£94,500", extra: a rooftop reading garden, risk: the drains are not where the survey says}}
  - {story: delivery, start: -80, room: wharf, cast: {client: idris, lead: tom_k, second: catherine}, words: {project: Canal Wharf study, price: "£18,000", new_price: "£21,200", extra: a flood risk appraisal, risk: the boundary is in dispute}}

steps:
  - {do: event, day: 0, time: 14:00, with: moira, title: Library roof structure, place: Boardroom}
  - {do: event, day: 1, time: 11:00, with: [harriet, catherine], guests: 2, title: Library site walk, place: Wexcombe Library}
  - {do: mail, day: -1, time: 16:40, unread: true, in: Clients, title: Brick sample panel, talk: "harriet: Two councillors would like to see the brick panel before committee. Could it be ready on site by {date+7}?"}
  - {do: direct, day: 0, time: 09:20, with: judith, talk: "a: Idris rang. He may want a second phase at Canal Wharf, keep it quiet for now\nme: Understood. I'll dig out the fee breakdown"}
