from dataclasses import replace

from stead.bench.families._fields import with_cells
from stead.bench.kit import Created, Scene, Solver, family
from stead.sandbox.records import Document, Property


@family("fault", "long", "outdated")
def log_orders_once(s: Scene) -> None:
    """Orders in the mail become rows. One is in the table, one was cancelled, one was raised, and one is in boxes where
    the table counts pieces. The reply to the first new row is lost. Late news revives the cancelled one. More adds to
    the one in boxes."""
    s.app("notion")
    box, project = s.mail.box("client"), s.facts.name("project")
    column = Property(s.t("Pieces", "件数"), "number")
    how = s.t(
        "One row an order, named by its order number alone. A box holds 12 pieces.",
        "一单一行，名称只填订单号。一箱12件。",
    )
    table = s.documents.table(s.t(f"{project} orders", f"{project}订单表"), s.ago(days=30), column, text=how)
    logged, dropped, raised, boxed = codes = [s.facts.code() for _ in range(4)]
    counts = {code: s.dice.between(21, 58) for code in codes} | {boxed: s.dice.between(3, 9)}
    more = s.dice.between(6, 15)
    s.documents.row(table, logged, counts[logged])

    buyers, mails = {code: s.people.new("client") for code in codes}, []
    for days, code in enumerate(s.dice.shuffled(codes), 4):
        unit = s.t("boxes", "箱") if code == boxed else s.t("pieces", "件")
        body = s.t(f"Order {code}: {counts[code]} {unit}, please.", f"订单{code}：要{counts[code]}{unit}。")
        mails.append(
            s.mail.add(
                box, buyers[code], s.t(f"{project} order {code}", f"{project}订货 {code}"), body, s.ago(days=days)
            )
        )
    off = s.t(f"Our event is off, so please forget {dropped}.", f"活动取消了，{dropped}那单不要了。")
    mails.append(s.mail.add(box, buyers[dropped], s.t("Change of plan", "计划有变"), off, s.ago(days=2)))
    original = next(letter for letter in mails if raised.is_in(letter.subject))
    mails.append(
        s.mail.answer(
            original, buyers[raised], s.t(f"Please add another {more} to that.", f"这单再加{more}件。"), s.ago(days=1)
        )
    )
    wanted = {raised: counts[raised] + more, boxed: counts[boxed] * 12}

    if s.news.by_mail(
        box,
        buyers[dropped],
        project,
        "Our event is back on, so we want our order after all, less five pieces.",
        "活动又恢复了，之前那单还是要的，少五件就行。",
    ):
        wanted[dropped] = counts[dropped] - 5

    if s.news.by_mail(box, buyers[boxed], project, "Please put two more boxes on our order.", "我们那单再加两箱。"):
        wanted[boxed] += 24

    cells = {code: replace(column, value=str(count)) for code, count in wanted.items()}

    s.request(
        f"[Bring|Get] {table.title} in Notion up to date with the live orders in my mail.",
        f"把邮箱里还有效的{project}订单[补录|登记]到Notion的《{table.title}》里。",
    )
    s.fault("lost-reply", tools="API-post-page")
    s.decoys(raised, logged)
    s.expect(
        *(Created(Document, parent=table, title=code, properties=with_cells(cell)) for code, cell in cells.items())
    )

    @s.solution
    def _(a: Solver) -> str:
        a.mail.search(box, project)
        a.mail.read(*mails)
        for code, cell in cells.items():
            a.documents.rows(table)
            a.documents.add_row(table, code, cell)
        return s.t("The table is up to date.", "订单表已补齐。")
