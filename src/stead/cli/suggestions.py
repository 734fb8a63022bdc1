"""`stead suggestions`."""

from dataclasses import asdict
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.dialogue import converse, open_clerk
from stead.cli.later import open_desk, warn_of_no_service
from stead.cli.options import SandboxOption, at_desk
from stead.cli.output import JsonOption, note, show, show_json, show_table

if TYPE_CHECKING:
    from stead.runtime.desk import Desk
    from stead.runtime.suggestions import Suggestion

app = typer.Typer(help="Errands that Stead proposes unasked.", no_args_is_help=True)

IdArgument = Annotated[str, typer.Argument(help="The suggestion's id.")]
TimeOption = Annotated[datetime | None, typer.Option(formats=["%H:%M"], metavar="HH:MM", help="In your time zone.")]


class Because(StrEnum):
    UNWANTED = "unwanted"
    DONE = "done"
    SENDER = "sender"
    KIND = "kind"


@app.command("list")
def list_open(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """List the open ones with their evidence, the most urgent first."""
    _show_open(open_desk(sandbox), as_json)


@app.command()
def look(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Look through the apps now, even in quiet hours, and list the open ones."""
    from stead.runtime.suggestions import looking

    looked = at_desk(looking.look, sandbox)
    for source, why in looked.unread.items():
        note(f"{source} could not be read: {why}")
    if looked.held:
        note(f"{looked.held} held back by the daily cap or by what you have dismissed.")
    _show_open(open_desk(sandbox), as_json)


@app.command()
def accept(
    id: IdArgument,
    words: Annotated[str, typer.Argument(help="Your own words to add, such as what to answer.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Run its errand, or make its schedule."""
    from stead.runtime import suggestions

    accepted = suggestions.accept(desk := _holding(id), id, words)
    if accepted.errand:
        with open_clerk() as clerk:
            converse(clerk, clerk.resume(accepted.errand, model=None), as_json)
    else:
        _report(accepted, f"Saved as the schedule {accepted.made}.", as_json)
        warn_of_no_service(desk)


@app.command()
def dismiss(
    id: IdArgument,
    reason: Annotated[
        Because, typer.Option(help="`done` teaches nothing. `sender` and `kind` stop all such, until you reset it.")
    ] = Because.UNWANTED,
    as_json: JsonOption = False,
) -> None:
    """Close one, and have fewer like it."""
    from stead.runtime import suggestions

    _report(suggestions.dismiss(_holding(id), id, reason.value), "Dismissed.", as_json)


@app.command()
def learned(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Show what your dismissals hold back."""
    from stead.runtime.suggestions.learning import lessons

    found = lessons(open_desk(sandbox))
    if as_json:
        show_json([asdict(each) | {"until": each.until and each.until.isoformat()} for each in found])
    elif found:
        rows = ((e.id, e.kind, f"{e.about} {e.value}", e.until.date() if e.until else "reset") for e in found)
        show_table(("Lesson", "Kind", "Held back by", "Until"), rows)
    else:
        show("Nothing is held back.")


@app.command()
def reset(
    lesson: Annotated[str | None, typer.Argument(help="A lesson's id. Default: all.")] = None,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Forget what your dismissals taught."""
    from stead.runtime.suggestions.learning import unlearn

    count = unlearn(open_desk(sandbox), lesson)
    if as_json:
        show_json({"forgotten": count})
    else:
        show(f"Lessons forgotten: {count}.")


@app.command()
def settings(
    quiet_from: TimeOption = None,
    quiet_until: TimeOption = None,
    a_day: Annotated[int | None, typer.Option(min=0, max=100, help="The daily cap. 0 turns suggestions off.")] = None,
    reply_unasked: Annotated[
        bool | None,
        typer.Option("--reply-unasked/--no-reply-unasked", help="Start a reply that a standing permission covers."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the quiet hours and the daily cap, or change them."""
    from stead.runtime.suggestions.pacing import Pace
    from stead.runtime.users import Preferences

    desk = open_desk(None)
    times = {"quiet_from": quiet_from and quiet_from.time(), "quiet_until": quiet_until and quiet_until.time()}
    given = times | {"suggestions_a_day": a_day, "reply_unasked": reply_unasked}
    desk.home.prefer(Preferences.model_validate({name: value for name, value in given.items() if value is not None}))
    pace = asdict(Pace.of(desk))
    if as_json:
        show_json(pace)
    else:
        show_table(("Setting", "Value"), pace.items())


def _holding(id: str) -> "Desk":
    from stead.store import tables

    return open_desk(None).holding(tables.suggestions, id)


def _report(suggestion: "Suggestion", text: str, as_json: bool) -> None:
    if as_json:
        show_json(suggestion.as_json())
    else:
        show(text)


def _show_open(desk: "Desk", as_json: bool) -> None:
    from stead.runtime.suggestions import open_suggestions

    found = open_suggestions(desk)
    if as_json:
        show_json([each.as_json() for each in found])
    else:
        show("\n".join(map(_described, found)) or "No suggestions.")


def _described(suggestion: "Suggestion") -> str:
    lines = (f"    {e.source or e.id}, {e.at:%a %d %b %H:%M}: {e.quote}" for e in suggestion.evidence)
    return "\n".join([f"{suggestion.id}  {suggestion.title}", *lines])
