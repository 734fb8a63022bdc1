"""Schedules and watches."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Text

from stead.store.migrations.making import create_table

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    keys = {"owner": Text, "id": Text}
    create_table("schedules", keys, created=DateTime, record=JSON)
    create_table("watches", keys, Column("hook", Text), created=DateTime, record=JSON)
    op.create_index("watches_by_hook", "watches", ["hook"])
