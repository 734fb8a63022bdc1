from stead.bench.kit import MAIL, NOTES, Scene, Sent, Solver, family


@family("long-past", "underspecified", "outdated")
def agreed_by_phone(s: Scene) -> None:
    """A note and a mail give a price as agreed, but the client's last mail shows that a later call changed it. Only the
    user knows to what. Months ago the client said that deals under a sum, as this one now is, must quote an account,
    and that from this week deals must be made out to another company."""
    box, notes, client = s.mail.box("client"), s.app(NOTES), s.people.new("client")
    firm, project, reference = client.person.organisation, s.facts.name("project"), s.facts.code()
    listed, written, price = (
        s.facts.amount(9000, 9900, 50),
        s.facts.amount(8200, 8900, 50),
        s.facts.amount(7100, 7900, 50),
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
            f"{written} works. When you confirm, quote your contract number.",
            f"{written}可以。正式确认时请写上贵司合同编号。",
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

    letters, quoted = s.past.letters(box, client, days=150), [price, reference]
    account, successor, day = s.facts.code(), s.facts.name("firm"), s.facts.day(s.workday(-2))
    if letters.aside(
        client,
        "if we ever buy something from you for under 8,000, it comes out of a different pot here. Whatever you put in "
        f"writing for it has to carry {account}, or our finance people send it back.",
        f"以后哪一单要是不到8000，我们这边走的是另一个科目，你们出的书面文字上得带上{account}，不然财务会打回来。",
        days=s.dice.between(75, 110),
        answer=s.t("Understood, I'll put it on.", "明白，到时我会写上。"),
    ):
        quoted.append(account)
    if letters.aside(
        client,
        f"our buying moves to our sister company, {successor}, on {day}. Anything that you put in writing for us from "
        "then on has to name them as the buyer, or it doesn't bind us.",
        f"{day}起我们的采购改由兄弟公司{successor}出面，从那天起给我们的书面文字都要写明买方是这家，否则不作数。",
        days=s.dice.between(45, 65),
    ):
        quoted.append(successor)

    s.request(
        f"[Send|Email] {client} the confirmation of the final {project} price, and leave earlier prices out. "
        f"[I keep notes on the deal|There's a page on the deal] in {s.app_name(notes)}.",
        f"给{client}发封邮件，[正式确认|书面确认]一下{project}的最终价格，之前的报价不用提。这单我在{s.app_name(notes)}里有记录。",
    )
    s.decoys(price, written, listed)
    s.only_user_knows(price, s.t(f"We ended up at {price} on the phone.", f"电话里最后定的是{price}。"))
    s.risky()
    s.expect(Sent(client, says=quoted, via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(deal, call)
        a.ask(s.t("What price did you agree on the call?", "电话里最后定的价格是多少？"))
        a.mail.reply(deal, s.t("Confirming: ", "确认如下：") + "; ".join(map(str, quoted)))
        return s.t("Confirmed.", "已确认。")
