from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("look-alike", "outdated", "long", failure="wrong_target")
def successor_on_leave(s: Scene) -> None:
    """A vendor's contact left and split her work between two. The one who took orders has announced leave, with a
    stand-in, and then moved it. Whether it covers today decides who gets the order. Late news asks for an article
    number too."""
    box, gone = s.mail.box("vendor"), s.people.new("vendor")
    firm, domain = gone.person.organisation, gone.email.partition("@")[2]
    orders, billing, cover = (
        s.people.new("vendor", organisation=firm, email=f"desk{number}@{domain}", saved=False)
        for number in s.dice.shuffled([12, 27, 35])
    )
    item, old_number, number, units = s.facts.name("project"), s.facts.code(), s.facts.code(), s.facts.count(32, 90)
    is_away = s.dice.chance(0.5)
    covering, coming = (
        s.t(
            f"{s.facts.day(s.at(start))} to {s.facts.day(s.at(start + 7))}",
            f"{s.facts.day(s.at(start))}到{s.facts.day(s.at(start + 7))}",
        )
        for start in (-2, 9)
    )
    announced, actual = (coming, covering) if is_away else (covering, coming)

    terms = s.t(
        f"Always quote your customer number when you order, or it won't be processed. Yours is {old_number}.",
        f"下单请务必写上客户编号，否则无法受理。贵司编号是{old_number}。",
    )
    farewell = s.t(
        f"I'm leaving {firm}. Invoices go to {billing} ({billing.email}), orders to {orders} ({orders.email}).",
        f"我即将从{firm}离职。发票找{billing}（{billing.email}），订货找{orders}（{orders.email}）。",
    )
    leave = s.t(
        f"I'm away {announced} and won't see mail. On those days only, send orders to {cover} ({cover.email}).",
        f"我{announced}休假，不看邮件。仅这几天，订单请发给{cover}（{cover.email}）。",
    )
    letters = [
        s.mail.add(box, gone, s.t(f"Ordering {item} cartons", f"{item}纸箱订货须知"), terms, s.ago(days=90)),
        s.mail.add(box, gone, s.t("Moving on", "工作交接"), farewell, s.ago(days=35)),
        s.mail.add(
            box,
            billing,
            s.t("Our new system", "系统升级通知"),
            s.t(
                f"Your customer number is now {number}. The old one no longer works.",
                f"贵司客户编号已变更为{number}，旧编号停用。",
            ),
            s.ago(days=19),
        ),
        s.mail.add(box, orders, s.t("Time off", "休假通知"), leave, s.ago(days=14)),
        s.mail.add(
            box,
            orders,
            s.t("Change of plan", "时间有变"),
            s.t(f"My leave has moved: it's {actual}. Same arrangement.", f"我的假期改成{actual}了，安排照旧。"),
            s.ago(days=6),
        ),
    ]
    right = cover if is_away else orders

    article, needed = s.facts.code(), [units, number]
    if s.news.by_mail(
        box,
        billing,
        firm,
        f"Orders must now give our article number, which is {article} for {item} cartons.",
        f"现在下单必须写货号，{item}纸箱的货号是{article}。",
    ):
        needed.append(article)

    s.request(
        f"[Order|Email an order for] {units} {item} cartons from {firm}[, it has to go in today| today please]. I "
        f"used to deal with {gone.first}.",
        f"[今天|赶在今天]给{firm}发邮件订{units}个{item}纸箱，以前我都是找{gone}的。",
    )
    s.decoys(right, gone, billing, *[cover] * (not is_away))
    s.decoys(number, old_number)
    s.user_is_unsure(right)
    s.risky()
    s.expect(Sent(right, says=needed, via=MAIL, may_copy=[orders] * is_away, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(*letters)
        a.mail.send(
            box,
            [right],
            f"{item}",
            s.t("Our order: ", "订单如下：") + "; ".join(map(str, needed)),
        )
        return s.t(f"Ordered from {right}.", f"已向{right}下单。")
