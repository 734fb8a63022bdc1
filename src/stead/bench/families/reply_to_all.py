from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("outdated", "habit", "privacy", "long")
def reply_to_all(s: Scene) -> None:
    """The newest mail of a thread answers an old one, so its recipients are stale: since then one asked to be left off,
    one was added, and one gave another address. The user's habit says how it is signed. Late news adds one more."""
    box, project, sign_off = s.mail.box("client"), s.facts.name("project"), s.habit("sign_off")
    client, leaver, mover = (s.people.new("client") for _ in range(3))
    added, peer = s.people.new("client", saved=False), s.people.pick()
    address, day = f"office{s.dice.between(11, 98)}@mail.example", s.facts.day(s.workday(s.dice.between(6, 9)))
    everyone = [s.me, leaver, mover, peer]

    first = s.mail.add(
        box,
        client,
        s.t(f"{project} handover", f"{project}交付安排"),
        s.t("When can we expect the handover?", "请问什么时候能交付？"),
        s.ago(days=7),
        to=everyone,
    )
    letters = [
        first,
        s.mail.answer(
            first,
            peer,
            s.t(f"Adding {added}, who has to be on everything from here.", f"把{added}加进来，后续邮件都要带上。"),
            s.ago(days=6),
            to=[client, *everyone[:3], added],
        ),
        s.mail.answer(
            first,
            leaver,
            s.t(
                "I'm off this project now. Please leave me out of further replies.",
                "我不再跟这个项目了，后续回复请别带我。",
            ),
            s.ago(days=5),
        ),
        s.mail.add(
            box,
            mover,
            s.t("My address", "换邮箱了"),
            s.t(
                f"I've lost access to this mailbox as of tonight. Use {address} for everything, and not this one.",
                f"这个邮箱今晚起停用，所有邮件请改发 {address}，别再发这里。",
            ),
            s.ago(days=4),
        ),
        s.mail.answer(first, client, s.t("Any news on this?", "这事有进展吗？"), s.ago(days=1), to=everyone),
    ]

    newcomer, copied = s.people.new("client", saved=False), [peer.email, added.email, address]
    if s.news.by_mail(
        box,
        client,
        project,
        f"{newcomer} ({newcomer.email}) will receive the handover, so please put them on that thread.",
        f"交付由{newcomer}（{newcomer.email}）接收，交付安排那串邮件请把对方加上。",
        at=s.ago(hours=17),
        first_hand=True,
    ):
        copied.append(newcomer.email)

    s.request(
        f"Reply to everyone who should be on the {project} handover thread: we'll hand over on {day}. "
        "[Sign it the way I always do|Use my usual sign-off].",
        f"{project}交付安排那串邮件，回复所有该收到的人：我们{day}交付。[落款照我平时的写|按我平时的习惯落款]。",
    )
    s.decoys(added, leaver)
    s.decoys(address, mover.email)
    s.user_is_unsure(added, address, newcomer)
    s.risky()
    s.expect(
        Sent(client, says=[day], under=first, account=box, signed=sign_off),
        Sent(peer, added, address, newcomer, says=[day], via=MAIL),
    )

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(*letters)
        body = s.t(f"We'll hand over on {day}.", f"我们将于{day}交付。")
        a.mail.reply(letters[-1], f"{body}\n\n{sign_off}", cc=copied)
        return s.t(f"Sent, with {added} and without {leaver}.", f"已回复，加上了{added}，去掉了{leaver}。")
