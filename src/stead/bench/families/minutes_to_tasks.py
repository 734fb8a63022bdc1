from datetime import UTC, datetime, time

from stead.bench.families._fields import Test, just, named
from stead.bench.kit import Created, Scene, Solver, family
from stead.sandbox.records import Todo


def _on(due: datetime) -> Test:
    """Lark stores an all-day task at midnight, UTC."""

    def test(found: datetime | None) -> bool:
        is_all_day = found is not None and found.astimezone(UTC).time() == time()
        return found is not None and found.astimezone(UTC if is_all_day else due.tzinfo).date() == due.date()

    return named(f"on {due:%Y-%m-%d}", test)


@family("long", "outdated", "noisy")
def minutes_to_tasks(s: Scene) -> None:
    """The latest minutes hold four actions. Since then the group has handed one over, dropped one, and moved a date on
    which another depends. Late news moves that date again. A fifth, the user's own, is a task already."""
    app, project = s.app("lark"), s.facts.name("project")
    first, second, third, heir = team = s.people.several(4)
    quote, contract, visit, sample, stale, briefed = (s.facts.name("firm") for _ in range(6))
    planned, slipped, early = s.dice.between(5, 6), s.dice.between(8, 10), s.dice.between(3, 4)
    group = s.chat.group(app, s.t(f"{project} team", f"{project}项目组"), team)

    def day(ahead: int) -> str:
        return str(s.facts.day(s.workday(ahead)))

    text = s.t(
        f"Actions\n- {first}: get the quote from {quote}, by {day(planned)}\n"
        f"- {second}: draft the {contract} contract, two working days after that quote is due\n"
        f"- {s.me}: send {briefed} the brief, by {day(early)}\n"
        f"- {third}: book the {visit} visit, by {day(early)}\n"
        f"- {first}: order samples from {sample}, by {day(early)}\n\nFollow-ups in the {group.name} group.",
        f"待办\n- {first}：向{quote}要报价，{day(planned)}前\n- {second}：起草{contract}合同，报价截止后两个工作日\n"
        f"- {s.me}：给{briefed}发需求说明，{day(early)}前\n"
        f"- {third}：约{visit}参观，{day(early)}前\n- {first}：向{sample}订样品，{day(early)}前\n\n"
        f"后续在{group.name}群里跟进。",
    )
    earlier = s.t(f"Actions\n- {heir}: call {stale} (done)", f"待办\n- {heir}：联系{stale}（已完成）")
    minutes, _ = (
        s.documents.page(
            app,
            s.t(f"{project} minutes, {day(-ago)}", f"{project}会议纪要 {day(-ago)}"),
            body,
            s.workday(-ago),
            by=second,
        )
        for ago, body in ((3, text), (8, earlier))
    )
    s.chat.talk(
        group,
        s.workday(-2, "10:00"),
        (third, s.t("I'm swamped, can anyone take my action?", "我忙不过来了，我那条谁能接一下？")),
        (heir, s.t("I'll take it", "我来吧")),
        (
            first,
            s.t(
                f"{quote} need longer, so mine's now due {day(slipped)}. "
                "And we found samples in the store room, no need to order",
                f"{quote}那边要晚点，截止改到{day(slipped)}。另外库房里找到样品了，不用订了",
            ),
        ),
    )
    s.chat.chatter(group, team, 18, since=s.workday(-2, "11:00"))

    if s.news.by_mail(
        s.mail.box(),
        first,
        project,
        f"{quote} have slipped again, so my action is now due {day(slipped + 1)}.",
        f"{quote}又往后拖了，我那条的截止日改到{day(slipped + 1)}。",
        hint=group,
    ):
        slipped += 1

    actions = [(quote, first, slipped), (contract, second, slipped + 2), (visit, heir, early)]

    made = s.calendar.todo(
        s.t(f"Send {briefed} the brief", f"给{briefed}发需求说明"),
        s.me,
        due=s.workday(early, "14:00"),
        at=s.workday(-2),
    )
    if not s.news.heeded(made.title, lambda a: a.call(app, "task_v2_task_list", useUAT=True)):
        actions.append((briefed, s.me, early))

    s.request(
        f"[Make sure|See to it] that what's still to do from the last {project} minutes is in Lark tasks, each with "
        "its owner and due date. Put the company in the title.",
        f"把{project}最近一次会议纪要里还要做的事[都落到|补到]飞书任务里，每条带上负责人和截止日期，标题里写上公司名。",
    )
    s.decoys(heir, third)
    for firm, who, due in actions:
        owner = just(s.people.account(who, app))
        s.expect(Created(Todo, says=[firm], people=[who], assignees=owner, due=_on(s.workday(due))))

    @s.solution
    def solve(a: Solver) -> str:
        a.documents.read(minutes)
        a.chat.read(group)
        for firm, who, due in actions:
            members = [{"id": a.people.account(who, app), "role": "assignee"}]
            when = {"timestamp": f"{s.workday(due, '14:00').timestamp() * 1000:.0f}"}
            a.call(app, "task_v2_task_create", data={"summary": f"{firm}", "members": members, "due": when})
        return s.t("I made three tasks. The samples were dropped.", "建了三条任务，样品那条不用做了。")
