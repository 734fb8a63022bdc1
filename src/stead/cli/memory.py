"""`stead memory`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from stead.cli import FAILED
from stead.cli.options import SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table

if TYPE_CHECKING:
    from stead.memory.items import Item
    from stead.memory.memory import Memory

app = typer.Typer(help="What Stead remembers: add to it, search it, and have it forgotten.", no_args_is_help=True)

SHOWN_BYTES = 300
MarkOption = Annotated[
    Literal["free", "masked", "local"],
    typer.Option(help="Whether a hosted model may see it: freely, masked, or never."),
]
LimitOption = Annotated[int, typer.Option(min=1, max=1_000, help="At most so many.")]


@app.command()
def add(
    text: Annotated[str, typer.Argument(help="A fact about you or someone you know.")],
    replaces: Annotated[str | None, typer.Option(metavar="ID", help="An older fact that no longer holds.")] = None,
    mark: MarkOption = "free",
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Remember a fact."""
    added = _open(sandbox).add(text, mark=mark, replaces=replaces)
    if as_json:
        show_json(_record(added.item) | {"replaced": [old.id for old in added.replaced]})
    else:
        show("\n".join([f"Remembered as {added.item.id}.", *(f"It replaces: {old.text}" for old in added.replaced)]))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="JSON Lines of {id, text, time?, speaker?, thread?}.")],
    mark: MarkOption = "free",
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Read items from a file. One with an id that memory has takes its place."""
    changes = _open(sandbox).import_file(file, mark)
    counts = {"added": changes["added"], "changed": changes["changed"], "unchanged": changes["same"]}
    show_json(counts) if as_json else show(", ".join(f"{count:,} {what}" for what, count in counts.items()) + ".")


@app.command()
def search(
    text: Annotated[
        str, typer.Argument(help="What to look for; `-` reads one query from each line of standard input.")
    ],
    limit: LimitOption = 10,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Recall items, the best first."""
    memory = _open(sandbox)
    for query in (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer) if text == "-" else [text]:
        _show(memory, [hit.item for hit in memory.search(query, limit)], as_json, query)


@app.command("list")
def list_(
    kind: Annotated[
        Literal["fact", "errand", "conversation", "synced"] | None, typer.Option(help="Only these.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="With the facts that newer ones replaced.")] = False,
    limit: LimitOption = 50,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """List items, the latest first."""
    memory = _open(sandbox)
    only: dict[str, Any] = ({"kind": kind} if kind else {}) | ({} if history else {"replaced_by": None})
    _show(memory, memory.shelf.where(limit=limit, **only), as_json)


@app.command()
def forget(
    ids: Annotated[list[str] | None, typer.Argument(help="The items' ids.")] = None,
    source: Annotated[
        str | None, typer.Option(help="All from `file:NAME`, `app:CONNECTOR`, `errand` or `user`.")
    ] = None,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Erase items for good, with their history and what was derived from them."""
    if bool(ids) == bool(source):
        raise typer.BadParameter("Give either ids or --source.")
    memory = _open(sandbox)
    gone = memory.forget(ids) if ids else memory.forget_source(source or "")
    show_json({"forgotten": [item.id for item in gone]}) if as_json else show(f"Items forgotten: {len(gone):,}.")


@app.command()
def export(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Print everything as JSON Lines, which `import` reads back."""
    from stead.memory.jsonl import as_record

    for item in _open(sandbox).everything():
        show_json(as_record(item))


@app.command()
def sync(
    quick: Annotated[bool, typer.Option("--quick", help="Go by the apps' listings alone.")] = False,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Read saved posts, mail, notes and events from the granted apps, and drop what they no longer have or grant."""
    import asyncio

    from stead.runtime.memory_sync import sync_memory

    reports = asyncio.run(sync_memory(open_home(), sandbox, note, quick=quick))
    if as_json:
        show_json([asdict(report) for report in reports])
    elif rows := [(r.connector, r.added, r.changed, r.removed) for r in reports]:
        show_table(("Connector", "Added", "Changed", "Removed"), rows)
    else:
        show("No connector has anything to sync. `stead connect add` adds one.")
    for trouble in (troubles := [f"{r.connector}: {trouble}" for r in reports for trouble in r.troubles]):
        note(trouble)
    raise typer.Exit(FAILED if troubles else 0)


def _open(sandbox: str | None) -> "Memory":
    from stead.runtime.memories import open_memory

    return open_memory(open_home(), sandbox, note)


def _record(item: "Item") -> dict[str, Any]:
    from stead.memory.jsonl import as_record

    record = as_record(item)
    rest = record.pop("stead")
    return record | {name: rest[name] for name in ("kind", "author", "source", "mark", "replaced_by")}


def _show(memory: "Memory", items: list["Item"], as_json: bool, query: str = "") -> None:
    from stead.memory.citing import excerpted, source_of

    if as_json:
        return show_json([_record(item) for item in items])
    for item in (excerpted(item, query, SHOWN_BYTES, memory.now().tzinfo) for item in items):
        remarks = [item.mark] * (item.mark != "free") + [f"replaced by {item.replaced_by}"] * bool(item.replaced_by)
        text = " ".join(f"{item.text} {item.url}".split())
        show(f"{item.id}  {', '.join([source_of(item), *remarks])}\n    {text}")
    return None if items else show("Nothing found.")
