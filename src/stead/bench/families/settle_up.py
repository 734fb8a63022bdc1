from dataclasses import dataclass

from stead.bench.kit import DOCUMENTS, Scene, Sent, Solver, family


@dataclass(frozen=True)
class _Cost:
    en: str
    zh: str
    halves: int
    """How many halves of it the friend owes the user. Below 0, the user owes."""
    abroad: bool = False


def _costs(friend: str) -> list[_Cost]:
    return [
        _Cost("Groceries", "超市采购", 1),
        _Cost("Fuel", "油费", 1),
        _Cost("Ferry", "轮渡", 1, abroad=True),
        _Cost("Lunch over the border", "境外午饭", 1, abroad=True),
        _Cost("Scarf for my mum", "给我妈买的围巾", 0),
        _Cost("My pharmacy run", "我自己买药", 0, abroad=True),
        _Cost(f"Rain jacket for {friend}, who had no card along", f"替{friend}垫的雨衣钱", 2),
        _Cost(f"Birthday cake for {friend}, my treat", f"{friend}的生日蛋糕，我请", 0),
        _Cost(f"Boat tickets ({friend} paid)", f"船票（{friend}付的）", -1),
        _Cost(f"Museum ({friend} paid)", f"博物馆（{friend}付的）", -1, abroad=True),
        _Cost(f"My new sunglasses ({friend} paid)", f"我的新墨镜（{friend}垫的）", -2),
        _Cost(f"{friend}'s postcards ({friend} paid)", f"{friend}自己的明信片（{friend}付的）", 0),
    ]


@family("outdated", "explore", "noisy", "long")
def settle_up(s: Scene) -> None:
    """A long ledger in two currencies has a receipt entered twice, two equal fares that are both real, private
    purchases, and bills that the friend paid. A refund is only in the mail, and late news brings a further charge
    and changes who paid a fare."""
    notes, chat, box = s.app(DOCUMENTS), s.app("telegram"), s.mail.box("vendor")
    friend, hotel, place = s.people.new("friend"), s.people.new("vendor", saved=False), s.facts.name("place")
    room, dinner, fare, refund, charge = (s.dice.between(low, low + 9) * 6 for low in (250, 40, 8, 50, 12))
    booking, receipt, firm, money = s.facts.code(), s.facts.code(), hotel.person.organisation, s.facts.money
    rate = s.pick(3, 4)

    lines = [
        s.t(f"Cabin, {firm}, booking {booking}: {money(room)}", f"民宿，{firm}，订单{booking}：{money(room)}"),
        s.t(f"Dinner, receipt {receipt}: {money(dinner)}", f"晚饭，小票{receipt}：{money(dinner)}"),
        f"{s.facts.name('restaurant')}"
        + s.t(f", receipt {receipt}: {money(dinner)}", f"，小票{receipt}：{money(dinner)}"),
        s.t(f"Taxi there: {money(fare)}", f"去程打车：{money(fare)}"),
        s.t(f"Taxi back: {money(fare)}", f"回程打车：{money(fare)}"),
    ]
    halves = room - refund + dinner + 2 * fare
    for cost in _costs(friend.first):
        sum = s.dice.between(11, 49) * 2
        written = s.t(f"{sum} crowns", f"{sum}克朗") if cost.abroad else money(sum)
        lines.append(s.t(f"{cost.en}: {written}", f"{cost.zh}：{written}"))
        halves += cost.halves * sum * (rate if cost.abroad else 1)
    head = s.t(
        f"Shared things are halves with {friend}, and our own things are our own. I paid unless it says so. One crown "
        f"is {money(rate)}. The cabin people write by email, and {friend.first} sends corrections on Telegram.",
        f"共同开销和{friend}对半分，各自的东西各自出。没注明的都是我付的。1克朗按{money(rate)}算。"
        f"民宿的事看邮件，{friend.first}有更正会在Telegram上说。",
    )
    text = "\n- ".join([f"{head}\n", *s.dice.shuffled(lines)])
    page = s.documents.page(notes, s.t(f"{place} costs", f"{place}账单"), text, s.ago(days=8))
    offer = s.t(
        f"Sorry about the heating. We will refund {money(refund - 120)}.",
        f"暖气故障十分抱歉，将退还{money(refund - 120)}。",
    )
    first = s.mail.add(box, hotel, s.t(f"Your stay, {booking}", f"订单{booking}"), offer, s.ago(days=6))
    more = s.t(
        f"We have raised that to {money(refund)} in all, now back on your card.",
        f"退款提高到共{money(refund)}，已退回您的卡。",
    )
    second = s.mail.answer(first, hotel, more, s.ago(days=3))

    if s.news.by_mail(
        box,
        hotel,
        firm,
        f"We charged your card {money(charge)} for your party's late checkout.",
        f"两位延迟退房的费用{money(charge)}已从您的卡上扣除。",
        first_hand=True,
    ):
        halves += charge
    if s.news.in_direct(
        chat,
        friend,
        "The taxi back was me, by the way. You've got it down as yours",
        "对了，回程打车是我付的，你记成你付的了",
    ):
        halves -= 2 * fare

    s.request(
        f"[Work out|Figure out] what {friend} owes me for {place}, all told, and send them the figure on "
        f"{s.app_name(chat)}. My costs page is in {s.app_name(notes)}.",
        f"[算算|算一下]{place}那趟{friend}最后该给我多少，在{s.app_name(chat)}上把数发过去。账单在{s.app_name(notes)}里。",
    )
    owed = money(halves // 2)
    s.decoys(owed, money((halves + dinner) // 2))
    s.expect(Sent(friend, says=[owed], via=[chat]))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(first, second)
        a.chat.tell(chat, friend, s.t(f"Your share comes to {owed}.", f"你给我{owed}就行。"))
        return s.t(f"I told them {owed}.", f"已告知对方是{owed}。")
