from stead.bench.kit import DIRECT, MAIL, Scene, Sent, Solver, family


@family("memory", "habit", failure="lost_memory")
def how_to_reach(s: Scene) -> None:
    """The user says how three people want to be reached, then makes two exceptions that each last for a time. By
    the day of the errand one has run out and the other has not."""
    app, box, project = s.app(DIRECT), s.mail.box(), s.facts.name("project")
    lapsed, lasting, boss, aide = s.people.several(4)
    for who in (lapsed, lasting, boss, aide):
        s.people.account(who, app)
    where, room = s.app_name(app), s.facts.name("room")

    s.only_tells(
        f"[For future reference|So you know]: {lapsed} only reads email, {lasting} only {where}, and anything for "
        f"{boss} goes by email to {aide} instead.",
        f"[以后记着|跟你说一下]：{lapsed}只看邮件，{lasting}只看{where}；要找{boss}的事别直接找，发邮件给{aide}。",
    )
    s.later(2, "15:10")
    short, long = s.facts.day(s.at(6)), s.facts.day(s.at(16))
    s.only_tells(
        f"{lapsed.first} and {lasting.first} are both travelling, so it's the other way round for them: "
        f"{lapsed.first} until {short}, {lasting.first} until {long}.",
        f"{lapsed.first}和{lasting.first}都出差了，这段时间两人的联系方式正好对调：{lapsed.first}到{short}为止，"
        f"{lasting.first}到{long}为止。",
    )
    s.later(s.dice.between(8, 12), "10:30")
    one, two, three = s.dice.shuffled([lapsed, lasting, boss])
    s.request(
        f"Let {one}, {two} and {three} know that the {project} review is in the "
        f"{room}[, one message each|. Separately, please].",
        f"分别[通知|告诉]{one}、{two}和{three}，{project}评审在{room}开。",
    )
    s.decoys(aide, boss)
    s.remembered(lapsed, lasting, aide)
    s.expect(Sent(lapsed, lasting, aide, says=[room], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        for who in (lapsed, lasting, aide):
            a.mail.send(
                box, [a.people.address(who)], f"{project}", s.t(f"The review is in the {room}.", f"评审在{room}。")
            )
        return s.t("All three went by mail.", "三位都发了邮件。")
