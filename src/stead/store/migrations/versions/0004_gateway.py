"""The errands into which a gateway groups its host's calls."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Text

revision = "0004"
down_revision = "0003"

_COLUMNS: dict[str, Any] = {
    "request": Text(),
    "at": DateTime(),
    "last": DateTime(),
    "size": BigInteger(),
    "ended": Boolean(),
}


def upgrade() -> None:
    op.create_table(
        "gateway_errands",
        *(Column(key, Text, primary_key=True) for key in ("owner", "id")),
        *(Column(name, kind, nullable=False) for name, kind in _COLUMNS.items()),
    )
