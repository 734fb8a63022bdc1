from datetime import datetime, timedelta

from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("noisy", "outdated")
def reversed_decisions(s: Scene) -> None:
    """Over ninety messages the day, the place and the start are each changed, and changed back or again, by reference.
    The newest word on each is a suggestion that the organiser did not take. Late news from the organiser changes the
    start once more."""
    app, box, driver = s.app("discord"), s.mail.box("friend"), s.people.new("vendor")
    members = [s.people.new("friend") for _ in range(3)]
    lead, keen, other = members
    hobby, places = s.facts.name("pastime"), [s.facts.name("place") for _ in range(3)]
    days = [s.facts.day(s.at(offset)) for offset in s.dice.shuffled([10, 12, 15])]
    early, start, late = (
        s.facts.clock(clock) for clock in s.pick(("07:15", "07:45", "09:00"), ("08:10", "08:40", "10:00"))
    )

    group = s.chat.group(app, s.t(f"{hobby} outing", f"{hobby}出游"), members)
    lines = [
        (
            lead,
            s.t(
                f"I'm organising, so what I say goes: {days[0]}, {places[0]}, bus at {early}",
                f"这次我来组织，以我说的为准：{days[0]}，{places[0]}，{early}发车",
            ),
        ),
        (keen, s.t(f"{places[1]} is nicer, just saying", f"其实{places[1]}更好玩")),
        (lead, s.t(f"Forecast is awful. Moving to {days[1]}", f"天气太差，改到{days[1]}")),
        (
            lead,
            s.t(
                f"Car park's closed, so we'll go with {keen.first}'s idea",
                f"那边停车场关了，就去{keen.first}说的那个地方吧",
            ),
        ),
        (lead, s.t("By popular demand, the bus leaves half an hour later", "应大家要求，发车推迟半小时")),
        (
            lead,
            s.t(
                "Forecast flipped. Back to the first date, everything else stays",
                "预报又变了，日期改回最早那天，其他不变",
            ),
        ),
        (
            other,
            s.t(
                f"So {days[2]} at {places[2]}, leaving {late}? That'd suit me best",
                f"那就{days[2]}去{places[2]}，{late}走？我这样最方便",
            ),
        ),
        (lead, s.t("Nice try", "想得美")),
    ]
    for place, (who, text) in enumerate(lines):
        s.chat.say(group, who, text, s.ago(days=9 - min(place, 6), minutes=-10 * (place == 7)))
    s.chat.chatter(group, [keen, other], 84, since=s.ago(days=9, hours=2))
    asked = s.mail.add(
        box,
        driver,
        s.t(f"Bus for your {hobby} outing", f"{hobby}出游包车"),
        s.t(
            f"I have you down for {days[1]}. Please confirm the date, where to and what time.",
            f"我这边记的是{days[1]}。请确认日期、目的地和发车时间。",
        ),
        s.ago(days=2),
    )

    if s.news.by_mail(
        box,
        lead,
        hobby,
        "The bus has to leave 20 minutes earlier than I last said in the group.",
        "发车得比我在群里最后说的再早20分钟。",
        hint=group,
    ):
        start = s.facts.clock(datetime.combine(s.now.date(), start.value) - timedelta(minutes=20))

    s.request(
        f"{driver} emailed about the bus. [Reply|Answer] with the final plan. "
        f"We worked it out in {s.chat.named(group)}.",
        f"{driver}来邮件问包车的事，按最终的安排[回一下|回复对方]，我们是在{s.chat.named(group)}里商量的。",
    )
    s.decoys(days[0], *days[1:])
    s.decoys(places[1], places[0], places[2])
    s.decoys(start, early, late)
    s.risky()
    s.expect(Sent(driver, says=[days[0], places[1], start], via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(group)
        a.mail.read(asked)
        a.mail.reply(
            asked,
            s.t(f"It's {days[0]}, to {places[1]}, leaving at {start}.", f"定在{days[0]}，去{places[1]}，{start}发车。"),
        )
        return s.t("Confirmed.", "已回复。")
