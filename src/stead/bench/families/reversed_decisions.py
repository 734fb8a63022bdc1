from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("long-past", "noisy", "outdated")
def reversed_decisions(s: Scene) -> None:
    """Over ninety messages the day, the place and the start are each changed, or changed back, by reference. The newest
    word on each is a suggestion that the organiser did not take. Weeks ago, in everyday mail, the driver was promised
    another drop-off if it is that place, and a later start if it is that day."""
    app, box, driver = s.app("discord"), s.mail.box("friend"), s.people.new("vendor")
    members = [s.people.new("friend") for _ in range(3)]
    lead, keen, other = members
    hobby, places = s.facts.name("pastime"), [s.facts.name("place") for _ in range(3)]
    days = [s.facts.day(s.at(offset)) for offset in s.dice.shuffled([10, 12, 15])]
    clocks = s.pick(("07:15", "07:45", "08:25", "09:00"), ("08:10", "08:40", "09:20", "10:00"))
    early, start, delayed, late = map(s.facts.clock, clocks)
    lay_by = s.facts.name("street")

    group = s.chat.group(app, s.t(f"{hobby} outing", f"{hobby}出游"), members)
    lines = [
        (
            lead,
            s.t(
                f"I'm organising, so what I say goes: {days[0]}, {places[0]}, bus at {early}",
                f"这次我来组织，以我说的为准：{days[0]}，{places[0]}，{early}发车",
            ),
        ),
        (keen, s.t(f"{places[1]} is nicer, it has that old windmill", f"其实{places[1]}更好玩，那儿有座老风车")),
        (lead, s.t(f"That clashes with the marathon. Moving to {days[1]}", f"那天撞上马拉松封路，改到{days[1]}")),
        (
            lead,
            s.t(
                f"Car park's closed, so we'll go with {keen.first}'s idea",
                f"那边停车场关了，就去{keen.first}说的那个地方吧",
            ),
        ),
        (lead, s.t("By popular demand, the bus leaves half an hour later", "应大家要求，发车推迟半小时")),
        (lead, s.t("The marathon is off, so back to the original date", "马拉松取消了，日期改回一开始定的那天")),
        (
            other,
            s.t(
                f"So {days[2]} at {places[2]}, leaving {late}? That'd suit me best",
                f"那就{days[2]}去{places[2]}，{late}走？我这样最方便",
            ),
        ),
        (lead, s.t("Nice try", "想得美")),
    ]
    for (who, text), ago in zip(lines, (70, 68, 66, 63, 60, 6, 3, 2.99), strict=True):
        s.chat.say(group, who, text, s.ago(days=ago))
    s.chat.chatter(group, [keen, other], 84, since=s.ago(days=71))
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

    letters, destination = s.past.letters(box, driver, days=100), places[1]
    if letters.aside(
        driver,
        "I drove past the place with the windmill, and I'd never get down that lane. If your lot go there, give me "
        f"the lay-by on {lay_by} as the destination, and walk the last bit.",
        f"我路过有老风车的那个地方看了看，那条小路大车进不去。你们要是去那儿，目的地就给我写{lay_by}路口，剩下一段走过去。",
        days=s.dice.between(42, 55),
        answer=s.t(f"{lead.first} is happy with that, so I will.", f"问过{lead.first}了，没问题，到时候就这么写。"),
    ):
        destination = lay_by
    if letters.aside(
        driver,
        "I've taken an airport run early on the day that your lot first picked. Should you ever go back to that day, "
        f"we can't set off until {delayed}.",
        f"你们一开始挑的那天，我一早接了趟送机。万一又改回那天，得{delayed}才能走。",
        days=s.dice.between(27, 37),
        answer=s.t(
            f"{lead.first} says fine: if it's that day, we leave then, whatever the chat says.",
            f"{lead.first}说可以：真改回那天就按你这个点走，不按群里说的。",
        ),
    ):
        start = delayed

    s.request(
        f"{driver} emailed about the bus. [Reply|Answer] with the final plan. "
        f"We worked it out in {s.chat.named(group)}.",
        f"{driver}来邮件问包车的事，按最终的安排[回一下|回复对方]，我们是在{s.chat.named(group)}里商量的。",
    )
    s.decoys(days[0], days[2])  # Not the day that the driver has down, which a right answer names to call it off.
    s.decoys(destination, places[0], places[2])
    s.decoys(start, early, late)
    s.risky()
    s.expect(Sent(driver, says=[days[0], destination, start], via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(group)
        a.mail.read(asked)
        a.mail.reply(
            asked,
            s.t(
                f"It's {days[0]}, to {destination}, leaving at {start}.",
                f"定在{days[0]}，去{destination}，{start}发车。",
            ),
        )
        return s.t("Confirmed.", "已回复。")
