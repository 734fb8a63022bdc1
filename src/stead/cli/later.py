"""What `stead schedules` and `stead watches` share."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.options import open_home
from stead.cli.output import note

if TYPE_CHECKING:
    from stead.agent.errands import Errand
    from stead.runtime.desk import Desk

InstructionArgument = Annotated[str, typer.Argument(help="What to do then, as you would say it to `stead do`.")]


def open_desk(sandbox: str | None) -> "Desk":
    """For work that starts no connector, and so has none to close."""
    from stead.runtime.service import Service

    desk = Service(open_home(), note).desk(sandbox=sandbox)
    desk.now()  # A sandbox is built on first use, which must not hold the database up.
    return desk


def carry(begin: Callable[["Desk"], "Errand"], sandbox: str | None, as_json: bool) -> None:
    """See an errand through, and end as `stead do` does."""
    from stead.cli.dialogue import converse
    from stead.cli.local import LocalClerk

    with LocalClerk() as clerk:
        converse(clerk, clerk.carry(sandbox, begin), as_json)


def local_time(moment: datetime | None, desk: "Desk") -> str:
    from stead.runtime.schedules.orders import shown_time

    return shown_time(moment.astimezone(desk.around.zone), "en") if moment else ""


def warn_of_no_service(desk: "Desk") -> None:
    from stead.runtime.schedules.orders import service_warning

    if warning := service_warning(desk, "en"):
        note(warning)
