"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from stead.runtime.home import Home

SandboxOption = Annotated[
    str | None, typer.Option(metavar="PERSONA", help="Use a simulated person's apps, such as `demo`, and not yours.")
]
ModelOption = Annotated[str | None, typer.Option(help="provider:name, local or local:NAME. Default: STEAD_MODEL.")]


def open_home(model: str | None = None) -> "Home":
    from stead.config.settings import load_settings
    from stead.runtime.home import Home

    return Home.open(load_settings(model=model))
