from stead.bench.kit import Answered, Scene, Solver, family


@family("long-past", "outdated", "noisy")
def still_to_deliver(s: Scene) -> None:
    """An order, its amendment and three delivery notes add up neatly. In everyday mail the supplier also says that
    they brought some by hand, and that they took some faulty ones away, which they owe again."""
    box, vendor, order = s.mail.box("vendor"), s.people.new("vendor"), s.facts.code()
    ordered, raised = s.dice.between(20, 26) * 10, s.dice.between(2, 4) * 10
    loads, by_hand, faulty = [s.dice.between(21, 29) for _ in range(3)], s.dice.between(7, 9), s.dice.between(2, 4)
    number, firm = s.facts.number, vendor.person.organisation

    papers = [
        (100, s.t(f"Order confirmation {order}", f"订单确认 {order}"), s.t(f"{ordered} chairs.", f"椅子{ordered}把。")),
        (
            70,
            s.t(f"Order {order} amended", f"订单变更 {order}"),
            s.t(f"{raised} more chairs, as you asked.", f"按您的要求，椅子追加{raised}把。"),
        ),
    ]
    for days, load in zip((80, 50, 12), loads, strict=True):
        note = s.t(f"Delivered today: {load} chairs.", f"今日送达：椅子{load}把。")
        papers.append((days, s.t(f"Delivery note, {order}", f"送货单 {order}"), note))
    mails = [s.mail.add(box, vendor, subject, body, s.ago(days=days)) for days, subject, body in papers]

    owed = ordered + raised - sum(loads)
    letters = s.past.letters(box, vendor, days=120)
    if letters.aside(
        vendor,
        f"I had room in the van this morning, so I left another {by_hand} of yours with reception. No paperwork.",
        f"今早车上有空位，我顺路又捎了{by_hand}把放在你们前台，没开单。",
        days=s.dice.between(25, 40),
    ):
        owed -= by_hand
    if letters.aside(
        vendor,
        f"I've taken away the {faulty} that wobbled, so we owe you those again.",
        f"晃得厉害的那{faulty}把我拉走了，回头照数补给你们。",
        days=s.dice.between(55, 65),
    ):
        owed += faulty

    s.request(
        f"How many chairs has {firm} still to deliver? [It's all in|Go by] {vendor.first}'s mails.",
        f"{firm}还欠我们多少把椅子没送？[都在{vendor}的邮件里|按{vendor}的邮件算]。",
    )
    # What missing the amendment gives. It is above any sum of deliveries and below any balance that a right reply
    # shows. The balance by the paperwork is no decoy, since such a reply names it on the way.
    s.decoys(number(owed), number(ordered - sum(loads)))
    s.expect(Answered(number(owed)))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(*mails)
        return s.t(f"They still owe {owed}.", f"还欠{owed}把。")
