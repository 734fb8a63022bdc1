"""Taking back an errand's writes, the last one first."""

from dataclasses import dataclass
from typing import Literal

from stead.agent.accounts import line_of
from stead.agent.errands import Errand
from stead.config.texts import Texts
from stead.guard.calls import Context
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.guard.labels import one_line

Ending = Literal["undone_write", "undone_before", "no_way_back", "undo_failed"]


@dataclass(frozen=True)
class Undone:
    write: str
    undone: bool
    text: str


async def undo(errand: Errand, guard: Guard) -> list[Undone]:
    context, entries = Context(errand.id, (errand.request,)), guard.journal.of(errand.id)
    texts = Texts(__file__, context.language)

    async def take_back(entry: Entry) -> tuple[Ending, str]:
        if guard.is_undone(entry):
            return "undone_before", ""
        outcome = await guard.undo(entry, context)
        if outcome is None:
            return "no_way_back", ""
        return "undone_write" if outcome.status == "done" else "undo_failed", one_line(outcome.text, 300)

    report = []
    for entry in reversed(entries):
        if entry.status in ("done", "unknown") and entry.write.undoes is None:
            ending, why = await take_back(entry)
            report.append(Undone(line_of(entry, texts), ending.startswith("undone"), texts(ending, why=why)))
    return report
