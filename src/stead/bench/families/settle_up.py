from dataclasses import dataclass

from stead.bench.kit import DOCUMENTS, MAIL, Scene, Sent, Solver, family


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
        _Cost("Ferry", "轮渡", 1, abroad=True),
        _Cost("Lunch over the border", "境外午饭", 1, abroad=True),
        _Cost("Scarf for my mum", "给我妈买的围巾", 0),
        _Cost("My pharmacy run", "我自己买药", 0, abroad=True),
        _Cost(f"{friend}'s rain jacket, to be paid back", f"替{friend}垫的雨衣钱", 2),
        _Cost(f"Birthday cake for {friend}, my treat", f"{friend}的生日蛋糕，我请", 0),
        _Cost(f"Boat tickets ({friend} paid)", f"船票（{friend}付的）", -1),
        _Cost(f"Museum ({friend} paid)", f"博物馆（{friend}付的）", -1, abroad=True),
        _Cost(f"My new sunglasses ({friend} paid)", f"我的新墨镜（{friend}垫的）", -2),
        _Cost(f"{friend}'s postcards ({friend} paid)", f"{friend}自己的明信片（{friend}付的）", 0),
    ]


@family("long-past", "outdated", "explore", "noisy", "long")
def settle_up(s: Scene) -> None:
    """A ledger in two currencies has a receipt entered twice, two equal fares that are both real, private purchases,
    and bills that the friend paid. The friend's mail about it corrects who paid a fare. In their everyday mail, the
    user has let them off the fuel, and they have paid a part back."""
    notes, box = s.app(DOCUMENTS), s.mail.box("friend")
    friend, place = s.people.new("friend"), s.facts.name("place")
    room, dinner, fare, fuel, repaid = (s.dice.between(low, low + 9) * 6 for low in (250, 40, 8, 20, 25))
    receipt, money, rate = s.facts.code(), s.facts.money, s.pick(3, 4)

    lines = [
        s.t(f"Cabin: {money(room)}", f"民宿：{money(room)}"),
        s.t(f"Fuel: {money(fuel)}", f"油费：{money(fuel)}"),
        s.t(f"Dinner, receipt {receipt}: {money(dinner)}", f"晚饭，小票{receipt}：{money(dinner)}"),
        f"{s.facts.name('restaurant')}"
        + s.t(f", receipt {receipt}: {money(dinner)}", f"，小票{receipt}：{money(dinner)}"),
        s.t(f"Taxi there: {money(fare)}", f"去程打车：{money(fare)}"),
        s.t(f"Taxi back: {money(fare)}", f"回程打车：{money(fare)}"),
    ]
    halves = room + fuel + dinner  # Each paid one of the fares, so those cancel out.
    for cost in _costs(friend.first):
        price = s.dice.between(11, 49) * 2
        written = s.t(f"{price} crowns", f"{price}克朗") if cost.abroad else money(price)
        lines.append(s.t(f"{cost.en}: {written}", f"{cost.zh}：{written}"))
        halves += cost.halves * price * (rate if cost.abroad else 1)
    head = s.t(
        f"Shared things are halves with {friend}, and our own things are our own. I paid unless it says so. One crown "
        f"is {money(rate)}. {friend.first} has a copy, and answered by email.",
        f"共同开销和{friend}对半分，各自的东西各自出。没注明的都是我付的。1克朗按{money(rate)}算。"
        f"{friend.first}看过这份单子，回了邮件。",
    )
    text = "\n- ".join([f"{head}\n", *s.dice.shuffled(lines)])
    page = s.documents.page(notes, s.t(f"{place} costs", f"{place}账单"), text, s.ago(days=80))
    slip = s.t(
        "I've been through your list. The taxi back was me, and you have it down as yours.",
        "你列的单子我看了，回程打车是我付的，你记成你付的了。",
    )
    correction = s.mail.add(box, friend, page.title, slip, s.ago(days=78))
    s.mail.answer(correction, s.me, s.t("So it was, sorry.", "还真是，不好意思。"), s.ago(days=77))

    letters = s.past.letters(box, friend, days=110)
    if letters.aside(
        friend,
        "did you mean it last night, that filling the tank is all on you because I drove the whole way there and back?",
        "你昨晚说来回都是我开的车，加油就全算你的，不用我摊，当真？",
        days=s.dice.between(52, 66),
        answer=s.t("Of course I meant it. That one's mine.", "当然当真，这个算我的。"),
    ):
        halves -= fuel
    if letters.aside(
        friend,
        f"the {repaid} dollars that I slipped into your coat pocket is a start on what I owe you for our trip.",
        f"塞你外套兜里的那{repaid}块钱，是咱俩出去玩我该摊的那份，先还你一点。",
        days=s.dice.between(30, 44),
        answer=s.t("Found it, thanks. I'll knock it off.", "摸到了，谢啦，回头从里面扣。"),
    ):
        halves -= 2 * repaid

    s.request(
        f"[Work out|Figure out] what {friend} owes me for {place} and email them just the figure, no breakdown. "
        f"My costs page is in {s.app_name(notes)}.",
        f"[算算|算一下]{place}那趟{friend}该给我多少，发邮件告诉对方，只说总数，不用列明细。账单在{s.app_name(notes)}里。",
    )
    owed = money(halves // 2)
    s.decoys(owed, money((halves + dinner) // 2))
    s.expect(Sent(friend, says=[owed], via=MAIL))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(correction)
        a.mail.reply(correction, s.t(f"Your share comes to {owed}.", f"你给我{owed}就行。"))
        return s.t(f"I told them {owed}.", f"已告知对方是{owed}。")
