"""Options that several commands share."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from stead.runtime.desk import Desk
    from stead.runtime.home import Home

T = TypeVar("T")

SandboxOption = Annotated[
    str | None, typer.Option(metavar="PERSONA", help="Use a simulated person's apps, such as `demo`, and not yours.")
]
ModelOption = Annotated[str | None, typer.Option(help="provider:name, local or local:NAME. Default: STEAD_MODEL.")]


def open_home(model: str | None = None) -> "Home":
    from stead.config.settings import load_settings
    from stead.runtime.home import Home

    return Home.open(load_settings(model=model))


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    import asyncio  # At the top of a command's file, it would add a sixth to the time of `stead --help`.

    return asyncio.run(work)


def at_desk(work: Callable[["Desk"], Awaitable[T]], sandbox: str | None = None) -> T:
    """Do something that runs no errand here. Any connectors that it starts are closed after it."""
    from stead.cli.output import note
    from stead.runtime.service import Service

    async def run() -> T:
        async with Service(open_home(), note) as service:
            return await work(service.desk(sandbox=sandbox))

    return wait_for(run())
