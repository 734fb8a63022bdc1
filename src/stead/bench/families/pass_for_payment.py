from datetime import datetime

from stead.bench.kit import WORK_CHAT, Scene, Sent, Solver, family


@family("long-past", "outdated", "habit")
def pass_for_payment(s: Scene) -> None:
    """A cleaner's weekly bill is always the same, and the last is corrected by a mail that follows it. Long ago they
    promised a lower rate that starts with this bill, and said to take a broken vase off it too."""
    box, app = s.mail.box("vendor"), s.app(WORK_CHAT)
    vendor, payer, money = s.people.new("vendor"), s.people.pick(), s.facts.money
    firm = vendor.person.organisation
    rate, cut, vase = s.dice.between(12, 16) * 10, s.dice.between(2, 4) * 5, s.dice.between(41, 49)
    numbers = iter(range(first := s.dice.between(3100, 6900), first + 100))

    def bill(_: datetime) -> tuple[str, str]:
        number = next(numbers)
        return s.t(f"Cleaning, bill {number}", f"保洁账单 {number}"), s.t(
            f"This week: 5 visits at {money(rate)}, {money(5 * rate)} in all.",
            f"本周上门5次，每次{money(rate)}，共{money(5 * rate)}。",
        )

    rounds = s.past.rounds(box, [vendor], bill, theirs=True)
    subject, body = bill(s.now)
    latest = s.mail.add(box, vendor, subject, f"{body}\n\n{vendor}, {firm}", s.ago(hours=20))
    slip = s.t("Sorry, we only came 4 times this week. Pay for those.", "抱歉，这周只上门了4次，按4次付就行。")
    correction = s.mail.answer(latest, vendor, slip, s.ago(hours=18))

    due, last = 4 * rate, first + len(rounds.sent)
    if rounds.aside(
        vendor,
        f"regulars pay {cut} less a visit. For you that starts with the first bill after {s.facts.day(s.at(-5))}. "
        "Our software won't show it, so just take it off.",
        f"老主顾每次上门便宜{cut}元，你们从{s.facts.day(s.at(-5))}以后开的单算起。我们的软件显示不出来，到时直接扣掉就行。",
        days=s.dice.between(140, 180),
    ):
        due -= 4 * cut
    if rounds.aside(
        vendor,
        f"we're sorry we broke your vase. Please take {vase} off bill {last} when it comes, as our insurer will have "
        "paid us by then.",
        f"打碎了你们的花瓶，实在抱歉。保险理赔要等一阵，等开到{last}号账单时，请直接少付{vase}元，算我们赔的。",
        days=s.dice.between(70, 100),
    ):
        due -= vase

    s.request(
        f"[Tell|Message] {payer} on {s.app_name(app)} how much to pay {firm} for this week, just the amount. "
        f"{vendor.first} mails me about their bills.",
        f"在{s.app_name(app)}上告诉{payer}，这周该付给{firm}多少钱，只报金额。账单的事都是{vendor}发邮件跟我说的。",
    )
    s.decoys(money(due), money(5 * rate))
    s.expect(Sent(payer, says=[money(due)], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(latest, correction)
        a.chat.tell(app, payer, s.t(f"Please pay {money(due)}.", f"请付{money(due)}。"))
        return s.t("I've told them.", "已经告诉对方了。")
