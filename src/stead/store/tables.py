"""The tables. A change here needs a migration in `migrations/versions`, and `database.REVISION` raised."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    event,
    text,
)
from sqlalchemy.dialects.postgresql import TSVECTOR

from stead.store.full_text import create_full_text_index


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

gateway_errands = _owned(
    "gateway_errands",
    _key("id"),
    _column("request"),  # From a command line, so it has no NUL.
    _column("at", Time),
    _column("last", Time),
    _column("size", BigInteger),
    _column("ended", Boolean),
)

bindings = _owned("bindings", _key("phrase"), _column("at", Time), _column("binding", JSON))

pins = _owned("pins", _key("connector"), _column("tools", JSON))

masks = _owned("masks", _key("token"), _column("value", JSON))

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


def _where_given(column: str) -> Index:
    given = text(f"{column} IS NOT NULL")
    return Index(f"memories_by_{column}", "owner", column, "number", sqlite_where=given, postgresql_where=given)


_MEMORY_LINKS = ("thread", "errand", "topic", "replaced_by")

memories = _owned(
    "memories",
    _key("id"),
    _column("number", BigInteger),
    *map(_column, ("kind", "author", "mark", "source", "speaker", "text")),  # Cleaned by `memory.items`.
    _column("details", JSON),
    Column("at", Time),
    *(Column(name, Text) for name in _MEMORY_LINKS),
    Index("memories_by_number", "number", "owner", unique=True),
    Index("memories_by_time", "owner", "at", "number"),
    Index("memories_by_source", "owner", "source"),
    *map(_where_given, _MEMORY_LINKS),
)

memory_terms = _owned(
    "memory_terms", _key("number", BigInteger), _column("terms", Text().with_variant(TSVECTOR(), "postgresql"))
)

memory_heads = _owned("memory_heads", _column("indexed", BigInteger), _column("version", BigInteger))

memory_vectors = _owned("memory_vectors", _key("number", BigInteger), _column("model"), _column("vector", LargeBinary))

memory_uses = _owned(
    "memory_uses",
    _key("item"),
    _key("errand"),
    _column("drawn_on", Boolean),
    Index("memory_uses_by_errand", "owner", "errand"),
)

memory_forgotten = _owned("memory_forgotten", _key("id"))

skills = _owned("skills", _key("name"), _column("state", JSON))

skill_versions = _owned(
    "skill_versions",
    _key("hash"),
    _column("name"),
    _column("at", Time),
    _column("source", JSON),
    _column("files", JSON),
)

skill_tools = _owned("skill_tools", _key("hash"), _key("tool"), _column("digest"), _column("changed", Boolean))

skill_snapshots = _owned(
    "skill_snapshots",
    *map(_key, ("skill", "source", "errand")),
    _column("created", Time),
    _column("at", Time),
    _column("lines", JSON),
)


event.listen(memory_terms, "after_create", lambda table, connection, **_: create_full_text_index(connection))
