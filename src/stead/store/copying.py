"""Copying all rows from one database to another, of either kind."""

import sqlalchemy as sa

from stead.store import tables
from stead.store.database import Database

BATCH = 500
_LEFT_OUT = (tables.workers, tables.memory_terms)
"""Each database indexes text in its own way, so memory builds its index again."""


def copy_rows(source: Database, target: Database) -> int:
    """As they were at one moment, even while the source is in use. All of them arrive, or none."""
    count = 0
    with source.snapshot() as reading, target.transaction() as writing:
        for table in tables.metadata.sorted_tables:
            if table not in _LEFT_OUT:
                most = 1 if table is tables.files else BATCH
                for rows in reading.execute(sa.select(table).execution_options(yield_per=most)).mappings().partitions():
                    writing.execute(sa.insert(table), list(map(dict, rows)))
                    count += len(rows)
        writing.execute(sa.update(tables.memory_heads).values(version=0))
    return count


def tables_in_use(database: Database) -> list[str]:
    with database.reading() as connection:
        return [
            t.name for t in tables.metadata.sorted_tables if connection.scalar(sa.select(sa.exists().select_from(t)))
        ]
