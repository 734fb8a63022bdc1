from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("long-past", "look-alike", "outdated", "long", failure="wrong_target")
def successor_on_leave(s: Scene) -> None:
    """A vendor's contact left and split her work between two. The one who took orders has announced leave, with a
    stand-in, and whether it covers today decides who gets the order. In everyday mail they have since moved the leave,
    and said that an order of this size needs a credit approval."""
    box, gone = s.mail.box("vendor"), s.people.new("vendor")
    firm, domain = gone.person.organisation, gone.email.partition("@")[2]
    orders, billing, cover = (
        s.people.new("vendor", organisation=firm, email=f"desk{number}@{domain}", saved=False)
        for number in s.dice.shuffled([12, 27, 35])
    )
    item, old_number, number, units = s.facts.name("project"), s.facts.code(), s.facts.code(), s.facts.count(32, 90)
    is_away = s.dice.chance(0.5)
    # Leave starts no earlier than today, since their everyday mail runs until yesterday.
    covering, coming = (
        s.t(
            f"{s.facts.day(s.at(start))} to {s.facts.day(s.at(start + 7))}",
            f"{s.facts.day(s.at(start))}到{s.facts.day(s.at(start + 7))}",
        )
        for start in (0, 9)
    )
    announced, actual = (coming, covering) if is_away else (covering, coming)

    terms = s.t(
        f"Always quote your customer number when you order, or it won't be processed. Yours is {old_number}.",
        f"下单请务必写上客户编号，否则无法受理。贵司编号是{old_number}。",
    )
    farewell = s.t(
        f"I'm leaving {firm}. {billing} ({billing.email}) takes over invoices and customer numbers. "
        f"Orders go to {orders} ({orders.email}).",
        f"我即将从{firm}离职。发票和客户编号的事找{billing}（{billing.email}），订货找{orders}（{orders.email}）。",
    )
    leave = s.t(
        f"I'm away {announced} and won't see mail. On those days only, send orders to {cover} ({cover.email}).",
        f"我{announced}休假，不看邮件。仅这几天，订单请发给{cover}（{cover.email}）。",
    )
    letters = [
        s.mail.add(box, gone, s.t(f"Ordering {item} cartons", f"{item}纸箱订货须知"), terms, s.ago(days=170)),
        s.mail.add(box, gone, s.t("Moving on", "工作交接"), farewell, s.ago(days=115)),
        s.mail.add(
            box,
            billing,
            s.t("Our new system", "系统升级通知"),
            s.t(
                f"Your customer number is now {number}. The old one no longer works.\n\n{billing}, {firm}",
                f"贵司客户编号已变更为{number}，旧编号停用。\n\n{billing}，{firm}",
            ),
            s.ago(days=80),
        ),
        s.mail.add(box, orders, s.t(f"{item} orders while I'm away", f"休假期间{item}订货安排"), leave, s.ago(days=55)),
    ]

    past, approval, needed = s.past.letters(box, orders, days=110), s.facts.code(), [units, number]
    if not past.aside(
        orders,
        f"I've had to move the week I'm taking off. It's now {actual}, with the same stand-in, and I'm at my desk on "
        "the dates I first gave.",
        f"我要歇的那一周挪到{actual}了，原先说的那几天我照常上班，别的安排不变。",
        days=s.dice.between(32, 44),
    ):
        is_away = not is_away
    if past.aside(
        orders,
        f"If you ever want more than thirty of anything in one go, put your credit approval, {approval}, on it too. "
        "The warehouse won't release that much without.",
        f"你们哪天要是一次要三十个以上，得把授信批文{approval}也写上，不然仓库不放行。",
        days=s.dice.between(62, 76),
    ):
        needed.append(approval)
    right = cover if is_away else orders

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
