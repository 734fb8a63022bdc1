"""Dates and times in the spellings that people and spreadsheets use. Nothing ambiguous is guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from unicodedata import normalize
from zoneinfo import ZoneInfo

from dateutil import parser

from stead.sandbox.importing.source import DateOrder

NO_YEAR = 1604
"""The year of a birthday that has none, as Apple's Contacts writes it."""
SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")

_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-]) ?(\d\d?)(?:\2 ?(?:\d{4}|\d\d))?(?![\d:/.-])")
_CHINESE_DATE = re.compile(r"(?:(\d{4})\s*年)?\s*(\d\d?)\s*月\s*(\d\d?)\s*[日号]?")
# Parsing against two unlike defaults shows which parts a text leaves out.
_DEFAULTS = datetime.fromisoformat(f"{NO_YEAR}-01-01"), datetime.fromisoformat("1608-03-03")


class Dates:
    """Reads one column. A value such as 25/12/2024 settles the order of day and month for the rest."""

    def __init__(self, column: Iterable[str], order: DateOrder | None) -> None:
        pairs = [pair for text in column if (pair := _day_and_month(normalize("NFKC", text)))]
        day_first, month_first = any(a > 12 for a, _ in pairs), any(b > 12 for _, b in pairs)
        self._order = order or (None if day_first == month_first else "dmy" if day_first else "mdy")

    def time(self, text: str) -> datetime:
        """The time, with a zone only if the text has one."""
        time = self._read(text)
        if not 1970 <= time.year < 2200:
            raise ValueError(f"{text!r} has no year from 1970 to 2199")
        return time

    def birthday(self, text: str) -> date | None:
        if not text.strip("0/-. "):  # Outlook writes 0/0/00 for none
            return None
        return self._read(re.sub(r"^(?:--|0000-)(\d\d)-?(\d\d)$", rf"{NO_YEAR}-\1-\2", text)).date()

    def _read(self, text: str) -> datetime:
        plain = _CHINESE_DATE.sub(lambda m: f"{m[1] or NO_YEAR}-{m[2]}-{m[3]} ", normalize("NFKC", text)).strip()
        plain = re.sub(r"([上下])午\s*([\d:]+)", lambda m: f"{m[2]} {'AM' if m[1] == '上' else 'PM'}", plain)
        plain = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", plain)  # dateutil would reverse the sign, as POSIX does
        if counted := _from_count(plain):
            return counted
        day_first = self._day_first(plain)
        try:
            first, second = (parser.parse(plain, default=d, dayfirst=day_first, tzinfos=_offset) for d in _DEFAULTS)
        except (parser.ParserError, ArithmeticError) as error:
            raise ValueError(f"{text!r} is not a date. Write it like 2024-12-25 or 2024-12-25 14:30") from error
        if (first.month, first.day) != (second.month, second.day):
            raise ValueError(f"{text!r} is not a whole date. Write it like 2024-12-25")
        return first

    def _day_first(self, text: str) -> bool:
        pair = _day_and_month(text)
        if pair is None or pair[0] == pair[1]:
            return False
        if self._order is None and max(pair) <= 12:
            raise ValueError(f"{text!r} could have the day or the month first. Pass --date-order dmy or mdy")
        if self._order and min(pair) <= 12 < pair[self._order == "dmy"]:
            raise ValueError(f"{text!r} is not a date in the order {self._order}. Check it, and --date-order")
        return self._order == "dmy"


def zone_named(name: str) -> ZoneInfo | None:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name)
    return None


def _day_and_month(text: str) -> tuple[int, int] | None:
    found = _YEAR_LAST.search(text)
    return (int(found[1]), int(found[3])) if found else None


def _from_count(text: str) -> datetime | None:
    """A spreadsheet's count of days, or Unix time in seconds or milliseconds."""
    count = re.fullmatch(r"(\d{5}|\d{9,10}|\d{13})(?:[.,](\d+))?", text)
    if count is None:
        return None
    value = float(f"{count[1]}.{count[2] or 0}")
    if len(count[1]) == 5:
        return SPREADSHEET_EPOCH + timedelta(seconds=round(value * 86_400))
    return datetime.fromtimestamp(value / 1000 if len(count[1]) == 13 else value, UTC)


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds))
    if name:
        raise ValueError(f"the zone {name!r} is ambiguous. Write an offset such as +08:00, or none and pass --timezone")
    return None
