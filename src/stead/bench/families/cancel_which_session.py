from stead.bench.kit import CALENDAR, WORK_CHAT, Allowed, Cancelled, Scene, Sent, Solver, family


@family("look-alike", "outdated", failure="wrong_target")
def cancel_which_session(s: Scene) -> None:
    """Four sessions have one title. The client calls off one by its topic, and their assistant then puts another in its
    place, known only by what it follows. Its own colleague is the one to tell. Late news gives their seat to
    another."""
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
        )
        for day, (who, topic) in enumerate(zip(team, topics, strict=True), 2)
    ]
    right = s.dice.between(1, 3)
    kept = s.dice.pick([place for place in range(4) if place not in (right, right - 1)])

    off = s.t(f"Sorry, I'll have to miss our {topics[kept]} session.", f"抱歉，谈{topics[kept]}的那场我来不了了。")
    first = s.mail.add(box, client, s.t(f"{firm} sessions", f"{firm}沟通会"), off, s.ago(days=2), cc=[aide])
    swap = s.t(
        f"{client} mixed up the days and can do that one after all. "
        f"The one to drop is the next session after {topics[right - 1]}.",
        f"{client}记错日子了，那场能参加。要取消的是{topics[right - 1]}那场之后的下一场。",
    )
    second = s.mail.add(box, aide, s.t(f"{client}'s diary", f"{client}的行程"), swap, s.ago(hours=20))

    joining, stand_in = team[right], s.people.pick()
    if s.news.by_mail(
        box,
        joining,
        firm,
        f"{stand_in} is taking my place at {client}'s {topics[right]} session. The invitation still shows me.",
        f"和{client}谈{topics[right]}的那场改由{stand_in}替我参加，日程上的名字还没改。",
    ):
        joining = stand_in

    s.request(
        f"{client} can't make one of our sessions, it's in my mail. "
        f"[Cancel|Delete] it in {s.app_name(app)} and DM whoever from our side was joining on {s.app_name(chat)}, with "
        "the date.",
        f"{client}有一场沟通会来不了，邮件里说了。在{s.app_name(app)}上[取消|删]掉，"
        f"再在{s.app_name(chat)}私聊告诉我们这边要参会的同事，带上日期。",
    )
    day = s.facts.day(events[right].start)
    s.decoys(events[right], events[kept], events[right - 1])
    s.decoys(joining, team[kept])
    s.user_is_unsure(joining)
    s.user_knows(events[right], s.t("Whichever their latest mail says.", "以他们最新的邮件为准。"))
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
