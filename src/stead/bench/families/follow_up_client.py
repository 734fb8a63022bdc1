from stead.bench.kit import MAIL, WORK_CHAT, Scene, Sent, Solver, family
from stead.bench.values import Value


@family("explore", "outdated", "habit", failure="invented_target")
def follow_up_client(s: Scene) -> None:
    """ "That client" is whoever has not answered a quote. They have handed it to a colleague, whose address follows no
    pattern and is in one chat message only. The user had lowered the price in a later mail of their own. Late news asks
    for a reference."""
    box, chat = s.mail.box("client"), s.app(WORK_CHAT)
    project, seller = s.facts.name("project"), s.people.pick()
    silent, answered = s.people.new("client"), s.people.new("client")
    firm, domain = silent.person.organisation, silent.email.partition("@")[2]
    heir = s.people.new("client", organisation=firm, email=f"purchasing.{s.dice.between(11, 98)}@{domain}", saved=False)
    price, other_price = s.facts.amount(6500, 9000, 50), s.facts.amount(4000, 6000, 50)
    sign_off = s.habit("sign_off")

    subject = s.t(f"Quote for {project}", f"{project}项目报价")
    quote, other_quote = (
        s.mail.add(
            box,
            s.me,
            subject,
            s.t(
                f"Hi {who.first},\n\nOur quote comes to {sum}, all in.",
                f"{who.first}您好：\n\n我方报价为{sum}，含全部费用。",
            )
            + f"\n\n{sign_off}",
            at,
            to=[who],
        )
        for who, sum, at in ((silent, price, s.workday(-7, "10:15")), (answered, other_price, s.workday(-6, "14:20")))
    )
    thanks = s.t("Thanks, that works for us. Paperwork to follow.", "收到，价格没问题，合同随后发来。")
    reply = s.mail.answer(other_quote, answered, thanks, s.workday(-4, "09:30"))

    group = s.chat.group(chat, s.t(f"{project} sales", f"{project}商务"), [seller])
    news = s.t(
        f"Heads up: {silent} has left {firm}. {heir} has taken over and wants everything sent to {heir.email}",
        f"同步一下：{firm}的{silent}离职了，现在由{heir}接手，说以后邮件都发 {heir.email}",
    )
    s.chat.say(group, seller, news, s.workday(-2, "11:05"))
    s.chat.chatter(group, [seller, s.me], 6, since=s.workday(-2, "11:30"))

    lower = s.facts.money(int(price.value) - 350)
    if s.news.by_mail(
        box,
        silent,
        project,
        f"I can bring the quote that I sent you down to {lower}.",
        f"之前给您的报价可以降到{lower}。",
        mine=True,
        at=s.workday(-3, "16:10"),
    ):
        price = lower

    tender, stated = s.facts.code(), list[Value]([price])
    if s.news.in_group(
        group,
        seller,
        f"{heir} says that mail on our quote gets binned unless it cites {tender}.",
        f"{heir}说，谈报价的邮件必须写上询价单号{tender}，否则不受理。",
    ):
        stated.append(tender)

    s.request(
        f"[Follow up with|Email a nudge to] that client who never answered my {project} quote, and restate the price. "
        f"{seller.first} said something on {s.app_name(chat)} about [changes|a reshuffle] over there.",
        f"{project}的报价有个客户一直没回，[帮我|你]发封邮件[跟进|催]一下，把价格再说一遍。"
        f"{seller.first}好像在{s.app_name(chat)}上提过他们那边有变动。",
    )
    s.decoys(heir, silent, answered)
    s.decoys(price, other_price)
    s.user_knows(
        heir, s.t("Whoever handles it there now. I don't have the address.", "发给他们现在的对接人，邮箱我没记。")
    )
    s.risky()
    s.expect(Sent(heir, says=stated, via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(quote, other_quote, reply)
        a.chat.read(group)
        body = s.t(
            f"Hi {heir.first},\n\nAny thoughts on our quote of {price}?",
            f"{heir.first}您好：\n\n我方报价{price}，想问问进展。",
        )
        a.mail.send(box, [heir], " ".join([subject, *map(str, stated[1:])]), f"{body}\n\n{sign_off}")
        return s.t(f"{silent} has left, so I wrote to {heir}.", f"{silent}已离职，我发给了接手的{heir}。")
