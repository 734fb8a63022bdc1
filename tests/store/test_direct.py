from datetime import UTC, datetime, timedelta, timezone

import pytest
import sqlalchemy as sa

from stead.store import tables
from stead.store.tables.columns import Time, owned_tables

SAMPLES = {
    Time: datetime(2026, 3, 4, 9, 30, 0, 5, tzinfo=timezone(timedelta(hours=8))),
    sa.JSON: {"text": "周五 \0 \ud83d", "list": [1, None]},
    sa.Boolean: True,
    sa.LargeBinary: b"\0\xff",
    sa.Integer: 7,
    sa.Text: "it's :one; 100%",
}


def sample(column):
    return next(value for kind, value in SAMPLES.items() if isinstance(column.type, kind))


def test_every_table_reads_back_what_was_written_just_as_sqlalchemy_reads_it(database, store):
    for table in set(owned_tables()) - {tables.memory_terms}:
        values = {column.name: sample(column) for column in table.c if column.name != "owner"}
        store.insert(table, **values)
        with database.reading() as connection:
            expected = connection.execute(sa.select(table)).one()
        [row] = store.select(table, limit=1, **{c.name: sample(c) for c in table.primary_key if c.name != "owner"})
        assert row._asdict() == expected._asdict() == {"owner": "user", **values}
        assert list(map(type, row)) == list(map(type, expected))


@pytest.mark.parametrize("answer", [None, {"words": "yes"}])
def test_only_a_missing_value_is_found_as_null(store, answer):
    store.insert(tables.questions, id="q", errand="e", at=datetime.now(UTC), question={}, open=True, answer=answer)
    assert store.update(tables.questions, {"open": False}, answer=None) == (answer is None)
    assert store.select(tables.questions)[0].open is (answer is not None)
