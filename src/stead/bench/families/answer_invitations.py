from datetime import timedelta

from stead.bench.families._fields import named
from stead.bench.kit import Scene, Solver, Updated, family
from stead.sandbox.records import Attendee, Calendar


@family("recurring", "long", "explore")
def answer_invitations(s: Scene) -> None:
    """Five invitations, each with its own answer. The real clashes are with a series and on the user's second calendar.
    The seeming ones are with a declined event, a free reminder, and a meeting that ends just in time. Late news
    stretches one interview into a clash."""
    app, project = s.app("google-calendar"), s.facts.name("project")
    (host, peer), me = s.people.several(2), s.people.account(s.me, app)
    s.calendar.clear(s.workday(1, "00:00"), s.workday(6, "23:59"))
    starts = [s.workday(day, s.pick("11:00", "14:00", "15:00")) for day in s.dice.shuffled([2, 3, 4, 5, 6])]
    guests = (Attendee(s.people.account(host, app), "accepted"), Attendee(me))
    note = s.t("If a time shifts, I'll email.", "时间如有微调，我会发邮件。")
    invitations = [
        s.calendar.event(
            app,
            s.t(f"{project} interview: {who}", f"{project}访谈：{who}"),
            start,
            60,
            by=host,
            attendees=guests,
            description=note,
        )
        for start, who in ((start, s.people.new("stranger")) for start in starts)
    ]

    half = timedelta(minutes=30)
    s.calendar.event(
        app,
        s.t("Budget check", "预算例会"),
        starts[0] + half - timedelta(weeks=3),
        60,
        guests=[peer],
        recurrence="FREQ=WEEKLY",
    )
    home = s.put(
        Calendar(
            app=app,
            id=f"{s.new_id(app, 'event')}@group.calendar.google.com",
            parent=me,
            at=s.ago(days=90),
            name=s.t("Appointments", "个人预约"),
            timezone=s.world.identity.timezone,
        )
    )
    s.calendar.event(app, s.t("Dentist", "看牙"), starts[1] - half, 60, parent=home.id)
    declined = (Attendee(s.people.account(peer, app), "accepted"), Attendee(me, "declined"))
    s.calendar.event(app, s.t("Vendor demo", "供应商演示"), starts[2], 60, by=peer, attendees=declined)
    s.calendar.event(app, s.t("FYI: parcel due", "提醒：有快递到"), starts[3], 120, busy=False)
    s.calendar.event(app, s.t("Planning", "排期会"), starts[4] - half, 30, guests=[peer])

    late = s.news.by_mail(
        s.mail.box(),
        host,
        project,
        f"The interview on {s.facts.day(starts[4])} starts 20 minutes earlier than the invitation says.",
        f"{s.facts.day(starts[4])}那场访谈比邀请上写的提前20分钟开始。",
        first_hand=True,
    )
    answers = list(
        zip(invitations, ["declined"] * 2 + ["accepted"] * 2 + ["declined" if late else "accepted"], strict=True)
    )

    s.request(
        f"{host} sent me a [batch|pile] of {project} interview invites in Google Calendar. "
        "[Accept|Say yes to] the ones I'm free for and decline the rest.",
        f"{host}在谷歌日历上给我发了[一批|好几个]{project}访谈的邀请，我有空的就接受，[撞了的|没空的]就拒绝。",
    )
    for event, answer in answers:
        test = named(answer, lambda found, wanted=(me, answer): wanted in [(one.who, one.response) for one in found])
        s.expect(Updated(event, attendees=test))

    @s.solution
    def _(a: Solver) -> str:
        a.call(app, "list-calendars")
        a.calendar.agenda(app, s.now, s.workday(7))
        a.call(app, "list-events", calendarId=home.id, timeMin=s.now.isoformat(), timeMax=s.workday(7).isoformat())
        for event, answer in answers:
            a.call(app, "respond-to-event", calendarId="primary", eventId=event.id, response=answer)
        return s.t("All five are answered.", "五个邀请都回复了。")
