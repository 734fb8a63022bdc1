"""Memory: items, their search terms and vectors, and the errands that saw them."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, DateTime, LargeBinary, Text, text
from sqlalchemy.dialects.postgresql import TSVECTOR

from stead.store.full_text import create_full_text_index

revision = "0002"
down_revision = "0001"


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(**columns: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in columns.items()]


def upgrade() -> None:
    words = dict.fromkeys(("kind", "author", "mark", "source", "speaker", "text"), Text)
    optional = [Column(name, Text) for name in ("thread", "errand", "topic", "replaced_by")]
    columns = [*_required(number=BigInteger, **words, details=JSON), Column("at", DateTime), *optional]
    op.create_table("memories", _key("owner"), _key("id"), *columns)
    op.create_index("memories_by_number", "memories", ["number", "owner"], unique=True)
    op.create_index("memories_by_time", "memories", ["owner", "at", "number"])
    op.create_index("memories_by_source", "memories", ["owner", "source"])
    for name in ("thread", "errand", "topic", "replaced_by"):
        given = text(f"{name} IS NOT NULL")
        op.create_index(
            f"memories_by_{name}", "memories", ["owner", name, "number"], sqlite_where=given, postgresql_where=given
        )
    terms = _required(terms=Text().with_variant(TSVECTOR(), "postgresql"))
    op.create_table("memory_terms", _key("owner"), _key("number", BigInteger), *terms)
    op.create_table("memory_heads", _key("owner"), *_required(indexed=BigInteger, version=BigInteger))
    vector = _required(model=Text, vector=LargeBinary)
    op.create_table("memory_vectors", _key("owner"), _key("number", BigInteger), *vector)
    op.create_table("memory_uses", _key("owner"), _key("item"), _key("errand"), *_required(drawn_on=Boolean))
    op.create_index("memory_uses_by_errand", "memory_uses", ["owner", "errand"])
    op.create_table("memory_forgotten", _key("owner"), _key("id"))
    create_full_text_index(op.get_bind())
