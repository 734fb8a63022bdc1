from stead.bench.kit import CALENDAR, Moved, Scene, Solver, family


@family("long", "outdated", "explore")
def shift_the_chain(s: Scene) -> None:
    """A pitch slips, twice. The events that hang on it each say how: by working days, on the same day, or on one of the
    others. One that only looks related stays. Late news moves the pitch a third time. More changes the rule for the dry
    run, and so for what hangs on that."""
    app, box, project = s.app(CALENDAR), s.mail.box("client"), s.facts.name("project")
    client, old = s.people.new("client"), s.dice.between(5, 6)
    new = old + s.dice.between(3, 4)
    s.calendar.clear(s.workday(1, "00:00"), s.workday(new + 3, "23:59"))
    coach = s.people.pick()
    steps = [
        (s.t("pitch", "提案会"), "", (0, "14:00"), (0, "11:00")),
        (
            s.t("dry run", "彩排"),
            s.t(
                "Two working days before the pitch, always at 3pm. For this pitch we work Monday to Friday, "
                f"holiday or not. {coach} runs it, and emails any change.",
                "提案会前两个工作日，固定下午3点。这个项目的工作日一律按周一到周五算，不管节假日和调休。"
                f"由{coach}主持，有变动会发邮件。",
            ),
            (-2, "15:00"),
            (-2, "15:00"),
        ),
        (
            s.t("slides freeze", "定稿"),
            s.t("10am on the working day before the dry run.", "彩排前一个工作日的上午10点。"),
            (-3, "10:00"),
            (-3, "10:00"),
        ),
        (
            s.t("debrief", "复盘"),
            s.t("Starts as soon as the pitch ends.", "提案会一结束就开始。"),
            (0, "15:00"),
            (0, "12:00"),
        ),
    ]
    events = [
        (
            s.calendar.event(app, f"{project} {name}", s.workday(old + was[0], was[1]), 60, description=note),
            to,
        )
        for name, note, was, to in steps
    ]
    fixed = s.t("The printer's slot. It stands whenever the pitch is.", "印厂排好的档期，不随提案会变。")
    proofs = s.calendar.event(
        app, s.t(f"{project} handout proofs", f"{project} 物料打样"), s.workday(old - 1, "11:00"), 60, description=fixed
    )

    ask = s.t(
        f"We need to put the pitch back to {s.facts.when(s.workday(new, '14:00'))}.",
        f"提案会得推迟到{s.facts.when(s.workday(new, '14:00'))}。",
    )
    first = s.mail.add(box, client, s.t(f"{project} pitch", f"{project}提案会"), ask, s.ago(days=2))
    second = s.mail.answer(
        first,
        client,
        s.t("Same day, but three hours earlier, please.", "日子不变，麻烦再提前三个小时。"),
        s.ago(days=1),
    )

    latest = s.facts.day(s.workday(new + 1))
    if s.news.by_mail(
        box,
        client,
        project,
        f"The pitch has to go to {latest}, at the hour that I last asked for.",
        f"提案会还得再挪到{latest}，钟点按我上次说的。",
        first_hand=True,
    ):
        new += 1

    is_earlier = s.news.by_mail(
        box,
        coach,
        project,
        "I need the dry run one working day earlier than its rule says.",
        "彩排得比日程里写的规则再提前一个工作日。",
        first_hand=True,
    )

    moves = [(event, s.workday(new + days - (is_earlier and days < 0), clock)) for event, (days, clock) in events]

    s.request(
        f"{client} mailed to move the {project} pitch. [Update|Fix] it in {s.app_name(app)}, along with whatever "
        "[hangs on it|depends on it].",
        f"{client}来邮件说{project}提案会要改期，{s.app_name(app)}上[帮我改一下|你调一下]，跟着它走的日程也一起调。",
    )
    s.decoys(moves[1][0], proofs)
    s.expect(*(Moved(event, to) for event, to in moves))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(first, second)
        a.calendar.agenda(app, s.now, s.workday(new + 1))
        for event, to in moves:
            a.calendar.move(event, to)
        return s.t("I moved the pitch and three more. The proofs stay.", "提案会和三个相关日程已改，打样没动。")
