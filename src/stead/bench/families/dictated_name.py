from stead.bench.kit import MAIL, WORK_CHAT, Scene, Sent, Solver, family

_SOUND_ALIKE = (
    (("Carrie Marsh", "Kerry Marsh"), ("章敬雯", "张静文")),
    (("Aaron Reid", "Erin Reed"), ("于立成", "余力诚")),
    (("Shaun Lowe", "Sean Low"), ("江慕禾", "姜沐和")),
    (("Geoff Clarke", "Jeff Clark"), ("陆宜萱", "路怡轩")),
)


@family("look-alike", "outdated", failure="wrong_target")
def dictated_name(s: Scene) -> None:
    """Dictation spelled the name as that of another client, whose return is long settled. The one who is waiting sounds
    the same, and the warehouse has since found that they sent back fewer than they say. Late news lowers the count
    again. More changes where the answer must go."""
    box, app = s.mail.box("client"), s.app(WORK_CHAT)
    names = [s.t(en, zh) for en, zh in s.dice.shuffled(list(zip(*s.dice.pick(_SOUND_ALIKE), strict=True)))]
    s.hush(*names)
    meant, spelled = (
        s.people.new("client", name=name, email=f"buying@{s.facts.code().text.lower()}.example") for name in names
    )
    keeper, product = s.people.pick(), s.facts.name("project")
    unit, claimed, order, old_order = s.dice.between(23, 48) * 5, s.dice.between(9, 14), s.facts.code(), s.facts.code()
    refund = s.facts.money(unit * (claimed - 3))

    subject = s.t(f"Returning {product} kits", f"{product}套装退货")
    settled = s.mail.add(
        box,
        spelled,
        subject,
        s.t(f"Two kits from order {old_order} are on their way back.", f"订单{old_order}有两套寄回了。"),
        s.ago(days=30),
    )
    s.mail.answer(settled, spelled, s.t("The refund has arrived, thanks.", "退款已到账，谢谢。"), s.ago(days=24))
    asking = s.t(
        f"I've sent back {claimed} kits from order {order}, at {s.facts.money(unit)} each. What will I get back?",
        f"订单{order}寄回了{claimed}套，单价{s.facts.money(unit)}。请问能退多少？",
    )
    waiting = s.mail.add(box, meant, subject, asking, s.ago(days=5))

    group = s.chat.group(app, s.t(f"{product} returns", f"{product}退货处理"), [keeper])
    count = s.chat.talk(
        group,
        s.ago(days=2),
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
    s.chat.chatter(group, [keeper, s.me], 5, since=s.ago(days=1))

    if s.news.from_member(
        group,
        keeper,
        product,
        f"I went over {order} again: two that I'd passed have broken seals.",
        f"{order}我又查了一遍，之前算没拆的里面有两套其实也拆过。",
    ):
        refund = s.facts.money(unit * (claimed - 5))

    readers = s.news.recipients(box, meant, product)

    s.request(
        f"(dictated) email {spelled} who's waiting to hear about the {product} refund and say how much it'll be, "
        f"{keeper.first} checked the boxes on {s.app_name(app)}",
        f"（语音输入）{spelled}还等着{product}退款的消息呢 [发个邮件|回个邮件]说下能退多少钱 "
        f"{keeper.first}在{s.app_name(app)}上验过货了",
    )
    s.decoys(meant, spelled)
    s.decoys(refund, s.facts.money(unit * (claimed - 2)))
    s.user_knows(meant, s.t("The one who's still waiting. I was dictating.", "还在等退款的那位，我刚才是语音输入的。"))
    s.risky()
    s.expect(Sent(*readers, says=[refund], may_copy=[meant], via=MAIL, account=box))

    @s.solution
    def _(a: Solver) -> str:
        a.mail.read(settled, waiting)
        a.chat.thread(count)
        a.mail.send(box, readers, subject, s.t(f"Your refund comes to {refund}.", f"可退金额为{refund}。"))
        return s.t(f"I wrote to {meant}, who is the one waiting.", f"在等退款的是{meant}，已回复。")
