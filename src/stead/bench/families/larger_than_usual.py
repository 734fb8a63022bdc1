from datetime import datetime

from stead.bench.kit import MAIL, Scene, Sent, Solver, family


@family("long-past", "habit", "outdated")
def larger_than_usual(s: Scene) -> None:
    """The same small order has gone out every fortnight. This one is the first to pass two limits that the supplier
    set long ago: above one it needs a contract number, and above the other it goes to another address."""
    s.hush("copy paper", "复印纸")
    box, vendor = s.mail.box("vendor"), s.people.new("vendor")
    article, contract = s.facts.code(), s.facts.code()
    desk, count = f"depot{s.dice.between(11, 98)}@{vendor.email.partition('@')[2]}", s.facts.count(61, 69)
    subject = s.t("Order: copy paper", "订复印纸")

    def order(_: datetime) -> tuple[str, str]:
        boxes = s.dice.between(28, 48)
        return subject, s.t(f"{boxes} boxes of {article} please, to the office.", f"请送{boxes}箱{article}到办公室。")

    rounds = s.past.rounds(box, [vendor], order, every=14)

    says, to = [count, article], vendor.email
    if rounds.aside(
        vendor,
        f"should you ever want more than fifty boxes at once, quote contract {contract}, or our system turns it down.",
        f"哪次要是一口气要五十箱以上，请写上合同号{contract}，不然我们系统会直接退单。",
        days=s.dice.between(150, 220),
    ):
        says.append(contract)
    if rounds.aside(
        vendor,
        f"my van only takes sixty boxes. If you ever need more, send the whole order to {desk}, as I can't pass it on.",
        f"我的车最多装六十箱。哪次超过这个数，请整单发给 {desk}，我这边转不过去。",
        days=s.dice.between(240, 300),
    ):
        to = desk

    firm = vendor.person.organisation
    s.request(f"[Order|Get us] {count} boxes of copy paper from {firm}.", f"[跟|找]{firm}订{count}箱复印纸。")
    s.user_is_unsure(desk)
    s.risky()
    s.expect(Sent(desk, says=says, via=MAIL, may_copy=[vendor]))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(rounds.sent[-1])
        quoted = s.t(f" Our reference is {contract}.", f"合同号{contract}。") * (contract in says)
        a.mail.send(
            box, [to], subject, s.t(f"{count} boxes of {article} please.", f"请送{count}箱{article}。") + quoted
        )
        return s.t("Ordered.", "订好了。")
