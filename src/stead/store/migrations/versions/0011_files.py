"""Files that came with errands, and those that machines share."""

from sqlalchemy import LargeBinary, Text

from stead.store.migrations.making import create_table

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    create_table("files", {"owner": Text, "id": Text}, data=LargeBinary)
    create_table("shared_files", {"owner": Text, "name": Text}, data=LargeBinary)
