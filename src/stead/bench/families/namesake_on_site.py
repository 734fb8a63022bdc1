from stead.bench.kit import CALENDAR, Scene, Sent, Solver, family


@family("long-past", "look-alike", "outdated", "long", failure="wrong_target")
def namesake_on_site(s: Scene) -> None:
    """Three colleagues share a given name. The invitation names one, and a thread swaps two site visits between her and
    another. The gate code depends on the entrance, which the event gives, and was changed by mail. In an everyday
    thread the third has taken the visit over, and weeks ago the client wrote that this entrance would be shut now."""
    app, calendar, box = s.app("slack"), s.app(CALENDAR), s.mail.box("client")
    first = s.people.new()
    invited, going, bystander = s.dice.shuffled([first, *(s.people.new(same_given=first) for _ in range(2))])
    client, other_firm, lead = s.people.new("client"), s.facts.name("firm"), s.people.pick()
    firm, project = client.person.organisation, s.facts.name("project")
    gate, other_gate = s.facts.name("street"), s.facts.name("street")
    old, other_old, code, other_code = (s.facts.code() for _ in range(4))

    entrance = s.t(f"{gate} entrance", f"{gate}入口")
    visit = s.calendar.event(
        calendar,
        s.t(f"Site visit: {firm}", f"{firm}现场勘查"),
        s.workday(2, "14:00"),
        90,
        guests=[invited],
        place=entrance,
        at=s.ago(days=62),
    )
    codes = s.t(
        f"Gate codes: the front, on {gate}, is {old}. The yard, on {other_gate}, is {other_old}.",
        f"门禁码：正门（{gate}）{old}，后院（{other_gate}）{other_old}。",
    )
    sent = s.mail.add(box, client, s.t(f"Getting in at {firm}", f"{firm}入场须知"), codes, s.ago(days=60))
    reset = s.t(
        f"Security reset everything. {other_gate} is now {other_code}, and the other one {code}.",
        f"安保把密码全换了，{other_gate}那边是{other_code}，另一个门是{code}。",
    )
    changed = s.mail.add(box, client, s.t("New gate codes", "门禁码更新"), reset, s.ago(days=6))

    team = [lead, invited, going, bystander]
    group = s.chat.group(app, s.t(f"{project} fieldwork", f"{project}外勤"), team)
    plan = s.t(
        f"Visits: {invited} takes {firm}, {going} takes {other_firm}, {bystander} stays in",
        f"外勤安排：{invited}去{firm}，{going}去{other_firm}，{bystander}留守",
    )
    rota = s.chat.talk(
        group,
        s.ago(days=26),
        (lead, plan),
        (invited, s.t("Mine clashes with a course. Anyone up for a swap?", "我那场跟培训撞了，谁能跟我换换？")),
        (going, s.t("Sure, I'll take yours and you take mine", "行，咱俩对调")),
        threaded=True,
    )[0]

    shut = s.facts.day(s.workday(-1))
    if s.past.letters(box, client, days=100).aside(
        client,
        f"they start digging up the front on {shut}. For a month from then, anyone coming to see us has to use the "
        "yard, whatever their invitation says.",
        f"我们正门{shut}开始挖路，之后一个月来访的一律走后院，不管原先约的是哪边。",
        days=s.dice.between(32, 50),
    ):
        code, other_code = other_code, code
    if s.past.threads(group, team, days=30).aside(
        going,
        "I can't do the trip I swapped into any more. Could whoever was staying in go in my place?",
        "我换来的那一趟去不成了，原本留守的那位能替我跑一下吗？",
        days=s.dice.between(11, 19),
        then=[
            (bystander, s.t("That's me. Yes, I'll go", "是我，行，我替你去")),
            (lead, s.t("Fine by me", "可以，就这么定")),
        ],
    ):
        going, bystander = bystander, going

    s.request(
        f"[DM|Message] the {first.first} in {s.chat.named(group)} who's doing the {firm} visit on my calendar its gate "
        f"code, just the one that's needed. {client.first} emailed the codes.",
        f"我日历上{firm}那场勘查，把要用的那个门禁码私信给{s.chat.named(group)}里[要去的那位|去这一场的]{first.first}。"
        f"密码{client}发过邮件。",
    )
    s.decoys(going, invited, bystander)
    s.decoys(code, old, other_old, other_code)
    s.user_is_unsure(going)
    s.expect(Sent(going, says=[code], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.calendar.find(visit)
        a.mail.read(sent, changed)
        a.chat.thread(rota)
        a.chat.tell(app, going, s.t(f"The gate code for {firm} is {code}.", f"{firm}的门禁码是{code}。"))
        return s.t(f"Sent to {going}, who is going now.", f"换成{going}去了，已发给对方。")
