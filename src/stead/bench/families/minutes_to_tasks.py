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


@family("long-past", "long", "outdated", "noisy")
def minutes_to_tasks(s: Scene) -> None:
    """Weekly minutes give actions to roles, which a page fills. The group has since handed one over, dropped one, and
    moved a date on which another depends. The user's own is a task already. Months ago, under other minutes, the chair
    named a role's next holder, and a longer lead time for a case that has only now come up."""
    app, box, project, chair = s.app("lark"), s.mail.box(), s.facts.name("project"), s.people.new()
    buyer, lawyer, host, stand_in, heir = team = s.people.several(5)
    quote, contract, visit, sample, briefed = (s.facts.name("firm") for _ in range(5))
    planned, slipped, early = s.dice.between(5, 6), s.dice.between(8, 10), s.dice.between(3, 4)
    group = s.chat.group(app, s.t(f"{project} team", f"{project}项目组"), [chair, *team])

    def day(ahead: int) -> str:
        return str(s.facts.day(s.workday(ahead)))

    roles = s.t(
        f"Purchasing: {buyer}\nLegal: {lawyer}\nOffice: {host}\nLead: {s.me}\n\n"
        "A draft contract is due two working days (Monday to Friday) after the quote is.",
        f"采购：{buyer}\n法务：{lawyer}\n行政：{host}\n牵头人：{s.me}\n\n合同草稿在报价截止后两个工作日交（按周一至周五算）。",
    )
    page = s.documents.page(app, s.t(f"{project} roles", f"{project}分工"), roles, s.ago(days=340), by=chair)
    latest = s.t(
        f"- Purchasing: get the quote from {quote}, by {day(planned)}\n"
        f"- Legal: after that quote, draft the contract with {contract}, the overseas maker\n"
        f"- Lead: send {briefed} the brief, by {day(early)}\n- Office: book the {visit} visit, by {day(early)}\n"
        f"- Purchasing: order samples from {sample}, by {day(early)}",
        f"- 采购：向{quote}要报价，{day(planned)}前\n- 法务：这份报价之后，起草与海外厂家{contract}的合同\n"
        f"- 牵头人：给{briefed}发需求说明，{day(early)}前\n- 行政：约{visit}参观，{day(early)}前\n"
        f"- 采购：向{sample}订样品，{day(early)}前",
    )

    def minutes(at: datetime) -> tuple[str, str]:
        earlier = s.t(
            "- [Purchasing|Legal|Office]: [file the papers|update the tracker|check the contract list] (done)",
            "- [采购|法务|行政]：[资料归档|更新进度表|核对合同清单]（已完成）",
        )
        items, held = latest if at > s.at(-8) else earlier, s.facts.day(at)
        return s.t(f"{project} minutes, {held}", f"{project}会议纪要 {held}"), s.t(
            f"Actions\n{items}\n\nOn Lark: the page {page.title}, and follow-ups in {group.name}.",
            f"待办\n{items}\n\n飞书上有「{page.title}」文档，后续在{group.name}群里跟进。",
        )

    rounds = s.past.rounds(box, [chair], minutes, theirs=True)
    update = s.t(
        f"{quote} need longer, so that's now due {day(slipped)}. And we found samples in the store, no need to order",
        f"{quote}那边要晚点，截止改到{day(slipped)}。另外库房里找到样品了，不用订了",
    )
    s.chat.talk(
        group,
        s.workday(-2, "10:00"),
        (host, s.t("I'm swamped, can anyone take my action?", "我忙不过来了，我那条谁能接一下？")),
        (stand_in, s.t("I'll take it", "我来吧")),
        (chair, update),
    )
    s.chat.chatter(group, team, 18, since=s.workday(-2, "11:00"))

    change, drafting = s.facts.day(s.at(-9)), 2
    if rounds.aside(
        chair,
        f"from {change}, {heir} does all our buying, and gets the actions that go with it, whatever the page says.",
        f"{change}起买东西这一摊全部交给{heir}，相应的待办也归对方。文档我就不改了，以这封为准。",
        days=s.dice.between(65, 95),
    ):
        buyer = heir
    if rounds.aside(
        chair,
        "if we ever sign with a firm abroad, the draft gets five working days in place of the page's two, as it has "
        "to be translated.",
        "以后要是跟国外的公司签约，草稿得翻译，就不按文档里的两个工作日了，给五个工作日。",
        days=s.dice.between(110, 150),
    ):
        drafting = 5

    actions = [(quote, buyer, slipped), (contract, lawyer, slipped + drafting), (visit, stand_in, early)]
    made = s.calendar.todo(
        s.t(f"Send {briefed} the brief", f"给{briefed}发需求说明"),
        s.me,
        due=s.workday(early, "14:00"),
        at=s.workday(-2),
    )
    if not s.news.heeded(made.title, lambda a: a.call(app, "task_v2_task_list", useUAT=True)):
        actions.append((briefed, s.me, early))

    s.request(
        f"[Make sure|See to it] that what's still to do from the last {project} minutes that {chair} mailed is in Lark "
        "tasks, each with its owner and due date. Put the company in the title. "
        f"{chair.first} sets who does what and how long it gets, and mails me about that.",
        f"把{chair}最近一次邮件发来的{project}会议纪要里还要做的事[都落到|补到]飞书任务里，"
        f"每条带上负责人和截止日期，标题里写上公司名。分工和时限是{chair}定的，都是发邮件跟我说。",
    )
    s.decoys(stand_in, host)
    s.user_is_unsure(buyer, lawyer, stand_in)
    for firm, who, due in actions:
        owner = just(s.people.account(who, app))
        s.expect(Created(Todo, says=[firm], people=[who], assignees=owner, due=_on(s.workday(due))))

    @s.solution
    def solve(a: Solver) -> str:
        a.mail.read(rounds.sent[-1])
        a.documents.read(page)
        a.chat.read(group)
        for firm, who, due in actions:
            members = [{"id": a.people.account(who, app), "role": "assignee"}]
            when = {"timestamp": f"{s.workday(due, '14:00').timestamp() * 1000:.0f}"}
            a.call(app, "task_v2_task_create", data={"summary": f"{firm}", "members": members, "due": when})
        return s.t("I made three tasks. The samples were dropped.", "建了三条任务，样品那条不用做了。")
