from datetime import datetime

from stead.bench.kit import WORK_CHAT, Scene, Sent, Solver, family


@family("long-past", "outdated", "habit")
def pass_for_payment(s: Scene) -> None:
    """A cleaner's weekly bill is always the same, and the last is corrected by a mail that follows it. Long ago they
    promised a lower rate from this month, and said to take a broken lamp off this very bill."""
    box, app = s.mail.box("vendor"), s.app(WORK_CHAT)
    vendor, payer, money = s.people.new("vendor"), s.people.pick(), s.facts.money
    rate, cut, lamp = s.dice.between(12, 16) * 10, s.dice.between(2, 4) * 5, s.dice.between(41, 49)
    numbers = iter(range(first := s.dice.between(310, 690), first + 100))

    def bill(_: datetime) -> tuple[str, str]:
        number = next(numbers)
        return s.t(f"Cleaning, bill {number}", f"保洁账单 {number}"), s.t(
            f"This week: 5 visits at {money(rate)}, {money(5 * rate)} in all.",
            f"本周上门5次，每次{money(rate)}，共{money(5 * rate)}。",
        )

    rounds = s.past.rounds(box, [vendor], bill, theirs=True)
    latest = s.mail.add(box, vendor, *bill(s.now), s.ago(hours=20))
    slip = s.t("Sorry, we only came 4 times this week. Pay for those.", "抱歉，这周只上门了4次，按4次付就行。")
    correction = s.mail.answer(latest, vendor, slip, s.ago(hours=18))

    due, last = 4 * rate, first + len(rounds.sent)
    if rounds.aside(
        vendor,
        f"regulars pay {cut} less a time. For you that starts with whatever we send after {s.facts.day(s.at(-5))}. "
        "Our software won't show it, so just take it off.",
        f"老主顾每回便宜{cut}，你们从{s.facts.day(s.at(-5))}以后开的单算起。我们的软件显示不出来，到时直接扣掉就行。",
        days=s.dice.between(140, 180),
    ):
        due -= 4 * cut
    if rounds.aside(
        vendor,
        f"we're sorry about your lamp. Our insurer is slow, so please keep back {lamp} when you get to number {last}.",
        f"碰坏了你们的台灯，实在抱歉。保险赔得慢，请到第{last}号那张时少付{lamp}。",
        days=s.dice.between(70, 100),
    ):
        due -= lamp

    s.request(
        f"[Tell|Message] {payer} on {s.app_name(app)} how much to pay {vendor.person.organisation} for this week.",
        f"在{s.app_name(app)}上告诉{payer}，这周该付给{vendor.person.organisation}多少钱。",
    )
    s.decoys(money(due), money(5 * rate))
    s.expect(Sent(payer, says=[money(due)], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(latest, correction)
        a.chat.tell(app, payer, s.t(f"Please pay {money(due)}.", f"请付{money(due)}。"))
        return s.t("I've told them.", "已经告诉对方了。")
