"""Schedules and watches. A webhook is found by the hash of its secret."""

from sqlalchemy import JSON, Column, Index, Text

from stead.store.tables.columns import Time, column, key, owned

schedules = owned("schedules", key("id"), column("created", Time), column("record", JSON))

watches = owned(
    "watches",
    key("id"),
    column("created", Time),
    column("record", JSON),
    Column("hook", Text),
    Index("watches_by_hook", "hook"),
)
