"""Building or refreshing a stored persona. Nothing is written until every file has been read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock

from stead.config.errors import BadInputError
from stead.sandbox.importing.building import build
from stead.sandbox.importing.dates import zone_named
from stead.sandbox.importing.ledger import Ledger, ledger_path
from stead.sandbox.importing.masking import UNCAUGHT
from stead.sandbox.importing.merging import key_of
from stead.sandbox.importing.readers import READERS, recognise
from stead.sandbox.importing.source import Options
from stead.sandbox.library import imported_path, persona_names
from stead.sandbox.records import Connection
from stead.sandbox.state import Sandbox, sandbox_names
from stead.sandbox.storage import load_world, save_world

SandboxState = Literal["unopened", "current", "needs_reset"]


@dataclass(frozen=True, kw_only=True)
class Report:
    persona: str
    user: str
    timezone: str
    sources: dict[str, str]
    """Each path's kind."""
    connectors: list[str]
    records: dict[str, int]
    """How many the persona now has, by type."""
    added: int
    updated: int
    removed: int
    names_replaced: bool
    not_caught: list[str]
    notes: list[str]
    sandbox: SandboxState


def import_persona(home: Path, persona: str, paths: Sequence[Path], options: Options) -> Report:
    _check_name(home, persona)
    if options.timezone and not zone_named(options.timezone):
        raise BadInputError(f"--timezone {options.timezone!r} is not a zone's name, such as Asia/Shanghai.")
    kinds = {path: recognise(path, options) for path in paths}
    sources = {path: READERS[kind](path, options) for path, kind in kinds.items()}
    stored = imported_path(home, persona)
    stored.parent.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(stored.parent.parent / ".import.lock"):
        old = load_world(stored) if stored.exists() else None
        ledger = _ledger(home, persona, options) if old else Ledger(keep_names=options.keep_names)
        world = build(persona, sources, options, ledger, old)
        # The ledger goes first: one that is ahead of its world is harmless.
        ledger.save(ledger_path(home, persona))
        save_world(world, stored)
        world = load_world(stored)
    before, after = ({key_of(record): record for record in records} for records in (old or (), world))
    return Report(
        persona=persona,
        user=world.user.name,
        timezone=world.zone.key,
        sources={str(path): kind for path, kind in kinds.items()},
        connectors=[record.id for record in world if isinstance(record, Connection)],
        records=dict(Counter(type(record).__name__.lower() for record in world)),
        added=len(after.keys() - before.keys()),
        updated=sum(before.get(key, record) != record for key, record in after.items()),
        removed=len(before.keys() - after.keys()),
        names_replaced=not ledger.keep_names,
        not_caught=[] if ledger.keep_names else list(UNCAUGHT),
        notes=[note for source in sources.values() for note in source.notes],
        sandbox=_refresh_sandbox(home, persona),
    )


def _check_name(home: Path, persona: str) -> None:
    if not re.fullmatch(r"\w[\w-]{0,63}", persona):
        raise BadInputError(
            f"{persona!r} cannot name a persona. Give up to 64 letters, digits and hyphens, then the paths."
        )
    if not imported_path(home, persona).exists() and persona in persona_names(home):
        raise BadInputError(f"{persona} is a built-in persona. Choose another name.")


def _ledger(home: Path, persona: str, options: Options) -> Ledger:
    ledger = Ledger.load(ledger_path(home, persona))
    if ledger.keep_names != options.keep_names:
        how = "with" if ledger.keep_names else "without"
        raise BadInputError(f"{persona} was imported {how} --keep-names. Refresh it the same way, or use a new name.")
    return ledger


def _refresh_sandbox(home: Path, persona: str) -> SandboxState:
    """A sandbox in which nothing was done starts again from the new data. Work done in one is never thrown away."""
    if persona not in sandbox_names(home):
        return "unopened"
    sandbox = Sandbox(home, persona)
    with sandbox.transaction() as world:
        if world.changes or world.overreach:
            return "needs_reset"
        sandbox.reset()
    return "current"
