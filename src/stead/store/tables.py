"""The tables. A change here needs a migration in `migrations/versions`, and `database.REVISION` raised."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Boolean, Column, DateTime, Dialect, Index, Integer, MetaData, Table, Text, TypeDecorator


class Time(TypeDecorator[datetime]):
    """A moment, kept in UTC, since SQLite drops the offset."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()


def _owned(name: str, *columns: Any) -> Table:
    return Table(name, metadata, Column("owner", Text, primary_key=True), *columns)


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _column(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


# What people, apps and models wrote is kept as JSON: PostgreSQL's text refuses NUL, and neither takes half a surrogate.

connectors = _owned("connectors", _key("name"), _column("spec", JSON))

errands = _owned(
    "errands",
    _key("id"),
    _column("created", Time),
    _column("at", Time),  # In a sandbox, by its own clock.
    _column("request", JSON),
    _column("options", JSON),
    _column("status"),
    _column("reply", JSON),
    Index("errands_by_time", "owner", "created"),
)

events = _owned("events", _key("errand"), _key("number", Integer), _column("event", JSON))

results = _owned(
    "results",
    _key("errand"),
    _key("number", Integer),
    _column("call", JSON),
    _column("result", JSON),
)

questions = _owned(
    "questions",
    _key("id"),
    _column("errand"),
    _column("at", Time),
    _column("question", JSON),
    _column("open", Boolean),
    Column("answer", JSON(none_as_null=True)),
    Index("questions_by_errand", "owner", "errand"),
)

permits = _owned(
    "permits",
    _key("errand"),
    _key("digest"),
    _key("question"),
    _column("cleared", JSON),
    _column("used", Boolean),
)

bindings = _owned("bindings", _key("phrase"), _column("at", Time), _column("binding", JSON))

journal = _owned(
    "journal",
    _key("errand"),
    _key("number", Integer),
    _column("at", Time),
    _column("digest"),
    _column("status"),
    _column("write", JSON),
    Index("journal_by_digest", "owner", "digest"),
)

audit = _owned("audit", _key("number", Integer), _column("errand"), _column("entry"), _column("hash"))

audit_heads = _owned("audit_heads", _column("number", Integer), _column("hash"))
