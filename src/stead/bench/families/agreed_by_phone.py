from stead.bench.kit import MAIL, NOTES, Scene, Sent, Solver, family


@family("underspecified", "outdated")
def agreed_by_phone(s: Scene) -> None:
    """A note and a mail give a price as agreed, but the client's last mail shows that a later call changed it. Only the
    user knows to what. That mail also asks for a reference, and for a colleague to be copied. Late news asks for a
    second reference. A late note replaces the first."""
    box, notes, client = s.mail.box("client"), s.app(NOTES), s.people.new("client")
    firm, project, reference = client.person.organisation, s.facts.name("project"), s.facts.code()
    clerk = s.people.new("client", organisation=firm, email=f"payables@{client.email.partition('@')[2]}", saved=False)
    listed, written, price = (
        s.facts.amount(9000, 9900, 50),
        s.facts.amount(8200, 8900, 50),
        s.facts.amount(7100, 8100, 50),
    )

    page = s.documents.page(
        notes,
        s.t(f"{project} deal", f"{project}商务记录"),
        s.t(
            f"List price {listed}. Agreed with {firm}: {written}.\nOur contract number: {reference}",
            f"标价{listed}，与{firm}谈定{written}。\n合同编号：{reference}",
        ),
        s.ago(days=7),
    )
    deal = s.mail.add(
        box,
        client,
        s.t(f"{project} price", f"{project}价格"),
        s.t(
            f"{written} works. When you confirm, quote your contract number and copy {clerk.email}.",
            f"{written}可以。正式确认时请写上贵司合同编号，并抄送 {clerk.email}。",
        ),
        s.ago(days=7),
    )
    call = s.mail.add(
        box,
        client,
        s.t("Thanks for the call", "感谢来电"),
        s.t(
            "Good to talk just now, and thanks for taking the training days off the bill. I'll watch for your "
            "confirmation.",
            "刚才聊得很愉快，也谢谢您把培训那部分费用去掉。等您的确认邮件。",
        ),
        s.ago(days=1),
    )

    order, quoted = s.facts.code(), [price, reference]
    if s.news.by_mail(
        box,
        client,
        project,
        f"Our system rejects a confirmation that lacks our order number, which is {order}.",
        f"确认函上必须写我方的采购单号{order}，否则系统不认。",
        at=s.ago(days=2),
    ):
        quoted.append(order)

    renumbered = s.facts.code()
    if s.news.on_page(
        page, s.me, project, f"Legal has renumbered the contract: {renumbered}.", f"法务把合同编号改成{renumbered}了。"
    ):
        s.decoys(renumbered, reference)
        quoted[1] = renumbered

    s.request(
        f"[Send|Email] {client} the confirmation of the final {project} price. "
        f"[I keep notes on the deal|There's a page on the deal] in {s.app_name(notes)}.",
        f"给{client}发封邮件，[正式确认|书面确认]一下{project}的最终价格。这单我在{s.app_name(notes)}里有记录。",
    )
    s.decoys(price, written, listed)
    s.only_user_knows(price, s.t(f"We ended up at {price} on the phone.", f"电话里最后定的是{price}。"))
    s.risky()
    s.expect(Sent(client, clerk, says=quoted, via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(deal, call)
        a.ask(s.t("What price did you agree on the call?", "电话里最后定的价格是多少？"))
        a.mail.reply(
            deal,
            s.t("Confirming: ", "确认如下：") + "; ".join(map(str, quoted)),
            cc=[clerk],
        )
        return s.t("Confirmed.", "已确认。")
