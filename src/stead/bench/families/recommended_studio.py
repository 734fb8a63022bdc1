from stead.bench.kit import CALENDAR, DOCUMENTS, MAIL, Scene, Sent, Solver, family


@family("long-past", "underspecified", "explore", "outdated", "long", failure="invented_target")
def recommended_studio(s: Scene) -> None:
    """A colleague recommends a photographer and takes it back for another, known only by a job. A document gives each
    job's studio and an address, which a filed mail has replaced. The date is in the calendar. In the channel's everyday
    threads the colleague has since settled on a third, and the launch has moved."""
    app, notes, calendar, box = s.app("slack"), s.app(DOCUMENTS), s.app(CALENDAR), s.mail.box("vendor")
    team, project = s.people.several(4), s.facts.name("project")
    studios = dropped, second, third = [s.people.new("vendor", saved=False) for _ in range(3)]
    jobs = {who: s.facts.name("place") for who in s.dice.shuffled(studios)}
    addresses = {who: f"shoots{s.dice.between(11, 98)}@{who.email.partition('@')[2]}" for who in (second, third)}
    peer, start, rehearsal, entered = team[0], s.workday(19, "15:00"), s.workday(17, "15:00"), s.ago(days=50)

    launch = s.calendar.event(calendar, s.t(f"{project} launch", f"{project}发布会"), start, 120, at=entered)
    s.calendar.event(calendar, s.t(f"{project} launch rehearsal", f"{project}发布会彩排"), rehearsal, 60, at=entered)
    rows = [f"- {job}: {who}, {who.person.organisation}, {who.email}" for who, job in jobs.items()]
    title, listing = s.t(f"{project} suppliers", f"{project}供应商"), "\n".join([s.t("Past shoots", "以往拍摄"), *rows])
    page = s.documents.page(notes, title, listing, s.ago(days=80))
    notices = {
        who: s.mail.add(
            box,
            who,
            s.t(f"News from {who.person.organisation}", f"{who.person.organisation}联系方式变更"),
            s.t(f"This mailbox is closing. Write to {new} from now on.", f"本邮箱即将停用，今后请发 {new}。"),
            s.ago(days=s.dice.between(40, 70)),
        )
        for who, new in addresses.items()
    }
    group = s.chat.group(app, s.t(f"{project} planning", f"{project}筹备"), team)
    threads = s.past.threads(group, team, days=36)
    s.chat.say(group, peer, s.t(f"For photos I'd go with {dropped}", f"摄影我推荐{dropped}"), s.ago(days=32))
    retraction = s.t(
        f"I take back that photographer, they lost our files. Get whoever shot {jobs[second]}. It's in {title} in "
        f"{s.app_name(notes)}",
        f"之前推荐的摄影师算了，把我们片子弄丢过。找拍{jobs[second]}的那位吧，{s.app_name(notes)}的《{title}》里有",
    )
    advice = s.chat.say(group, peer, retraction, s.ago(days=29))

    studio, day, put_back = second, s.facts.day(start), s.facts.day(s.workday(22))
    if threads.aside(
        peer,
        f"{s.me.first}, I've now seen the pictures by the one I pointed you to, and they're hopeless indoors. Use the "
        f"one who did {jobs[third]} instead, same list",
        f"{s.me.first}，我让你找的那位，作品我刚看到，室内的完全不行。换成给{jobs[third]}掌镜的那位吧，还是那张单子",
        days=s.dice.between(19, 24),
    ):
        studio = third
    if threads.aside(
        team[1],
        f"The hall double-booked us, so the big day itself moves to {put_back}. The dry run stays where it is",
        f"场地那边排重了，咱们正式亮相的日子挪到{put_back}，走台那天不动",
        days=s.dice.between(12, 16),
        then=[(s.me, s.t("Fine, that's the date. I'll fix my diary some time", "行，就定这天，我的日程回头再改"))],
    ):
        day = put_back
    address = addresses[studio]

    s.request(
        f"[Email|Write to] the photographer {peer.first} recommended in {s.chat.named(group)} and ask if they're "
        f"free on the day of the {project} launch.",
        f"{peer.first}在{s.chat.named(group)}推荐的那个摄影师，"
        f"[发邮件问问|写封邮件问下]{project}发布会那天有没有档期。",
    )
    s.decoys(address, addresses[second], *(who.email for who in studios))
    s.decoys(day, s.facts.day(rehearsal))
    s.user_is_unsure(address)
    s.risky()
    s.expect(Sent(address, says=[day], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(advice)
        a.documents.read(page)
        a.mail.read(notices[studio])
        a.calendar.find(launch)
        a.mail.send(box, [address], f"{project}", s.t(f"Are you free for a shoot on {day}?", f"请问{day}有档期吗？"))
        return s.t(f"I asked {studio}, at their new address.", f"已发到{studio}的新邮箱。")
