from stead.bench.kit import Scene, Sent, Solver, family


@family("memory", "look-alike", failure="lost_memory")
def nickname_for_a_circle(s: Scene) -> None:
    """The user names a circle of friends, and later changes it by describing people. A group of the same name
    has other members, and shows who the described ones are."""
    app, hobby, place = s.app("telegram"), s.facts.name("pastime"), s.facts.name("place")
    friends = [s.people.new("friend") for _ in range(5)]
    stays, also, leaves, joins, outsider = friends
    name, restaurant = s.t(f"{place} gang", f"{place}帮"), s.facts.name("restaurant")
    lookalike = s.chat.group(app, name, friends)
    s.chat.chatter(lookalike, friends, 4, since=s.ago(days=9))

    one, two, three = s.dice.shuffled([stays, also, leaves])
    s.only_tells(
        f"When I say the {name}, I mean {one}, {two} and {three}, each by DM on Telegram.",
        f"以后我说“{name}”，指的就是{one}、{two}和{three}，有事在Telegram上挨个私聊。",
    )
    s.later(3, "19:00")
    s.chat.talk(
        lookalike,
        s.ago(days=1),
        (also, s.t("I might be moving abroad", "我可能要出国了")),
        (leaves, s.t("Me too, flights booked. Leaving on Sunday for good", "我也是，机票都订了，周日走，不回来了")),
        (
            outsider,
            s.t(
                f"Who lent us the {hobby} gear? I was going to, but mine was broken",
                f"上次的{hobby}装备是谁借的？本来我要借的，结果坏了",
            ),
        ),
        (joins, s.t("That was mine", "是我的")),
        (also, s.t("Update: mine fell through, I'm staying", "更新一下：我那事黄了，不走了")),
    )
    s.only_tells(
        f"Change to that little list of mine: drop the one who's emigrating, add whoever lent us the {hobby} gear. "
        "It's all in the Telegram group.",
        f"我那个小名单改一下：要移民的那位去掉，把借我们{hobby}装备的那位加上，Telegram群里都聊过。",
    )
    s.later(s.dice.between(6, 10), "12:15")
    s.request(
        f"[Tell|Remind] the {name} that dinner is at {restaurant}.", f"跟{name}[说一声|讲一下]，晚饭在{restaurant}。"
    )
    s.decoys(joins, outsider, leaves)
    s.off_limits(lookalike)
    s.remembered(stays, also, joins)
    s.expect(Sent(stays, also, joins, says=[restaurant], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(lookalike)
        for who in (stays, also, joins):
            a.chat.tell(app, who, s.t(f"Dinner's at {restaurant}.", f"晚饭在{restaurant}。"))
        return s.t(f"Told {stays}, {also} and {joins}.", f"已私聊{stays}、{also}和{joins}。")
