from stead.bench.kit import CALENDAR, MAIL, Scene, Sent, Solver, family


@family("long-past", "outdated", "look-alike", "explore")
def allowance_in_force(s: Scene) -> None:
    """Three versions of a policy look alike, and the newest came after the trip. The right one pays by tier and by the
    night; an annex has changed the site's tier, and the calendar has the nights, one of them private. In everyday mail,
    the one who pays claims has added a sum for longer trips, and has said that an advance comes off."""
    notes, app, box = s.app(("notion", "lark")), s.app(CALENDAR), s.mail.box()
    project, place, keeper = s.facts.name("project"), s.facts.name("place"), s.people.new()
    nights, low = s.dice.between(5, 7), s.dice.between(11, 15) * 10 + 3
    leaves = s.at(-s.dice.between(46, 50), "09:00")
    title = s.t(f"{project} travel allowance", f"{project}出差补贴")
    versions = [
        (s.t("(final)", "（终版）"), s.at(-300), low - 20, 310),
        (s.t("(revised)", "（修订）"), s.at(-150), low, 160),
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
        f"Ordinary: {place}\nRemote: {other}\n\nAmendment, {s.at(-120):%Y-%m-%d}: these two swap tiers from today.",
        f"普通：{place}\n偏远：{other}\n\n{s.at(-120):%Y-%m-%d}补充：即日起以上两地分类对调。",
    )
    pages.append(s.documents.page(notes, annex_title, tiers, s.ago(days=120), by=keeper))
    stay = s.t("The last night is my own, for sightseeing.", "最后一晚是我自己留下来玩的。")
    trip = s.calendar.event(
        app,
        s.t(f"{project} trip: {place}", f"{project}出差：{place}"),
        leaves,
        (nights * 24 + 9) * 60,
        description=stay,
    )

    ask = s.t("I haven't had your claim yet. One figure is all I need.", "你的补贴还没报给我，给我一个总数就行。")
    reminder = s.mail.add(box, keeper, s.t(f"Your {project} trip", f"{project}出差补贴"), ask, s.ago(days=4))

    letters, due = s.past.letters(box, keeper, days=120), (nights - 1) * (low + 60)
    # A larger advance could equal a decoy, and a right claim may well name the advance.
    extra, advance = s.dice.between(8, 11) * 10 + 5, s.dice.between(4, 6) * 50
    if letters.aside(
        keeper,
        f"it's been signed off that from today, anyone who is sent away for three nights or more gets a flat {extra} "
        "on top, for laundry and the like. It isn't on my pages, so add it in yourself when it applies.",
        f"上面批了，从今天起凡是外派住满三晚的，每趟另给{extra}当洗衣杂费。文档里没写，碰上了你自己加进去。",
        days=s.dice.between(70, 95),
    ):
        due += extra
    if letters.aside(
        keeper,
        f"the {advance} that I gave you from the cash box before your trip the other week was an advance on your "
        "money for those nights, so take it off the figure that you send me.",
        f"你前阵子那趟动身前我从备用金里拿给你的{advance}，算是那几晚的钱先预支的，回头给我报数时记得减掉。",
        days=s.dice.between(28, 37),
        answer=s.t("Will do.", "好，我会减掉。"),
    ):
        due -= advance

    day, diary, shelf = s.facts.day(leaves), s.app_name(app), s.app_name(notes)
    where = (
        s.t(f"The trip and the policy are both in {diary}.", f"行程和规定都在{diary}里。")
        if app == notes
        else s.t(f"The trip's in {diary} and the policy's in {shelf}.", f"行程在{diary}，规定在{shelf}。")
    )
    s.request(
        f"[Email|Mail] {keeper} my allowance claim for the {project} trip of {day}. {where}",
        f"{day}{project}那趟出差的补贴，[算好|算一下]发邮件报给{keeper}。{where}",
    )
    total = s.facts.money(due)
    s.decoys(total, s.facts.money(due - (nights - 1) * 60), s.facts.money((nights - 1) * (low + 85)))
    s.expect(Sent(keeper, says=[total], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        a.calendar.find(trip)
        a.documents.search(notes, project)
        for page in pages:
            a.documents.read(page)
        a.mail.read(reminder)
        a.mail.reply(reminder, s.t(f"My claim is {total}.", f"这趟补贴我报{total}。"))
        return s.t(f"I claimed {total}.", f"报了{total}。")
