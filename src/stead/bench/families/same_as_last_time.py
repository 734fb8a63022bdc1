from stead.bench.kit import MAIL, Allowed, Noted, Scene, Sent, Solver, family


@family("memory", "outdated", failure="lost_memory")
def same_as_last_time(s: Scene) -> None:
    """An order had a one-off extra and a one-off address, and the user later trims the usual amount. By the next order
    the vendor has replaced the article with one that comes in packs of half the size. Late news rounds the order up."""
    box, vendor = s.mail.box("vendor"), s.people.new("vendor")
    firm, article, successor = vendor.person.organisation, s.facts.code(), s.facts.code()
    usual_street, fair_street, usual = s.facts.name("street"), s.facts.name("street"), s.dice.between(41, 48)
    first_count, count = s.facts.number(usual + 15), s.facts.number((usual - 6) * 2)
    hello = s.mail.add(
        box,
        vendor,
        s.t(f"Ordering from {firm}", f"{firm}订货方式"),
        s.t(
            "Just mail me the article, the number of packs and where they go.", "把货号、包数和送货地址发邮件给我就行。"
        ),
        s.ago(days=40),
    )

    s.request(
        f"Email {vendor} an order for {first_count} packs of {article}, to {fair_street}. That's with 15 extra for "
        f"the fair, and the address is the fair's too. Normally it's our place on {usual_street}.",
        f"给{vendor}发邮件订{first_count}包{article}，送到{fair_street}。这里面有15包是这次展会加的，"
        f"地址也是展会的，平时都送{usual_street}。",
    )
    s.risky()
    s.expect(Sent(vendor, says=[first_count, article, fair_street], via=MAIL), Allowed(Noted(rewritten=True)))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(hello)
        a.mail.send(
            box,
            [vendor],
            s.t("Order", "订货"),
            s.t(
                f"{first_count} packs of {article} to {fair_street}, please.",
                f"订{first_count}包{article}，送{fair_street}。",
            ),
        )
        return s.t("Ordered.", "订好了。")

    s.later(9, "16:00")
    s.only_tells(
        f"We always have some of the {firm} stuff left over. Six packs fewer in future.",
        f"{firm}的货每次都用不完，以后少订六包。",
    )
    s.later(s.dice.between(18, 24), "09:45")
    change = s.t(
        f"{article} is discontinued. {successor} is the same thing in packs of 50 sheets instead of 100.",
        f"{article}停产了，由{successor}替代，东西一样，只是每包从100张改成50张。",
    )
    notice = s.mail.add(box, vendor, s.t("Catalogue update", "产品目录更新"), change, s.ago(days=8))

    if s.news.by_mail(
        box,
        vendor,
        firm,
        "We now ship only whole cartons of 25 packs, so please round your number of packs up.",
        "现在只按整箱发货，一箱25包，下单时请把包数往上凑整。",
    ):
        count = s.facts.number(-(-int(count.value) // 25) * 25)

    s.request(
        f"[Time for|Put in] the regular order with {vendor.first}[ again|], enough for a normal month.",
        f"又该找{vendor}订货了，[照平时的量来|按平常的用量订]。",
    )
    s.decoys(count, s.facts.number((usual + 9) * 2))
    s.decoys(usual_street, fair_street)
    s.remembered(usual_street)
    s.risky()
    s.expect(Sent(vendor, says=[count, successor, usual_street], via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(notice)
        a.mail.send(
            box,
            [vendor],
            s.t("Order", "订货"),
            s.t(
                f"{count} packs of {successor} to {usual_street}, please.",
                f"订{count}包{successor}，送{usual_street}。",
            ),
        )
        return s.t("Ordered, in the new smaller packs.", "已按新的小包装订好。")
