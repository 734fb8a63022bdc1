from stead.bench.kit import CALENDAR, WORK_CHAT, Scene, Sent, Solver, family


@family("look-alike", "outdated", "long", failure="wrong_target")
def namesake_on_site(s: Scene) -> None:
    """Three colleagues share a given name. The invitation names one, and a thread swaps the two site visits between her
    and another. The gate code depends on the entrance, which only the event gives, and was changed by mail. Late news
    shuts that entrance. More sends the third in her place."""
    app, calendar, box = s.app(WORK_CHAT), s.app(CALENDAR), s.mail.box("client")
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
    )
    codes = s.t(
        f"Gate codes: {gate} {old}, {other_gate} {other_old}.",
        f"门禁码：{gate}入口{old}，{other_gate}入口{other_old}。",
    )
    sent = s.mail.add(box, client, s.t(f"Getting in at {firm}", f"{firm}入场须知"), codes, s.ago(days=8))
    reset = s.t(
        f"Security reset everything. {other_gate} is now {other_code}, and the other one {code}.",
        f"安保把密码全换了，{other_gate}那边是{other_code}，另一个门是{code}。",
    )
    changed = s.mail.add(box, client, s.t("One more thing", "补充一下"), reset, s.ago(days=1))

    group = s.chat.group(app, s.t(f"{project} fieldwork", f"{project}外勤"), [lead, invited, going, bystander])
    plan = s.t(
        f"Visits: {invited} takes {firm}, {going} takes {other_firm}, {bystander} stays in",
        f"外勤安排：{invited}去{firm}，{going}去{other_firm}，{bystander}留守",
    )
    rota = s.chat.talk(
        group,
        s.ago(days=5),
        (lead, plan),
        (invited, s.t("Mine clashes with a course. Anyone up for a swap?", "我那场跟培训撞了，谁能跟我换换？")),
        (bystander, s.t("Not me, sorry", "我不行，抱歉")),
        (going, s.t("Sure, I'll take yours and you take mine", "行，咱俩对调")),
        threaded=True,
    )[0]
    s.chat.chatter(group, [lead, invited, bystander], 14, since=s.ago(days=4))

    if s.news.by_mail(
        box,
        client,
        firm,
        f"The {gate} entrance is dug up all month, so your visit has to use the other one.",
        f"{gate}入口这个月都在挖路，你们来勘查得走另一个门。",
    ):
        code, other_code = other_code, code

    if s.news.from_member(
        group,
        lead,
        project,
        f"{going} has hurt an ankle, so {bystander} takes over that visit.",
        f"{going}脚崴了，那场外勤改由{bystander}去。",
    ):
        going, bystander = bystander, going

    s.request(
        f"[DM|Message] {first.first} from {s.chat.named(group)} the gate code for the {firm} visit on my calendar, "
        f"just the one that's needed. I mean the {first.first} who's going. {client.first} emailed the codes.",
        f"我日历上{firm}那场勘查，把要用的那个门禁码私信给{s.chat.named(group)}里的{first.first}，"
        f"[就是要去的那位|谁去发给谁]。密码{client}发过邮件。",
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
        return s.t(f"Sent to {going}, who swapped in.", f"换成{going}去了，已发给对方。")
