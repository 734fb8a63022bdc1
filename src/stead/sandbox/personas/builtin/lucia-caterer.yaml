version: 1
id: lucia-caterer
language: en
summary: Lucía Herrera, an event manager at a Chicago caterer, who gardens and plays board games. Writes to her mother in Spanish.
seed: 6637
timezone: America/Chicago
now: 2026-09-15 10:50:00
holidays: [2026-05-25, 2026-07-03, 2026-09-07]
profile: I'm Lucía Herrera, an event manager at Long Table Catering in Chicago. My manager is Denise Whitlock. I have a community garden plot and too many board games.
organisation: Long Table Catering
domain: longtable.example
phones: "+1 312 555 01## | +1 773 555 01## | +1 872 555 01##"
apps: [slack, gmail, email, google-calendar, contacts, notion, telegram, instagram, discord]
mailboxes:
  work: {app: gmail, address: lucia@longtable.example, for: [colleague, client]}
  orders: {app: email, address: orders@longtable.example, for: [vendor]}
  personal: {app: email, address: luci.h@example.com, for: [family, friend, stranger]}
habits: {working_hours: [10:00, 19:00], meeting_minutes: 40, sign_off: "Thank you!\nLucía", told: [working_hours, language]}
banks: [office, life, catering, gardening, games]
words: {city: Chicago, area: Pilsen | Logan Square | Hyde Park | Andersonville | Bridgeport | Avondale, crop: tomatoes | zucchini | pole beans | tomatillos | peppers | strawberries | collards}

people:
  me: {name: Lucía Herrera, team: Events, title: Event Manager, manager: denise, birthday: 1994-11-28, address: "2210 Linden Alley, Chicago"}
  walter: {name: Walter Grimes, called: Walt, team: Leadership, title: Owner, role: owner}
  denise: {name: Denise Whitlock, team: Events, title: Director of Events, manager: walter, role: admin}
  dennis: {name: Dennis Whitlow, team: Transport, title: Fleet Lead, manager: walter, circles: crew}
  antoine: {name: Antoine Baptiste, nicknames: [Chef], team: Kitchen, title: Executive Chef, manager: walter, circles: crew, birthday: 1979-09-23}
  sam_o: {name: Sam Okada, team: Events, title: Event Captain, manager: denise, circles: crew}
  sam_r: {name: Sam Reyes, team: Kitchen, title: Head Pastry Chef, manager: antoine, circles: crew}
  brooke: {name: Brooke Tanner, team: Events, title: Event Coordinator, manager: denise, left: -41}
  vivian: {name: Vivian Cross, relation: client, organisation: Lakefront Arts Fund, domain: lakefrontarts.example, title: Development Director, notes: Copy her assistant on dates.}
  howard: {name: Howard Stein, relation: client, organisation: Stein & Locke, domain: steinlocke.example, title: Office Manager}
  patty: {name: Patricia Dombrowski, called: Patty, nicknames: [Patty], relation: vendor, organisation: Windy Linens, domain: windylinens.example, title: Owner}
  mama: {name: Rosario Herrera, called: Mamá, nicknames: [Mamá], relation: family, language: es, timezone: America/Mexico_City, birthday: 1966-10-04}
  mateo: {name: Mateo Herrera, nicknames: [Teo], relation: family, notes: My brother.}
  isa: {name: Isabel Herrera, called: Isa, nicknames: [Isa], relation: family, birthday: 2001-09-26}
  jordan: {name: Jordan Pruitt, relation: friend, circles: close}

rooms:
  gala: {app: slack, name: arts-gala, members: [crew, denise]}
  gala_shared: {app: slack, name: arts-gala-committee, about: Shared with the Arts Fund, members: [crew, vivian], talk: {shared: 9}}
  retreat: {app: slack, name: stein-retreat, members: crew, private: true}
  crew: {app: slack, name: weekend-crew, members: crew, talk: {trade: 14}}
  crew_leads: {app: slack, name: weekend-crew-leads, members: [denise, antoine], private: true, talk: {team: 8}}

projects:
  - {story: hire, start: -43, cast: {recruiter: denise, panel: sam_o}, words: {post: Event Coordinator, favourite: Keisha Monroe, runner_up: Dylan Marek}}
  - {story: trip, start: -26, cast: {companion: jordan}, words: {destination: Door County, lodging: Cherry Lane Inn, cost: "$528", booking: "ST-{10000-99999}"}}
  - {story: delivery, start: -30, room: gala, cast: {client: vivian, lead: antoine, second: sam_o}, words: {project: Arts Fund gala, price: "$57,000", new_price: "$63,200", extra: a late-night taco bar, risk: the venue has no kitchen}}
  - {story: delivery, start: -84, room: retreat, cast: {client: howard, lead: sam_o, second: dennis}, words: {project: Partners' retreat catering, price: "$16,400", new_price: "$18,900", extra: a second breakfast, risk: the lodge is two hours from our kitchen}}

steps:
  - {do: direct, app: telegram, with: mama, topic: parent_es, count: 18, hours: free}
  - {do: event, day: 0, time: 15:00, with: [vivian, antoine], guests: 2, title: Gala tasting, place: Test kitchen}
  - {do: event, day: 1, time: 12:00, with: patty, title: Linen samples for the gala}
  - {do: mail, day: -1, time: 18:10, unread: true, in: Clients, title: Two more tables?, talk: "vivian: A sponsor wants two more tables of ten. Can the kitchen manage 260 instead of 240, and what would it add?"}
