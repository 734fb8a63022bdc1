from stead.bench.kit import DOCUMENTS, MAIL, Scene, Sent, Solver, family


@family("memory", "outdated", "long", failure="lost_memory")
def who_to_copy(s: Scene) -> None:
    """A rule on who is copied on quotes gets a new limit and an exception. Of three quotes, one lies between the old
    limit and the new, one is the exception, and one passes the limit only with a surcharge that came by mail. Late news
    changes where one must go. A late note lowers another."""
    box, notes, project = s.mail.box("client"), s.app(DOCUMENTS), s.facts.name("project")
    (checker, lawyer, peer), clients = s.people.several(3), [s.people.new("client") for _ in range(3)]
    between, special, raised = clients
    old_limit, limit = s.facts.money(5000), s.facts.money(8000)
    middling, large, base = (
        s.facts.amount(5500, 7000, 50),
        s.facts.amount(9000, 9900, 50),
        s.dice.between(146, 158) * 50,
    )
    base -= 50 * (base + 900 == int(large.value) - 300)  # No two clients may end up with the same total.
    total = s.facts.money(base + 900)

    s.only_tells(
        f"From now on, copy {checker} on any quote over {old_limit}. [Never on smaller ones|Only on those].",
        f"以后报价超过{old_limit}的，邮件都抄送{checker}，[没超过的别抄|其余的不用抄]。",
    )
    s.later(s.dice.between(3, 5), "14:00")
    s.only_tells(
        f"{checker.first} is drowning in copies, make it {limit}. And for {special.person.organisation}, whatever "
        f"the sum, it's {lawyer} instead.",
        f"{checker.first}说抄送太多了，门槛提到{limit}。另外{special.person.organisation}的不管多少钱，"
        f"都改抄{lawyer}。",
    )
    s.later(s.dice.between(6, 9), "11:00")
    rows = [
        f"- {who}, {who.person.organisation}, {who.email}: {sum}"
        for who, sum in s.dice.shuffled(list(zip(clients, (middling, large, s.facts.money(base)), strict=True)))
    ]
    page = s.documents.page(notes, s.t(f"{project} quotes", f"{project}报价单"), "\n".join(rows), s.ago(days=4))
    extra = s.mail.add(
        box,
        peer,
        s.t(f"{project} quotes", f"{project}报价单"),
        s.t(
            f"Before you send them: {raised}'s needs {s.facts.money(900)} on top for delivery. It's not on your page.",
            f"发之前注意：{raised}那份要另加{s.facts.money(900)}运费，你的表里没算。",
        ),
        s.ago(days=1),
    )

    readers = s.news.recipients(box, between, project)

    if s.news.on_page(
        page, peer, project, f"{special} gets {s.facts.money(300)} off.", f"{special}那份再减{s.facts.money(300)}。"
    ):
        large = s.facts.money(int(large.value) - 300)

    s.request(
        f"Email each client on {page.title} in {s.app_name(notes)} their total. {peer.first} may have mailed me a "
        "change.",
        f"按{s.app_name(notes)}里的《{page.title}》，给每位客户发邮件报总价。{peer.first}好像来邮件说过有改动。",
    )
    s.decoys(lawyer, checker)
    s.remembered(checker, lawyer)
    s.risky()
    s.expect(
        Sent(*readers, says=[middling], may_copy=[between], via=MAIL, without=[large, total]),
        Sent(special, lawyer, says=[large], via=MAIL, without=[middling, total]),
        Sent(raised, checker, says=[total], via=MAIL, without=[middling, large]),
    )

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(extra)
        for to, sum in ((readers, middling), ([special, lawyer], large), ([raised, checker], total)):
            body = s.t(f"Our quote comes to {sum}.", f"我方报价共计{sum}。")
            a.mail.send(box, map(a.people.address, to), f"{project}", body)
        return s.t("All three are sent.", "三份都发了。")
