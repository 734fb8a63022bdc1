"""Files: those that came with errands, and those of the home that machines share."""

from sqlalchemy import LargeBinary

from stead.store.tables.columns import column, key, owned

files = owned("files", key("id"), column("data", LargeBinary))

shared_files = owned("shared_files", key("name"), column("data", LargeBinary))
