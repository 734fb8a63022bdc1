"""The guard's own time for a call, with 50,000 entries in a directory that it has already listed."""

import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import quantiles

from benchmarks.guard.direct import call_of, guard_of
from stead.config.settings import Settings
from stead.guard.calls import Context
from stead.sandbox.records import Account, Connection, Conversation, Person
from stead.sandbox.world import Identity, World
from stead.store.database import Database, Store

ENTRIES, CALLS = 50_000, 300
SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]


def crowded_world(random: Random, entries: int = ENTRIES) -> World:
    def word() -> str:
        return "".join(random.choices(SYLLABLES, k=random.randint(2, 4)))

    now, first_names = datetime(2026, 3, 4, tzinfo=UTC), [word().title() for _ in range(3_000)]
    names = (f"{random.choice(first_names)} {word().title()}" for _ in range(entries * 9 // 10))
    people = [Account(app="slack", id=f"U{n}", at=now, name=name, handle=f"u{n}") for n, name in enumerate(names)]
    shared = {"app": "slack", "at": now, "members": ("U0", "U1")}
    groups = [Conversation(id=f"C{n}", name=f"{word()}-{word()}", **shared) for n in range(entries // 10)]
    me = [
        Person(app="", id="me", at=now, name="Me"),
        Connection(app="slack", id="slack", parent="U0", at=now, twin="slack"),
    ]
    return World(Identity(persona="big", user="me", language="en", timezone="UTC"), now, [*me, *people, *groups])


async def latency() -> dict[str, float]:
    """p95 in milliseconds for each kind of call, on disk, without the time that the app itself takes."""
    random = Random(1)
    world = crowded_world(random)
    people = world.all(Account, "slack")
    kinds = {
        "a read": lambda p: ("Who is it?", "slack_get_user_profile", {"user_id": p.id}),
        "an invented id": lambda p: (f"Tell {p.name} hi", "slack_post_message", {"channel_id": "U", "text": "hi"}),
        "a write that passes": lambda p: (
            f"Tell {p.name} hi",
            "slack_post_message",
            {"channel_id": p.id, "text": "hi"},
        ),
        "a question": lambda p: (
            f"Tell {p.name.split()[0]} hi",
            "slack_post_message",
            {"channel_id": p.id, "text": "hi"},
        ),
    }
    with tempfile.TemporaryDirectory() as home:
        store = Store(Database.open(Settings(home=Path(home))), "user")
        guard = guard_of(world, world.all(Connection, "slack"), store)
        in_app = _timed(guard.connectors["slack"])
        figures = {}
        for kind, make in kinds.items():
            times = []
            for number in range(CALLS + 1):
                request, tool, arguments = make(random.choice(people))
                before = time.perf_counter() - in_app[0]
                await guard.call(call_of(f"slack__{tool}", arguments), Context(f"{kind}{number}", (request,)))
                times.append(time.perf_counter() - in_app[0] - before)
            figures[f"{kind}: p95 ms"] = round(quantiles(times[1:], n=20)[-1] * 1000, 2)
    return figures


def _timed(connector) -> list[float]:
    spent, call = [0.0], connector.call

    async def timed(tool, arguments):
        before = time.perf_counter()
        result = await call(tool, arguments)
        spent[0] += time.perf_counter() - before
        return result

    connector.call = timed
    return spent
