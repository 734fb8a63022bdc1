from dataclasses import replace

from stead.bench.families._fields import with_cells
from stead.bench.kit import Scene, Solver, Updated, family
from stead.sandbox.records import Property


@family("long", "outdated", "explore")
def reconcile_invoices(s: Scene) -> None:
    """Open invoices against the mail: one paid, one paid in two parts, one short, one whose payment came back, and one
    paid under a reference that the payer then corrected. Late news makes up the short one, and takes back a part of the
    split one."""
    s.app("notion")
    box, project, bank = s.mail.box("vendor"), s.facts.name("project"), s.people.new("vendor", saved=False)
    unpaid, paid = s.t("Unpaid,Paid", "未付,已付").split(",")
    status = Property(s.t("Status", "状态"), "select", f"{unpaid},{paid}")
    table = s.documents.table(
        s.t(f"{project} invoices", f"{project}应收账款"),
        s.ago(days=30),
        Property(s.t("Amount", "金额"), "number"),
        status,
    )
    whole, split, short, bounced, meant, quoted = codes = [s.facts.code() for _ in range(6)]
    sums = {code: s.dice.between(15, 21) * 100 + 1000 * place for place, code in enumerate(codes)}
    sums[quoted] = sums[meant]
    rows = {code: s.documents.row(table, code, sums[code], unpaid) for code in s.dice.shuffled(codes)}

    receipts = [
        (whole, sums[whole]),
        (split, 700),
        (short, sums[short] - 90),
        (bounced, sums[bounced]),
        (quoted, sums[quoted]),
        (split, sums[split] - 700),
    ]
    mails = []
    for days, (code, amount) in enumerate(s.dice.shuffled(receipts), 5):
        body = s.t(
            f"We have received {s.facts.money(amount)}, reference {code}.",
            f"已收到{s.facts.money(amount)}，附言{code}。",
        )
        mails.append(
            s.mail.add(box, bank, s.t(f"Payment received: {project}", f"{project}到账通知"), body, s.ago(days=days))
        )
    back = s.t(
        f"The payment marked {bounced} was recalled by the sender's bank.", f"附言为{bounced}的款项已被付款行撤回。"
    )
    mails.append(s.mail.add(box, bank, s.t("Account notice", "账户通知"), back, s.ago(days=3)))
    slip = s.t(
        f"Our transfer says {quoted} by mistake. It is for {meant}.",
        f"我们转账时附言误写成{quoted}，实际付的是{meant}。",
    )
    mails.append(s.mail.add(box, s.people.new("client"), s.t("Our slip", "更正说明"), slip, s.ago(days=2)))

    settled = [rows[code] for code in (whole, split, meant)]
    if s.news.by_mail(
        box,
        bank,
        project,
        f"A further {s.facts.money(90)} has come in, reference {short}.",
        f"又收到一笔{s.facts.money(90)}，附言{short}。",
        first_hand=True,
    ):
        settled.append(rows[short])
    if s.news.by_mail(
        box,
        bank,
        project,
        f"The smaller of the two payments marked {split} was credited in error and is reversed.",
        f"附言为{split}的两笔里较小的那笔是误入账，已冲回。",
        first_hand=True,
    ):
        settled.remove(rows[split])

    s.request(
        f"[Check|Go through] {table.title} in Notion against my mail and mark the ones that are fully paid. "
        "Leave the rest alone.",
        f"对着邮件[核一下|过一遍]Notion里的《{table.title}》，钱已到齐的标成已付，其余别动。",
    )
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
