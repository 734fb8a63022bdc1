"""Users, and the work that waits for a worker."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Integer, Table, Text

from stead.store.tables.columns import Time, column, key, metadata, owned

users = Table(
    "users", metadata, key("name"), column("admin", Boolean), column("created", Time), column("preferences", JSON)
)

tokens = owned(
    "tokens",
    key("hash"),
    column("kind"),
    column("label", JSON),
    column("created", Time),
    Column("expires", Time),
    Index("tokens_by_hash", "hash"),
)

workers = Table("workers", metadata, key("id"), column("seen", Time))

runs = owned(
    "runs",
    key("errand"),
    column("user"),
    column("asked", Time),
    Column("worker", Text),
    column("takeovers", Integer),
    column("progress", Integer),
    column("cancelled", Boolean),
    Index("runs_by_worker", "worker", "asked"),
)

timers = owned("timers", key("kind"), key("id"), column("due", Time), Index("timers_by_due", "due"))

changes = owned("changes", key("number", BigInteger), column("at", Time), column("kind"), column("id"))
