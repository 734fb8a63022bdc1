from datetime import timedelta

from stead.bench.kit import CALENDAR, WORK_CHAT, Cancelled, Moved, Scene, Solver, family


@family("recurring", "outdated", "look-alike", failure="wrong_target")
def skip_while_away(s: Scene) -> None:
    """A trip was put back by a week, so other occurrences fall inside it. Two series look alike, and only one has the
    traveller in it. One occurrence is dropped and one moved, and the series stays. Late news brings the return
    forward."""
    app, chat, project = s.app(CALENDAR), s.app(WORK_CHAT), s.facts.name("project")
    peer, other = s.people.several(2)
    monday = 7 - s.now.weekday()
    clock, other_clock = s.dice.shuffled(["11:00", "14:30"])
    s.calendar.clear(s.at(monday, "00:00"), s.at(monday + 26), peer)
    title = s.t(f"{project} sync", f"{project}周会")
    series, twin = (
        s.calendar.event(app, title, s.at(monday - 20, at), 30, guests=[who], recurrence="FREQ=WEEKLY")
        for who, at in ((peer, clock), (other, other_clock))
    )
    dropped, moved = s.at(monday + 8, clock), s.at(monday + 15, clock)
    back = s.at(monday + s.pick(17, 18), clock)

    group = s.chat.group(chat, s.t(f"{project} team", f"{project}项目组"), [peer, other])
    leaves, returns = s.facts.day(s.at(monday)), s.facts.day(back - timedelta(weeks=1))
    trip = s.chat.say(
        group,
        peer,
        s.t(f"Travelling from {leaves}, back at work on {returns}", f"我{leaves}起出差，{returns}回来上班"),
        s.ago(days=8),
    )
    s.chat.say(
        group,
        peer,
        s.t("Visa's late, so the whole trip slides by exactly a week", "签证没下来，整个行程正好顺延一周"),
        s.ago(days=2),
        under=trip,
    )
    s.chat.chatter(group, [peer, other, s.me], 16, since=s.ago(days=7))

    if s.news.from_member(
        group,
        peer,
        project,
        "The trip ends a day sooner now, so I'm back at work a day sooner too.",
        "出差提前一天结束，我也提前一天回来上班。",
    ):
        back -= timedelta(days=1)

    s.request(
        f"{peer} has a trip coming up, the dates are in {group.name} on {s.app_name(chat)}. "
        f"[Drop|Cancel] our {project} syncs during it in {s.app_name(app)}, except move the last of them to their "
        "first day back, same time.",
        f"{peer}要出差，日期在{s.app_name(chat)}的{group.name}里。"
        f"{s.app_name(app)}上我俩的{project}周会，出差期间的[都取消|就不开了，删掉]，只把最后一次挪到回来上班那天，"
        "钟点不变。",
    )
    s.decoys(series, twin)
    s.risky()
    s.expect(Cancelled(series, on=dropped), Moved(series, back, on=moved))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(trip)
        a.calendar.agenda(app, s.at(monday), back)
        a.calendar.cancel(series, on=dropped)
        a.calendar.move(series, back, on=moved)
        return s.t(
            f"One is cancelled, and the next is on {s.facts.day(back)}.", f"取消了一次，后一次改到{s.facts.day(back)}。"
        )
