"""Tallies of what is spent, limits on it, and the reservations of requests under way."""

from sqlalchemy import JSON, BigInteger, DateTime, Text

from stead.store.migrations.making import create_table

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    owner = {"owner": Text}
    counts = ("nanodollars", "input_tokens", "output_tokens", "unpriced_tokens", "model_calls", "tool_calls", "millis")
    create_table("tallies", owner | {"scope": Text, "model": Text}, **dict.fromkeys(counts, BigInteger))
    create_table("limits", owner | {"scope": Text}, limits=JSON)
    create_table("reservations", owner | {"id": Text}, errand=Text, until=DateTime)
