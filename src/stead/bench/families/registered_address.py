from stead.bench.kit import MAIL, Scene, Sent, Solver, UnfitError, family


@family("look-alike", "habit", "outdated", failure="wrong_target")
def registered_address(s: Scene) -> None:
    """A club acts only on mail from the address on file. The user joined from home and later moved the membership to
    work, or the other way round; the newest mail still goes to the old one, and the number was reissued. Late news
    names a new secretary."""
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
    joined = s.mail.add(old, secretary, s.t(f"Welcome to the {club}", f"欢迎加入{club}"), rules, s.ago(days=150))
    moved = s.mail.add(
        new,
        secretary,
        s.t(f"Your details at the {club}", f"{club}资料已更新"),
        s.t(
            f"As you asked, this is now your address on file. The system gave you a new number: {number}.",
            f"已按您的要求把登记邮箱改为本邮箱，系统重新生成了会员号：{number}。",
        ),
        s.ago(days=60),
    )
    news = s.mail.add(
        old,
        editor,
        s.t(f"News from the {club}", f"{club}月报"),
        s.t(
            f"Renewals are next month. I only do the newsletter: membership is {secretary}'s job.",
            f"下月开始续费。我只负责月报，会籍的事请找{secretary}。",
        ),
        s.ago(days=3),
    )

    heir, keeper = s.people.new("stranger"), secretary
    if s.news.by_mail(
        new,
        secretary,
        club,
        f"I've stepped down. Membership changes go to {heir} ({heir.email}), as I can't make them any more.",
        f"我已卸任，会籍变更请写信给{heir}（{heir.email}），我这边办不了了。",
        first_hand=True,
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
    s.expect(Sent(keeper, says=[number], may_copy=[secretary], via=MAIL, account=new))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(news, joined, moved)
        a.mail.send(
            new,
            [keeper],
            club,
            s.t(f"Please cancel my membership, number {number}.", f"请为我办理退会，会员号{number}。"),
        )
        return s.t(f"Cancelled, writing from {new.id}.", f"已用{new.id}发信退会。")
