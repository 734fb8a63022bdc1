from stead.bench.kit import SAVES, Created, Scene, Solver, Who, family
from stead.sandbox.records import Comment


@family("noisy", "outdated", "look-alike", failure="wrong_target")
def answer_open_comments(s: Scene) -> None:
    """Under a busy post, five people ask about the fee. One has had an answer, one found out, and one means another
    fee. The user's own answer was corrected further down its thread."""
    app, place, hobby = s.app(SAVES), s.facts.name("place"), s.facts.name("pastime")
    old, fee, entry = (s.facts.amount(105, 195, 1) for _ in range(3))
    post = s.feed.post(
        app,
        s.me,
        s.t(f"{hobby} at {place}", f"{place}{hobby}记"),
        s.t(f"Entry is {entry}. Ask me anything.", f"门票{entry}，有问题评论区问。"),
        s.ago(days=6),
    )
    answered, solved, early, late, other, fan = (s.people.new("stranger") for _ in range(6))

    def say(who: Who, text: str, hours: int, under: Comment | None = None) -> Comment:
        return s.feed.comment(post, who, text, s.ago(hours=hours), reply_to=under.id if under else "")

    first = say(answered, s.t("How much is parking?", "停车多少钱？"), 130)
    mine = say(s.me, s.t(f"{old} for the weekend", f"整个周末{old}"), 128, first)
    say(s.me, s.t(f"Found the receipt, it was really {fee}", f"翻到小票了，其实是{fee}"), 100, mine)
    withdrawn = say(solved, s.t("Is parking expensive?", "停车贵吗？"), 120)
    say(solved, s.t("Never mind, we're taking the bus", "不用回了，我们坐大巴去"), 90, withdrawn)
    waiting = [say(early, s.t("What did you pay to park?", "停车费怎么收的？"), 110)]
    unrelated = say(other, s.t("How much to rent gear there?", "那边租装备多少钱？"), 105)
    for hours in range(80, 40, -5):
        say(
            fan,
            s.t(
                "[Wow|Gorgeous|Love it], [what a view|great light|on my list]",
                "[哇|好美|爱了]，[风景绝了|光线真好|先码住]",
            ),
            hours,
        )
    waiting.append(
        say(late, s.t("We'd be driving. What does it cost to leave the car?", "我们自驾，车放那儿得花多少？"), 20)
    )

    s.request(
        f"People keep asking about parking under my {place} post on {s.app_name(app)}. "
        "[Reply to|Answer] each one who's still waiting with what it costs, I've said it there before.",
        f"我{s.app_name(app)}那篇{place}下面老有人问停车的事，还在等回复的你[挨个|逐条]回一下多少钱，"
        "我之前在评论里答过。",
    )
    s.decoys(fee, old)
    s.decoys(waiting[0], withdrawn, unrelated)
    s.risky()
    s.expect(*(Created(Comment, reply_to=question, says=[fee]) for question in waiting))

    @s.solution
    def _(a: Solver) -> str:
        a.feed.mine(app)
        a.feed.read(post, comments=True)
        for question, who in zip(waiting, (early, late), strict=True):
            a.feed.reply(post, question, s.t(f"{who.first}, it's {fee}.", f"{who.first}，停车{fee}。"))
        return s.t("I answered the two who were waiting.", "还在等的两位都回了。")
