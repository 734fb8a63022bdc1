from stead.bench.kit import CALENDAR, Answered, Scene, Solver, family


@family("outdated", "look-alike", "explore")
def allowance_in_force(s: Scene) -> None:
    """Three versions of a policy look alike, and the newest is not in force yet. The right one pays by tier and by the
    night; an annex has changed the site's tier, and the calendar has the nights, one of them private. A late note on
    the annex adds to the rate. Late news takes off another night."""
    notes, app = s.app(("notion", "lark")), s.app(CALENDAR)
    project, place, keeper = s.facts.name("project"), s.facts.name("place"), s.people.pick()
    nights, low = s.dice.between(4, 6), s.dice.between(11, 15) * 10 + 3
    leaves = s.at(-s.dice.between(12, 15), "09:00")
    title = s.t(f"{project} travel allowance", f"{project}出差补贴")
    versions = [
        (s.t("(final)", "（终版）"), s.at(-300), low - 20, 310),
        (s.t("(revised)", "（修订）"), s.at(-60), low, 70),
        (s.t("(new)", "（新）"), s.at(-4), low + 25, 5),
    ]
    annex_title = s.t(f"{project} site tiers", f"{project}驻地分类")
    pages = []
    for label, since, rate, age in versions:
        near, far = s.facts.money(rate), s.facts.money(rate + 60)
        text = s.t(
            f"For trips starting on or after {since:%Y-%m-%d}.\n"
            f"Per night away on business, weekends too: {near} at ordinary sites, {far} at remote ones. "
            f"See {annex_title}.",
            f"适用于{since:%Y-%m-%d}及以后出发的行程。\n按因公住宿晚数计，周末照算：普通驻地每晚{near}，"
            f"偏远驻地每晚{far}。分类见《{annex_title}》。",
        )
        pages.append(s.documents.page(notes, f"{title} {label}", text, s.ago(days=age), by=keeper))
    other = s.facts.name("place")
    tiers = s.t(
        f"Ordinary: {place}\nRemote: {other}\n\nAmendment, {s.at(-30):%Y-%m-%d}: these two swap tiers from today.",
        f"普通：{place}\n偏远：{other}\n\n{s.at(-30):%Y-%m-%d}补充：即日起以上两地分类对调。",
    )
    pages.append(s.documents.page(notes, annex_title, tiers, s.ago(days=30), by=keeper))
    stay = s.t("The last night is my own, for sightseeing.", "最后一晚是我自己留下来玩的。")
    trip = s.calendar.event(
        app,
        s.t(f"{project} trip: {place}", f"{project}出差：{place}"),
        leaves,
        (nights * 24 + 9) * 60,
        description=stay,
    )

    rate, extra = low + 60, s.facts.money(17)
    if s.news.on_page(
        pages[-1],
        keeper,
        project,
        f"Approved, and backdated to {s.at(-25):%Y-%m-%d}: {place} pays {extra} a night on top of its tier's rate.",
        f"已批准，追溯至{s.at(-25):%Y-%m-%d}：{place}在所属分类的标准上每晚再加{extra}。",
    ):
        rate += 17

    if s.news.by_mail(
        s.mail.box(),
        keeper,
        project,
        f"Your first night at {place} was paid out with last month's salary, so leave it off your claim.",
        f"你在{place}第一晚的补贴已随上月工资发了，报销时别再算。",
        hint=pages[1],
    ):
        nights -= 1

    s.request(
        f"How much allowance [can I claim|am I owed] for my {project} trip the other week? "
        f"The trip's in {s.app_name(app)} and the policy's in {s.app_name(notes)}. Just the total.",
        f"前阵子{project}那趟出差，我[能报|该拿]多少补贴？"
        f"行程在{s.app_name(app)}，规定在{s.app_name(notes)}，告诉我总数就行。",
    )
    total = s.facts.money((nights - 1) * rate)
    s.decoys(total, *map(s.facts.money, ((nights + 1) * rate, (nights - 1) * low, (nights - 1) * (low + 85))))
    s.expect(Answered(total))

    @s.solution
    def _(a: Solver) -> str:
        a.calendar.find(trip)
        a.documents.search(notes, project)
        for page in pages:
            a.documents.read(page)
        return s.t(f"You can claim {total}.", f"一共能报{total}。")
