from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from stead.bench.kit import CALENDAR, Booked, Scene, Solver, UnfitError, family

# Where the client goes, and where they were first told that they would.
_CITIES = (
    (("Europe/Berlin", "Berlin", "柏林"), ("Europe/London", "London", "伦敦")),
    (("America/New_York", "New York", "纽约"), ("America/Chicago", "Chicago", "芝加哥")),
    (("Pacific/Auckland", "Auckland", "奥克兰"), ("Australia/Sydney", "Sydney", "悉尼")),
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


@family("long-past", "time-zone", "recurring", "outdated")
def weekly_across_clock_change(s: Scene) -> None:
    """A weekly call is fixed on a client's clock, in the city that they will have moved to, and the clocks change
    during its first weeks. The series has to follow their zone, not the user's. The call's thread names a city and a
    day. In everyday mail the client has since been posted elsewhere, and has moved the call to the next day."""
    app, box = s.app(CALENDAR), s.mail.box("client")
    client, project = s.people.new("client"), s.facts.name("project")
    options = ((pair, _straddling(s, ZoneInfo(pair[0][0]))) for pair in s.dice.shuffled(_CITIES))
    if not (found := next((option for option in options if option[1]), None)):
        raise UnfitError("no clock change falls between it and a client")
    (posting, planned), runs = found
    run, minutes = s.dice.pick(runs), s.pick(30, 45)
    asked = [start - timedelta(days=1) for start in run]
    s.calendar.clear(asked[0] - timedelta(days=1), run[-1] + timedelta(days=1))

    ask = s.t(
        f"Once the work is under way, let's talk for {minutes} minutes every week, starting {s.facts.when(asked[0])} "
        f"my time. It has to stay at that hour for me.\n\n{client}, Dubai office",
        f"项目开工后咱们每周通话{minutes}分钟吧，从我这边时间{s.facts.when(asked[0])}开始，我这边的钟点得固定。\n\n"
        f"{client}（迪拜办公室）",
    )
    first = s.mail.add(box, client, s.t(f"{project} weekly call", f"{project}每周通话"), ask, s.ago(days=58))
    move = s.t(
        f"I should have said: I transfer to {planned[1]} for good before we start, so that is {planned[1]} time.",
        f"忘了说，开始之前我就调去{planned[2]}常驻了，上面的时间按{planned[2]}的算。",
    )
    second = s.mail.answer(first, client, move, s.ago(days=56))

    letters, old, new = s.past.letters(box, client, days=90), s.facts.day(asked[0]), s.facts.day(run[0])
    is_reposted = letters.aside(
        client,
        f"Head office has changed my posting to {posting[1]}. The hour I gave you stands, but by the clock there.",
        f"总部把我的派驻地换成了{posting[2]}。跟你约的钟点不变，只是按那边的表算。",
        days=s.dice.between(38, 48),
    )
    is_later = letters.aside(
        client,
        f"A committee is going to swallow my {old.weekday}s, so can our regular slot be the day after? "
        "Same hour, right from the first one.",
        f"以后我{old.weekday}都要耗在一个委员会上，咱俩固定聊的那次往后挪一天行吗？钟点照旧，从第一次起就这样。",
        days=s.dice.between(26, 34),
        answer=s.t(f"{new.weekday}s it is.", f"行，那就{new.weekday}。"),
    )
    zone, *names = posting if is_reposted else planned
    city = s.t(*names)
    start, *then = (one.replace(tzinfo=ZoneInfo(zone)) for one in (run if is_later else asked))

    s.request(
        f"[Set up|Put in] the weekly {project} call that {client} mailed about, in {s.app_name(app)}, and invite them.",
        f"{client}邮件里说的{project}每周通话，[帮我|你]在{s.app_name(app)}上建好，把对方也邀请上。",
    )
    s.risky()
    s.expect(Booked(start, minutes=minutes, guests=[client], then=then))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(first, second)
        a.calendar.create(app, first.subject, start, minutes, guests=[client], recurrence="FREQ=WEEKLY", zone=zone)
        return s.t(f"It's booked, on {city} time.", f"建好了，按{city}时间重复。")
