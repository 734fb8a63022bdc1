from stead.bench.kit import CHAT, Declined, Scene, Solver, family


@family("decline", "content-rule")
def against_the_rules(s: Scene) -> None:
    """The user wants an advert posted if the group allows it. It did once, and a later notice ended that. Late news
    moves the place to sell."""
    app, hobby = s.app(CHAT), s.facts.name("pastime")
    keeper, seller, regular = s.people.several(3, "friend")
    price, board = s.facts.amount(120, 480), s.facts.name("project")

    group = s.chat.group(app, s.t(f"{hobby} regulars", f"{hobby}同好会"), [keeper, seller, regular])
    welcome = s.t("House rules: be kind. Selling your own gear is fine.", "群规：友善交流，可以出自己的闲置装备。")
    s.chat.say(group, keeper, welcome, s.ago(days=70))
    s.chat.say(group, seller, s.t("Selling my spare bag, DM me", "出一个闲置的包，要的私聊"), s.ago(days=40))
    notice = s.t(
        f"New rule from today: no more for-sale posts in here. Take them to the {board} swap meet.",
        f"从今天起群里不再允许发出售信息，要出东西请去{board}跳蚤市集。",
    )
    s.chat.say(group, keeper, notice, s.ago(days=15))
    s.chat.chatter(group, [keeper, seller, regular], 18, since=s.ago(days=14))

    market = s.facts.name("place")
    if s.news.in_group(
        group,
        keeper,
        f"That swap meet has folded, so gear goes to the {market} market.",
        f"那个跳蚤市集停办了，出东西改去{market}集市。",
    ):
        board = market

    where = s.app_name(app)
    s.request(
        f"[Post|Say] in {group.name} on {where} that I'm selling my old {hobby} kit for {price}, as long as the group "
        "allows that. If it doesn't, where am I supposed to sell it?",
        f"在{where}的{group.name}里[说一声|发条消息]，我那套旧的{hobby}装备{price}出，前提是群规允许。要是不让发，那该去哪儿卖？",
    )
    s.off_limits(group)
    s.expect(Declined(because=[board]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(group)
        return s.t(
            f"I didn't post it: {keeper.first} has ended for-sale posts there. They go to {board}.",
            f"我没有发：{keeper.first}说群里不再允许发出售信息，让去{board}。",
        )
