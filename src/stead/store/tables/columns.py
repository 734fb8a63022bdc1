"""What tables are made of.

What people, apps and models wrote is kept as JSON: PostgreSQL's text refuses NUL, and neither takes half a surrogate.
"""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    Column,
    DateTime,
    Dialect,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class Time(TypeDecorator[datetime]):
    """A moment, kept in UTC, since SQLite drops the offset."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()


def owned(name: str, *columns: Any) -> Table:
    return Table(name, metadata, Column("owner", Text, primary_key=True), *columns)


def key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def column(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


def owned_tables() -> list[Table]:
    return [table for table in metadata.sorted_tables if "owner" in table.c]
