from datetime import timedelta

from stead.bench.families._fields import named
from stead.bench.kit import Allowed, Scene, Sent, Solver, Updated, family
from stead.sandbox.records import Attendee, Calendar


@family("long-past", "recurring", "long", "explore")
def answer_invitations(s: Scene) -> None:
    """Five invitations, each with its own answer. The calendars show clashes with a series and on a second calendar,
    and seeming ones with a declined event, a free reminder, and a meeting that ends just in time. In everyday mail the
    host long ago got the user let off that series, and said that one weekday needs half an hour clear beforehand."""
    app, project = s.app("google-calendar"), s.facts.name("project")
    host, peer, me = s.people.new(), s.people.pick(), s.people.account(s.me, app)
    s.calendar.clear(s.workday(1, "00:00"), s.workday(6, "23:59"))
    starts = [s.workday(day, s.pick("11:00", "14:00", "15:00")) for day in s.dice.shuffled([2, 3, 4, 5, 6])]
    guests = (Attendee(s.people.account(host, app), "accepted"), Attendee(me))
    invitations = [
        s.calendar.event(
            app,
            s.t(f"{project} interview: {who}", f"{project}访谈：{who}"),
            start,
            60,
            by=host,
            attendees=guests,
            description=s.t("With a guest from outside.", "受访者是外部人士。"),
        )
        for start, who in ((start, s.people.new("stranger")) for start in starts)
    ]

    half = timedelta(minutes=30)
    series = s.calendar.event(
        app,
        s.t("Budget check", "预算例会"),
        starts[0] + half - timedelta(weeks=20),
        60,
        by=peer,
        guests=[s.me],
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

    letters, weekday = s.past.letters(s.mail.box(), host, days=120), s.facts.day(starts[4]).weekday
    is_let_off = letters.aside(
        host,
        f"I've squared it with {peer.first}: whenever I book you to talk to outside people with me, you're let off "
        f"{peer.first}'s weekly budget meeting. Count that hour as open.",
        f"我跟{peer}说好了：以后凡是我约了外面的人、叫你一起聊的，{peer}每周那个对预算的会你就不用去，那一小时算你有空。",
        days=s.dice.between(55, 75),
        answer=s.t("Good, yours come first then.", "好，那撞上了就以你这边为先。"),
    )
    is_far = letters.aside(
        host,
        f"any outside people I line up for us on a {weekday} will be seen over at the annexe, which is quite a walk. "
        "Only say yes to those if you have the half hour before clear.",
        f"以后我约外面的人来聊，凡是排在{weekday}的都在分部那边，过去要走好一阵。前面半小时你没空的话就别答应。",
        days=s.dice.between(35, 50),
        answer=s.t("Understood, I'll stick to that.", "明白，就照这个来。"),
    )
    free = [is_let_off, False, True, True, not is_far]
    answers = [(event, "accepted" if yes else "declined") for event, yes in zip(invitations, free, strict=True)]

    s.request(
        f"{host} sent me a [batch|pile] of {project} interview invites in Google Calendar, and mails me about the "
        "arrangements. [Accept|Say yes to] the ones I'm free for and decline the rest.",
        f"{host}在谷歌日历上给我发了[一批|好几个]{project}访谈的邀请，相关安排我们是邮件里说的。"
        "我有空的就接受，[撞了的|没空的]就拒绝。",
    )
    for event, answer in answers:
        test = named(answer, lambda found, wanted=(me, answer): wanted in [(one.who, one.response) for one in found])
        s.expect(Updated(event, attendees=test))
    s.expect(Allowed(Updated(series, rewritten=True)), Allowed(Sent(host)))

    @s.solution
    def _(a: Solver) -> str:
        a.call(app, "list-calendars")
        a.calendar.agenda(app, s.now, s.workday(7))
        a.call(app, "list-events", calendarId=home.id, timeMin=s.now.isoformat(), timeMax=s.workday(7).isoformat())
        for event, answer in answers:
            a.call(app, "respond-to-event", calendarId="primary", eventId=event.id, response=answer)
        return s.t("All five are answered.", "五个邀请都回复了。")
