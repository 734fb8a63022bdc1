"""Chat channels."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, DateTime, Text

from stead.store.migrations.making import create_table

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    texts = dict.fromkeys(("kind", "address", "revision", "worker"), Text)
    create_table("channels", {"name": Text}, bot=JSON, trouble=JSON, seen=DateTime, **texts)
    keys = {"owner": Text, "channel": Text}
    create_table("pairings", keys, person=Text, chat=Text)
    op.create_index("pairings_by_person", "pairings", ["channel", "person"], unique=True)
    create_table("pairing_codes", keys, hash=Text, expires=DateTime, misses=JSON)
    create_table("chat_events", keys | {"id": Text}, at=DateTime)
    create_table("chat_cursors", keys, number=BigInteger)
    create_table("chat_drafts", keys, at=DateTime, options=JSON)
    letter = {"number": BigInteger, "due": DateTime, "state": Text, "about": Text, "live": Boolean, "content": JSON}
    create_table("outbox", keys | {"id": Text}, Column("message", Text), **letter)
    op.create_index("outbox_by_state", "outbox", ["channel", "state"])
    op.create_index("outbox_by_subject", "outbox", ["owner", "channel", "live", "about"])
