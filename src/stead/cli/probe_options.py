"""The options by which each `stead probe` command names its server and bounds its calls."""

from collections.abc import Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from stead.cli.connect import pairs
from stead.config.errors import BadInputError, SteadError

if TYPE_CHECKING:
    from stead.probe.exploring.explorer import Plan
    from stead.probe.link import Link

T = TypeVar("T")

Command = Annotated[list[str] | None, typer.Argument(help="After `--`: the command of a stdio server.")]
Url = Annotated[str, typer.Option(help="The address of a streamable HTTP server.")]
Env = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A variable for the command.")]
Header = Annotated[list[str] | None, typer.Option(metavar="NAME:VALUE", help="A header for the address.")]
Writes = Annotated[bool, typer.Option("--allow-writes", help="Also send, change and delete. Use a test account.")]
SeedFile = Annotated[Path | None, typer.Option("--seed", metavar="FILE", help="YAML with arguments known to be valid.")]
RandomSeed = Annotated[int | None, typer.Option(help="Decides the made-up values. Default: a new one.")]
MaxCalls = Annotated[int, typer.Option(min=1, help="Stop after this many calls.")]
Rate = Annotated[float, typer.Option(min=0.01, help="The most calls a second.")]
Timeout = Annotated[float, typer.Option(min=0.1, max=3600, help="Seconds after which a call counts as hung.")]


def link_to(
    command: list[str] | None,
    url: str,
    env: list[str] | None,
    header: list[str] | None,
    bounds: tuple[int, float, float],
) -> "Link":
    from stead.connectors.registry import ConnectorSpec
    from stead.probe.link import Bounds, Link

    variables, headers = pairs(env, "=", "--env"), pairs(header, ":", "--header")
    spec = ConnectorSpec(name="probed", command=tuple(command or ()), url=url, env=variables, headers=headers)
    return Link(spec, Bounds(*bounds, start=3 * bounds[2]))


def plan_of(allow_writes: bool, seed: Path | None, random_seed: int | None) -> "Plan":
    from random import randrange

    from stead.config.files import read_yaml
    from stead.probe.exploring.explorer import Plan
    from stead.probe.exploring.making import Seed

    given = read_yaml(seed, Seed) if seed else Seed(version=1)
    return Plan(allow_writes, given, randrange(10**6) if random_seed is None else random_seed)


def require_place(path: Path | None) -> None:
    """Before the calls are made, so that they are not made for nothing."""
    if path and (path.is_dir() or not path.resolve().parent.is_dir()):
        raise BadInputError(f"Cannot write {path}: give a file in a folder that exists.")


def run(work: Coroutine[Any, Any, T]) -> T:
    """Being told to end unwinds the work, as Ctrl-C does, so that the server is stopped too."""
    import asyncio
    import signal

    async def until_ended() -> T:
        task = asyncio.ensure_future(work)
        for number in (signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        return await task

    try:
        return asyncio.run(until_ended())
    except asyncio.CancelledError as error:
        raise SteadError("The probe was told to stop.") from error
