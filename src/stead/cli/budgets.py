"""`stead usage` and `stead budget`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.options import SandboxOption, at_desk
from stead.cli.output import JsonOption, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.models.budgets.amounts import Limits
    from stead.runtime.desk import Desk
    from stead.runtime.spending import Budgets, ErrandSpent, Spent, Usage

app = typer.Typer()

_COLUMNS = ("Cost", "Tokens in", "Tokens out", "Model calls", "Tool calls", "Seconds")
LimitOption = Annotated[str | None, typer.Option(metavar="N|none", show_default=False)]


class PeriodName(StrEnum):
    errand = "errand"
    day = "day"
    month = "month"


@app.command()
def usage(
    errand: Annotated[str | None, typer.Argument(help="Only this errand, with its parts.")] = None,
    days: Annotated[int, typer.Option(min=1, max=366, help="How far back, today included.")] = 30,
    errands: Annotated[int, typer.Option(min=0, max=200, help="How many of the latest errands.")] = 10,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what has been spent, by day, model and errand."""
    from stead.runtime.spending import Spending, Usage
    from stead.store import tables

    async def look(desk: "Desk") -> "Usage | ErrandSpent":
        if errand is None:
            return Spending(desk).usage(days, errands)
        desk = desk.holding(tables.errands, errand)
        return Spending(desk).of_errand(desk.errand(errand))

    found = at_desk(look, sandbox)
    if as_json:
        show_json(found.model_dump(mode="json"))
    elif isinstance(found, Usage):
        _show_usage(found)
    else:
        show_table(("Errand", *_COLUMNS), _errand_rows(found))


@app.command()
def budget(
    period: Annotated[PeriodName | None, typer.Argument(help="Whose limits to change.")] = None,
    dollars: LimitOption = None,
    tokens: LimitOption = None,
    model_calls: LimitOption = None,
    tool_calls: LimitOption = None,
    seconds: LimitOption = None,
    at_once: LimitOption = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the defaults.")] = False,
    user: Annotated[str | None, typer.Option(help="Another user's. For administrators.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show or set the limits on each errand, each day and each month. The month's are for administrators to set."""
    from stead.runtime.spending import Spending

    calls = {"model_calls": model_calls, "tool_calls": tool_calls}
    changes = _limits({"dollars": dollars, "tokens": tokens, "seconds": seconds, "at_once": at_once} | calls)
    if period is None and (reset or changes.model_fields_set):
        raise BadInputError("Say whose limits to change: errand, day or month. Such as: stead budget day --dollars 5")

    async def change(desk: "Desk") -> "Budgets":
        spending = Spending(desk)
        if period and reset:
            spending.reset_limits(period.value, user)
        if period and changes.model_fields_set:
            spending.set_limits(period.value, changes, user)
        return spending.budgets(user)

    budgets = at_desk(change)
    if as_json:
        show_json(budgets.model_dump(mode="json"))
    else:
        shown = [(name, limits) for name, limits in budgets if name != "today" or limits != budgets.day]
        rows = [(name, *("-" if most is None else f"{most:,}" for _, most in limits)) for name, limits in shown]
        show_table(("Limit", "Dollars", "Tokens", "Model calls", "Tool calls", "Seconds", "At once"), rows)


def _limits(given: dict[str, str | None]) -> "Limits":
    from pydantic import ValidationError

    from stead.models.budgets.amounts import Limits

    try:
        return Limits.model_validate({k: None if v.lower() == "none" else v for k, v in given.items() if v is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInputError(f"--{str(fault['loc'][0]).replace('_', '-')}: {fault['msg']}, or none.") from error


def _show_usage(usage: "Usage") -> None:
    tables: dict[str, list[tuple[object, ...]]] = {
        "Period": [("today", *_cells(usage.today)), ("this month", *_cells(usage.month))],
        "Day": [(day, *_cells(spent)) for day, spent in usage.days.items()],
        "Model": [(model, *_cells(spent)) for model, spent in usage.models.items()],
        "Errand": [row for errand in usage.errands for row in _errand_rows(errand)],
    }
    for title, rows in tables.items():
        if rows:
            show_table((title, *_COLUMNS), rows)
            show("")
    if any(spent.dollars is None for spent in usage.models.values()):
        show("A cost is unknown where a model has no listed price. The setting `prices` takes your own.")


def _errand_rows(errand: "ErrandSpent", indent: str = "") -> list[tuple[object, ...]]:
    from stead.guard.labels import one_line

    own = f"{indent}{errand.id} {one_line(errand.request, 40)}", *_cells(errand.spent)
    return [own, *(row for part in errand.parts for row in _errand_rows(part, "  "))]


def _cells(spent: "Spent") -> list[str]:
    counts = spent.input_tokens, spent.output_tokens, spent.model_calls, spent.tool_calls
    return [spent.cost, *(f"{count:,}" for count in counts), f"{spent.seconds:,.1f}"]
