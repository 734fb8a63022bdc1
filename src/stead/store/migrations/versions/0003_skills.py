"""Skills: their versions, which is in use, the schemas of their tools, and what they last saw of a source."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, Text

revision = "0003"
down_revision = "0002"

_TABLES: dict[str, tuple[list[str], dict[str, Any]]] = {
    "skills": (["name"], {"state": JSON()}),
    "skill_versions": (["hash"], {"name": Text(), "at": DateTime(), "source": JSON(), "files": JSON()}),
    "skill_tools": (["hash", "tool"], {"digest": Text(), "changed": Boolean()}),
    "skill_snapshots": (["skill", "source", "errand"], {"created": DateTime(), "at": DateTime(), "lines": JSON()}),
}


def upgrade() -> None:
    for table, (keys, others) in _TABLES.items():
        op.create_table(
            table,
            *(Column(key, Text, primary_key=True) for key in ("owner", *keys)),
            *(Column(name, kind, nullable=False) for name, kind in others.items()),
        )
