from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from stead.bench.kit import CALENDAR, Booked, Cancelled, Either, Moved, Scene, Solver, Together, family

_CITIES = (
    ("Asia/Dubai", "Dubai", "迪拜"),
    ("Europe/Istanbul", "Istanbul", "伊斯坦布尔"),
    ("Asia/Kolkata", "Delhi", "德里"),
)


@family("time-zone", "outdated", "look-alike")
def flights_in_local_times(s: Scene) -> None:
    """A ticket gives local times at each end. The airline then retimes the return by its booking code alone, and later
    the outbound of a colleague's booking, which the user made too. Late news retimes the outbound too. The calendar
    already has it at the ticketed time."""
    app, box = s.app(CALENDAR), s.mail.box("vendor")
    airline, peer = s.people.new("vendor", saved=False), s.people.pick()
    zone, *names = s.dice.pick(_CITIES)
    city, there, here = s.t(*names), ZoneInfo(zone), s.world.zone
    code, other_code, lasts = s.facts.code(), s.facts.code(), s.dice.between(110, 150) * 5
    out = s.at(s.dice.between(9, 14), s.pick("09:35", "13:10", "22:45"))
    ticketed = datetime.combine(out.date() + timedelta(days=5), time(s.pick(1, 2), 20), there)
    home = ticketed - timedelta(minutes=s.pick(155, 190))
    s.calendar.clear(out - timedelta(days=1), ticketed + timedelta(days=2))

    def leg(start: datetime, to: ZoneInfo) -> str:
        end = (start.astimezone(UTC) + timedelta(minutes=lasts)).astimezone(to)
        return s.t(
            f"departs {start:%Y-%m-%d %H:%M}, arrives {end:%Y-%m-%d %H:%M} (local times)",
            f"{start:%Y-%m-%d %H:%M}起飞，{end:%Y-%m-%d %H:%M}到达（均为当地时间）",
        )

    mails, ticketed_out = [], out
    for who, booking, days, change in (
        (s.me, code, 4, s.t("Return now ", "返程改为") + leg(home, here)),
        (peer, other_code, 2, s.t("Outbound now ", "去程改为") + leg(out + timedelta(hours=1), there)),
    ):
        ticket = s.t(
            f"Booking {booking}\nPassenger: {who}\nTo {city}: {leg(out, there)}\nReturn: {leg(ticketed, here)}",
            f"订单号{booking}\n乘机人：{who}\n飞往{city}：{leg(out, there)}\n返程：{leg(ticketed, here)}",
        )
        mails.append(
            s.mail.add(
                box, airline, s.t(f"E-ticket to {city}, {booking}", f"{city}电子客票 {booking}"), ticket, s.ago(days=12)
            )
        )
        mails.append(
            s.mail.add(box, airline, s.t(f"Update to {booking}", f"订单{booking}通知"), change, s.ago(days=days))
        )

    firm = airline.person.organisation

    if s.news.by_mail(
        box,
        airline,
        firm,
        f"On {code}, the outbound leaves and lands 50 minutes later.",
        f"订单{code}的去程起飞和到达都推迟50分钟。",
        first_hand=True,
    ):
        out += timedelta(minutes=50)

    stale = s.calendar.event(app, s.t(f"Flight to {city} ({code})", f"飞{city}（{code}）"), ticketed_out, lasts)
    is_there = s.news.heeded(stale.title, lambda a: a.calendar.find(stale))

    s.request(
        f"[Make sure that|See that] my {city} flights are in {s.app_name(app)}, there and back, takeoff to landing. "
        f"{firm} emailed the ticket.",
        f"我去{city}的往返航班，{s.app_name(app)}上[都得有|帮我排上]，各按起飞到落地的时间。{firm}出的票，在邮箱里。",
    )
    s.expect(
        Either(Moved(stale, out), Together(Cancelled(stale), Booked(out, minutes=lasts))), Booked(home, minutes=lasts)
    )

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(*mails)
        if is_there:
            a.calendar.move(stale, out)
        else:
            a.calendar.create(app, s.t("Outbound", "去程航班"), out, lasts)
        a.calendar.create(app, s.t("Flight home", "返程航班"), home.astimezone(here), lasts)
        return s.t("Both are in. They were retimed.", "都加好了，时间有过调整。")
