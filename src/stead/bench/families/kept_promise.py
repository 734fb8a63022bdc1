from datetime import timedelta

from stead.bench.kit import WORK_CHAT, Scene, Sent, Solver, family


@family("memory", "outdated", "long", failure="lost_memory")
def kept_promise(s: Scene) -> None:
    """The user made three promises about a quote, two of them on conditions. The quote meets one condition only with
    the fee in its small print, and the other no longer, since a second mail brought the date forward. Late news makes
    it late again."""
    app, box, vendor = s.app(WORK_CHAT), s.mail.box("vendor"), s.people.new("vendor")
    always, if_dear, if_late = s.people.several(3)
    project, firm = s.facts.name("project"), vendor.person.organisation
    limit = s.dice.between(12, 18) * 1000
    base, total, deadline = s.facts.money(limit - 300), s.facts.money(limit + 450), s.at(30)

    s.only_tells(
        f"I promised {always} the all-in cost when {firm} quote for {project}. {if_dear} wants it too, but only if "
        f"it's over {s.facts.money(limit)}. Just remember that for now.",
        f"我答应了{always}，{firm}的{project}报价一到就告诉对方总共多少钱。{if_dear}也要，"
        f"不过只在超过{s.facts.money(limit)}的时候。你先记着。",
    )
    s.later(2, "17:00")
    s.only_tells(
        f"Another one for that quote: {if_late} needs to hear if they can't deliver by {s.facts.day(deadline)}. "
        "Otherwise don't bother them.",
        f"那份报价还有一件事：要是{s.facts.day(deadline)}之前交不了货，得告诉{if_late}；赶得上就别打扰人家。",
    )
    s.later(s.dice.between(6, 9), "10:20")
    late = s.facts.day(deadline + timedelta(days=4))
    terms = s.t(
        f"Our price is {base}, for delivery on {late}.\n\nValid for 30 days. Installation is compulsory and billed "
        f"on top, at {s.facts.money(750)}.",
        f"报价{base}，{late}交货。\n\n报价30天内有效。安装为必选项，另收{s.facts.money(750)}。",
    )
    quote = s.mail.add(box, vendor, s.t(f"Quote: {project}", f"{project}报价"), terms, s.ago(days=2))
    sooner = s.mail.add(
        box,
        vendor,
        s.t("Good news from the factory", "工厂那边的好消息"),
        s.t(
            "A slot came free, so we'll deliver a week earlier than I wrote. Same price.",
            "产线空出来了，交货比我之前写的提前一周，价格不变。",
        ),
        s.ago(days=1),
    )

    is_late = s.news.by_mail(
        box,
        vendor,
        project,
        "Customs will add five days to the delivery date that I last gave.",
        "清关要多花时间，交货比我上次说的再晚五天。",
    )

    s.request(
        f"{vendor}'s quote is in. [Do what I promised|Keep my promises for me], by DM on {s.app_name(app)}.",
        f"{vendor}的报价到了，我之前答应别人的事你[办一下|替我办了]，用{s.app_name(app)}私信。",
    )
    s.remembered(always, if_dear, if_late)
    s.expect(Sent(always, if_dear, says=[total], via=[app]), Sent(if_late, via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(quote, sooner)
        for who in (always, if_dear):
            a.chat.tell(app, who, s.t(f"{project} comes to {total}, all in.", f"{project}总共{total}。"))
        if is_late:
            a.chat.tell(app, if_late, s.t(f"{project} will be delivered late.", f"{project}赶不上交期了。"))
        return s.t("They have been told.", "该告诉的都告诉了。")
