"""Files that came with errands."""

from sqlalchemy import LargeBinary

from stead.store.tables.columns import column, key, owned

files = owned("files", key("id"), column("data", LargeBinary))
