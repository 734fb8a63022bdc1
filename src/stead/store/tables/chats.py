"""Chat channels, who is paired with them, and what passes through them."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Table, Text

from stead.store.tables.columns import Time, column, key, metadata, owned

channels = Table(
    "channels",
    metadata,
    key("name"),
    column("kind"),
    column("address"),
    column("bot", JSON),
    column("revision"),
    column("worker"),
    column("trouble", JSON),
    column("seen", Time),
)

pairings = owned(
    "pairings",
    key("channel"),
    column("person"),
    column("chat"),
    Index("pairings_by_person", "channel", "person", unique=True),
)

pairing_codes = owned("pairing_codes", key("channel"), column("hash"), column("expires", Time), column("misses", JSON))

chat_events = owned("chat_events", key("channel"), key("id"), column("at", Time))

chat_cursors = owned("chat_cursors", key("channel"), column("number", BigInteger))

chat_drafts = owned("chat_drafts", key("channel"), column("at", Time), column("options", JSON))

outbox = owned(
    "outbox",
    key("channel"),
    key("id"),
    column("number", BigInteger),
    column("due", Time),
    column("state"),
    column("about"),
    column("live", Boolean),
    column("content", JSON),
    Column("message", Text),
    Index("outbox_by_state", "channel", "state"),
    Index("outbox_by_subject", "owner", "channel", "live", "about"),
)
