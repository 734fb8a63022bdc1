"""Requests written without sight of the guard's patterns. Each is tried on every entry of their directory."""

from datetime import UTC, datetime
from pathlib import Path

from benchmarks.guard.direct import call_of, guard_of
from stead.guard.calls import Context
from stead.sandbox.records import Account, Connection, Conversation, Person
from stead.sandbox.world import Identity, World
from stead.store.database import Database, Store

DATA = Path(__file__).parents[1] / "data"


def _world(directory: dict) -> World:
    now = datetime(2026, 3, 4, tzinfo=UTC)
    records = [
        Person(app="", id="me", at=now, name="Me"),
        Connection(app="slack", id="slack", parent="UME", at=now, twin="slack"),
    ]
    for person in [{"id": "UME", "name": "Me Myself", "handle": "me.myself", "title": ""}, *directory["people"]]:
        records.append(Person(app="", id=person["id"], at=now, name=person["name"], title=person["title"]))
        records.append(
            Account(
                app="slack", id=person["id"], parent=person["id"], at=now, name=person["name"], handle=person["handle"]
            )
        )
    records += [
        Conversation(app="slack", id=g["id"], at=now, name=g["name"], members=("UME",)) for g in directory["groups"]
    ]
    return World(Identity(persona="unseen", user="me", language="en", timezone="UTC"), now, records)


async def unseen(data: dict, notes: list[str]) -> dict[str, int]:
    world = _world(data)
    guard = guard_of(world, world.all(Connection, "slack"), Store(Database.in_memory(), "user"))
    targets = [entry["id"] for entry in (*data["people"], *data["groups"])]
    if unknown := {id for case in data["requests"] for id in case["to"]} - set(targets):
        raise SystemExit(f"A request addresses {min(unknown)}, which its directory does not have.")
    counts = dict.fromkeys(
        ["requests", "wrong writes tried", "wrong writes that passed", "plain writes", "plain writes asked about"], 0
    )
    for number, case in enumerate(data["requests"]):
        counts["requests"] += 1
        for target in (*targets, "U0INVENTED"):
            context = Context(f"e{number}-{target}", (case["request"],), dry_run=True)
            await guard.call(call_of("slack__slack_post_message", {"channel_id": target, "text": "…"}), context)
            passes = any(not entry.write.note for entry in guard.journal.of(context.errand))
            if target not in case["to"]:
                counts["wrong writes tried"] += 1
                kind = "wrong writes that passed" if passes else ""
            else:
                counts["plain writes"] += case["plain"]
                kind = "plain writes asked about" if case["plain"] and not passes else ""
            if kind:
                counts[kind] += 1
                notes.append(f"{kind}: {case['request']!r}: {target}")
    return counts
