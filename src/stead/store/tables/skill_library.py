"""Skills and their versions."""

from sqlalchemy import JSON, Boolean

from stead.store.tables.columns import Time, column, key, owned

skills = owned("skills", key("name"), column("state", JSON))

skill_versions = owned(
    "skill_versions",
    key("hash"),
    column("name"),
    column("at", Time),
    column("source", JSON),
    column("files", JSON),
)

skill_tools = owned("skill_tools", key("hash"), key("tool"), column("digest"), column("changed", Boolean))

skill_snapshots = owned(
    "skill_snapshots",
    *map(key, ("skill", "source", "errand")),
    column("created", Time),
    column("at", Time),
    column("lines", JSON),
)
