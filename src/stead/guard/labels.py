"""How targets and calls are shown to the user."""

import re
from collections.abc import Iterator
from datetime import datetime, tzinfo

from stead.config.texts import Texts
from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.guard.case import Case, Concern

MAX_LABEL_CHARS = 80
_TIME_FIELD = re.compile(r"(?:timestamp|time|_at|due|date)$")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?")


def one_line(text: str, most: int = MAX_LABEL_CHARS) -> str:
    """Names come from other people, so one must not be able to add lines to a question."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def name_of(entity: Entity) -> str:
    if entity.kind == "person" and entity.text and not entity.name:
        return f"{one_line(entity.id)} (“{one_line(entity.text, 50)}”)"  # The app tells only what they wrote.
    name = one_line(entity.name or entity.text)
    if entity.address and entity.address != name:
        return f"{name} <{entity.address}>" if name else entity.address
    return name or one_line(entity.id)


def app_of(connector: Connector) -> str:
    """The app, and the connector too where its name says something more."""
    title, called = connector.profile.title, {word.lower() for word in connector.profile.called}
    is_plain = connector.name.lower().replace("-", " ") in {title.lower(), *called}
    return title if is_plain else f"{title} ({connector.name})" if title else connector.name


def sender_of(case: Case) -> str:
    """The app, with the account that the call names or else the only one that the app says is the user's."""
    own = case.directory.own
    accounts = [aim.entity for aim in case.with_role("account")] or [entry for entry in own if entry.name]
    return " · ".join([app_of(case.connector), *(map(name_of, accounts) if len(accounts) == 1 else ())])


def facts_of(entity: Entity, app: str, texts: Texts, now: datetime) -> str:
    """A name, and what tells it from a look-alike."""
    facts = [name_of(entity), app, one_line(entity.about, 50)]
    if entity.readers is not None and entity.kind == "group":
        facts.append(texts("members", count=entity.readers))
    if entity.at:
        when = entity.at.astimezone(now.tzinfo)
        is_party = entity.kind in ("person", "group")
        facts.append(texts("last_active", when=f"{when:%Y-%m-%d}") if is_party else f"{when:%Y-%m-%d %H:%M}")
    return " · ".join(filter(None, facts))


def warning_of(concern: Concern, texts: Texts) -> str:
    name = name_of(concern.aim.entity) if concern.aim else texts("it")
    phrase = one_line(concern.addressee.phrase) if concern.addressee else ""
    return texts(concern.what, name=name, detail=one_line(concern.detail, 200), phrase=phrase)


def does(case: Case) -> str:
    """A profile words it in English only."""
    texts = case.texts
    return (
        case.tool.does if case.tool.does and texts.language == "en" else texts(f"do_{case.effect}", tool=case.call.tool)
    )


def lines_of(case: Case, *, without: object = None) -> Iterator[str]:
    """The call's exact content. Each line of a value is indented, so that none can pass for a line of the question."""
    shown = [
        (aim.place, _with_time(aim.entity, case.directories.zone))
        for aim in case.aims
        if aim is not without and aim.source != "absent" and not aim.target.pattern
    ]
    for place, value in (*shown, *case.content):
        field = ".".join(step for step in place if isinstance(step, str))
        yield f"  {one_line(field)}: " + "\n    ".join(_legible(field, str(value), case.directories.zone).splitlines())


def _with_time(entity: Entity, zone: tzinfo) -> str:
    """Many events have the same title."""
    when = f" · {entity.at.astimezone(zone):%Y-%m-%d %H:%M}" if entity.at and entity.kind == "event" else ""
    return name_of(entity) + when


def _legible(field: str, value: str, zone: tzinfo) -> str:
    """A time as the user's clock shows it, where the app takes a count of seconds."""
    if _TIME_FIELD.search(field) and (count := _UNIX_TIME.fullmatch(value)):
        return f"{datetime.fromtimestamp(int(count[1]), zone):%Y-%m-%d %H:%M %Z}"
    return value
