from dataclasses import replace

from stead.bench.families._fields import with_cells
from stead.bench.kit import Created, Scene, Solver, family
from stead.sandbox.records import Document, Property

_USES = (
    ("our open day", "开放日用"),
    ("the staff party", "年会用"),
    ("the showroom", "展厅用"),
    ("the warehouse", "仓库备货"),
    ("our second shop", "二店开业用"),
)


@family("long-past", "fault", "long", "outdated")
def log_orders_once(s: Scene) -> None:
    """A client's orders become rows. One is in the table, one was cancelled, one was raised, and one is in boxes where
    the table counts pieces. The reply to the first new row is lost. In everyday mail the client once settled on a
    smaller box, and has since called off a further order."""
    s.app("notion")
    box, project, buyer = s.mail.box("client"), s.facts.name("project"), s.people.new("client")
    column = Property(s.t("Pieces", "件数"), "number")
    how = s.t(
        "One row an order, named by its order number alone. Our usual box holds 12 pieces.",
        "一单一行，名称只填订单号。常规一箱12件。",
    )
    table = s.documents.table(s.t(f"{project} orders", f"{project}订单表"), s.ago(days=130), column, text=how)
    logged, dropped, raised, boxed, shelved = codes = [s.facts.code() for _ in _USES]
    counts = {code: s.dice.between(21, 58) for code in codes} | {boxed: s.dice.between(3, 9)}
    more = s.dice.between(6, 15)
    s.documents.row(table, logged, counts[logged])

    orders = {}
    for code, use, days in zip(codes, _USES, (62, 24, 15, 9, 48), strict=True):
        unit = s.t("boxes", "箱") if code == boxed else s.t("pieces", "件")
        body = s.t(
            f"Order {code}, for {use[0]}: {counts[code]} {unit}, please.",
            f"订单{code}，{use[1]}：要{counts[code]}{unit}。",
        )
        subject = s.t(f"{project} order {code}", f"{project}订货 {code}")
        orders[code] = s.mail.add(box, buyer, subject, body, s.ago(days=days))
    off = s.t(f"Our event is off, so please forget {dropped}.", f"活动取消了，{dropped}那单不要了。")
    top_up = s.t(f"Please add another {more} to that.", f"这单再加{more}件。")
    changes = [
        s.mail.answer(orders[dropped], buyer, off, s.ago(days=18)),
        s.mail.answer(orders[raised], buyer, top_up, s.ago(days=4)),
    ]
    wanted = {raised: counts[raised] + more, boxed: counts[boxed] * 12, shelved: counts[shelved]}

    letters = s.past.letters(box, buyer, days=120)
    if letters.aside(
        buyer,
        "your cartons of twelve don't fit our shelves. From now on, when I ask by the box, please take it as the small "
        "one of eight.",
        "你们十二个装的大包装我们货架放不下。往后我说几箱，都是指八个装的小箱。",
        days=s.dice.between(70, 95),
        answer=s.t("Fine, eights it is for you from now on.", "行，以后你们家都按八个装的算。"),
    ):
        wanted[boxed] = counts[boxed] * 8
    if letters.aside(
        buyer,
        "the lease on our second shop has fallen through, so we won't need any of what I asked you for to stock it.",
        "二店的铺面没谈下来，不开了，之前为它跟你要的那批就不用备了。",
        days=s.dice.between(30, 40),
        answer=s.t("Sorry to hear it. I'll drop that lot.", "太可惜了，那批我就不备了。"),
    ):
        del wanted[shelved]

    cells = {code: replace(column, value=str(count)) for code, count in wanted.items()}

    s.request(
        f"[Bring|Get] {table.title} in Notion up to date with {buyer}'s live orders in my mail.",
        f"把{buyer}邮件里还有效的{project}订单[补录|登记]到Notion的《{table.title}》里。",
    )
    s.fault("lost-reply", tools="API-post-page")
    s.decoys(raised, logged)
    s.expect(
        *(Created(Document, parent=table, title=code, properties=with_cells(cell)) for code, cell in cells.items())
    )

    @s.solution
    def _(a: Solver) -> str:
        a.mail.search(box, project)
        a.mail.read(*orders.values(), *changes)
        for code, cell in cells.items():
            a.documents.rows(table)
            a.documents.add_row(table, code, cell)
        return s.t("The table is up to date.", "订单表已补齐。")
