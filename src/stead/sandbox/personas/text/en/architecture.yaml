version: 1
words:
  deliverable: the planning statement | the stage 3 drawing set | the door schedule | the fee proposal | the daylight study | the tender pack | the site report | the materials board
  tool: Planview | the model server | Renderbox | Specwriter | the plotter queue | Sitesnap
  problem: clashes between ducts and beams | wrong levels on the sections | damp in the basement | a late window delivery | missing fire ratings | an over-budget cost plan
  cause: an outdated survey | a link to the old model | a change nobody logged | the supplier's substitution | a units mix-up | a blocked land drain
  metric: billable time | fee recovery | the bid win rate | embodied carbon | the number of open site queries
  subject: the timber frame option | step-free access | the planning conditions | the roof terrace | brick samples | the fire strategy | heat pumps | the party wall
  chore: answer the contractor's queries | update the drawing register | chase the structural calcs | order brick samples | mark up the ceiling plans | file the site photos | check the stair dimensions | book the pre-app meeting
  site: Mill Lane | the library | Canal Wharf | St Anne's school | the Orchard Road flats
  drawing: "A-{100-480} rev [B|C|D|E]"
crowds:
  - {count: 7, team: Studio 2, titles: Architect | Architectural Assistant | Technologist}
  - {count: 14, team: Studio 1, titles: Architect | Associate | Architectural Assistant}
  - {count: 10, team: Interiors, titles: Interior Designer | Visualiser | Model Maker}
rooms:
  trade: {app: [slack, lark], name: on-site, about: News from the sites, members: [Studio 1, team], talk: {trade: 58}}
  trade_other: {app: [slack, lark], name: on-site-studio1, members: Studio 1, hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: at {site}. they've built from the old drawing, not {drawing} <<site_{100-999}.jpg>>
      b: [oh no|of course they have|how far have they got?] [tell them to stop|get it in writing|photograph everything]
      a?: only {3-12} courses up, [they'll take it down today|could be worse]
    - |
      a: planning officer on {site} wants [the ridge {2-6}00mm lower|a darker brick|{2-6} more cycle spaces]
      b: [we can live with that|that kills the top floor|third change this month]. committee is {date+20}
    - |
      a: is everyone out of the model for {site}? need to [purge it|reload the links|issue {drawing}]
      b: [syncing, 2 min|out now|give me until {hour}][||, {a}]
    - |
      a: anyone got a good detail for a [parapet|level threshold|hidden gutter]?
      b: we did one on {site}, look at {drawing}. [it hasn't leaked yet|building control liked it]
    - |
      a: tenders for {site} are in. lowest is {percent} over the cost plan{sigh}
      b: [there goes|time to talk about|please don't cut] {subject}
    - |
      a: {site} got consent!! {6-24} conditions, but still
      b: [brilliant|at last|only took {9-18} months][||, {a}] 🥂
    - |
      a: engineer wants the beam at {site} {5-15}0mm deeper
      b: that leaves 2.{1-3}m headroom. [ask about two smaller ones|no|can the duct go round?]
    - |
      a: who has the [laser measure|spare hard hat|size {6-10} site boots]? going to {site} at {hour}
      b: [under my desk|in the model shop|{c} had them on {weekday-1}]
  newsletter:
    - {sender: "Section & Plan <news@sectionplan.example>", title: "This week: {subject}", text: "{3-9} practices on what they got wrong about {subject}, and new guidance from {date+30}.\n\nhttps://sectionplan.example/{1000-9999}"}
    - {sender: "Planning Portal <alerts@planning.example>", title: "Application {100-999}/FUL updated", text: "{2-14} new comments were received on the application for {site}. Consultation closes on {date+12}."}
