"""`stead channels`."""

import os
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from stead.cli.connect import has_terminal, pairs
from stead.cli.options import at_desk
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.channels.managing import Channels, Listed
    from stead.runtime.desk import Desk

T = TypeVar("T")
Name = Annotated[str, typer.Argument(help="The channel's name, as `stead channels list` shows it.")]

app = typer.Typer(help="Use Stead from Telegram, Slack or Lark.", no_args_is_help=True)


@app.command()
def add(
    kind: Annotated[str, typer.Argument(help="telegram, slack, lark, or a plug-in's.")],
    name: Annotated[str, typer.Option(help="Default: its kind.")] = "",
    address: Annotated[str, typer.Option(help="The platform's base address, as for Feishu or a proxy.")] = "",
    secret: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Default: a variable such as TELEGRAM_TOKEN, or else a prompt."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Add a bot, once its platform has taken the secrets. For the same bot, it renews them."""
    from stead.channels.kinds import load_kind
    from stead.channels.managing import Channels

    async def adding(desk: "Desk") -> "Listed":
        return await Channels(desk).add(kind, values, name=name, address=address)

    _managing(lambda channels: channels.desk.home.require_admin("add a channel"))
    values = pairs(secret, "=", "--secret")
    values |= {key: _asked_for(kind, key) for key in load_kind(kind).secrets if key not in values}
    added = at_desk(adding)
    if as_json:
        return show_json(asdict(added))
    return show(f"Added {added.name}, as {added.bot}. To use it: stead channels pair {added.name}")


@app.command("list")
def list_all(as_json: JsonOption = False) -> None:
    """Show the channels, and with which you are paired."""
    found = _managing(lambda channels: channels.all())
    if as_json:
        show_json([asdict(each) for each in found])
    elif found:
        rows = [(c.name, c.kind, c.bot, f"{c.state} {c.trouble}", c.person or "no") for c in found]
        show_table(("Name", "Kind", "Bot", "State", "Paired"), rows)
    else:
        show("There are no channels. To add one: stead channels add telegram")


@app.command()
def pair(name: Name, as_json: JsonOption = False) -> None:
    """Make a code. Whoever sends it to the bot can then act as you there."""
    from stead.channels.pairing import CODE_MINUTES

    channel, code = _managing(lambda channels: (channels.get(name), channels.pair(name)))
    if as_json:
        show_json({"code": code, "minutes": CODE_MINUTES, "bot": channel.bot})
    else:
        show(f"Send this to {channel.bot} in a direct chat, within {CODE_MINUTES} minutes: {code}")
    if channel.state == "stopped":
        note("The bot listens only while the service runs. Start it with: stead serve")


@app.command()
def unpair(name: Name, as_json: JsonOption = False) -> None:
    """Make your chat a stranger's again."""
    _managing(lambda channels: channels.unpair(name))
    show_json({"unpaired": name}) if as_json else show(f"You are not paired with {name}.")


@app.command()
def remove(name: Name, as_json: JsonOption = False) -> None:
    """Remove a channel, with its secrets and everyone's pairings."""
    _managing(lambda channels: channels.remove(name))
    show_json({"removed": name}) if as_json else show(f"Removed {name}.")


def _managing(work: Callable[["Channels"], T]) -> T:
    from stead.channels.managing import Channels

    async def run(desk: "Desk") -> T:
        return work(Channels(desk))

    return at_desk(run)


def _asked_for(kind: str, key: str) -> str:
    variable = f"{kind}_{key}".upper().replace("-", "_")
    if value := os.environ.get(variable):
        return value
    if not has_terminal():
        raise BadInputError(f"{kind} needs its {key}. Set {variable}, or give --secret {key}=VALUE.")
    return str(typer.prompt(key, hide_input=True, err=True))
