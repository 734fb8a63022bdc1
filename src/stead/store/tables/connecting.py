"""Connectors, and the vault."""

from sqlalchemy import JSON, Column

from stead.store.tables.columns import Time, column, key, owned

connectors = owned("connectors", key("name"), column("spec", JSON))

pins = owned("pins", key("connector"), column("tools", JSON))

secrets = owned("secrets", key("name"), column("sealed"), Column("expires", Time))
