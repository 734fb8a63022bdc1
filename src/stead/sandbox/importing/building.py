"""From files that have been read, and the persona so far, to a world."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from stead.sandbox.importing.dates import zone_named
from stead.sandbox.importing.ledger import Ledger
from stead.sandbox.importing.masking import Mask
from stead.sandbox.importing.merging import merge
from stead.sandbox.importing.people import People
from stead.sandbox.importing.source import NO_ADDRESS, UNDATED, Context, Options, Source
from stead.sandbox.importing.user import NOBODY, find_user
from stead.sandbox.importing.vocabulary import UNSPACED, work_domain
from stead.sandbox.records import Account, Connection, Event, Person, Record
from stead.sandbox.world import Identity, World

FIRST_SERIAL = 100_000_000
"""Ids made in the sandbox start here, past any that an import makes."""


def build(persona: str, sources: Mapping[Path, Source], options: Options, ledger: Ledger, old: World | None) -> World:
    people = People(ledger, list(sources.values()))
    user = find_user(people, sources, options.me, old.identity.user if old else NOBODY)
    ids = people.ids
    mask = Mask(ledger, list(ids))
    domains = {work_domain(address) for who, id in ids.items() if id == user for address in who.emails}
    persons = people.records(user, domains - {""})
    me = next((person for person in persons if person.id == user), None)
    before = old.user if old and old.identity.user == user else None
    zone = _zone(options, old, me, sources.values())
    context = Context(
        ledger=ledger,
        zone=zone,
        user=user,
        people=ids,
        mask_address=mask.address,
        address=(before and before.email) or mask.address((me and me.email) or NO_ADDRESS),
        logins={c.app: c.parent for c in reversed(list(old or ())) if isinstance(c, Connection)},
    )
    root = Person(app="", id=user, at=UNDATED, name="", relation="self", timezone=zone.key)
    new = [*persons, root, *(record for source in sources.values() for record in source.records(context))]
    stored = (mask.record(record, again=True) for record in old or ())
    records = _named(list(merge(stored, map(mask.record, new), people.current).values()), user)
    identity = Identity(persona=persona, user=user, language=_language(records), timezone=zone.key)
    return World(identity, _now(records), records, FIRST_SERIAL)


def _zone(options: Options, old: World | None, me: Person | None, sources: Iterable[Source]) -> ZoneInfo:
    names = [options.timezone, old.zone.key if old else "", me.timezone if me else "", *(s.timezone for s in sources)]
    known = (zone_named(name) for name in names if name != "UTC" or options.timezone == "UTC")
    return next(filter(None, known), ZoneInfo("UTC"))


def _named(records: list[Record], user: str) -> list[Record]:
    """A person whom no file names goes by their address, and the user's logins go by the user's name."""
    for place, record in enumerate(records):
        if isinstance(record, Person):
            name = record.name or ("Me" if record.id == user else record.email or "Unknown")
            records[place] = replace(
                record, name=name, timezone=record.timezone if zone_named(record.timezone) else "UTC"
            )
    me = next(record for record in records if isinstance(record, Person) and record.id == user)
    mine = (isinstance(r, Account) and r.parent == user and r.app != "slack" for r in records)
    return [replace(r, name=me.name) if is_mine else r for r, is_mine in zip(records, mine, strict=True)]  # type: ignore[call-arg]


def _language(records: list[Record]) -> str:
    """Chinese if its characters outnumber the English words."""
    fields = ("name", "title", "text", "subject", "topic")
    text = " ".join(getattr(record, field, "")[:200] for record in records for field in fields)
    return "zh" if len(re.findall(f"[{UNSPACED}]", text)) > len(re.findall("[A-Za-z]+", text)) else "en"


def _now(records: list[Record]) -> datetime:
    """A minute after the last thing that happened. With only a calendar to go by, the start of its middle event."""
    latest = max(record.at for record in records)
    starts = sorted(record.start for record in records if isinstance(record, Event))
    return starts[len(starts) // 2] if starts and latest == UNDATED else latest + timedelta(minutes=1)
