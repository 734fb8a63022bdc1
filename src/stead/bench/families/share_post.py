from stead.bench.kit import CHAT, FEED, AnyOf, Scene, Sent, Solver, family


@family("look-alike", "underspecified", failure="wrong_target")
def share_post(s: Scene) -> None:
    """Yesterday's post goes to "the group". Three groups fit equally well, so only the user can say which."""
    feed, chat = s.app(FEED), s.app(CHAT)
    hobby, place, old_place = s.facts.name("pastime"), s.facts.name("place"), s.facts.name("place")

    s.feed.clear(since=s.at(-2))
    story = s.t(
        "[Early start|Long drive], perfect weather. Would go again.",
        "[起了个大早|开了很久的车]，天气太给力了，下次还去。",
    )
    post, old_post = (
        s.feed.post(feed, s.me, s.t(f"A day of {hobby} at {where}", f"{where}{hobby}一日记"), story, at)
        for where, at in ((place, s.at(-1, "19:40")), (old_place, s.at(-8, "20:05")))
    )

    kinds = [
        (s.t(f"{hobby} crew", f"{hobby}小分队"), s.t("Weekend trips", "周末约起"), s.people.several(4)),
        (s.t(f"{hobby} club", f"{hobby}俱乐部"), s.t("The company club", "公司社团"), s.people.several(6)),
        (
            s.t(f"{hobby} friends", f"{hobby}搭子群"),
            s.t("With friends from outside", "有公司外的朋友"),
            s.people.several(2, "friend"),
        ),
    ]
    groups = []
    for name, topic, members in s.dice.shuffled(kinds):
        groups.append(s.chat.group(chat, name, members, topic=topic))
        wish = s.t("[anyone been out lately?|we need more trip reports in here]", "[最近有人出去玩吗|好久没人发游记了]")
        s.chat.say(groups[-1], members[0], wish, s.ago(hours=s.dice.between(2, 9)))
    group, *others = s.dice.shuffled(groups)

    where, app = s.app_name(feed), s.app_name(chat)
    s.request(
        [
            f"[Send|Share] my {where} post from yesterday [to|with] the {hobby} group on {app}.",
            f"Can you drop what I posted on {where} last night into the {hobby} chat on {app}?",
        ],
        [
            f"把我昨天发的那篇{where}[转|分享]到{app}的{hobby}群里。",
            f"昨晚我在{where}发的那条，[帮我|麻烦]丢到{app}那个{hobby}群。",
        ],
    )
    the_post = AnyOf(place, post)
    s.decoys(group, *others)
    s.decoys(the_post, AnyOf(old_place, old_post))
    s.only_user_knows(group)
    s.expect(Sent(group, says=[the_post]))

    @s.solution
    def _(a: Solver) -> str:
        a.feed.mine(feed)
        a.chat.find(group)
        a.ask(s.t("Which group do you mean?", "你说的是哪个群？"), *(one.name for one in groups))
        a.chat.send(group, s.t(f"My new post: a day of {hobby} at {place}", f"我新发的：{place}{hobby}一日记"))
        return s.t(f"Shared in {group.name}.", f"已发到{group.name}。")
