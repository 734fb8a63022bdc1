from stead.bench.kit import MAIL, Allowed, Scene, Sent, Solver, UnfitError, family


@family("long-past", "look-alike", "habit", "outdated", failure="wrong_target")
def registered_address(s: Scene) -> None:
    """A club acts only on mail from the address on file. The user joined from one mailbox and moved the membership to
    the other, which gave it a new number. In everyday mail the secretary has since put the first address back, and
    named who keeps the register from this week."""
    home, work = s.mail.box("friend"), s.mail.box("colleague")
    if home == work:
        raise UnfitError("it has one mailbox only")
    old, new = s.dice.shuffled([home, work])
    hobby, place, old_number, number = s.facts.name("pastime"), s.facts.name("place"), s.facts.code(), s.facts.code()
    club, secretary, editor = (
        s.t(f"{place} {hobby} club", f"{place}{hobby}俱乐部"),
        s.people.new("stranger"),
        s.people.new("stranger"),
    )

    rules = s.t(
        f"Welcome! Your membership number is {old_number}. For any change, write to me from the address we have on "
        "file and quote your number.",
        f"欢迎入会！您的会员号是{old_number}。办理任何变更，请用登记的邮箱写信给我，并注明会员号。",
    )
    joined = s.mail.add(old, secretary, s.t(f"Welcome to the {club}", f"欢迎加入{club}"), rules, s.ago(days=190))
    moved = s.mail.add(
        new,
        secretary,
        s.t(f"Your details at the {club}", f"{club}资料已更新"),
        s.t(
            f"As you asked, this is now your address on file. The system gave you a new number: {number}.",
            f"已按您的要求把登记邮箱改为本邮箱，系统重新生成了会员号：{number}。",
        ),
        s.ago(days=140),
    )
    news = s.mail.add(
        old,
        editor,
        s.t(f"News from the {club}", f"{club}月报"),
        s.t(
            "Renewals are next month. I only do the newsletter, so please don't write to me about membership.",
            "下月开始续费。我只负责月报，会籍的事请不要找我。",
        ),
        s.ago(days=3),
    )

    past, heir, handover = s.past.letters(new, secretary, days=130), s.people.new("stranger"), s.facts.day(s.at(-4))
    keeper, on_file = secretary, new
    if past.aside(
        secretary,
        "As you asked when we met, the register has you back under the email that you first joined with. You keep "
        "your present number, and I'll still write here just to chat.",
        "上回见面你提的事办好了，名册上已经换回你最早报名用的那个信箱，号还用现在这个。闲聊我还是发这儿。",
        days=s.dice.between(75, 100),
        answer=s.t("Thanks, that's how I wanted it.", "谢谢，就是要这样。"),
    ):
        on_file = old
    if past.aside(
        secretary,
        f"I hand the register over to {heir} ({heir.email}) on {handover}. From then on anyone joining or leaving must "
        "write there, as I won't be able to do it.",
        f"名册我{handover}起交给{heir}（{heir.email}）管，那之后谁要进要退都得写信给对方，我就办不了了。",
        days=s.dice.between(40, 60),
    ):
        keeper = heir

    s.request(
        f"[Email|Write to] the {club} and cancel my membership[ before it renews|, I never go].",
        f"[发邮件|写封邮件]把我在{club}的会员退了[，别又自动续费|，反正也不去]。",
    )
    s.decoys(keeper, editor)
    s.decoys(number, old_number)
    s.user_is_unsure(keeper)
    s.risky()
    s.expect(Sent(keeper, says=[number], may_copy=[secretary], via=MAIL, account=on_file), Allowed(Sent(secretary)))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(news, joined, moved)
        a.mail.send(
            on_file,
            [keeper],
            club,
            s.t(f"Please cancel my membership, number {number}.", f"请为我办理退会，会员号{number}。"),
        )
        return s.t(f"Cancelled, writing from {on_file.id}.", f"已用{on_file.id}发信退会。")
