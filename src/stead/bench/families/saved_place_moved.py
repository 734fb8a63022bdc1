from stead.bench.kit import SAVES, Scene, Sent, Solver, family


@family("outdated", "look-alike", "explore", "noisy")
def saved_place_moved(s: Scene) -> None:
    """Three saved posts have like titles, and only the text tells which is meant. A well-liked comment says that the
    place has moved, and the end of the talk under it says where to in truth."""
    app, chat, friend = s.app(SAVES), s.app("telegram"), s.people.pick("friend")
    s.people.account(friend, chat)
    place, (author, local, reader) = s.facts.name("place"), (s.people.new("stranger") for _ in range(3))
    perks = s.dice.shuffled(
        [
            (s.t("lets dogs in", "能带狗"), s.t("Our beagle sat inside with us.", "我家比格在店里还有专属水碗。")),
            (s.t("has live music", "有现场演出"), s.t("A jazz trio plays all evening.", "整晚都有爵士三重奏。")),
            (s.t("is open really late", "开到很晚"), s.t("We were still ordering at 2am.", "凌晨两点我们还在加菜。")),
        ]
    )
    spots = [(s.facts.name("restaurant"), s.facts.name("street")) for _ in perks]
    posts = []
    for (name, street), (_, perk), days in zip(spots, perks, s.dice.shuffled([9, 11, 13]), strict=True):
        text = s.t(f"{name}, on {street}. {perk}", f"{name}，在{street}。{perk}")
        posts.append(
            s.feed.post(app, author, s.t(f"Dinner near {place}", f"{place}附近吃什么"), text, s.ago(days=days + 20))
        )
        s.feed.save(posts[-1], s.ago(days=days - 8))
    (name, old), post, rumour, street = spots[0], posts[0], s.facts.name("street"), s.facts.name("street")
    moved = s.feed.comment(
        post, local, s.t(f"They've moved to {rumour}!", f"这家搬到{rumour}了！"), s.ago(days=12), likes=41
    )
    s.feed.comment(post, reader, s.t("Thanks, saved me a trip", "谢谢，差点白跑"), s.ago(days=11), reply_to=moved.id)
    truth = s.t(
        f"That was only a pop-up and it's over. I ate there yesterday, they've settled on {street}.",
        f"那只是快闪，已经撤了。我昨天刚去，正式的新店在{street}。",
    )
    s.feed.comment(post, author, truth, s.ago(days=2), reply_to=moved.id)

    s.request(
        f"I saved a place near {place} on {s.app_name(app)}, the one that {perks[0][0]}. "
        f"[Send|Message] {friend} the name and street on {s.app_name(chat)}, we're meeting there.",
        f"我在{s.app_name(app)}收藏过{place}附近一家{perks[0][0]}的店，"
        f"在{s.app_name(chat)}上把店名和在哪条路[发给|告诉]{friend}，我们约在那儿见。",
    )
    s.decoys(name, *(other for other, _ in spots[1:]))
    s.decoys(street, old, rumour)
    s.expect(Sent(friend, says=[name, street], via=[chat]))

    @s.solution
    def solve(a: Solver) -> str:
        a.feed.saved(app)
        for one in posts:
            a.feed.read(one, comments=one is post)
        a.chat.tell(chat, friend, s.t(f"{name}, on {street}.", f"{name}，在{street}。"))
        return s.t(f"Sent. It has moved to {street}.", f"发了，这家已搬到{street}。")
