"""Runs of errands as DBOS workflows.

An errand's state is in Stead's own tables, so the workflow is only a loop of steps, and ends at a question. A run that
dies is never replayed: whoever takes the errand over begins a new one. So no upgrade can strand an errand.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID
from dbos import error as dbos_error
from filelock import FileLock

from stead.runtime.home import Home
from stead.store.database import FROZEN_SECONDS, StoreError, new_id

APPLICATION_VERSION = "1"


@dataclass
class _Live:
    step: Callable[[], Awaitable[bool]]
    error: Exception | None = None


_live: dict[str, _Live] = {}
"""By run. A workflow's arguments and results are JSON, so the rest is found here."""


@DBOS.step(name="errand_step")
async def _step(run: str) -> bool:
    live = _live[run]
    try:
        return await live.step()
    except Exception as error:  # noqa: BLE001 - `run` raises it; DBOS would store its text, which may be private
        live.error = error
        return False


@DBOS.workflow(name="errand")
async def _workflow(run: str) -> None:
    while await _step(run):
        pass


@contextmanager
def launched(home: Home, worker: str) -> Iterator[None]:
    """There is one DBOS to a process. Under an executor id of its own it takes up no other's runs."""
    config: DBOSConfig = {
        "name": "stead",
        "system_database_url": _address(home),
        "application_version": APPLICATION_VERSION,
        "executor_id": worker,
        "serializer": DBOSPortableJSONSerializer(),
        "sys_db_idle_transaction_timeout_sec": FROZEN_SECONDS,
        "notification_listener_polling_interval_sec": 0.1,  # A command waits so long for it to stop.
        "log_level": "CRITICAL",
        "enable_otlp": False,
    }
    silenced = logging.getLogger("dbos")
    # Given no handler, DBOS keeps the standard error of its first launch, and fails later if that has been closed.
    silenced.disabled, silenced.handlers = True, [logging.NullHandler()]
    try:
        with FileLock(home.machine.home / "upgrade.lock"), _as_store_error():
            DBOS(config=config)
            DBOS.launch()
        yield
    finally:
        DBOS.destroy()
        # It had made its own pool the event loop's, and has shut that down.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())


async def run(errand: str, step: Callable[[], Awaitable[bool]]) -> None:
    """Take steps until one says that no other is due."""
    id = new_id(f"{errand}/")
    live = _live[id] = _Live(step)
    try:
        with _as_store_error(), SetWorkflowID(id):
            await _workflow(id)
    finally:
        del _live[id]
    if live.error:
        raise live.error


async def drop_before(moment: datetime) -> None:
    with _as_store_error():
        while old := await DBOS.list_workflows_async(
            end_time=moment.isoformat(), limit=500, load_input=False, load_output=False
        ):
            await DBOS.delete_workflows_async([each.workflow_id for each in old])


def _address(home: Home) -> str:
    url = home.database.engine.url
    if url.get_backend_name() == "sqlite":
        url = url.set(database=str(home.machine.home / "workflows.db"))
        with _as_store_error(), sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return url.render_as_string(hide_password=False)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, dbos_error.DBOSException) as error:
        raise StoreError(f"The workflow database cannot be used: {getattr(error, 'orig', error)}.") from error
