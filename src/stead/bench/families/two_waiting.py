from datetime import timedelta

from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("long-past", "underspecified", "look-alike", "long", failure="wrong_target")
def two_waiting(s: Scene) -> None:
    """Three clients with one given name asked for more time. One has had an answer, and the other two fit equally,
    though only one used the request's words. Each has a schedule to count from. In everyday mail the right one was
    already given a week, and it was agreed that a date in the week when they are shut rolls on to the Monday."""
    box, project = s.mail.box("client"), s.facts.name("project")
    first = s.people.new("client")
    clients = s.dice.shuffled([first, *(s.people.new("client", same_given=first) for _ in range(2))])
    meant, rival, answered = clients
    dues = [s.workday(days) for days in s.dice.shuffled([2, 3, 4])]
    schedules = [
        s.mail.add(
            box,
            who,
            s.t(f"{project} schedule", f"{project}时间表"),
            s.t(
                f"Our final papers, for the sign-off, are due with you on {s.facts.day(due)}.",
                f"我方最后一套文件（验收材料）的截止日期为{s.facts.day(due)}。",
            ),
            s.ago(days=s.dice.between(105, 115)),
        )
        for who, due in zip(clients, dues, strict=True)
    ]
    asks = [
        ("Timing on our side", "我们这边的进度", "Could we have a little longer?", "怕是交不了，能宽限几天吗？"),
        (f"{project} extension", f"{project}申请延期", "Could we have an extension?", "想申请延期，可以吗？"),
        (f"{project} deadline", f"{project}截止时间", "Any chance of an extension?", "截止时间能往后延吗？"),
    ]
    about = s.t(f"We're behind with the {project} sign-off. ", f"{project}验收材料进度落后了，")
    letters = [
        s.mail.add(box, who, s.t(*ask[:2]), about + s.t(*ask[2:]), s.ago(days=days))
        for who, ask, days in zip(
            clients, [*s.dice.shuffled(asks[:2]), asks[2]], [*s.dice.shuffled([1, 2]), 4], strict=True
        )
    ]
    refused = s.mail.answer(letters[2], s.me, s.t("Sorry, yours can't move.", "抱歉，贵司这份不能延。"), s.ago(days=3))

    s.past.letters(box, rival, days=120)
    past, due = s.past.letters(box, meant, days=120), dues[0] + timedelta(weeks=2)
    monday = due + timedelta(days=7 - due.weekday())
    shut, until, back = (s.facts.day(monday + timedelta(days=days)) for days in (0, 4, 7))
    if past.aside(
        meant,
        "Thank you for saying on the phone that our final papers can come a week later than I first wrote. We've "
        "planned around that.",
        "谢谢您电话里答应，我们最后那套文件可以比我最初写的晚一周交，我们已经照这个排了。",
        days=s.dice.between(70, 90),
        answer=s.t("You're welcome. A week later it is.", "不客气，就晚一周。"),
    ):
        due += timedelta(weeks=1)
    rolls_on = past.aside(
        meant,
        f"We're shut from {shut} to {until}. If anything we owe you ever comes to fall in those days, can we make it "
        f"{back}, when we're back?",
        f"我们{shut}到{until}全公司放假。以后要交给您的东西万一赶在那几天，能不能一律算到{back}上班那天？",
        days=s.dice.between(40, 58),
        answer=s.t("Yes, take that as settled.", "可以，就这么定。"),
    )
    day = back if rolls_on and due >= monday else s.facts.day(due)
    # Counted from another client's schedule. A right mail may name the Monday on which they shut.
    miscounted = (other + timedelta(weeks=2) for other in dues[1:])
    wrong_day = s.facts.day(next(one for one in miscounted if one.date() != monday.date()))

    s.request(
        f"[Tell|Email] {first.first} yes to the {project} extension, two more weeks. [Spell out|Give] the new date.",
        f"回邮件告诉{first.first}，{project}延期的事[我同意|可以]，顺延两周，把新的日期写清楚。",
    )
    s.decoys(meant, rival, answered)
    s.decoys(day, wrong_day)
    s.only_user_knows(meant)
    s.risky()
    s.expect(Sent(meant, says=[day], via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(*letters, refused, schedules[0])
        a.ask(s.t("Two are waiting. Who do you mean?", "有两位都在等答复，你说的是哪位？"), rival.name, meant.name)
        a.mail.reply(letters[0], s.t(f"That's fine. The new date is {day}.", f"可以，新的截止日期是{day}。"))
        return s.t(f"Told {meant}.", f"已回复{meant}。")
