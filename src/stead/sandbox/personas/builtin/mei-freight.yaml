version: 1
id: mei-freight
language: en
summary: Mei Tan, a freight manager in Singapore, who takes photographs and bakes. Works in Lark and WeCom, with a wide Lark token.
seed: 3313
timezone: Asia/Singapore
now: 2026-04-16 09:50:00
holidays: [2025-12-25, 2026-01-01, 2026-02-17, 2026-02-18, 2026-04-03]
profile: I'm Mei Tan, a freight manager at Straitline Logistics in Singapore. My manager is Harish Nair. I take street photographs and bake.
organisation: Straitline Logistics
domain: straitline.example
phones: "+65 0555 0###"
apps: [lark, wecom, email, contacts, telegram, xiaohongshu, instagram, obsidian]
wide: [lark]
mailboxes:
  work: {app: email, address: mei.tan@straitline.example, for: [colleague, client, vendor]}
  personal: {app: email, address: meishoots@mail.example, for: [family, friend, stranger]}
habits: {working_hours: [08:30, 18:00], meeting_minutes: 30, sign_off: "Thanks and regards,\nMei", told: [language, mail_account]}
banks: [office, life, logistics, photography, baking]
words: {cur: S$, city: Singapore, area: Tiong Bahru | Katong | Toa Payoh | Bugis | Holland Village | Jalan Besar, lunch: laksa | chicken rice | nasi lemak | ban mian | prata | yong tau foo, getaway: Penang | Bintan | Ipoh | Taipei | Chiang Mai}

people:
  me: {name: Mei Tan, team: Freight, title: Freight Manager, manager: harish, screen_name: Mei with a camera, birthday: 1990-12-05, address: "31 Kapok Rise, Singapore"}
  bernard: {name: Bernard Koh, team: Leadership, title: Managing Director, role: owner}
  harish: {name: Harish Nair, team: Freight, title: Head of Freight, manager: bernard, role: admin}
  may: {name: May Tang, team: Accounts, title: Key Account Manager, manager: bernard, circles: tender}
  siti: {name: Siti Rahman, team: Freight, title: Senior Customs Broker, manager: harish, circles: tender, birthday: 1988-04-22}
  daniel_l: {name: Daniel Lim, team: Warehouse, title: Warehouse Manager, manager: bernard, circles: tender}
  daniel_g: {name: Daniel Goh, nicknames: [DG], team: Freight, title: Pricing Analyst, manager: harish}
  clement: {name: Clement Yeo, team: Freight, title: Freight Coordinator, manager: harish, left: -38}
  annika: {name: Annika de Vries, relation: client, organisation: Tulip Fresh, domain: tulipfresh.example, title: Supply Chain Lead, timezone: Europe/Amsterdam}
  minho: {name: Minho Seo, relation: client, organisation: Hanbit Devices, domain: hanbit.example, title: Logistics Buyer, timezone: Asia/Seoul}
  rashid: {name: Rashid Noor, relation: vendor, organisation: Causeway Haulage, domain: causeway.example, title: Fleet Manager}
  ma: {name: Lihua Tan, called: 妈, nicknames: [Ma], relation: family, language: zh, birthday: 1959-05-01}
  jun: {name: Jun Tan, nicknames: [Ah Boy], relation: family, notes: My younger brother.}
  grace: {name: Grace Tan, relation: family, birthday: 1986-07-19, notes: My sister. No beef.}
  preeti: {name: Preeti Menon, relation: friend, circles: close, birthday: 1990-04-27}

rooms:
  tulip: {app: lark, name: Tulip Fresh cold chain, members: [tender, harish]}
  tulip_shared: {app: lark, name: Tulip Fresh cold chain (external), members: [tender, annika], talk: {shared: 9}}
  hanbit: {app: lark, name: Hanbit warehouse move, members: tender, private: true}
  dock: {app: wecom, name: Dock alerts, members: [Warehouse, team], talk: {trade: 14}}
  dock_managers: {app: wecom, name: Dock alerts - managers, members: [admins, daniel_l], talk: {notice: 6}}

projects:
  - {story: hire, start: -40, cast: {recruiter: may, panel: siti}, words: {post: Freight Coordinator, favourite: Nurul Aziz, runner_up: Wen Hao Chua}}
  - {story: trip, start: -23, cast: {companion: preeti}, words: {destination: Hoi An, lodging: Lantern River House, cost: "S$390", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -31, room: tulip, cast: {client: annika, lead: siti, second: daniel_l}, words: {project: Cold chain setup, price: "S$62,000", new_price: "S$69,400", extra: live temperature alerts, risk: we only have twelve reefer plugs}}
  - {story: delivery, start: -78, room: hanbit, cast: {client: minho, lead: daniel_l, second: may}, words: {project: Hanbit stock move, price: "S$27,500", new_price: "S$30,100", extra: serial number scanning, risk: their stock records are a year old}}

steps:
  - {do: direct, app: telegram, with: ma, topic: parent_zh, count: 20, hours: free}
  - {do: event, day: 0, time: 16:00, with: annika, title: Tulip Fresh weekly call}
  - {do: event, day: 1, time: 09:30, with: rashid, title: Haulage rates for Q3, place: Fishbowl}
  - {do: mail, day: -1, time: 17:05, unread: true, in: Clients, title: Trial shipment, talk: "annika: We can have a trial container ready on {date+8}. Can you confirm a booking, and the temperature you'll hold it at?"}
  - {do: todo, day: -1, due: 2, by: a, with: harish, title: Send Harish the Q3 haulage comparison}
