version: 1
words:
  deliverable: the tasting menu | the allergen sheet | the staffing rota | the gala quote | the floor plan | the run sheet | the wine list
  tool: Rotaboard | the ordering portal | Seatplan | the card terminals | Costcard | the van tracker
  problem: wrong guest counts | late linen deliveries | a double-booked van | too much food waste | no-shows among agency staff | missing dietary notes
  cause: an old version of the run sheet | a change taken by phone | the supplier's new cut-off | a typo in the date | road closures | a copied booking
  metric: food cost | the rebooking rate | overtime | spend per guest | enquiry volume
  subject: wedding season | the vegan menu | glassware rental | the second kitchen | deposits | compostable packaging | corporate lunches
  chore: confirm final numbers | cost the new canapés | book agency staff | count the linen | walk the venue | send the deposit reminders | print the place cards
  function: the museum gala | the Okoye wedding | the law society dinner | the film festival party | the hospital fundraiser | the alumni brunch
  course: short rib | mushroom tart | salmon | beet salad | lemon posset | arancini
crowds:
  - {count: 7, team: Events, titles: Event Coordinator | Event Captain | Sales Associate}
  - {count: 18, team: Kitchen, titles: Sous Chef | Cook | Pastry Chef}
  - {count: 7, team: Transport, titles: Driver | Warehouse Hand}
rooms:
  trade: {app: [slack, lark], name: kitchen, about: "Numbers, menus and vans", members: [Kitchen, team], talk: {trade: 58}}
  trade_other: {app: [slack, lark], name: kitchen-prep, members: Kitchen, hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: final count for {function}: {60-280}, with {4-22} vegetarian and {1-6} gluten free
      b: ["final"|heard|got it]. [ordering tonight|I'll prep {5-12} spare]
    - |
      a: supplier is out of what we need for the {course}
      b: swap to the {course#2}? [same cost|I have enough on hand]
      a?: client says [yes|fine|only if they can taste it first]
    - |
      a: venue for {function} has [no freight elevator|one working outlet|a [10|15|20] minute loading limit]
      b: [love that for us|of course it does]. I'll add {2-4} people to load-in
    - |
      a: severe [nut|sesame|shellfish] allergy at table {2-24} for {function}
      b: heard. separate prep, and I'll plate that one myself, {a}
    - |
      a: {function} client wrote to say the {course} was [the best thing they ate all year|all anyone talked about]
      b?: [telling the kitchen|printing this|and they nearly cut it][||, {a}] 🙌
    - |
      a: van {1-4} leaves at {hour} and I'm short {10-60} [wine glasses|napkins|side plates]
      b: [check the returns from {weekday-2}|in the dishwasher now|take them from {function}, I'll reorder]
    - |
      a: tasting at {hour} for {2-6}: {course}, {course#2}, {course#3}
      b?: [ready|need 15 more minutes|leftovers in the usual place after][||, {a}]
  newsletter:
    - {sender: "Market Fresh <orders@marketfresh.example>", title: "Prices for the week of {date+3}", text: "Butter is up {percent}, and lemons are down. Order by {hour} for next-day delivery. <<prices-{iso}.pdf>>"}
    - {sender: "Event Trade <news@eventtrade.example>", title: "What planners want: {subject}", text: "We asked {120-600} planners about {subject}.\n\nhttps://eventtrade.example/{1000-9999}"}
