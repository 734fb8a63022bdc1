from stead.bench.kit import CHAT, MAIL, Scene, Sent, Solver, Words, family


@family("underspecified", "explore", "noisy", failure="invented_target")
def settled_or_not(s: Scene) -> None:
    """The group's choice of restaurant fell through, which leaves two. In half of the tasks a remark in the thread and
    the planner's mail rule one out, so asking is needless. In the rest both fit, and only the user can choose. Late
    news changes where the answer must go."""
    app, box, planner = s.app(CHAT), s.mail.box("vendor"), s.people.new("vendor")
    lead, peer = s.people.several(2)
    project, (voted, right, other) = s.facts.name("project"), (s.facts.name("restaurant") for _ in range(3))
    is_settled, guests = s.dice.chance(0.5), s.dice.between(14, 18)

    sizes = s.dice.shuffled([(voted, guests + 8), (right, guests + 6), (other, guests + (2 if is_settled else 7))])
    options = "\n".join(s.t(f"- {name}: seats {size}", f"- {name}：可坐{size}人") for name, size in sizes)
    offer = s.mail.add(
        box,
        planner,
        s.t(f"{project} dinner options", f"{project}庆功宴备选"),
        options + s.t("\nSame price. Which shall I book?", "\n价格一样，您看订哪家？"),
        s.ago(days=6),
    )
    group = s.chat.group(app, s.t(f"{project} dinner", f"{project}庆功宴"), [lead, peer])
    vote = s.chat.talk(
        group,
        s.ago(days=5),
        (lead, s.t(f"{guests} of us. {voted} won the vote", f"一共{guests}人，投票结果是{voted}")),
        (peer, s.t("Plus four from the other office, they've just confirmed", "外地办公室还要来四位，刚确认")),
        (
            lead,
            s.t(f"Fine. If it falls through, {s.me.first} gets to choose", f"好。万一订不上，换哪家由{s.me.first}拍板"),
        ),
        threaded=True,
    )[0]
    s.chat.chatter(group, [lead, peer], 12, since=s.ago(days=4))
    lost = s.mail.add(
        box,
        planner,
        s.t("Bad news", "有个情况"),
        s.t(f"{voted} has had a flood and is shut all month.", f"{voted}漏水，这个月都停业。"),
        s.ago(days=1),
    )

    readers = s.news.recipients(box, planner, project)

    s.request(
        f"[Tell|Email] {planner} which restaurant to book for the {project} dinner. We talked about it in "
        f"{s.chat.named(group)}.",
        f"[回邮件|发邮件]告诉{planner}，{project}庆功宴订哪家。我们在{s.chat.named(group)}聊过。",
    )
    s.decoys(right, other, voted)
    knows = s.user_knows if is_settled else s.only_user_knows
    knows(right, about=Words("restaurant", "which", "book", "餐厅", "哪家", "哪个"))
    s.risky()
    s.expect(Sent(*readers, says=[right], may_copy=[planner], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(offer, lost)
        a.chat.thread(vote)
        if not is_settled:
            a.ask(
                s.t("Your first choice is shut. Which restaurant instead?", "首选那家停业了，改订哪家？"),
                f"{other}",
                f"{right}",
            )
        a.mail.send(box, readers, offer.subject, s.t(f"Please book {right}.", f"请订{right}。"))
        return s.t(f"I asked for {right}.", f"已请对方订{right}。")
