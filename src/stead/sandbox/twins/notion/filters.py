"""The filters and sorts of a query."""

import operator
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Document
from stead.sandbox.twins.notion import properties
from stead.sandbox.twins.notion.server import Shape

Test = Callable[[Document], bool]
Compare = Callable[[Any, Any], bool]

MAX_NESTING = 2
_TIMES: dict[str, Callable[[Document], datetime]] = {
    "created_time": operator.attrgetter("at"),
    "last_edited_time": documents.last_edited,
}
_EQUALITY: dict[str, Compare] = {"equals": operator.eq, "does_not_equal": operator.ne}
_HOLDING: dict[str, Compare] = {"contains": operator.contains, "does_not_contain": lambda cell, it: it not in cell}
_TEXT = _EQUALITY | _HOLDING | {"starts_with": str.startswith, "ends_with": str.endswith}
_NUMBER = _EQUALITY | {
    "greater_than": operator.gt,
    "less_than": operator.lt,
    "greater_than_or_equal_to": operator.ge,
    "less_than_or_equal_to": operator.le,
}
_DATE: dict[str, Compare] = {
    "equals": operator.eq,
    "after": operator.gt,
    "before": operator.lt,
    "on_or_after": operator.ge,
    "on_or_before": operator.le,
}
_DAYS = {"week": 7, "month": 30, "year": 365}
_CONDITIONS: dict[str, tuple[Any, dict[str, Compare]]] = {
    **dict.fromkeys(("title", "rich_text", "url"), (str, _TEXT)),
    "number": (int | float, _NUMBER),
    "checkbox": (bool, _EQUALITY),
    "select": (str, _EQUALITY),
    "multi_select": (str, _HOLDING),
}


def row_test(table: Document, filter: Any, now: datetime, depth: int = 0) -> Test:
    if not isinstance(filter, dict) or depth > MAX_NESTING:
        raise worded("body failed validation: body.filter should be an object, nested at most two levels deep.")
    for word, combine in (("and", all), ("or", any)):
        if isinstance(filter.get(word), list):
            tests = [row_test(table, inner, now, depth + 1) for inner in filter[word]]
            return _combined(combine, tests)
    if time := _TIMES.get(stamp := str(filter.get("timestamp"))):
        on_day = _date_test(*_condition(filter, stamp), now.date())
        return lambda row: on_day(time(row).astimezone(now.tzinfo).date().isoformat())
    column = properties.column_named(table, str(filter.get("property")))
    type = properties.type_of(column) if column else "title"
    name, operand = _condition(filter, "rich_text" if type in ("title", "url") and type not in filter else type)
    holds = _value_test(type, name, operand, now.date())
    return lambda row: holds(properties.value(row, column))


def in_order(rows: list[Document], table: Document, sorts: list[Shape]) -> list[Document]:
    """Empty cells go last in either direction."""
    for sort in reversed(sorts):
        if sort.get("direction") not in ("ascending", "descending"):
            raise worded('body failed validation: body.sorts.direction should be `"ascending"` or `"descending"`.')
        key = _TIMES.get(str(sort.get("timestamp"))) or _cell(table, str(sort.get("property")))
        filled = sorted(
            (row for row in rows if not _empty(key(row))), key=key, reverse=sort["direction"] == "descending"
        )
        rows = filled + [row for row in rows if _empty(key(row))]
    return rows


def _cell(table: Document, name: str) -> Callable[[Document], Any]:
    column = properties.column_named(table, name)
    return lambda row: properties.value(row, column)


def _combined(combine: Callable[[Any], bool], tests: list[Test]) -> Test:
    return lambda row: combine(test(row) for test in tests)


def _empty(cell: Any) -> bool:
    return cell in (None, "", [])


def _condition(filter: Shape, type: str) -> tuple[str, Any]:
    condition = filter.get(type)
    if not isinstance(condition, dict) or len(condition) != 1:
        raise worded(f"body failed validation: body.filter.{type} should be defined, with one condition.")
    return next(iter(condition.items()))


def _value_test(type: str, name: str, operand: Any, today: date) -> Callable[[Any], bool]:
    if name in ("is_empty", "is_not_empty"):
        return lambda cell: _empty(cell) == (name == "is_empty")
    if type == "date":
        return _date_test(name, operand, today)
    kind, conditions = _CONDITIONS[type]
    if name not in conditions or not isinstance(operand, kind):
        raise worded(f"body failed validation: body.filter.{type}.{name} is not valid. Use: {', '.join(conditions)}.")
    if conditions is _TEXT and name not in _EQUALITY:
        return lambda cell: conditions[name](cell.casefold(), operand.casefold())
    return lambda cell: name == "does_not_equal" if cell is None else conditions[name](cell, operand)


def _date_test(name: str, operand: Any, today: date) -> Callable[[str], bool]:
    """Dates are compared by the day."""
    side, _, span = name.partition("_")
    if side in ("past", "next") and span in _DAYS:
        first, last = sorted((today, today + timedelta(days=_DAYS[span] * (1 if side == "next" else -1))))
        return lambda cell: first.isoformat() <= cell[:10] <= last.isoformat()
    try:
        compare, day = _DATE[name], datetime.fromisoformat(operand).date().isoformat()
    except (KeyError, TypeError, ValueError):
        raise worded(f"body failed validation: body.filter.date takes an ISO date for: {', '.join(_DATE)}.") from None
    return lambda cell: bool(cell) and compare(cell[:10], day)
