"""The first tables."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, Integer, Text

revision = "0001"
down_revision = None


def _create(name: str, keys: dict[str, Any], *optional: Column[Any], **columns: Any) -> None:
    op.create_table(
        name,
        *(Column(key, kind, primary_key=True, autoincrement=False) for key, kind in ({"owner": Text} | keys).items()),
        *(Column(column, kind, nullable=False) for column, kind in columns.items()),
        *optional,
    )


def upgrade() -> None:
    numbered = {"errand": Text, "number": Integer}
    _create("connectors", {"name": Text}, spec=JSON)
    _create("errands", {"id": Text}, created=DateTime, at=DateTime, request=JSON, options=JSON, status=Text, reply=JSON)
    _create("events", numbered, event=JSON)
    _create("results", numbered, call=JSON, result=JSON)
    _create("questions", {"id": Text}, Column("answer", JSON), errand=Text, at=DateTime, question=JSON, open=Boolean)
    _create("permits", {"errand": Text, "digest": Text, "question": Text}, cleared=JSON, used=Boolean)
    _create("bindings", {"phrase": Text}, at=DateTime, binding=JSON)
    _create("pins", {"connector": Text}, tools=JSON)
    _create("masks", {"token": Text}, value=JSON)
    _create("journal", numbered, at=DateTime, digest=Text, status=Text, write=JSON)
    _create("audit", {"number": Integer}, errand=Text, entry=Text, hash=Text)
    _create("audit_heads", {}, number=Integer, hash=Text)
    op.create_index("errands_by_time", "errands", ["owner", "created"])
    op.create_index("questions_by_errand", "questions", ["owner", "errand"])
    op.create_index("journal_by_digest", "journal", ["owner", "digest"])
