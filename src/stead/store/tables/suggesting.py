"""What Stead has proposed unasked, and what came of it."""

from sqlalchemy import JSON, Column, Index

from stead.store.tables.columns import Time, column, key, owned

suggestions = owned(
    "suggestions",
    key("id"),
    column("status"),
    column("need", JSON),
    column("grants"),
    column("lesson"),
    column("made"),
    Column("shown", Time),
    Column("closed", Time),
    Index("suggestions_by_status", "owner", "status"),
)
