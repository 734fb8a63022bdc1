"""Errands."""

from sqlalchemy import JSON, Column, Index, Integer, Text

from stead.store.tables.columns import Time, column, key, owned

errands = owned(
    "errands",
    key("id"),
    column("created", Time),
    column("at", Time),  # In a sandbox, by its own clock.
    column("request", JSON),
    column("options", JSON),
    column("status"),
    column("reply", JSON),
    Column("origin", Text, nullable=False, server_default=""),
    Column("parent", Text),
    Index("errands_by_time", "owner", "created"),
    Index("errands_by_origin", "owner", "origin", "created"),
    Index("errands_by_status", "owner", "status", "created"),
    Index("errands_by_parent", "owner", "parent", "created"),
)

events = owned("events", key("errand"), key("number", Integer), column("event", JSON))
