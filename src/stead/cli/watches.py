"""`stead watches`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stead.cli.later import InstructionArgument, carry, local_time, open_desk, warn_of_no_service
from stead.cli.options import SandboxOption, at_desk
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.runtime.watches.book import Watch, Watches
    from stead.runtime.watches.sources import Polled

app = typer.Typer(help="Errands that start on a change, a webhook or a missing answer.", no_args_is_help=True)

IdArgument = Annotated[str, typer.Argument(help="The watch's id.")]

_GOES_WITH = {"selector": "page", "pattern": "log", "args": "tool", "by": "follow-up", "who": "follow-up"}
_SOURCES = ("page", "feed", "log", "tool", "webhook", "follow-up")


@app.command()
def add(
    instruction: InstructionArgument,
    page: Annotated[str, typer.Option(metavar="URL", help="Watch a page's visible text.")] = "",
    selector: Annotated[str, typer.Option(metavar="CSS", help="Only this part of the page.")] = "",
    feed: Annotated[str, typer.Option(metavar="URL", help="Watch an RSS or Atom feed for new entries.")] = "",
    log: Annotated[str, typer.Option(metavar="FILE", help="Watch a log for new lines. For administrators.")] = "",
    pattern: Annotated[str, typer.Option(metavar="REGEX", help="Only the lines that match.")] = "",
    tool: Annotated[str, typer.Option(metavar="CONNECTOR__TOOL", help="Watch the result of a read.")] = "",
    args: Annotated[str, typer.Option(metavar="JSON", help="The tool's arguments.")] = "",
    minutes: Annotated[int | None, typer.Option(help="Between looks. Default: by the kind of source.")] = None,
    webhook: Annotated[bool, typer.Option("--webhook", help="Make a secret address that takes POSTs.")] = False,
    follow_up: Annotated[str, typer.Option(metavar="ERRAND", help="Wait for an answer to what it sent.")] = "",
    by: Annotated[str, typer.Option(metavar="WHEN", help='The deadline, such as "Friday".')] = "",
    who: Annotated[str, typer.Option(metavar="NAME", help="Only this recipient's answer.")] = "",
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a watch on one source. Its first look only takes a baseline."""
    given = {"page": page, "selector": selector, "feed": feed, "log": log, "pattern": pattern, "tool": tool}
    _check_options(given | {"args": args, "webhook": webhook, "follow-up": follow_up, "by": by, "who": who})
    watches = _open(sandbox)
    if webhook:
        _add_webhook(watches, instruction, as_json)
    elif follow_up:
        watch = watches.save(watches.draft_follow_up(follow_up, by, instruction, who))
        _report(watch, f"Waiting until {local_time(watch.next, watches.desk)} for {watch.source}", as_json)
    else:
        watch = watches.add(_source(args=args, **given), instruction, minutes)
        _report(_checked(watch.id, sandbox), "Saved", as_json)
    warn_of_no_service(watches.desk)


@app.command("list")
def list_watches(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """List the watches, webhooks and follow-ups."""
    watches = _open(sandbox)
    desk, found = watches.desk, watches.all()
    if as_json:
        show_json(list(map(_record, found)))
    elif found:
        rows = [
            (w.id, f"{w.state} {w.trouble}".strip(), w.source.kind, w.source, local_time(w.next, desk), w.instruction)
            for w in found
        ]
        show_table(("Id", "State", "Kind", "Source", "Next look", "Instruction"), rows)
        warn_of_no_service(desk)
    else:
        show("There are no watches. `stead watches add` adds one.")


@app.command()
def check(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Look now. If that starts an errand, it is run and shown as `stead do` would."""
    before = _open(sandbox).get(id)
    watch = _checked(id, sandbox)
    if (errand := watch.last) and errand != before.last:
        carry(lambda desk: desk.errand(errand), sandbox, as_json)
    _report(watch, "Nothing to do" if watch.state == "on" else watch.state.capitalize(), as_json)
    raise typer.Exit(1 if watch.trouble else 0)


@app.command()
def pause(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Stop looking until it is resumed."""
    _report(_open(sandbox).pause(id), "Paused", as_json)


@app.command()
def resume(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Look again, from a new baseline."""
    _report(_open(sandbox).resume(id), "Resumed", as_json)


@app.command()
def remove(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Remove a watch. An errand that it has started goes on."""
    _report(_open(sandbox).remove(id), "Removed", as_json)


def _check_options(given: dict[str, Any]) -> None:
    if sum(bool(given[name]) for name in _SOURCES) != 1:
        raise BadInputError(f"Give exactly one of --{', --'.join(_SOURCES)}.")
    for option, source in _GOES_WITH.items():
        if given[option] and not given[source]:
            raise BadInputError(f"--{option} goes with --{source}.")
    if given["follow-up"] and not given["by"]:
        raise BadInputError('--follow-up needs a deadline, such as --by "Friday".')


def _source(page: str, selector: str, feed: str, log: str, pattern: str, tool: str, args: str) -> "Polled":
    from pydantic import ValidationError

    from stead.config.json_text import parse_json
    from stead.runtime.watches.sources import App, Feed, Log, Page

    try:
        if tool:
            connector, _, name = tool.partition("__")
            if not name or not isinstance(arguments := parse_json(args or "{}"), dict):
                raise BadInputError("--tool takes CONNECTOR__TOOL, and --args a JSON object.")
            return App(connector=connector, tool=name, arguments=arguments)
        if log:
            return Log(path=str(Path(log).absolute()), pattern=pattern)
        return Page(url=page, selector=selector) if page else Feed(url=feed)
    except ValidationError as error:
        raise BadInputError(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.") from error


def _add_webhook(watches: "Watches", instruction: str, as_json: bool) -> None:
    from stead.runtime.watches.hooks import add_hook

    watch, address = add_hook(watches.desk, instruction)
    if as_json:
        show_json(_record(watch) | {"address": address})
    else:
        show(f"Saved: {watch.id}. Its address is secret, and is shown only now:\n{address}")


def _checked(id: str, sandbox: str | None) -> "Watch":
    from stead.runtime.watches import checking

    return at_desk(lambda desk: checking.check(desk, id), sandbox)


def _open(sandbox: str | None) -> "Watches":
    from stead.runtime.watches.book import Watches

    return Watches(open_desk(sandbox))


def _record(watch: "Watch") -> dict[str, Any]:
    from stead.runtime.watches.views import watch_view

    return watch_view(watch).model_dump(mode="json")


def _report(watch: "Watch", done: str, as_json: bool) -> None:
    if as_json:
        show_json(_record(watch))
    else:
        show(f"{done}: {watch.id}.")
    if watch.trouble:
        note(f"Its source cannot be read. {watch.trouble}")
