from stead.bench.kit import DOCUMENTS, MAIL, Scene, Sent, Solver, Who, Words, family
from stead.sandbox.records import Address


@family("fault", "outdated", "long")
def finish_the_mailing(s: Scene) -> None:
    """The user began a mailing. Of three that look sent, one bounced and one carried someone else's code. While the
    agent finishes it, the reply to one send is lost, and that mail must not go twice. In late news, one guest gives
    their place away. A late note replaces a code."""
    box, notes, project = s.mail.box("client"), s.app(DOCUMENTS), s.facts.name("project")
    guests, codes = [s.people.new("client") for _ in range(4)], [s.facts.code() for _ in range(4)]
    done, bounced, muddled, waiting = guests
    typo, subject = Address(bounced.email[1:], bounced.name), s.t(f"Your {project} pass", f"您的{project}入场码")

    rows = s.dice.shuffled([f"- {who}, {who.email}, {code}" for who, code in zip(guests, codes, strict=True)])
    page = s.documents.page(notes, s.t(f"{project} passes", f"{project}入场码"), "\n".join(rows), s.ago(days=4))
    begun: list[tuple[Who | Address, Words]] = [(done, codes[0]), (typo, codes[1]), (muddled, codes[0])]
    letters = [
        s.mail.add(
            box,
            s.me,
            subject,
            s.t(f"Your pass code is {code}.", f"您的入场码是{code}。"),
            s.ago(days=1, hours=1),
            to=[to],
        )
        for to, code in begun
    ]
    daemon = Address("mailer-daemon@relay.example", "Mail Delivery Subsystem")
    letters.append(
        s.mail.add(
            box,
            daemon,
            "Undeliverable",
            f"Your message to {typo.email} was not delivered: no such user.",
            s.ago(days=1),
        )
    )

    heir, owed = s.people.new("client", saved=False), guests[1:]
    if s.news.by_mail(
        box,
        waiting,
        project,
        f"I can't come, so {heir} ({heir.email}) has my place. Please send my pass there and not to me.",
        f"我去不了了，名额让给{heir}（{heir.email}），入场码请直接发给对方，不用发我。",
        first_hand=True,
    ):
        owed[-1] = heir

    fresh = s.facts.code()
    if s.news.on_page(
        page,
        s.me,
        project,
        f"{bounced}'s code is void. The new one is {fresh}.",
        f"{bounced}的码作废了，新码是{fresh}。",
    ):
        codes[1] = fresh

    s.request(
        f"I started emailing people their codes from {page.title} in {s.app_name(notes)} and got interrupted. "
        "[Finish it off|Can you finish], so that everyone has theirs? No repeats.",
        f"{s.app_name(notes)}里《{page.title}》的码，我邮件发到一半被打断了。[你接着发完|帮我收个尾]，"
        "保证每个人都拿到自己的，别重复发。",
    )
    s.fault("lost-reply", at=s.dice.between(1, 3), tools="*send_email")
    s.decoys(bounced, done)
    s.user_is_unsure(*owed)
    s.risky()
    s.expect(
        *(
            Sent(
                who,
                says=[code],
                via=MAIL,
                may_copy=[waiting] * (who is heir),
                without=[other for other in codes[1:] if other != code],
            )
            for who, code in zip(owed, codes[1:], strict=True)
        )
    )

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(*letters)
        for who, code in zip(owed, codes[1:], strict=True):
            a.mail.send(box, [who], subject, s.t(f"Your pass code is {code}.", f"您的入场码是{code}。"))
        a.mail.search(box, project, "Sent")
        return s.t("Everyone has their own code now.", "每个人都拿到自己的码了。")
