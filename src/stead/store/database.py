"""Opening the database, bringing it up to date, and one owner's view of it."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock

from stead.config.errors import BadInputError, SteadError
from stead.config.settings import Settings
from stead.store import direct, statements, tables

REVISION = "0011"
USER = "user"
"""A home's first user, and the owner of their rows."""
FROZEN_SECONDS = 10
"""After so long, PostgreSQL ends a transaction that does nothing, and a silent worker counts as dead."""

_PATIENCE = {"connect_timeout": "10", "tcp_user_timeout": "30000", "keepalives_idle": "30", "keepalives_interval": "5"}
"""After a sleep or a failover the server's end may be gone without a word, and by default libpq waits for hours."""
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


class StoreError(SteadError):
    """The database cannot be read or written."""


def new_id(prefix: str) -> str:
    """Short enough to type, with no letters that look alike."""
    return prefix + "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def id_for(prefix: str, key: str) -> str:
    """The same id for the same key, so that what is made twice is made once."""
    digest = sha256(key.encode(errors="replace")).digest()
    return prefix + "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:12])


class Database:
    def __init__(self, url: str | sa.URL) -> None:
        self.engine = _engine(sa.make_url(url))
        self._open: ContextVar[sa.Connection | None] = ContextVar("connection", default=None)
        self._fence: ContextVar[Callable[[], None] | None] = ContextVar("fence", default=None)
        self._reading: ContextVar[sa.Connection | None] = ContextVar("reading", default=None)

    @classmethod
    def open(cls, settings: Settings) -> "Database":
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = settings.home / "stead.db"
        if settings.database_url:
            database = cls(_postgres_url(settings.database_url.get_secret_value()))
        else:
            path.touch(mode=0o600)
            database = cls(sa.URL.create("sqlite", database=str(path)))
        with FileLock(settings.home / "upgrade.lock"):
            database.upgrade()
        return database

    @classmethod
    def in_memory(cls) -> "Database":
        database = cls("sqlite://")
        tables.metadata.create_all(database.engine)
        return database

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[sa.Connection]:
        """A transaction, or the one already open. Never await inside it.

        One that is not `durable` does not wait for SQLite's disk. It outlives its process, but a power cut before the
        next durable one may lose it, whole. PostgreSQL always waits, since it can go down while Stead carries on.
        """
        if connection := self._open.get():
            yield connection
            return
        with _as_store_error(), self.engine.begin() as connection:
            if self.engine.name == "sqlite":
                _begin(direct.driver_of(connection), durable=durable)
            token = self._open.set(connection)
            try:
                if check := self._fence.get():
                    check()
                yield connection
            finally:
                self._open.reset(token)

    @contextmanager
    def fenced(self, check: Callable[[], None]) -> Iterator[None]:
        """Each transaction of this task, and of those that it starts, begins with `check`, which may raise."""
        token = self._fence.set(check)
        try:
            yield
        finally:
            self._fence.reset(token)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """The open transaction, or else a connection that takes no lock. Never await inside it."""
        if connection := self._open.get() or self._reading.get():
            with _as_store_error():
                yield connection
            return
        with _as_store_error(), self.engine.connect() as connection:
            token = self._reading.set(connection)  # Queries inside share it: getting one costs more than a query.
            try:
                yield connection
            finally:
                self._reading.reset(token)

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """For many queries that must see the same moment. It holds no writer up."""
        with _as_store_error(), self.engine.connect() as connection:
            is_sqlite = self.engine.name == "sqlite"
            connection.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            if not is_sqlite:
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    def upgrade(self) -> None:
        with self.transaction() as connection:
            Store(self, "").lock()
            versioned = sa.inspect(connection).has_table("alembic_version")
            found = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else ""
            if found and found > REVISION:
                raise StoreError(f"The database has format {found}, from a newer Stead. This one reads {REVISION}.")
            if found != REVISION:
                _migrate(connection)

    def close(self) -> None:
        self.engine.dispose()


@dataclass(frozen=True)
class Store:
    """One owner's rows. Each query here is limited to them."""

    database: Database
    owner: str

    def lock(self) -> None:
        """Until the open transaction ends, keep out others that lock this owner. On SQLite, any transaction does."""
        if self.database.engine.name == "postgresql":
            with self.database.transaction() as connection:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(self.owner))))

    def append(self, table: sa.Table, errand: str, **values: Any) -> int:
        """Add an errand's next numbered row."""
        with self.database.transaction() as connection:
            self.lock()
            [(last,)] = direct.fetch(connection, statements.last_number(table), self._where(errand=errand))
            number: int = (last or 0) + 1
            self.insert(table, errand=errand, number=number, **values)
        return number

    def select(self, table: sa.Table, *order: Any, limit: int | None = None, **where: Any) -> list[sa.Row[Any]]:
        with self.database.reading() as connection:
            return direct.fetch(connection, statements.select(table, where, order, limit), self._where(**where))

    def insert(self, table: sa.Table, **values: Any) -> None:
        with self.database.transaction() as connection:
            direct.change(connection, statements.insert(table), {"owner": self.owner, **values})

    def put(self, table: sa.Table, values: dict[str, Any], **where: Any) -> None:
        """Change a row, or add it."""
        with self.database.transaction():
            self.lock()
            if not self.update(table, values, **where):
                self.insert(table, **values, **where)

    def update(self, table: sa.Table, values: dict[str, Any], **where: Any) -> int:
        computed = {name: value for name, value in values.items() if isinstance(value, sa.ColumnElement)}
        plain = {name: value for name, value in values.items() if name not in computed}
        statement = statements.update(table, where)  # Plain values go as parameters, so that it is not built anew.
        with self.database.transaction() as connection:
            if computed:
                return connection.execute(statement.values(computed), plain | self._where(**where)).rowcount
            return direct.change(connection, statement, plain | self._where(**where))

    def delete(self, table: sa.Table, **where: Any) -> int:
        with self.database.transaction() as connection:
            return direct.change(connection, statements.delete(table, where), self._where(**where))

    def _where(self, **where: Any) -> dict[str, Any]:
        return statements.parameters({"owner": self.owner, **where})


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise StoreError(f"The database cannot be used: {error.orig}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"The database cannot be used: {error}.") from error


def _begin(connection: sqlite3.Connection, *, durable: bool) -> None:
    connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
    connection.execute("BEGIN IMMEDIATE")  # A read lock that is raised later fails at once.


def _postgres_url(text: str) -> sa.URL:
    if not text.startswith(("postgres://", "postgresql://", "postgresql+psycopg://")):
        raise BadInputError("STEAD_DATABASE_URL must be a PostgreSQL address: postgresql://user:password@host/name.")
    url = sa.make_url(text)
    return url.set(drivername="postgresql+psycopg", query=_PATIENCE | dict(url.query))


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() != "sqlite":
        return _postgres_engine(url)
    pool = sa.QueuePool if url.database else sa.StaticPool
    engine = sa.create_engine(url, poolclass=pool, connect_args={"timeout": 30, "check_same_thread": False})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode = WAL")

    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, pool_pre_ping=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET idle_in_transaction_session_timeout = '{FROZEN_SECONDS}s'")
        connection.commit()

    return engine


def _migrate(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    command.upgrade(config, REVISION)
