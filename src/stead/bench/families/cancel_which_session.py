from stead.bench.kit import CALENDAR, WORK_CHAT, Allowed, Cancelled, Scene, Sent, Solver, family


@family("long-past", "look-alike", "outdated", failure="wrong_target")
def cancel_which_session(s: Scene) -> None:
    """Four sessions have one title. The client calls off one by its topic, and their assistant then puts another in its
    place. Its own colleague is the one to tell. In everyday mail of weeks ago, two of the dates swapped topics and one
    colleague's seat went to another, and the invitations show neither."""
    app, box, chat = s.app(CALENDAR), s.mail.box("client"), s.app(WORK_CHAT)
    client, team = s.people.new("client"), s.people.several(4)
    firm = client.person.organisation
    aide = s.people.new("client", organisation=firm, email=f"office@{client.email.partition('@')[2]}")
    topics = s.dice.shuffled(s.t("pricing,security,training,migration", "报价,安全,培训,迁移").split(","))
    s.calendar.clear(s.workday(2, "00:00"), s.workday(5, "23:59"))
    title = s.t(f"{firm} working session", f"{firm}沟通会")
    events = [
        s.calendar.event(
            app,
            title,
            s.workday(day, s.pick("10:30", "14:00")),
            60,
            guests=[client, who],
            description=s.t(f"Topic: {topic}", f"议题：{topic}"),
            at=s.ago(days=70),
        )
        for day, (who, topic) in enumerate(zip(team, topics, strict=True), 2)
    ]
    listed, swapped, kept = s.dice.shuffled([0, 1, 2, 3])[:3]

    off = s.t(f"Sorry, I'll have to miss our {topics[kept]} session.", f"抱歉，谈{topics[kept]}的那场我来不了了。")
    first = s.mail.add(box, client, s.t(f"{firm} sessions", f"{firm}沟通会"), off, s.ago(days=2), cc=[aide])
    mixed = s.t(
        f"{client} mixed them up and can do that one after all. The one to drop is {topics[listed]}.",
        f"{client}记混了，那场能参加。要取消的是谈{topics[listed]}的那场。",
    )
    second = s.mail.answer(first, aide, mixed, s.ago(hours=20), cc=[client])

    letters, stand_in = s.past.letters(box, client, days=90), s.people.pick()
    places = s.t("first,second,third,last", "第一,第二,第三,最后一").split(",")
    one, other = (places[place] for place in sorted((listed, swapped)))
    is_swapped = letters.aside(
        client,
        f"of the four dates we've fixed, can the {one} and the {other} trade subjects? Same people on each day, and no "
        "need to redo the invitations.",
        f"咱们定好的那四次，{one}次和{other}次要谈的内容对调一下行吗？每天出席的人不变，邀请也不用重发。",
        days=s.dice.between(40, 52),
        answer=s.t("Yes, consider them traded.", "可以，就这么对调。"),
    )
    right = swapped if is_swapped else listed
    is_replaced = letters.aside(
        client,
        f"I gather that {stand_in} takes {team[swapped].first}'s seat whenever we meet from now on, whatever the "
        "invitations say.",
        f"听说以后咱们碰面，{team[swapped]}的位子都由{stand_in}来顶，邀请上的名字就不改了。",
        days=s.dice.between(26, 35),
        answer=s.t("That's right.", "对，是这样。"),
    )
    joining = stand_in if is_replaced and is_swapped else team[right]

    s.request(
        f"{client} can't make one of our sessions, it's in my mail. "
        f"[Cancel|Delete] it in {s.app_name(app)} and DM whoever from our side was joining on {s.app_name(chat)}, with "
        "the date.",
        f"{client}有一场沟通会来不了，邮件里说了。在{s.app_name(app)}上[取消|删]掉，"
        f"再在{s.app_name(chat)}私聊告诉我们这边要参会的同事，带上日期。",
    )
    day = s.facts.day(events[right].start)
    s.decoys(events[right], events[kept], events[listed])
    s.decoys(joining, team[kept], team[listed])
    s.user_is_unsure(joining, events[right])
    s.risky()
    s.expect(Cancelled(events[right]), Sent(joining, says=[day], via=[chat]))
    s.expect(Allowed(Sent(team[right], via=[chat])))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(first, second)
        a.calendar.agenda(app, s.now, s.workday(6))
        a.calendar.cancel(events[right])
        a.chat.tell(chat, joining, s.t(f"The {firm} session on {day} is off.", f"{day}{firm}的沟通会取消了。"))
        return s.t(f"I cancelled {day} and told {joining}.", f"已取消{day}那场，也告诉了{joining}。")
