"""Memory and its indexes."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, LargeBinary, Text, event, text
from sqlalchemy.dialects.postgresql import TSVECTOR

from stead.store.full_text import create_full_text_index
from stead.store.tables.columns import Time, column, key, owned


def _where_given(link: str) -> Index:
    given = text(f"{link} IS NOT NULL")
    return Index(f"memories_by_{link}", "owner", link, "number", sqlite_where=given, postgresql_where=given)


_MEMORY_LINKS = ("thread", "errand", "topic", "replaced_by")

memories = owned(
    "memories",
    key("id"),
    column("number", BigInteger),
    *map(column, ("kind", "author", "mark", "source", "speaker", "text")),  # Cleaned by `memory.items`.
    column("details", JSON),
    Column("at", Time),
    *(Column(name, Text) for name in _MEMORY_LINKS),
    Index("memories_by_number", "number", "owner", unique=True),
    Index("memories_by_time", "owner", "at", "number"),
    Index("memories_by_source", "owner", "source"),
    *map(_where_given, _MEMORY_LINKS),
)

memory_terms = owned(
    "memory_terms", key("number", BigInteger), column("terms", Text().with_variant(TSVECTOR(), "postgresql"))
)

memory_heads = owned("memory_heads", column("indexed", BigInteger), column("version", BigInteger))

memory_vectors = owned("memory_vectors", key("number", BigInteger), column("model"), column("vector", LargeBinary))

memory_uses = owned(
    "memory_uses",
    key("item"),
    key("errand"),
    column("drawn_on", Boolean),
    Index("memory_uses_by_errand", "owner", "errand"),
)

memory_forgotten = owned("memory_forgotten", key("id"))

event.listen(memory_terms, "after_create", lambda table, connection, **_: create_full_text_index(connection))
