from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.config.when import duration, moment, period

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2026, 3, 11, 10, 0, tzinfo=ZONE)  # a Wednesday


def at(text: str) -> datetime:
    return datetime.fromisoformat(text if text[4] == "-" else f"2026-{text}").replace(tzinfo=ZONE)


@pytest.mark.parametrize(
    ("words", "past", "start", "end"),
    [
        ("yesterday", True, "03-10", "03-11"),
        ("Yesterday’s", True, "03-10", "03-11"),
        ("two days ago", True, "03-09", "03-10"),
        ("last night", True, "03-10 17:00", "03-11 06:00"),
        ("this week", False, "03-09", "03-16"),
        ("last week", True, "03-02", "03-09"),
        ("Friday", False, "03-13", "03-14"),
        ("on Friday", True, "03-06", "03-07"),
        ("last Wednesday", True, "03-04", "03-05"),
        ("last Monday", True, "03-09", "03-10"),
        ("next Friday", False, "03-20", "03-21"),
        ("Tuesday next week", False, "03-17", "03-18"),
        ("tomorrow afternoon", False, "03-12 12:00", "03-12 18:00"),
        ("the day after tomorrow", False, "03-13", "03-14"),
        ("this weekend", False, "03-14", "03-16"),
        ("the weekend", True, "03-07", "03-09"),
        ("last month", True, "02-01", "03-01"),
        ("in January", True, "01-01", "02-01"),
        ("3 March", True, "03-03", "03-04"),
        ("March 3rd", False, "2027-03-03", "2027-03-04"),
        ("Friday, March 20", False, "03-20", "03-21"),
        ("the 31st", True, "01-31", "02-01"),
        ("29 February", False, "2028-02-29", "2028-03-01"),
        ("2025-12-01", False, "2025-12-01", "2025-12-02"),
        ("the next 3 days", False, "03-11", "03-15"),
        ("上周三", True, "03-04", "03-05"),
        ("这周日", False, "03-15", "03-16"),
        ("下个星期", False, "03-16", "03-23"),
        ("下周末", False, "03-21", "03-23"),
        ("明天下午", False, "03-12 12:00", "03-12 18:00"),
        ("晚上", False, "03-11 17:00", "03-12"),
        ("三天前", True, "03-08", "03-09"),
        ("十二月二十五号", False, "12-25", "12-26"),
        ("下个月5号", False, "04-05", "04-06"),
    ],
)
def test_period(words, past, start, end):
    assert period(words, NOW, past=past) == (at(start), at(end))


def test_latest_is_all_of_the_past_and_none_of_the_future():
    start, end = period("most recent", NOW, past=True)
    assert (start.year, end) == (1970, NOW)
    assert period("latest", NOW, past=False) is None


@pytest.mark.parametrize(
    "words",
    [
        *("", "on", "soon", "3/4", "30 February", "13月1日", "2026-00-10", "tomorrow yesterday", "Monday 20 March"),
        *("before Friday", "the Friday after next", "Monday to Friday", "not today", "a few days ago", "周五之前"),
        "next week in the morning",
    ],
)
def test_a_period_that_is_not_understood_in_full_is_none(words):
    assert period(words, NOW, past=False) is None


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("tomorrow at 3pm", "03-12 15:00"),
        ("3 p.m. tomorrow", "03-12 15:00"),
        ("next Tuesday 10:30", "03-17 10:30"),
        ("Friday at 2", "03-13 14:00"),
        ("Friday at nine", "03-13 09:00"),
        ("Friday at 12 noon", "03-13 12:00"),
        ("Friday 06:30", "03-13 06:30"),
        ("Friday at 12am", "03-13 00:00"),
        ("tonight at 7", "03-11 19:00"),
        ("tomorrow at 7 in the morning", "03-12 07:00"),
        ("tomorrow at half past two", "03-12 14:30"),
        ("tomorrow at quarter to 4", "03-12 15:45"),
        ("Wednesday at 9", "03-18 09:00"),
        ("Wednesday at 11", "03-11 11:00"),
        ("April 2 at 9.15am", "04-02 09:15"),
        ("2026-04-02 14:00", "04-02 14:00"),
        ("周五下午三点半", "03-13 15:30"),
        ("周五十点", "03-13 10:00"),
        ("下周一九点一刻", "03-16 09:15"),
        ("明天中午12点", "03-12 12:00"),
        ("明晚八点二十分", "03-12 20:20"),
        ("3月20日 14：00", "03-20 14:00"),
    ],
)
def test_moment(words, expected):
    assert moment(words, NOW) == at(expected)


@pytest.mark.parametrize(
    "words",
    [
        *("tomorrow", "tomorrow afternoon", "at 3pm", "tomorrow at 7", "next week at 3pm", "tomorrow at 25:00"),
        *("tomorrow at 9:75", "tomorrow 3pm EST", "tomorrow 2-3pm", "every Monday at 9", "tomorrow morning at 3pm"),
        *("明天七点", "明天晚上十二点", "明天两点到三点"),
        *("29 March at 1:30am", "25 October at 1:30am"),  # the clocks change
    ],
)
def test_a_moment_that_is_incomplete_or_ambiguous_is_none(words):
    assert moment(words, NOW) is None


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        *[("45 min", 45), ("a 30-minute", 30), ("for an hour", 60), ("an hour and a half", 90), ("half an hour", 30)],
        *[("1.5 hours", 90), ("1h30", 90), ("2 hours and 15 minutes", 135), ("forty-five minutes", 45)],
        *[("半小时", 30), ("一个半小时", 90), ("两个小时", 120), ("四十五分钟", 45)],
    ],
)
def test_duration(words, minutes):
    assert duration(words) == timedelta(minutes=minutes)


@pytest.mark.parametrize("words", ["", "a while", "30", "0 minutes", "-5 min", "30 min or an hour", "10 min 20 min"])
def test_a_duration_that_is_not_understood_is_none(words):
    assert duration(words) is None


PIECES = (
    "next last Friday at 0 31 999 0000-01-01 9999-12-31 pm May days ago the 上 周 五 十 点 半 月 号 this week night"
)


@settings(deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=5), st.sampled_from(["", " "]), st.booleans())
def test_any_mix_of_time_words_gives_a_sound_value_or_none(pieces, gap, past):
    words = gap.join(pieces)
    found, instant = period(words, NOW, past=past), moment(words, NOW)
    assert found is None or found[0] < found[1]
    assert instant is None or (instant.tzinfo is ZONE and found is None)
