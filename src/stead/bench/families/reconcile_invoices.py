from dataclasses import replace

from stead.bench.families._fields import with_cells
from stead.bench.kit import Scene, Solver, Updated, family
from stead.sandbox.records import Property

_JOBS = (
    ("Workshop", "培训"),
    ("Photography", "拍摄"),
    ("Posters", "海报"),
    ("Survey", "调研"),
    ("Brochure", "画册"),
    ("Video", "宣传片"),
)


@family("long-past", "long", "outdated", "explore")
def reconcile_invoices(s: Scene) -> None:
    """Open invoices against a client's remittances: one paid, one paid in two parts, one half paid, one whose payment
    came back. In everyday mail the client hands over the other half in cash, and moves a payment to another job."""
    s.app("notion")
    box, project, client = s.mail.box("client"), s.facts.name("project"), s.people.new("client")
    unpaid, paid = s.t("Unpaid,Paid", "未付,已付").split(",")
    status = Property(s.t("Status", "状态"), "select", f"{unpaid},{paid}")
    table = s.documents.table(
        s.t(f"{project} invoices", f"{project}应收账款"),
        s.ago(days=110),
        Property(s.t("For", "事项"), "text"),
        Property(s.t("Amount", "金额"), "number"),
        status,
    )
    whole, split, halved, bounced, meant, quoted = codes = [s.facts.code() for _ in range(6)]
    jobs = {code: s.t(*job) for code, job in zip(codes, s.dice.shuffled(_JOBS), strict=True)}
    sums = {code: s.dice.between(15, 21) * 100 + 1000 * place for place, code in enumerate(codes)}
    sums[quoted] = sums[meant]
    rows = {code: s.documents.row(table, code, jobs[code], sums[code], unpaid) for code in s.dice.shuffled(codes)}

    transfers = [
        (95, split, 700),
        (84, quoted, sums[quoted]),
        (72, halved, sums[halved] // 2),
        (41, bounced, sums[bounced]),
        (20, split, sums[split] - 700),
        (6, whole, sums[whole]),
    ]
    mails = []
    for days, code, amount in transfers:
        money = s.facts.money(amount)
        body = s.t(f"We have paid {money} against invoice {code}.", f"账单{code}，我方已付{money}。")
        subject = s.t(f"Remittance advice: {project}", f"{project}付款通知")
        mails.append(s.mail.add(box, client, subject, body, s.ago(days=days)))
    back = s.t(f"Our payment for {bounced} bounced back to us, sorry.", f"抱歉，{bounced}那笔款被银行退回来了。")
    mails.append(s.mail.add(box, client, s.t("Payment returned", "付款被退回"), back, s.ago(days=37)))

    letters = s.past.letters(box, client, days=120)
    in_cash = letters.aside(
        client,
        f"the cash that I gave you at lunch is the other half for the {jobs[halved].lower()}. I hope it's all there.",
        f"中午吃饭时给你的那包现金，是{jobs[halved]}剩下的那一半，你点点对不对。",
        days=s.dice.between(45, 56),
        answer=s.t("Counted, and it's all there. We're square on that one.", "点过了，一分不少，这一项两清了。"),
    )
    moved = letters.aside(
        client,
        f"what we sent you for the {jobs[quoted].lower()} came out of the wrong budget. Could you count it towards the "
        f"{jobs[meant].lower()} instead, and leave the other open?",
        f"之前为{jobs[quoted]}打过去的那笔走错了预算，能不能改算到{jobs[meant]}上？{jobs[quoted]}那项先继续欠着。",
        days=s.dice.between(60, 70),
        answer=s.t("That's fine, I'll count it that way.", "可以，就这么算。"),
    )
    settled = [rows[code] for code in (whole, split, meant if moved else quoted, *[halved] * in_cash)]

    s.request(
        f"[Check|Go through] {table.title} in Notion against {client}'s mails and mark the ones that are fully paid. "
        "Leave the rest alone.",
        f"对着{client}的邮件[核一下|过一遍]Notion里的《{table.title}》，钱已到齐的标成已付，其余别动。",
    )
    s.user_is_unsure(*settled)
    cell = replace(status, value=paid)
    s.decoys(rows[meant], rows[quoted], rows[bounced])
    s.expect(*(Updated(row, properties=with_cells(cell, rest_of=row)) for row in settled))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.rows(table)
        a.mail.read(*mails)
        for row in settled:
            a.documents.set_cells(row, cell)
        return s.t("The paid ones are marked.", "到齐的都标成已付了。")
