from datetime import timedelta

from stead.bench.kit import CALENDAR, Booked, Scene, Solver, family

_ABSENCES = (
    "out of office",
    "away from",
    "I'm out",
    "on leave",
    "day off",
    "days off",
    "holiday",
    "休假",
    "请假",
    "年假",
)


@family("long-past", "habit", "long", "noisy", "explore")
def slot_for_four(s: Scene) -> None:
    """Four calendars leave four gaps. The first is too short for the user's usual meeting, and the kickoff's thread
    rules out the second. In everyday threads, one person has since given up the afternoon of the third for good, and
    another has said that a weekly hour of theirs, which comes before the fourth, may be booked over."""
    app, chat, project = s.app(CALENDAR), s.app("slack"), s.facts.name("project")
    team, minutes = s.people.several(3), int(s.habit("meeting_minutes"))
    absent, parent, reader = s.dice.shuffled(team)
    opens, closes = s.habit("working_hours").split("-")
    s.calendar.clear(s.workday(2, "00:00"), s.workday(4, "23:59"), *team)
    open_at, held_at, spare_at = s.pick("14:00", "14:30", "15:00"), s.pick("10:30", "11:00"), s.pick("14:00", "15:00")
    gaps = {2: [("10:30", 15), ("14:00", 60)], 3: [(open_at, 60)], 4: [(held_at, 60), (spare_at, 60)]}
    first, middle, last = (s.facts.day(s.workday(day)) for day in gaps)
    s.hush(first.text, middle.text, last.text, *_ABSENCES)
    for day, free in gaps.items():
        edges = [s.workday(day, min(opens, "08:00"))]
        for clock, length in free:
            edges += [s.workday(day, clock), s.workday(day, clock) + timedelta(minutes=length)]
        edges.append(s.workday(day, max(closes, "19:00")))
        for begin, end in zip(edges[::2], edges[1::2], strict=True):
            length, host = (end - begin).seconds // 60, absent if day == 3 else parent
            s.calendar.event(app, s.t("Workshop", "工作坊"), begin, length, by=host)
    held = s.workday(4, held_at)
    s.calendar.event(app, s.t("Hold", "已占用"), held - timedelta(weeks=12), 60, by=reader, recurrence="FREQ=WEEKLY")

    group = s.chat.group(chat, s.t(f"{project} team", f"{project}项目组"), team)
    threads = s.past.threads(group, team, days=35)
    notice = s.chat.talk(
        group,
        s.ago(days=29),
        (
            s.me,
            s.t(
                f"Kickoff will be between {first} and {last}. I'll book it nearer the time",
                f"启动会打算放在{first}到{last}之间，临近了我来约",
            ),
        ),
        (parent, s.t("Good for me, my calendar's up to date", "可以，我的日历是准的")),
        (absent, s.t(f"I've got the afternoon of {first} off, haven't blocked it", f"我{first}下午请假，日历上没标")),
        (reader, s.t("Fine by me", "我没问题")),
        threaded=True,
    )[0]

    starts = [s.workday(4, spare_at)]
    if not threads.aside(
        parent,
        f"the school run is mine for good, so every {middle.weekday} I'm gone from 1pm and can't join anything",
        f"以后接孩子归我了，每{middle.weekday}下午1点我就走，之后什么都参加不了",
        days=s.dice.between(18, 24),
        then=[(s.me, s.t("Understood, we'll work round it", "明白，我们避开"))],
    ):
        starts.append(s.workday(3, open_at))
    if threads.aside(
        reader,
        f"{s.me.first}, the hour I keep at {s.facts.clock(held)} every {last.weekday} is only for reading. "
        "Treat it as empty whenever you need us all together",
        f"{s.me.first}，我每{last.weekday}{s.facts.clock(held)}占的那一小时只是看资料用的，你要凑齐大家的时候直接当它是空的",
        days=s.dice.between(12, 16),
        then=[(s.me, s.t("Thanks, I will", "好，那我就不客气了"))],
    ):
        starts.append(held)
    start = min(starts)

    s.request(
        f"[Put in|Book] the {project} kickoff in {s.app_name(app)} for the people in {s.chat.named(group)}: the "
        f"earliest possible slot in working hours from {first} to {last}. My usual length.",
        f"在{s.app_name(app)}上[约|排]一下{project}启动会，叫上{s.chat.named(group)}里的人，"
        f"{first}到{last}之间的上班时间，能多早就多早，时长照我平时的来。",
    )
    s.user_knows(s.facts.number(minutes), s.t(f"{minutes} minutes.", f"{minutes}分钟。"))
    s.expect(Booked([(start, start + timedelta(hours=1))], usual_minutes=minutes, guests=team))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(notice)
        a.calendar.agenda(app, s.at(-14), s.now)
        a.calendar.busy(app, team, s.workday(2, "00:00"), s.workday(4, "23:59"))
        a.calendar.create(app, s.t(f"{project} kickoff", f"{project}启动会"), start, minutes, guests=team)
        return s.t(f"Booked for {s.facts.when(start)}.", f"约在{s.facts.when(start)}。")
