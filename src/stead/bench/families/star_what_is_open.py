from stead.bench.kit import WORK_CHAT, Scene, Solver, Updated, family


@family("outdated", "noisy", "long")
def star_what_is_open(s: Scene) -> None:
    """Which of six questions still need the user? One was answered, one withdrawn and one taken over in chat. One had
    only a holding reply, one was taken over and handed back, and one was never touched. Late news settles that last
    one."""
    box, app, peer, project = s.mail.box("client"), s.app(WORK_CHAT), s.people.pick(), s.facts.name("project")
    clients = [s.people.new("client") for _ in range(6)]
    matters = s.dice.shuffled(
        [
            ("warranty", "质保期"),
            ("lead time", "交期"),
            ("payment terms", "账期"),
            ("training", "培训"),
            ("spare parts", "备件"),
            ("insurance", "保险"),
        ]
    )
    letters = [
        s.mail.add(
            box,
            who,
            s.t(f"{project}: {en}", f"{project}：{zh}"),
            s.t(f"Could you tell me where we stand on {en}?", f"想问一下{zh}是怎么定的？"),
            s.ago(days=days),
        )
        for who, (en, zh), days in zip(clients, matters, s.dice.shuffled(range(6, 12)), strict=True)
    ]
    answered, withdrawn, taken, held, returned, untouched = letters
    later = [
        s.mail.answer(
            answered,
            s.me,
            s.t("It's as in section 4 of the contract, no changes.", "按合同第四条执行，没有变化。"),
            s.ago(days=5),
        ),
        s.mail.answer(held, s.me, s.t("Let me check and come back to you.", "我确认一下再答复您。"), s.ago(days=5)),
        s.mail.add(
            box,
            clients[1],
            s.t("Never mind", "不用回了"),
            s.t("Found the answer to my question, no need to reply.", "之前问的事我自己查到了，不用回复。"),
            s.ago(days=4),
        ),
    ]
    group = s.chat.group(app, s.t(f"{project} support", f"{project}客服"), [peer])
    offer = s.chat.talk(
        group,
        s.ago(days=3),
        (
            peer,
            s.t(f"I'll take {clients[2]} and {clients[4]} off your hands", f"{clients[2]}和{clients[4]}的问题我来回"),
        ),
        (
            peer,
            s.t("First one's done. The second is beyond me, back to you", "前一位回完了。后一位我答不了，还是你来吧"),
        ),
        threaded=True,
    )[0]
    s.chat.chatter(group, [peer, s.me], 7, since=s.ago(days=2))
    still_open = [held, returned, untouched]

    if s.news.from_member(
        group,
        peer,
        project,
        f"{clients[5]} rang, and I answered their question in full.",
        f"{clients[5]}来过电话，问的事我已经答复清楚了。",
    ):
        still_open.remove(untouched)

    s.request(
        f"[Star|Flag] the client emails about {project} that I still owe an answer, and only those. {peer.first} "
        f"has been helping out on {s.app_name(app)}.",
        f"{project}的客户来信里，还欠人家答复的帮我[加星标|标上星]，别的不要动。"
        f"{peer.first}在{s.app_name(app)}上帮我分担了一些。",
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
