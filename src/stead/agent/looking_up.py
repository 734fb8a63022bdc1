"""The tool `look_up`: who has a name, in all the user's apps, and who only has one like it."""

import json

from stead.connectors.entities import Entity, with_facts
from stead.connectors.expressions import render
from stead.guard.calls import Call, Context
from stead.guard.case import texts_in
from stead.guard.guard import Guard
from stead.guard.labels import facts_of, one_line
from stead.guard.words.phrases import Addressee

MOST_LOOKED_UP = 10
MAX_NOTE_CHARS = 300


async def look_up(name: str, guard: Guard, context: Context) -> str:
    addressees = await guard.directories.named_by(name)
    lines = [line for addressee in addressees for line in await _lines_for(addressee, guard, context)]
    return "\n".join(lines) or "Nobody has a name like that."


async def _lines_for(addressee: Addressee, guard: Guard, context: Context) -> list[str]:
    bound = guard.bound(addressee)
    found = (await guard.directories.likeliest(addressee, guard.grants.shows, proposed=bound))[:MOST_LOOKED_UP]
    named = {(entry.connector, entry.id) for entry in (*addressee.fits, bound) if entry}
    lines = [_line(e, guard) + await _note(e, guard, context) for e in found if (e.connector, e.id) in named]
    lines += [f"The user has said that {addressee.phrase!r} always means {bound.id}."] if bound else []
    if alike := [_line(entry, guard) for entry in found if (entry.connector, entry.id) not in named]:
        nobody = "" if lines else f"Nobody is called {addressee.phrase!r}. "
        lines += [f"{nobody}These match only in part, and may be someone else:", *alike]
    return lines


def _line(entry: Entity, guard: Guard) -> str:
    flags = {"outside guest(s)": entry.guest, "never written to or saved": not entry.vouched, "gone": entry.gone}
    facts = facts_of(entry, f"via {entry.parent}" if entry.parent else "", texts_in("en"), guard.now())
    return " · ".join([f"{entry.connector} {entry.kind} id={entry.id}", facts, *filter(flags.get, flags)])


async def _note(entry: Entity, guard: Guard, context: Context) -> str:
    """It is read through the guard, so the policy holds, and an address in it counts as seen in a text."""
    read = next((each for each in guard.connectors[entry.connector].profile.notes if each.kind == entry.kind), None)
    if read is None:
        return ""
    call = Call(connector=entry.connector, tool=read.tool, arguments=render(read.args, {"it": entry.as_data()}))
    outcome = await guard.call(call, context)
    if outcome.status != "done" or outcome.handle is None:
        return ""
    scope = guard.evidence(context.errand).sightings[outcome.handle].result.scope
    note = with_facts(entry, read.facts, scope, guard.directories.zone).text
    return f" · notes: {json.dumps(one_line(note, MAX_NOTE_CHARS), ensure_ascii=False)}" if note else ""
