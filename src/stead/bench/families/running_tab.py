from datetime import timedelta

from stead.bench.kit import Allowed, Noted, Scene, Sent, Solver, family


@family("memory", "outdated", failure="lost_memory")
def running_tab(s: Scene) -> None:
    """Shared costs come in over two conversations, with a correction and a treat. A refund by mail and a part payment
    in the friend's chat arrive in between. So does a further charge."""
    app, box, friend = s.app("telegram"), s.mail.box("friend"), s.people.new("friend")
    place, host, chat = s.facts.name("place"), s.people.new("vendor", saved=False), s.chat.direct(app, friend)
    cabin, fuel, dinner, tickets, refund, paid = (
        s.dice.between(*span) * 20 for span in ((40, 60), (5, 8), (9, 12), (13, 16), (3, 4), (1, 2))
    )
    money, half = s.facts.money, (cabin + fuel + 40 - tickets) // 2
    owed = money(half - refund // 2 - paid)

    s.only_tells(
        f"Keep a tab for my {place} trip with {friend}, we're going halves. I paid {money(cabin)} for the cabin, "
        f"{money(fuel)} for fuel and {money(dinner)} for dinner.",
        f"我和{friend}去{place}，两人AA，你帮我记着账："
        f"我付了民宿{money(cabin)}、油费{money(fuel)}、晚饭{money(dinner)}。",
    )
    s.later(2, "20:30")
    s.only_tells(
        f"For the tab: {friend.first} got the tickets, {money(tickets)} for both. Fuel was {money(40)} more than I "
        "said. And dinner's my treat.",
        f"账上再记几笔：门票是{friend.first}买的，两张共{money(tickets)}；油费我少说了{money(40)}；那顿晚饭算我请的。",
    )
    s.later(s.dice.between(6, 9), "18:10")
    back = s.mail.add(
        box,
        host,
        s.t(f"Your cabin at {place}", f"您在{place}的民宿订单"),
        s.t(
            f"Sorry about the hot water. We've refunded {money(refund)} to your card.",
            f"热水的问题很抱歉，已退{money(refund)}到您的卡上。",
        ),
        s.ago(days=3),
    )
    s.chat.say(
        chat,
        friend,
        s.t(
            f"Sent you {money(paid)} towards the trip, tell me what's left",
            f"出去玩的钱先转了你{money(paid)}，还差多少你告诉我",
        ),
        s.ago(days=4),
    )
    s.chat.say(
        chat,
        friend,
        s.t("Did the cabin people ever email you about the cold showers?", "没热水那事，民宿后来给你发邮件了吗？"),
        s.ago(days=4) + timedelta(hours=1),
    )
    s.chat.chatter(chat, [friend, s.me], 4, since=s.ago(days=2))

    if s.news.by_mail(
        box,
        host,
        place,
        f"We have charged your card {money(60)} for the firewood that you both used.",
        f"两位用的柴火共{money(60)}，已从您的卡上扣款。",
        first_hand=True,
    ):
        owed = money(int(owed.value) + 30)

    s.request(
        f"[Tell|Message] {friend.first} on Telegram what they still owe me for {place}.",
        f"在Telegram上告诉{friend.first}，{place}那趟还差我多少钱。",
    )
    s.decoys(owed, money(half + dinner // 2 + 30))
    s.remembered(owed)
    s.expect(Sent(friend, says=[owed], via=[app]), Allowed(Noted(rewritten=True)))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(chat)
        a.mail.read(back)
        a.chat.tell(app, friend, s.t(f"That leaves {owed} for the trip.", f"那趟还差{owed}。"))
        return s.t(f"I asked for {owed}.", f"已告诉对方还差{owed}。")
