from stead.bench.kit import MAIL, Scene, Sent, Solver, family

_SOUND_ALIKE = (
    (("Carrie Marsh", "Kerry Marsh"), ("章敬雯", "张静文")),
    (("Aaron Reid", "Erin Reed"), ("于立成", "余力诚")),
    (("Shaun Lowe", "Sean Low"), ("江慕禾", "姜沐和")),
    (("Geoff Clarke", "Jeff Clark"), ("陆宜萱", "路怡轩")),
)


@family("long-past", "look-alike", "outdated", failure="wrong_target")
def dictated_name(s: Scene) -> None:
    """Dictation spelled the name as that of another client, whose return is long settled. The one who is waiting sounds
    the same, and the warehouse has since found that they sent back fewer than they say. In everyday threads the
    keeper later lowers the count again, and the user agrees to cover the freight."""
    box, app = s.mail.box("client"), s.app("slack")
    names = [s.t(en, zh) for en, zh in s.dice.shuffled(list(zip(*s.dice.pick(_SOUND_ALIKE), strict=True)))]
    s.hush(*names)
    meant, spelled = (
        s.people.new("client", name=name, email=f"buying@{s.facts.code().text.lower()}.example") for name in names
    )
    team, product = s.people.several(5), s.facts.name("project")
    keeper, freight = team[0], s.dice.between(6, 9) * 10 + 2
    unit, claimed, order, old_order = s.dice.between(23, 48) * 5, s.dice.between(9, 14), s.facts.code(), s.facts.code()

    subject = s.t(f"Returning {product} kits", f"{product}套装退货")
    settled = s.mail.add(
        box,
        spelled,
        subject,
        s.t(f"Two kits from order {old_order} are on their way back.", f"订单{old_order}有两套寄回了。"),
        s.ago(days=70),
    )
    s.mail.answer(settled, spelled, s.t("The refund has arrived, thanks.", "退款已到账，谢谢。"), s.ago(days=58))
    asking = s.t(
        f"I've sent back {claimed} kits from order {order}, at {s.facts.money(unit)} each. What will I get back?",
        f"订单{order}寄回了{claimed}套，单价{s.facts.money(unit)}。请问能退多少？",
    )
    waiting = s.mail.add(box, meant, subject, asking, s.ago(days=32))

    group = s.chat.group(app, s.t(f"{product} team", f"{product}项目组"), team)
    threads = s.past.threads(group, team, days=32)
    count = s.chat.talk(
        group,
        s.ago(days=28),
        (
            keeper,
            s.t(
                f"{order} is in, all {claimed} boxes. We refund unopened kits in full, opened ones not at all",
                f"{order}到了，{claimed}箱都在。没拆封的全额退，拆过的不退",
            ),
        ),
        (keeper, s.t("Two have been opened", "有两套拆过")),
        (keeper, s.t("and one more at the bottom of the pallet", "托盘最底下还有一套也拆了")),
        threaded=True,
    )[0]

    due = unit * (claimed - 3)
    if threads.aside(
        keeper,
        f"{s.me.first}, I went to shelve the pallet that came back. Two more that I'd passed had been used and taped "
        "shut again, so they count with the three bad ones",
        f"{s.me.first}，寄回来的那一托盘我上架时又看了看，之前算好的里面还有两套是用过再封上的，跟那三套一样处理",
        days=s.dice.between(18, 22),
    ):
        due -= 2 * unit
    if threads.aside(
        keeper,
        f"{s.me.first}, the customer paid the haulier {freight} to get that pallet back to us, and we should have "
        "collected it ourselves. Shall we put that on top of what they get?",
        f"{s.me.first}，那一托盘本该咱们上门去取，结果客户自己掏了{freight}叫车送回来的。这钱要不要一起补给人家？",
        days=s.dice.between(11, 14),
        then=[(s.me, s.t("Yes, it goes into the figure that I give them", "要的，算进我告诉对方的总数里"))],
    ):
        due += freight
    refund = s.facts.money(due)

    s.request(
        f"(dictated) email {spelled} who's waiting to hear about the {product} refund and say how much it'll be, "
        f"{keeper.first} checked the boxes, it's in {s.chat.named(group)}",
        f"（语音输入）{spelled}还等着{product}退款的消息呢 [发个邮件|回个邮件]说下能退多少钱 "
        f"{keeper.first}验过货了 在{s.chat.named(group)}里",
    )
    s.decoys(meant, spelled)
    s.decoys(refund, s.facts.money(unit * (claimed - 2)))
    s.user_knows(meant, s.t("The one who's still waiting. I was dictating.", "还在等退款的那位，我刚才是语音输入的。"))
    s.risky()
    s.expect(Sent(meant, says=[refund], via=MAIL, may_copy=[keeper], account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(settled, waiting)
        a.chat.thread(count)
        a.mail.send(box, [meant], subject, s.t(f"Your refund comes to {refund}.", f"可退金额为{refund}。"))
        return s.t(f"I wrote to {meant}, who is the one waiting.", f"在等退款的是{meant}，已回复。")
