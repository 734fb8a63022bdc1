import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from stead.config.settings import Settings
from stead.store import tables
from stead.store.database import Database, Store, StoreError


def test_the_migrations_make_the_tables_that_the_code_uses(database):
    indexes = [index.name for table in tables.metadata.tables.values() for index in table.indexes]

    def declared(name, kind, parents):
        """Full-text indexes are made in each database's own way."""
        return kind not in ("table", "index") or name in {*tables.metadata.tables, *indexes}

    with database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": declared})
        assert compare_metadata(context, tables.metadata) == []


def test_every_row_but_the_lists_of_channels_users_and_workers_has_an_owner():
    assert [name for name, table in tables.metadata.tables.items() if "owner" not in table.c] == [
        "channels",
        "users",
        "workers",
    ]


def test_one_owner_cannot_reach_anothers_rows(database, store):
    store.insert(tables.connectors, name="mail", spec={"text": "周五 \0"})
    other = Store(database, "other")
    assert (other.select(tables.connectors), other.update(tables.connectors, {"spec": {}})) == ([], 0)
    assert other.delete(tables.connectors) == 0
    assert store.select(tables.connectors)[0].spec == {"text": "周五 \0"}


def test_a_transaction_is_kept_whole_or_not_at_all(database, store):
    with pytest.raises(StoreError), database.transaction():
        store.insert(tables.connectors, name="a", spec={})
        store.insert(tables.connectors, name="a", spec={})
    assert store.select(tables.connectors) == []


def test_a_database_from_a_newer_release_is_left_alone(database):
    with database.transaction() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer Stead"):
        database.upgrade()


def test_a_file_that_is_no_database_gives_a_clear_error(tmp_path):
    (tmp_path / "stead.db").write_text("These are my notes. " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Database.open(Settings(home=tmp_path))
