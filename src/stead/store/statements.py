"""The statements behind `Store`, built once for each shape. Building one costs several times as much as running it."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import sqlalchemy as sa

Shape = tuple[tuple[str, bool], ...]
"""The columns that are filtered on besides the owner, each with whether it must be null."""

insert = cache(sa.insert)


def parameters(where: Mapping[str, Any]) -> dict[str, Any]:
    return {f"where_{name}": value for name, value in where.items() if value is not None}


def select(table: sa.Table, where: Mapping[str, Any], order: Sequence[Any], limit: int | None) -> Any:
    """`order` holds columns, each plain or with `.desc()`."""
    columns = tuple((by.name, False) if isinstance(by, sa.Column) else (by.element.name, True) for by in order)
    return _select(table, _shape(where), columns, limit)


def update(table: sa.Table, where: Mapping[str, Any]) -> sa.Update:
    return _update(table, _shape(where))


def delete(table: sa.Table, where: Mapping[str, Any]) -> sa.Delete:
    return _delete(table, _shape(where))


@cache
def last_number(table: sa.Table) -> Any:
    return sa.select(sa.func.max(table.c.number).label("last")).where(*_filters(table, (("errand", False),)))


@lru_cache(maxsize=512)
def _select(table: sa.Table, shape: Shape, order: tuple[tuple[str, bool], ...], limit: int | None) -> Any:
    columns = (table.c[name].desc() if descending else table.c[name] for name, descending in order)
    return sa.select(table).where(*_filters(table, shape)).order_by(*columns).limit(limit)


@cache
def _update(table: sa.Table, shape: Shape) -> sa.Update:
    return sa.update(table).where(*_filters(table, shape))


@cache
def _delete(table: sa.Table, shape: Shape) -> sa.Delete:
    return sa.delete(table).where(*_filters(table, shape))


def _shape(where: Mapping[str, Any]) -> Shape:
    return tuple((name, value is None) for name, value in where.items())


def _filters(table: sa.Table, shape: Shape) -> list[sa.ColumnElement[bool]]:
    columns = ((table.c[name], is_null) for name, is_null in (("owner", False), *shape))
    return [
        column.is_(None) if is_null else column == sa.bindparam(f"where_{column.name}") for column, is_null in columns
    ]
