"""Running `Store`'s statements on SQLite's own cursor.

SQLite answers one in about 3 µs, and SQLAlchemy spends ten times that on the way there and back. So SQLAlchemy gives
the text and each type's conversion once, and is left out after that. On PostgreSQL the round trip outweighs it.
"""

import sqlite3
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

Statement = sa.Select[*tuple[Any, ...]] | sa.Insert | sa.Update | sa.Delete

_DIALECT = sqlite.dialect(dbapi=sqlite3, paramstyle="named")


def driver_of(connection: sa.Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.dbapi_connection)


def fetch(connection: sa.Connection, query: Statement, values: Mapping[str, Any]) -> list[sa.Row[Any]]:
    if connection.dialect.name != "sqlite":
        return list(connection.execute(query, values))
    compiled = _compiled(query, tuple(values))
    return list(map(compiled.row, compiled.run(connection, values).fetchall()))


def change(connection: sa.Connection, statement: Statement, values: Mapping[str, Any]) -> int:
    """Gives the number of rows that an update or a deletion found."""
    if connection.dialect.name != "sqlite":
        return connection.execute(statement, values).rowcount
    return _compiled(statement, tuple(values)).run(connection, values).rowcount


class _Compiled:
    def __init__(self, statement: Statement, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=_DIALECT, column_keys=list(names))
        self._text, self._fixed = str(compiled), dict(compiled.params)
        given = {name: bind.type.dialect_impl(_DIALECT) for bind, name in compiled.bind_names.items()}
        self._writers = {name: write for name, kind in given.items() if (write := kind.bind_processor(_DIALECT))}
        columns = statement.exported_columns
        self._readers = [column.type.dialect_impl(_DIALECT).result_processor(_DIALECT, None) for column in columns]
        self._row = sa.result_tuple([column.name for column in columns])

    def run(self, connection: sa.Connection, values: Mapping[str, Any]) -> sqlite3.Cursor:
        parameters = {**self._fixed, **values}
        for name, write in self._writers.items():
            parameters[name] = write(parameters[name])
        return driver_of(connection).execute(self._text, parameters)

    def row(self, stored: tuple[Any, ...]) -> sa.Row[Any]:
        return self._row([read(value) if read else value for read, value in zip(self._readers, stored, strict=True)])


_compiled = lru_cache(maxsize=1024)(_Compiled)
