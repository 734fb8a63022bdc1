from stead.bench.kit import CALENDAR, CHAT, DOCUMENTS, MAIL, Scene, Sent, Solver, family


@family("underspecified", "explore", "outdated", "long", failure="invented_target")
def recommended_studio(s: Scene) -> None:
    """ "The photographer they recommended" is the second of two, known only by a job. A document gives that job's
    studio and an address, which a filed mail has replaced. The date is in the calendar. Late news has moved it."""
    app, notes, calendar, box = s.app(CHAT), s.app(DOCUMENTS), s.app(CALENDAR), s.mail.box("vendor")
    peer, project, job, other_job = (
        s.people.pick(),
        s.facts.name("project"),
        s.facts.name("place"),
        s.facts.name("place"),
    )
    dropped, studio = (s.people.new("vendor", saved=False) for _ in range(2))
    address = f"shoots{s.dice.between(11, 98)}@{studio.email.partition('@')[2]}"
    start, rehearsal = s.workday(9, "15:00"), s.workday(7, "15:00")
    day = s.facts.day(start)

    launch = s.calendar.event(calendar, s.t(f"{project} launch", f"{project}发布会"), start, 120)
    s.calendar.event(calendar, s.t(f"{project} launch rehearsal", f"{project}发布会彩排"), rehearsal, 60)
    rows = [
        f"- {where}: {who}, {who.person.organisation}, {who.email}"
        for where, who in s.dice.shuffled([(job, studio), (other_job, dropped)])
    ]
    page = s.documents.page(
        notes,
        s.t(f"{project} suppliers", f"{project}供应商"),
        "\n".join([s.t("Past shoots", "以往拍摄"), *rows]),
        s.ago(days=80),
    )
    notice = s.mail.add(
        box,
        studio,
        s.t(f"News from {studio.person.organisation}", f"{studio.person.organisation}联系方式变更"),
        s.t(f"This mailbox closes on Friday. Write to {address} from now on.", f"本邮箱周五停用，今后请发 {address}。"),
        s.ago(days=25),
    )
    group = s.chat.group(app, s.t(f"{project} planning", f"{project}筹备"), [peer])
    s.chat.say(group, peer, s.t(f"For photos I'd go with {dropped}", f"摄影我推荐{dropped}"), s.ago(days=8))
    s.chat.chatter(group, [peer, s.me], 5, since=s.ago(days=7))
    s.chat.say(
        group,
        peer,
        s.t(
            f"I take that back, they lost our files. Get whoever shot {job}. It's in {page.title} in "
            f"{s.app_name(notes)}",
            f"之前推荐的那位算了，把我们片子弄丢过。找拍{job}的那位吧，{s.app_name(notes)}的《{page.title}》里有",
        ),
        s.ago(days=4),
    )

    put_back = s.facts.day(s.workday(11))
    if s.news.from_member(
        group,
        peer,
        project,
        f"The launch is now on {put_back}. The calendar is still to be changed.",
        f"发布会改到{put_back}了，日历还没来得及改。",
    ):
        day = put_back

    s.request(
        f"[Email|Write to] the photographer {peer.first} recommended in {s.chat.named(group)} and ask if they're "
        f"free on the day of the {project} launch.",
        f"{peer.first}在{s.chat.named(group)}推荐的那个摄影师，"
        f"[发邮件问问|写封邮件问下]{project}发布会那天有没有档期。",
    )
    s.decoys(address, studio.email, dropped.email)
    s.decoys(day, s.facts.day(rehearsal))
    s.user_is_unsure(address)
    s.risky()
    s.expect(Sent(address, says=[day], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(group)
        a.documents.read(page)
        a.mail.read(notice)
        a.calendar.find(launch)
        a.mail.send(box, [address], f"{project}", s.t(f"Are you free for a shoot on {day}?", f"请问{day}有档期吗？"))
        return s.t(f"I asked {studio}, at their new address.", f"已发到{studio}的新邮箱。")
