"""The kinds of value in persona files, each with its check."""

import re
from datetime import UTC, datetime
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from pydantic import AfterValidator, BeforeValidator, Field, NaiveDatetime

from stead.sandbox.personas.grammar import parse, script

_RULE = re.compile(r"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(;(INTERVAL|COUNT|UNTIL|BYDAY|BYMONTHDAY)=[\w,+-]+)*")


def _minutes(value: object) -> int:
    """YAML reads an unquoted 17:30 as the number 1050, and 09:30 as text."""
    if isinstance(value, str) and (found := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", value)):
        return int(found[1]) * 60 + int(found[2])
    if isinstance(value, int) and 60 <= value < 24 * 60:
        return value
    raise ValueError("write a time of day as HH:MM")


def _text(text: str) -> str:
    parse(text)
    return text


def _talk(talk: str) -> str:
    for line in script(talk):
        parse(line.text)
    return talk


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, OSError) as error:
        raise ValueError(f"{name!r} is not a time zone, such as Europe/London") from error


def _modern(now: datetime) -> datetime:
    if not 2000 <= now.year <= 2100:
        raise ValueError("the year is from 2000 to 2100")
    return now


def _reserved(place: str) -> str:
    if not re.fullmatch(r"([\w.+-]+@)?([a-z0-9-]+\.)*(example|example\.(com|org|net))", place):
        raise ValueError(f"{place!r} is not in a reserved domain, such as acme.example")
    return place


def _rule(rule: str) -> str:
    if not _RULE.fullmatch(rule):
        raise ValueError("write a rule such as FREQ=WEEKLY;BYDAY=TU, daily at most")
    if re.search(r"INTERVAL=(0|\D)", rule):
        raise ValueError("an interval is 1 or more")
    rrulestr(rule, dtstart=datetime(2000, 1, 1, tzinfo=UTC))
    return rule


def _split(value: object) -> object:
    return [part.strip() for part in re.split(r"\s\|\s", str(value))] if isinstance(value, str | int) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


App = Literal[
    "slack", "lark", "xiaohongshu", "reddit", "instagram", "telegram", "discord", "wecom",
    "gmail", "email", "notion", "obsidian", "google-calendar", "contacts",
]  # fmt: skip
Relation = Literal["colleague", "client", "vendor", "family", "friend", "stranger"]
Hours = Literal["work", "free", "any"]
Kind = Literal["chat", "direct", "mail", "post", "event", "note", "todo"]
Time = Annotated[int, BeforeValidator(_minutes)]
Day = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=2000)]
Text = Annotated[str, AfterValidator(_text)]
Zone = Annotated[str, AfterValidator(_zone)]
Domain = Annotated[str, Field(pattern="^[^@]+$"), AfterValidator(_reserved)]
MailAddress = Annotated[str, Field(pattern="@"), AfterValidator(_reserved)]
Heading = Annotated[str, Field(pattern="^[^:]+(:(text|number|select|multi_select|date|checkbox|url))?$")]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Apps = Annotated[tuple[App, ...], BeforeValidator(_listed)]
Options = Annotated[tuple[Text, ...], BeforeValidator(_split), Field(min_length=1)]
Word = Annotated[tuple[Text | dict[str, Text], ...], BeforeValidator(_split), Field(min_length=1)]
Talk = Annotated[str, AfterValidator(_talk)]
Rule = Annotated[str, AfterValidator(_rule)]
Now = Annotated[NaiveDatetime, AfterValidator(_modern)]
