"""Connectors."""

from sqlalchemy import JSON

from stead.store.tables.columns import column, key, owned

connectors = owned("connectors", key("name"), column("spec", JSON))

pins = owned("pins", key("connector"), column("tools", JSON))
