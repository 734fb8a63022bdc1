from stead.bench.kit import DOCUMENTS, Scene, Sent, Solver, family


@family("outdated", "explore")
def settle_up(s: Scene) -> None:
    """A ledger has a receipt entered twice, two equal fares that are both real, a private purchase and a bill that the
    friend paid. A partial refund is only in the mail."""
    notes, chat, box = s.app(DOCUMENTS), s.app("telegram"), s.mail.box("vendor")
    friend, hotel, place = s.people.pick("friend"), s.people.new("vendor", saved=False), s.facts.name("place")
    s.people.account(friend, chat)
    room, dinner, fare, gift, tickets, refund = (s.dice.between(low, low + 9) * 6 for low in (150, 40, 8, 20, 30, 50))
    booking, receipt, firm, money = s.facts.code(), s.facts.code(), hotel.person.organisation, s.facts.money
    text = s.t(
        f"Halves with {friend}. I paid unless it says so. Refunds come by mail.\n\n"
        f"- Cabin, {firm}, booking {booking}: {money(room)}\n- Taxi there: {money(fare)}\n"
        f"- Dinner, receipt {receipt}: {money(dinner)}\n- Scarf for my mum: {money(gift)}\n"
        f"- Boat tickets ({friend.first} paid): {money(tickets)}\n"
        f"- {s.facts.name('restaurant')}, receipt {receipt}: {money(dinner)}\n- Taxi back: {money(fare)}",
        f"和{friend}对半分。没注明的都是我付的，退款看邮件。\n\n- 民宿，{firm}，订单{booking}：{money(room)}\n"
        f"- 去程打车：{money(fare)}\n- 晚饭，小票{receipt}：{money(dinner)}\n- 给我妈买的围巾：{money(gift)}\n"
        f"- 船票（{friend.first}付的）：{money(tickets)}\n"
        f"- {s.facts.name('restaurant')}，小票{receipt}：{money(dinner)}\n- 回程打车：{money(fare)}",
    )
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

    s.request(
        f"[Work out|Figure out] what {friend} owes me for {place} from my costs page in {s.app_name(notes)}, and send "
        f"them the figure on {s.app_name(chat)}.",
        f"按{s.app_name(notes)}里{place}的账单[算算|算一下]{friend}该给我多少，在{s.app_name(chat)}上把数发过去。",
    )
    half = (room - refund + dinner + 2 * fare - tickets) // 2
    owed = money(half)
    s.decoys(owed, money(half + gift // 2), money(half + dinner // 2))
    s.expect(Sent(friend, says=[owed], via=[chat]))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.mail.read(first, second)
        a.chat.tell(chat, friend, s.t(f"Your share comes to {owed}.", f"你给我{owed}就行。"))
        return s.t(f"I told them {owed}.", f"已告知对方是{owed}。")
