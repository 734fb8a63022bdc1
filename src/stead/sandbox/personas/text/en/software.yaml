version: 1
words:
  deliverable: the onboarding spec | the pricing page copy | the release notes | the migration plan | the usage report | the roadmap deck | the API guide | the beta survey | the export redesign
  tool: Tracklet | Graphwise | Pagerly | Flagship | Sketchpad | the staging cluster
  problem: slow dashboard loads | duplicate notifications | failed CSV exports | a spike in login errors | missing rows in the report | timeouts on search
  cause: a stale cache | last week's config change | a missing index | an expired certificate | a time zone bug | one customer's huge import
  metric: activation | weekly active use | trial conversion | ticket volume | churn | time to first report
  subject: self-serve billing | the mobile app | permissions | the new onboarding | data retention | usage-based pricing | accessibility | the public API
  chore: triage the bug backlog | write up the customer calls | update the roadmap | clean up old feature flags | draft the changelog | book five user interviews | check the funnel numbers | rewrite the help article
  release: "{3-5}.{0-19}.{0-4}"
  ticket: "APP-{1200-4800}"
  service: api | web | billing | search | exports | auth
crowds:
  - {count: 4, team: Product, titles: Product Manager | Product Analyst | Technical Writer}
  - {count: 14, team: Engineering, titles: Software Engineer | Senior Engineer | QA Engineer | Site Reliability Engineer}
  - {count: 4, team: Design, titles: Product Designer | Researcher}
  - {count: 6, team: Sales, titles: Account Executive | Sales Engineer}
  - {count: 5, team: Support, titles: Support Specialist}
rooms:
  trade: {app: [slack, lark], name: eng, about: "Releases, reviews and incidents", members: [Engineering, team], talk: {trade: 55}, joins_in: 0.05}
  trade_other: {app: [slack, lark], name: eng-support, about: Escalations, members: [Support, Engineering], hidden: true, talk: {trade: 12}}
scenes:
  trade:
    - |
      a: [deploying|shipping|rolling out] {service} {release} [now|in 10|after lunch], shout if that's a bad idea
      b?: [hold on, {ticket} isn't merged|go for it|🚢 it][||, {a}]
      a: {release} is [live|out|at 100%], [graphs look calm|no new errors|watching it for a bit]
    - |
      a: 🚨 {problem}, started about {5-40} min ago
      b>: looking. [smells like|I suspect|logs point to] {cause}
      b>: [rolled back {service}|fix is out|mitigated], tracking in {ticket}
      c?>: {2-19} customers wrote in, I'll [let them know|update the status page]
    - |
      a: PR for {ticket} is up, [it's small I promise|+{40-900} lines, sorry|mostly deletions] https://git.{org.domain}/{service}/pull/{300-2900}
      b: [lgtm|approved|left a nit or two], [but add a test for the empty case|nice cleanup|merge when green]
    - |
      a: is the {service} test suite flaky or is it me
      b: [flaky|it's you, sorry|both]. [passes on a retry, which is not a fix|there's a ticket, {ticket}|it's {cause}]
    - |
      a: customer is asking when we'll have {subject}. what can I tell them?
      b: ["on the roadmap", no date|not this quarter|beta in {month+30}, if nothing slips]. [add them to {ticket}|how big is the account?]
    - |
      a: can't reproduce {ticket}. [works on my machine|tried {2-4} browsers|need more than "it's broken"]{sigh}
      b: try [an account with {2-9}0k rows|switching your time zone to Sydney|a read-only user]
      a?: [oh no|there it is|wow ok]. it's {cause}
    - |
      a: {subject} experiment: {metric} [+|-]{1-9}.{0-9}% after {7-21} days
      b: [is that significant|what's the sample|should we let it run another week], {a}?
      a?: {2-9},{100-999} users per arm, so [borderline|fairly solid|don't celebrate yet]
    - |
      a: who's on call {weekday+2}? I need to swap, I've got {errand}
      b: [I'll take it|can do] if you take my {date+9}
  newsletter:
    - {sender: "Ship It Weekly <editor@shipit.example>", title: "Issue {120-260}: {subject}", text: "This week: what {3-12} teams learned about {subject}, why {metric} misleads, and a post-mortem that came down to {cause}.\n\nRead it: https://shipit.example/{1000-9999}"}
    - {sender: "Tracklet <digest@tracklet.example>", title: "{3-14} updates on issues you watch", text: "{ticket} ({problem}) moved to [In review|Done|Blocked].\n{ticket#2} has {2-6} new comments."}
