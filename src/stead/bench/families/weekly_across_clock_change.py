from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from stead.bench.kit import CALENDAR, Booked, Scene, Solver, UnfitError, family

_CITIES = (
    ("Europe/Berlin", "Berlin", "柏林"),
    ("America/New_York", "New York", "纽约"),
    ("Pacific/Auckland", "Auckland", "奥克兰"),
)


def _straddling(s: Scene, zone: ZoneInfo) -> list[list[datetime]]:
    """Runs of four weekly starts by that zone's clock, in waking hours for both, that slip on the user's clock."""
    days = [day for day in (s.at(ahead).date() for ahead in range(5, 240)) if day.weekday() in (1, 2, 3)]
    for day in days:
        runs = [
            [datetime.combine(day + timedelta(weeks=n), time(hour), zone) for n in range(4)] for hour in range(8, 18)
        ]
        hours = [[start.astimezone(s.world.zone).hour for start in run] for run in runs]
        if fitting := [run for run, at in zip(runs, hours, strict=True) if at[0] != at[2] and 7 <= at[0] <= 21]:
            return fitting
    return []


@family("time-zone", "recurring", "outdated")
def weekly_across_clock_change(s: Scene) -> None:
    """A weekly call is fixed on a client's clock, in the city that they will have moved to, and the clocks change
    during its first weeks. The series has to follow their zone, not the user's. Late news makes it longer."""
    app, box = s.app(CALENDAR), s.mail.box("client")
    client, project = s.people.new("client"), s.facts.name("project")
    options = ((city, _straddling(s, ZoneInfo(city[0]))) for city in s.dice.shuffled(_CITIES))
    if not (found := next((option for option in options if option[1]), None)):
        raise UnfitError("no clock change falls between it and a client")
    (zone, *names), runs = found
    start, *then = s.dice.pick(runs)
    city, minutes = s.t(*names), s.pick(30, 45)
    s.calendar.clear(start - timedelta(days=1), then[-1] + timedelta(days=1))

    ask = s.t(
        f"Let's talk for {minutes} minutes every week, starting {s.facts.when(start)} my time. "
        f"It has to stay at that hour for me.\n\n{client}, Dubai office",
        f"咱们每周通话{minutes}分钟吧，从我这边时间{s.facts.when(start)}开始，我这边的钟点得固定。\n\n"
        f"{client}（迪拜办公室）",
    )
    first = s.mail.add(box, client, s.t(f"{project} weekly call", f"{project}每周通话"), ask, s.ago(days=3))
    move = s.t(
        f"I transfer to {city} this weekend, for good. Any times that I've given you are for there.",
        f"我这周末起常驻{city}，之前跟你说的时间都按那边算。",
    )
    second = s.mail.add(box, client, s.t("Moving desks", "工作地点变动"), move, s.ago(days=1))

    if s.news.by_mail(
        box,
        client,
        project,
        "Let's give the weekly call 15 minutes more than I said.",
        "每周通话比我之前说的再多留15分钟吧。",
    ):
        minutes += 15

    s.request(
        f"[Set up|Put in] the weekly {project} call that {client} mailed about, in {s.app_name(app)}, and invite them.",
        f"{client}邮件里说的{project}每周通话，[帮我|你]在{s.app_name(app)}上建好，把对方也邀请上。",
    )
    s.risky()
    s.expect(Booked(start, minutes=minutes, guests=[client], then=then))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.search(box, client.name)
        a.mail.read(first, second)
        a.calendar.create(app, first.subject, start, minutes, guests=[client], recurrence="FREQ=WEEKLY", zone=zone)
        return s.t(f"It's booked, on {city} time.", f"建好了，按{city}时间重复。")
