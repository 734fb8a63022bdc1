version: 1
words:
  deliverable: the grant report | the methods section | the ethics amendment | the conference poster | the field protocol | the response to reviewers | the data management plan
  tool: the compute cluster | Labledger | the sample database | Citekeeper | the booking system | Fieldform
  problem: contaminated blanks | gaps in the sensor data | results that won't replicate | drifting calibration | mismatched sample IDs | jobs dying overnight
  cause: a bad reagent batch | a flat logger battery | a swapped column | fouling on the probe | a package update | a freezer door left ajar
  metric: sample throughput | grant spend | instrument uptime | survey coverage | the analysis backlog
  subject: the seagrass survey | open data | the student projects | boat time | the microplastics study | authorship | the next funding round
  chore: calibrate the probes | label the new samples | rerun the models | order filters and gloves | back up the logger data | renew the collecting permit | redraw figure 3
  station: North Reef | Pelican Bank | the estuary mouth | Shelly Cove | station 14
  instrument: the mass spec | the plate reader | the big centrifuge | the microscope | the autoclave
crowds:
  - {count: 7, team: Coastal Ecology, titles: Postdoctoral Fellow | PhD Student | Research Assistant}
  - {count: 14, team: Laboratories, titles: Technician | Lab Manager | Dive Officer}
  - {count: 10, team: Oceanography, titles: Research Scientist | Data Scientist}
rooms:
  trade: {app: [slack, lark], name: lab, about: "Instruments, samples and boats", members: [Laboratories, team], talk: {trade: 58}}
  trade_other: {app: [slack, lark], name: lab-techs, members: Laboratories, hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: {weekday+2}'s trip to {station} is [off|on|a maybe], wind is {8-30} knots
      b: [next good tide is {date+9}|I'll tell the skipper|the loggers can wait, just]
    - |
      a: who's booked {instrument} all {weekday+1}? I only need {20-50} min
      b: [me, sorry|guilty]. [squeeze in at {hour}|I'll be done by {hour}]
    - |
      a: reviews are back: [major|minor] revisions. reviewer 2 wants {2-4} more seasons of data
      b: [reviewer 2 can hire the boat|that's basically an accept|sleep on it before replying][||, {a}]{sigh}
    - |
      a: {24-180} samples from {station} are in the freezer, shelf {1-5}
      b?: {thanks}. [labelled this time?|I'll start on them {weekday+2}]
    - |
      a: does this look real to you? {station}, last {3-12} weeks <<plot_{10-99}.png>>
      b: [too good to be true|the jump in the middle worries me]. rule out {cause} first
      a?: ...it was {cause}
    - |
      a: {instrument} is showing error {10-99} and [beeping|smells warm|won't open]
      b: [don't touch it|switch it off at the wall], engineer can come {date+3}
    - |
      a: saw [a turtle|dolphins|a very rude octopus] at {station} <<IMG_{1000-9999}.jpg>>
      b?: [and I was here doing spreadsheets|that's the poster sorted|best office][||, {a}]
  newsletter:
    - {sender: "Coastal Letters <alerts@coastalletters.example>", title: "{5-22} new articles match your alert", text: "New in volume {40-60}, including a review that bears on {subject}.\n\nhttps://coastalletters.example/toc/{100-999}"}
    - {sender: "Research Office <grants@{org.domain}>", title: "Funding calls closing by {date+25}", text: "{3-8} calls are open, with awards of up to {cur}{50-400},000. Budgets must reach us by {date+18}."}
