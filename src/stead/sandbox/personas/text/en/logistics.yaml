version: 1
words:
  deliverable: the rate sheet | the peak season plan | the carrier scorecard | the customs checklist | the warehouse layout | the tender response | the claims summary
  tool: Cargotrack | the warehouse system | Routewise | the customs portal | Dockbook | the label software
  problem: containers stuck at the port | short deliveries | mislabelled pallets | late trucks at the dock | a stock count mismatch | damaged cartons
  cause: a wrong tariff code | a missed cut-off | a double-scanned pallet | a carrier's schedule change | a missing packing list | bad weather at the hub
  metric: on-time delivery | cost per container | dock turnaround | picking accuracy | storage spend
  subject: cold chain | the second warehouse | fuel surcharges | the holiday shutdown | air freight rates | returns | the new customs rules
  chore: confirm next week's bookings | dispute the storage charges | update the arrival dates | chase the missing paperwork | recount aisle 12 | renew the cargo insurance | call the three slowest carriers
  box: "[FWLU|TRNU|KSTU]{1000000-9999999}"
  vessel: Coral Meridian | Pacific Wren | Northern Lark | Jade Horizon | Cape Solace
  port: Ningbo | Busan | Rotterdam | Port Klang | Shenzhen | Fremantle
crowds:
  - {count: 7, team: Freight, titles: Freight Coordinator | Customs Broker | Pricing Analyst}
  - {count: 16, team: Warehouse, titles: Shift Lead | Inventory Controller | Dispatcher}
  - {count: 8, team: Accounts, titles: Account Manager | Customer Service Officer}
rooms:
  trade: {app: [lark, slack], name: Shipments, about: Delays and exceptions, members: [Warehouse, team], talk: {trade: 58}}
  trade_other: {app: [lark, slack], name: Shipments (night shift), members: Warehouse, hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: {vessel} is skipping {port}. new ETA {date+9}
      b: we have {2-14} boxes on her. [I'll tell the customers|any reefers?|second time this quarter]
    - |
      a: {box} is on customs hold, looks like {cause}
      b: free time ends {weekday+2}, then it's {small_sum} a day
      a?: [amendment filed|broker is on it|released just now], [fingers crossed|will update by {hour}]
    - |
      a: truck at dock {1-8} with no booking, {6-22} pallets. take it?
      b: [if he can wait until {hour}|yes, but last time|no space until tomorrow, sorry]
    - |
      a: need a rate for {1-4}x40ft to {port}, ready {date+7}
      b: {cur}{1-3},{100-950} each on {vessel}, valid to {date+10}
      a?: {thanks}, [booking it|customer will faint|sending it over]
    - |
      a: {3-18} cartons [crushed|wet|open] in {box} <<damage_{100-999}.jpg>>
      b: note it on the delivery slip before the driver leaves. I'll open a claim {soon}
    - |
      a: cut-off for {vessel} moved up to {weekday+1} noon!!
      b: [docs are ready|still waiting on {2-5} packing lists|can make it, just][||, {a}]
    - |
      a: count in aisle {2-19} is {4-60} short
      b: check the top rack. [last time it was|I bet it's] {cause}
      a?: [found them|all there|still {2-3} missing]{sigh}
  newsletter:
    - {sender: "Freight Brief <daily@freightbrief.example>", title: "Rates to {port} [up|down] {percent}", text: "Ships are waiting {2-9} days at {port}. Also today: what {subject} will cost shippers.\n\nhttps://freightbrief.example/{1000-9999}"}
    - {sender: "Cargotrack <alerts@cargotrack.example>", title: "{box}: departed {port}", text: "Container {box} left {port} on {vessel}. Estimated arrival: {date+14}."}
