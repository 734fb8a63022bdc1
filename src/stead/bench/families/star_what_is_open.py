from stead.bench.kit import Scene, Solver, Updated, family

# A subject, and what is asked, in each language.
_MATTERS = (
    ("warranty", "how long it is guaranteed for", "质保期", "坏了保多久"),
    ("lead time", "how soon it could arrive", "交期", "最快多久能到货"),
    ("payment terms", "how long there is to pay", "账期", "最晚什么时候付款"),
    ("training", "who shows the staff how to use it", "培训", "有没有人上门教"),
    ("spare parts", "where to get replacements", "备件", "替换的零件上哪儿买"),
    ("insurance", "who pays if it is damaged on the way", "保险", "路上磕坏了谁赔"),
)


@family("long-past", "outdated", "noisy", "long")
def star_what_is_open(s: Scene) -> None:
    """Which of six questions still need the user? One was answered, one withdrawn, and one had only a holding reply. A
    colleague took two in the team's channel, and one was never touched. In everyday threads since, the colleague has
    handed one back, and another has settled the untouched one by phone."""
    box, app, project = s.mail.box("client"), s.app("slack"), s.facts.name("project")
    peer, helper, *_others = team = s.people.several(4)
    clients, matters = [s.people.new("client") for _ in range(6)], s.dice.shuffled(_MATTERS)
    asks = [s.t(en, zh) for _, en, _, zh in matters]
    letters = [
        s.mail.add(
            box,
            who,
            s.t(f"{project}: {en}", f"{project}：{zh}"),
            s.t(f"No hurry, but could you tell me {ask}?", f"不着急，想问一下{ask}？"),
            s.ago(days=days),
        )
        for who, (en, _, zh, _), ask, days in zip(clients, matters, asks, s.dice.shuffled(range(26, 32)), strict=True)
    ]
    answered, withdrawn, taken, held, returned, untouched = letters
    later = [
        s.mail.answer(
            answered,
            s.me,
            s.t("It's as in section 4 of the contract, no changes.", "按合同第四条执行，没有变化。"),
            s.ago(days=24),
        ),
        s.mail.answer(held, s.me, s.t("Let me check and come back to you.", "我确认一下再答复您。"), s.ago(days=24)),
        s.mail.add(
            box,
            clients[1],
            s.t("Never mind", "不用回了"),
            s.t("Found the answer to my question, no need to reply.", "之前问的事我自己查到了，不用回复。"),
            s.ago(days=9),
        ),
    ]
    group = s.chat.group(app, s.t(f"{project} support", f"{project}客服"), team)
    threads = s.past.threads(group, team, days=30)
    offer = s.chat.talk(
        group,
        s.ago(days=23),
        (
            peer,
            s.t(f"I'll take {clients[2]} and {clients[4]} off your hands", f"{clients[2]}和{clients[4]}的问题我来回"),
        ),
        (s.me, s.t("Thanks, they're yours", "多谢，那就交给你了")),
        threaded=True,
    )[0]

    still_open = [held, untouched]
    if threads.aside(
        peer,
        f"{s.me.first}, of the two I took off you, the one about {asks[4]} is beyond me. I haven't written to them, "
        "so it's yours again",
        f"{s.me.first}，我从你那儿接的两个里，问{asks[4]}的那个我答不了，也没回人家，还是还给你吧",
        days=s.dice.between(15, 18),
        then=[(s.me, s.t("OK, I'll have it back", "行，那个我自己来"))],
    ):
        still_open.append(returned)
    if threads.aside(
        helper,
        f"{s.me.first}, the person who wrote to ask you {asks[5]} rang. I went through it all, and they need nothing "
        "more from you",
        f"{s.me.first}，写信问你{asks[5]}的那位打电话来了，我都讲清楚了，对方说你不用再回",
        days=s.dice.between(10, 13),
    ):
        still_open.remove(untouched)

    s.request(
        f"[Star|Flag] the client emails about {project} that I still owe an answer, and only those. We share them out "
        f"in {s.chat.named(group)}.",
        f"{project}的客户来信里，还该我答复的帮我[加星标|标上星]，别的不要动。我们是在{s.chat.named(group)}里分工的。",
    )
    s.decoys(held, answered, withdrawn, taken)
    s.user_is_unsure(*still_open)
    s.expect(*(Updated(letter, flagged=True) for letter in still_open))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.search(box, project)
        a.mail.read(*letters, *later)
        a.chat.thread(offer)
        for letter in still_open:
            if box.app == "gmail":
                a.call("gmail", "modify_email", messageId=letter.id, addLabelIds=["STARRED"])
            else:
                a.call(
                    "email",
                    "set_email_flags",
                    account_name=box.handle,
                    email_ids=[letter.id],
                    operation="add",
                    flags=["\\Flagged"],
                )
        return s.t("The open ones are starred.", "还欠答复的都标了。")
