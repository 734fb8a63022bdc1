from stead.bench.kit import DOCUMENTS, Scene, Sent, Solver, family


@family("look-alike", "outdated", "long", failure="wrong_target")
def right_thread(s: Scene) -> None:
    """One colleague has a thread for each of three parcels. The courier names only an order, a document ties that to a
    client, and one thread's reply says that it is really about another client than its opening says. Late news changes
    the number again. A late note corrects the document."""
    app, box, notes = s.app("slack"), s.mail.box("vendor"), s.app(DOCUMENTS)
    asker, courier, project = s.people.pick(), s.people.new("vendor"), s.facts.name("project")
    firms, orders = [s.facts.name("firm") for _ in range(3)], [s.facts.code() for _ in range(3)]
    void, tracking = s.facts.code(), s.facts.code()

    rows = s.dice.shuffled([f"- {order}: {firm}" for order, firm in zip(orders, firms, strict=True)])
    page = s.documents.page(notes, s.t(f"{project} orders", f"{project}订单表"), "\n".join(rows), s.ago(days=15))
    shipped = s.mail.add(
        box,
        courier,
        s.t(f"Order {orders[0]} has shipped", f"订单{orders[0]}已发货"),
        s.t(f"Tracking number: {void}", f"运单号：{void}"),
        s.ago(days=1, hours=3),
    )
    relabelled = s.mail.answer(
        shipped,
        courier,
        s.t(f"We had to relabel it. Use {tracking}.", f"面单重打了，请以{tracking}为准。"),
        s.ago(hours=23),
    )

    group = s.chat.group(app, s.t(f"{project} shipping", f"{project}发货"), [asker])
    mixed = [
        (
            firms[1],
            s.t(
                f"Sorry, this thread is for {firms[0]}. I mixed up two of them",
                f"抱歉，这条说的其实是{firms[0]}，我把两家写反了",
            ),
        ),
        (firms[0], s.t(f"Correction: this one is {firms[1]}", f"更正：这条是{firms[1]}的")),
        (firms[2], s.t("They've asked again", "他们又来问了")),
    ]
    threads = [
        s.chat.talk(
            group,
            s.ago(days=days),
            (asker, s.t(f"Any tracking for the {firm} parcel?", f"{firm}那个包裹有单号了吗？")),
            (asker, reply),
            threaded=True,
        )[0]
        for days, (firm, reply) in zip(s.dice.shuffled([3, 4, 5]), mixed, strict=True)
    ]
    s.chat.chatter(group, [asker, s.me], 9, since=s.ago(days=2))

    third = s.facts.code()
    if s.news.by_mail(
        box,
        courier,
        courier.person.organisation,
        f"That parcel went to another carrier in the end, under {third}.",
        f"那个包裹最后转给了另一家承运，运单号换成{third}。",
        first_hand=True,
    ):
        s.decoys(third, tracking)
        tracking = third

    right, *others = threads
    if s.news.on_page(
        page,
        asker,
        project,
        f"Two orders are listed the wrong way round: {orders[0]} and {orders[2]}.",
        f"订单表里{orders[0]}和{orders[2]}的客户写反了。",
    ):
        *others, right = threads

    s.request(
        f"{courier} mailed a tracking number. [Give it to|Pass it to] {asker.first} in the thread for that parcel "
        f"in {s.chat.named(group)}. {page.title} in {s.app_name(notes)} has the orders.",
        f"{courier}把运单号发到我邮箱了，去{s.chat.named(group)}，在{asker.first}问那个包裹的帖子下面[回一下|回复]。"
        f"订单对照在{s.app_name(notes)}的《{page.title}》。",
    )
    s.decoys(right, *others)
    s.decoys(tracking, void)
    s.expect(Sent(group, says=[tracking], under=right))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(shipped, relabelled)
        a.documents.read(page)
        for thread in threads:
            a.chat.thread(thread)
        a.chat.reply(right, s.t(f"Tracking: {tracking}", f"运单号：{tracking}"))
        return s.t("Answered in that parcel's thread.", "已回在那个包裹的帖子下面。")
