"""Users and their tokens, workers and their queue, timers, and the feed of changes."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, DateTime, Integer, Text

from stead.store.migrations.making import create_table

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("errands", Column("origin", Text, nullable=False, server_default=""))
    op.add_column("errands", Column("parent", Text))
    for column in ("origin", "status", "parent"):
        op.create_index(f"errands_by_{column}", "errands", ["owner", column, "created"])

    create_table("users", {"name": Text}, admin=Boolean, created=DateTime, preferences=JSON)
    create_table("workers", {"id": Text}, seen=DateTime)
    owner = {"owner": Text}
    create_table("tokens", owner | {"hash": Text}, Column("expires", DateTime), kind=Text, label=JSON, created=DateTime)
    counts = {"takeovers": Integer, "progress": Integer}
    create_table(
        "runs", owner | {"errand": Text}, Column("worker", Text), user=Text, asked=DateTime, cancelled=Boolean, **counts
    )
    create_table("timers", owner | {"kind": Text, "id": Text}, due=DateTime)
    create_table("changes", owner | {"number": BigInteger}, at=DateTime, kind=Text, id=Text)
    op.create_index("tokens_by_hash", "tokens", ["hash"])
    op.create_index("runs_by_worker", "runs", ["worker", "asked"])
    op.create_index("timers_by_due", "timers", ["due"])
