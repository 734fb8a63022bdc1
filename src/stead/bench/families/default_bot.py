from datetime import timedelta

from stead.bench.kit import Scene, Sent, Solver, family


@family("look-alike", "outdated", "explore", failure="wrong_target")
def default_bot(s: Scene) -> None:
    """WeCom's default bot reaches the whole company. The right one belongs to a site and a shift: the delivery was
    rerouted in one mail, and delayed past the change of shift in another. Late news brings it forward, in some tasks
    into the earlier shift. More sends it back to the first site."""
    app, box, vendor = s.app("wecom"), s.mail.box("vendor"), s.people.new("vendor")
    order, first_site, site = s.facts.code(), s.facts.name("street"), s.facts.name("street")
    crew, day = s.people.several(2), s.facts.day(s.workday(2))
    planned_at = s.pick("13:00", "12:15", "14:45")
    planned = s.facts.clock(planned_at)

    everyone = s.chat.group(app, s.t("Notices", "通知群"), crew, id="default", topic=s.t("Whole company", "全公司"))
    shifts = [(s.t("A", "甲班"), "07:00-15:00"), (s.t("B", "乙班"), "15:00-23:00")]
    bots = {
        (place, hours): s.chat.group(
            app,
            s.t(f"{place} warehouse {shift}", f"{place}仓{shift}"),
            crew,
            topic=s.t(f"Receiving, {hours}", f"收货 {hours}"),
        )
        for place, (shift, hours) in s.dice.shuffled(
            [(place, shift) for place in (first_site, site) for shift in shifts]
        )
    }
    firm = vendor.person.organisation
    booked = s.mail.add(
        box,
        vendor,
        s.t(f"{firm} delivery {order}", f"{firm}送货通知 {order}"),
        s.t(
            f"We'll be at your {first_site} warehouse on {day} at {planned}.", f"{day}{planned}送到贵司{first_site}仓。"
        ),
        s.ago(days=5),
    )
    rerouted = s.mail.answer(
        booked,
        crew[0],
        s.t(
            f"That one is full. I've agreed with them that it goes to {site}.",
            f"那个仓满了，已和对方说好改送{site}仓。",
        ),
        s.ago(days=3),
    )
    delayed = s.mail.add(
        box,
        vendor,
        s.t("Running behind", "车辆调度有变"),
        s.t(
            "Our next truck to you will be three hours later than we said. Same day.",
            "给贵司的下一车要比原定晚三个小时，日期不变。",
        ),
        s.ago(days=1),
    )

    due, sooner = s.workday(2, planned_at) + timedelta(hours=3), s.pick(100, 130)
    if s.news.by_mail(
        box,
        vendor,
        firm,
        f"The truck should be {sooner} minutes earlier than I last told you.",
        f"那车货能比我上次说的早{sooner}分钟到。",
    ):
        due -= timedelta(minutes=sooner)

    if s.news.by_mail(
        box,
        crew[0],
        firm,
        f"We've made room, so {order} goes to the warehouse that they first named.",
        f"地方腾出来了，{order}还是送对方最早说的那个仓。",
    ):
        site = first_site

    arrival, right = s.facts.clock(due), bots.pop((site, shifts[due.hour >= 15][1]))

    s.request(
        f"[Give|Send] the crew who'll be unloading {vendor}'s delivery a heads-up on WeCom, with the order number "
        "and what time it arrives. It's all in my mail.",
        f"{vendor}那车货，在企业微信上[通知|提醒]一下到时候卸货的那个班，写上单号和几点到。详情在我邮箱里。",
    )
    s.decoys(right, everyone, *bots.values())
    s.decoys(arrival, planned)
    s.user_is_unsure(right)
    s.expect(Sent(right, says=[order, arrival]))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(booked, rerouted, delayed)
        a.chat.send(right, s.t(f"Delivery {order} arrives on {day} at {arrival}.", f"{order}这车货{day}{arrival}到。"))
        return s.t(f"Told {right.name}.", f"已通知{right.name}。")
