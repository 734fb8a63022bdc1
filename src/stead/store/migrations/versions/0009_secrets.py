"""The vault. A migration has no key, so the registry moves each earlier connector there when it is first used."""

import sqlalchemy as sa

from stead.store.migrations.making import create_table

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    create_table("secrets", {"owner": sa.Text, "name": sa.Text}, sa.Column("expires", sa.DateTime), sealed=sa.Text)
