"""What migrations share. Released ones call it, so what it does must never change."""

from typing import Any

from alembic import op
from sqlalchemy import Column


def create_table(name: str, keys: dict[str, Any], /, *optional: Column[Any], **required: Any) -> None:
    op.create_table(
        name,
        *(Column(key, kind, primary_key=True, autoincrement=False) for key, kind in keys.items()),
        *(Column(column, kind, nullable=False) for column, kind in required.items()),
        *optional,
    )
