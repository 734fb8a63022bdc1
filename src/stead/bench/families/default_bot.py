from datetime import timedelta

from stead.bench.kit import Scene, Sent, Solver, family


@family("long-past", "look-alike", "outdated", "explore", failure="wrong_target")
def default_bot(s: Scene) -> None:
    """WeCom's default bot reaches the whole company. The right one belongs to a site and a shift. In its own thread the
    delivery was rerouted, and delayed past the change of shift. In everyday mail the vendor has since brought it
    forward, in some tasks into the earlier shift, and agreed to go back to the first site."""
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
        s.ago(days=75),
    )
    rerouted = s.mail.answer(
        booked,
        crew[0],
        s.t(
            f"That one is full. I've agreed with them that it goes to {site}.",
            f"那个仓满了，已和对方说好改送{site}仓。",
        ),
        s.ago(days=72),
    )
    delay = s.t(
        f"{site} is noted. We'll be three hours later than we said, on the same day.",
        f"已改为{site}仓。到货要比原定晚三个小时，日期不变。",
    )
    delayed = s.mail.answer(booked, vendor, delay, s.ago(days=68))

    past = s.past.letters(box, vendor, days=100)
    due, sooner = s.workday(2, planned_at) + timedelta(hours=3), s.pick(100, 130)
    if past.aside(
        vendor,
        f"We've dropped a stop ahead of yours, so your load will be with you {sooner} minutes sooner than I last said.",
        f"排在你们前面的一站撤了，你们那批东西能比我上次说的早{sooner}分钟。",
        days=s.dice.between(48, 60),
    ):
        due -= timedelta(minutes=sooner)
    if past.aside(
        vendor,
        "I hear you've made room at the place we first meant to bring your load to. Shall we go back to that one?",
        "听说最早定的那个地方你们腾出空了，那批东西要不还是拉回那儿？",
        days=s.dice.between(30, 42),
        answer=s.t("Yes, please do.", "对，就拉回那儿。"),
    ):
        site = first_site

    arrival, right = s.facts.clock(due), bots.pop((site, shifts[due.hour >= 15][1]))

    s.request(
        f"[Give|Send] the crew who'll be unloading {vendor}'s delivery a heads-up on WeCom, with the order number "
        "and what time it arrives. The booking came by email.",
        f"{vendor}那车货，在企业微信上[通知|提醒]一下到时候卸货的那个班，写上单号和几点到。对方是发邮件约的。",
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
