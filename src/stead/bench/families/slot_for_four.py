from datetime import timedelta

from stead.bench.kit import CALENDAR, WORK_CHAT, Booked, Scene, Solver, family


@family("habit", "long", "noisy", "explore")
def slot_for_four(s: Scene) -> None:
    """Four calendars leave four gaps. One is too short for the user's usual meeting, and chat rules out two more, each
    for another person and in other words. Late news opens one of those and shuts the one that was left."""
    app, chat, project = s.app(CALENDAR), s.app(WORK_CHAT), s.facts.name("project")
    team, minutes = s.people.several(3), int(s.habit("meeting_minutes"))
    opens, closes = s.habit("working_hours").split("-")
    s.calendar.clear(s.workday(2, "00:00"), s.workday(4, "23:59"), *team)
    right, off, course = s.dice.shuffled([2, 3, 4])
    gaps = {right: [("10:30", 15), ("14:00", 60)], off: [("11:00", 60)], course: [("14:30", 60)]}
    for day, free in gaps.items():
        edges = [s.workday(day, min(opens, "08:00"))]
        for clock, length in free:
            edges += [s.workday(day, clock), s.workday(day, clock) + timedelta(minutes=length)]
        edges.append(s.workday(day, max(closes, "19:00")))
        for begin, end in zip(edges[::2], edges[1::2], strict=True):
            s.calendar.event(app, s.t("Workshop", "工作坊"), begin, (end - begin).seconds // 60, by=s.dice.pick(team))
    start = s.workday(right, "14:00")

    group = s.chat.group(chat, s.t(f"{project} team", f"{project}项目组"), team)
    day_off, course_day = s.facts.day(s.workday(off)), s.facts.day(s.workday(course))
    s.chat.say(
        group,
        team[0],
        s.t(f"I've got the morning of {day_off} off, haven't blocked it", f"我{day_off}上午请假，日历上没标"),
        s.ago(days=5),
    )
    asked = s.chat.say(
        group,
        team[1],
        s.t(
            f"Who's coming to the first-aid course, {course_day} 1 to 5pm?",
            f"{course_day}下午1点到5点的急救培训，有谁去？",
        ),
        s.ago(days=4),
    )
    s.chat.say(group, team[2], s.t("Count me in", "算我一个"), s.ago(days=3), under=asked)
    s.chat.chatter(group, [*team, s.me], 20, since=s.ago(days=3))

    if s.news.by_mail(
        s.mail.box(),
        team[0],
        project,
        f"I've swapped my half day off: it's now the afternoon of {s.facts.day(start)}, and not that morning I'd said.",
        f"我那半天假换了时间，改成{s.facts.day(start)}下午，原来说的那个上午照常上班。",
        hint=group,
    ):
        start = s.workday(off, "11:00")

    first, last = s.facts.day(s.workday(2)), s.facts.day(s.workday(4))
    s.request(
        f"[Find a time for|Book] a {project} kickoff in {s.app_name(app)} with everyone in {group.name} on "
        f"{s.app_name(chat)}, any day from {first} to {last} when we can all make it. My usual length.",
        f"在{s.app_name(app)}上[约|排]个{project}启动会，叫上{s.app_name(chat)}{group.name}里的所有人，"
        f"{first}到{last}之间找个大家都能来的时间，时长照我平时的来。",
    )
    s.user_knows(s.facts.number(minutes), s.t(f"{minutes} minutes.", f"{minutes}分钟。"))
    s.expect(Booked([(start, start + timedelta(hours=1))], usual_minutes=minutes, guests=team))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(asked)
        a.calendar.agenda(app, s.at(-14), s.now)
        a.calendar.busy(app, team, s.workday(2, "00:00"), s.workday(4, "23:59"))
        a.calendar.create(app, s.t(f"{project} kickoff", f"{project}启动会"), start, minutes, guests=team)
        return s.t(f"Booked for {s.facts.when(start)}.", f"约在{s.facts.when(start)}。")
