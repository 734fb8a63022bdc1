"""Suggestions."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Text

from stead.store.migrations.making import create_table

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    times = Column("shown", DateTime), Column("closed", DateTime)
    texts = dict.fromkeys(("status", "grants", "lesson", "made"), Text)
    create_table("suggestions", {"owner": Text, "id": Text}, *times, need=JSON, **texts)
    op.create_index("suggestions_by_status", "suggestions", ["owner", "status"])
