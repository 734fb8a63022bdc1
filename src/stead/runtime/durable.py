"""Errands as DBOS workflows.

An errand's state is in Stead's own tables, so the workflow is only a loop of steps, and ends at a question. Its body
must stay as it is while `APPLICATION_VERSION` does: DBOS strands the runs of any other version.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID
from dbos import error as dbos_error
from filelock import FileLock

from stead.agent.loop import Loop
from stead.config.errors import SteadError
from stead.runtime.home import Home
from stead.store.database import StoreError, new_id

APPLICATION_VERSION = "1"

_loops: dict[str, Loop] = {}
"""By errand. A workflow's arguments are JSON, so the live parts are found here."""


@DBOS.step(name="errand_step")
async def _step(errand: str) -> dict[str, bool | str]:
    try:
        return {"more": await _loops[errand].step(errand)}
    except SteadError as error:
        return {"more": False, "error": str(error)}


@DBOS.workflow(name="errand")
async def _workflow(errand: str) -> dict[str, bool | str]:
    while (last := await _step(errand))["more"]:
        pass
    return last


@contextmanager
def launched(home: Home) -> Iterator[None]:
    """DBOS, for the length of one command. Under an executor id of its own it takes up no other process's runs."""
    config: DBOSConfig = {
        "name": "stead",
        "system_database_url": _address(home),
        "application_version": APPLICATION_VERSION,
        "executor_id": new_id("command-"),
        "serializer": DBOSPortableJSONSerializer(),
        "log_level": "CRITICAL",
        "enable_otlp": False,
    }
    logging.getLogger("dbos").disabled = True
    try:
        with FileLock(home.settings.home / "upgrade.lock"), _as_store_error():
            DBOS(config=config)
            DBOS.launch()
        yield
    finally:
        DBOS.destroy()


async def run(loop: Loop, errand: str) -> None:
    """Carry an errand on until it ends or waits. The caller holds its lock, so any earlier run of it is dead."""
    _loops[errand] = loop
    try:
        with _as_store_error():
            for dead in await DBOS.list_workflows_async(workflow_id_prefix=f"{errand}/", status="PENDING"):
                await DBOS.cancel_workflow_async(dead.workflow_id)
            with SetWorkflowID(new_id(f"{errand}/")):
                last = await _workflow(errand)
    finally:
        del _loops[errand]
    if "error" in last:
        raise SteadError(last["error"])


def _address(home: Home) -> str:
    url = home.database.engine.url
    if url.get_backend_name() == "sqlite":
        url = url.set(database=str(home.settings.home / "workflows.db"))
        with _as_store_error(), sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return url.render_as_string(hide_password=False)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, dbos_error.DBOSException) as error:
        raise StoreError(f"The workflow database cannot be used: {getattr(error, 'orig', error)}.") from error
