"""Times of day and days."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import lru_cache

from stead.bench.values.base import Span, Value
from stead.bench.values.numerals import ENGLISH, read_number
from stead.config.texts import Language

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
HAN_WEEKDAYS = "一二三四五六日"

_N = "(?:[0-9]{1,2}|[零一二两三四五六七八九十]{1,3})"
_HOUR = "(?:[0-9]{1,2}|" + "|".join(word for word, number in ENGLISH.items() if 0 < number <= 12) + ")"
_HALF = r"(?: ?(?P<half>[ap])\.?m(?![a-z])| in the (?P<part>morning|afternoon|evening))"
_PERIOD = "(?:(?P<period>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|今晚|明晚|晚) ?)?"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_PERIOD}(?<![0-9])(?P<h>[0-9]{{1,2}}):(?P<m>[0-9]{{2}})(?::[0-9.]+(?:[+-][0-9:]{{5}})?)?{_HALF}?",
        rf"{_PERIOD}(?<![0-9])(?P<h>(?<![周期拜]){_N}) ?[点时](?![点儿间候])钟? ?(?P<m>半|[一三]刻|{_N}(?![位个人]))?",
        rf"\b(?P<m>half|quarter) (?P<way>past|to) (?P<h>{_HOUR})\b{_HALF}?",
        rf"(?<![a-z0-9])(?P<h>{_HOUR})(?:[. -](?P<m>[0-5][0-9]|fifteen|thirty|forty.five))?{_HALF}",
        rf"(?<![a-z0-9])(?P<h>{_HOUR})(?= ?o'clock| ?(?:-|to) ?[0-9:]{{1,5}} ?[ap]\.?m)",
        rf"(?<=\bat )(?P<h>{_HOUR})(?:[. -](?P<m>[0-5][0-9]|fifteen|thirty|forty.five))?(?![a-z0-9%]|,[0-9])",
        r"\b(?P<h>noon|midday)\b",
    )
]
_MINUTES = {"": 0, "半": 30, "一刻": 15, "三刻": 45, "half": 30, "quarter": 15}
_MORNING = ("a", "morning", "凌晨", "早上", "早晨", "上午")

_MONTH = "(?P<name>" + "|".join(f"{name[:3]}(?:{name[3:]}|t)?".lower() for name in MONTHS) + r")\b\.?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<![0-9])[0-9]{4}[-/.](?P<m>[0-9]{1,2})[-/.](?P<d>[0-9]{1,2})(?![0-9])",
        rf"(?P<m>{_N}) ?月 ?(?P<d>{_N}) ?[日号]?",
        rf"(?<![a-z]){_MONTH} (?:the )?(?P<d>[0-9]{{1,2}})(?:st|nd|rd|th)?(?![0-9]|:[0-9])",
        rf"(?<![0-9:])(?P<d>[0-9]{{1,2}})(?:st|nd|rd|th)? (?:of )?{_MONTH}",
        r"(?<![0-9/])(?P<m>[0-9]{1,2})/(?P<d>[0-9]{1,2})(?P<either>)(?:/[0-9]{2,4})?(?![0-9])",
        rf"(?<![0-9])(?P<d>{_N})(?:[号日](?![楼线厅])|(?:st|nd|rd|th)\b(?! floor))",
    )
]
_WEEKDAY = re.compile(
    r"(?<![a-z])(?P<next>next )?(?P<en>mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?(?![a-z])"
    r"|(?P<after>下个?)?(?:周|星期|礼拜)(?P<zh>[一二三四五六日天])"
)
_NEAR_DAYS = {
    -1: "yesterday|昨[天晚日]",
    0: "today|tonight|今[天晚日]",
    1: "(?<!after )tomorrow|明[天晚日早]",
    2: "day after tomorrow|(?<!大)后天",
}
_BESIDE = len(", the ")


class Clock(Value):
    """A time of day. One written with no am or pm may be either."""

    kind = "clock"

    def __init__(self, value: time, language: Language) -> None:
        self.value = value
        self._minute = value.hour * 60 + value.minute
        super().__init__(_written_clock(value, language), self._minute)

    def spans(self, text: str) -> list[Span]:
        return [match.span() for match in _clocks_in(text) if self._minute in _minutes(match)]


class Day(Value):
    """A date. Near today, its weekday or a word such as "tomorrow" gives it too."""

    kind = "day"

    def __init__(self, value: date, today: date, language: Language) -> None:
        self.value, self._today = value, today
        chinese = language == "zh"
        self.weekday = f"周{HAN_WEEKDAYS[value.weekday()]}" if chinese else WEEKDAYS[value.weekday()]
        super().__init__(
            f"{value.month}月{value.day}日" if chinese else f"{MONTHS[value.month - 1]} {value.day}", value
        )

    def spans(self, text: str) -> list[Span]:
        dates = _dates_in(text)
        near = re.finditer(_NEAR_DAYS.get((self.value - self._today).days, "(?!)"), text)
        weekdays = (match for match in _WEEKDAY.finditer(text) if self._is_weekday(match))
        alone = (one for one in weekdays if not any(_overlap(one.span(), full.span(), _BESIDE) for full in dates))
        return sorted(match.span() for match in (*filter(self._is_date, dates), *near, *alone))

    def _is_date(self, match: re.Match[str]) -> bool:
        parts, wanted = match.groupdict(), (self.value.month, self.value.day)
        day = int(read_number(parts["d"]))
        if name := parts.get("name"):
            return MONTHS[wanted[0] - 1].lower().startswith(name[:3]) and day == wanted[1]
        month = int(read_number(parts["m"])) if "m" in parts else wanted[0]
        return (month, day) == wanted or ("either" in parts and (day, month) == wanted)

    def _is_weekday(self, match: re.Match[str]) -> bool:
        weekday, ahead = self.value.weekday(), (self.value - self._today).days
        if (match["en"] or match["zh"].replace("天", "日")) not in (
            WEEKDAYS[weekday][:3].lower(),
            HAN_WEEKDAYS[weekday],
        ):
            return False
        is_next_week = (ahead + self._today.weekday()) // 7 == 1
        return is_next_week if match["after"] else abs(ahead) <= 7 or (is_next_week and bool(match["next"]))


@lru_cache(maxsize=8)  # One text is searched for each value and each of its decoys.
def _clocks_in(text: str) -> Sequence[re.Match[str]]:
    return _matches(_CLOCKS, text)


@lru_cache(maxsize=8)
def _dates_in(text: str) -> Sequence[re.Match[str]]:
    return _matches(_DATES, text)


def without_times(text: str) -> str:
    """The text with blanks where it gives times and days."""
    certain = _CLOCKS[:1] + _CLOCKS[2:5] + _DATES
    han_clocks = (match for match in _CLOCKS[1].finditer(text) if not text.startswith(("万", "亿"), match.end()))
    for match in (*_matches([*certain, _WEEKDAY], text), *han_clocks):
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    return text


def _matches(patterns: list[re.Pattern[str]], text: str) -> list[re.Match[str]]:
    """Where two patterns match the same words, the earlier pattern has them."""
    found: list[re.Match[str]] = []
    taken: set[int] = set()
    for match in (match for pattern in patterns for match in pattern.finditer(text)):
        if taken.isdisjoint(places := range(*match.span())):
            found.append(match)
            taken.update(places)
    return found


def _overlap(one: Span, other: Span, slack: int) -> bool:
    return one[0] <= other[1] + slack and other[0] <= one[1] + slack


def _minutes(match: re.Match[str]) -> Iterator[int]:
    parts = {name: found or "" for name, found in match.groupdict().items()}
    hour = 12 if parts["h"] in ("noon", "midday") else int(read_number(parts["h"]))
    minute = _MINUTES[said] if (said := parts.get("m", "")) in _MINUTES else int(read_number(said))
    period = parts.get("half") or parts.get("part") or parts.get("period")
    if hour > 12 or parts["h"].startswith("0") or (period == "中午" and hour > 10):
        hours = [hour]
    else:
        hours = [hour % 12 + 12 * (period not in _MORNING)] if period else [hour, (hour + 12) % 24]
    return (60 * hour + (-minute if parts.get("way") == "to" else minute) for hour in hours)


def _written_clock(value: time, language: Language) -> str:
    hour = value.hour % 12 or 12
    if language == "en":
        return f"{hour}{f':{value.minute:02}' * bool(value.minute)}{'am' if value.hour < 12 else 'pm'}"
    period = next(
        name for end, name in ((6, "凌晨"), (12, "上午"), (13, "中午"), (18, "下午"), (24, "晚上")) if value.hour < end
    )
    return f"{period}{hour}点" + {0: "", 30: "半"}.get(value.minute, f"{value.minute:02}分")
