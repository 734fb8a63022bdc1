from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.config.errors import BadInputError
from stead.runtime.schedules.reading import read_deadline, read_timing

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 1, 6, 14, 20, tzinfo=ZONE)  # a Wednesday

MEANINGS = {
    "01-07 08:30, 01-08 08:30, 01-11 08:30": [
        "every weekday at 8:30",
        "Weekdays 8.30am",
        "Mon-Fri at 08:30",
        "8:30 every working day",
        "30 8 * * 1-5",
        "every day except weekends at half past eight",
        "Monday to Friday, 8:30 a.m.",
        "周一到周五早上8点半",
        "每个工作日 ８：３０",
        "30 8 * * MON-FRI",
        "on weekdays @ 8:30",
        "every weekday morning at 8:30",
    ],
    "01-07 08:00, 01-08 08:00, 01-09 08:00": [
        "every morning at 8",
        "daily at 8am",
        "everyday 8 AM",
        "at 8 o'clock each day",
        "每天早上八点",
        "每天8点",
    ],
    "01-06 22:00, 01-07 22:00, 01-08 22:00": ["every night at 10", "nightly at 10pm", "每晚十点", "每天 22:00"],
    "01-07 00:00, 01-08 00:00, 01-09 00:00": ["every day at midnight", "@daily", "每天晚上12点", "每天0点"],
    "01-06 17:00, 01-07 09:00, 01-07 17:00": [
        "every day at 9am and 5pm",
        "daily 09:00, 17:00",
        "每天上午九点和下午五点",
        "every day between 9 and 5, every 8 hours",
    ],
    "01-11 09:00, 01-18 09:00, 01-25 09:00": [
        "every Monday",
        "Mondays at 9",
        "weekly on Mon at 9am",
        "every monday morning",
        "每周一早上九点",
        "每週一九點",
        "每个星期一上午9:00",
        "每礼拜一",
        "once a week on Monday",
    ],
    "01-08 10:00, 01-11 10:00, 01-13 10:00": [
        "every Mon, Wed and Fri at 10",
        "every mon/wed/fri 10am",
        "每周一三五上午十点",
        "每周一、周三、周五10点",
        "每周一三五十点",
    ],
    "01-09 10:00, 01-10 10:00, 01-16 10:00": [
        "weekends at 10",
        "every Sat & Sun at 10am",
        "每周末上午十点",
        "每周六日十点",
    ],
    "01-08 09:00, 01-22 09:00, 02-05 09:00": [
        "every other Friday",
        "every 2 weeks on Friday",
        "fortnightly on Fridays at 9",
        "隔周五上午九点",
        "每两周的周五",
        "每隔一周的周五",
    ],
    "01-20 09:00, 02-03 09:00, 02-17 09:00": ["every other Wednesday starting January 20"],
    "02-01 09:00, 03-01 09:00, 04-05 09:00": [
        "first Monday of the month",
        "每月第一个周一",
        "monthly on the 1st Monday",
    ],
    "01-29 16:00, 02-26 16:00, 03-26 16:00": ["the last Friday of every month at 4pm", "每月最后一个星期五下午四点"],
    "01-29 09:00, 02-26 09:00, 03-31 09:00": ["last business day of the month", "每月最后一个工作日"],
    "01-31 09:00, 02-28 09:00, 03-31 09:00": [
        "每月最后一天",
        "last day of the month",
        "at the end of each month",
        "每月底",
        "every month on the 31st",
    ],
    "01-15 09:00, 02-01 09:00, 02-15 09:00": [
        "on the 1st and 15th of every month",
        "monthly on the 1st and 15th at 9am",
        "每月1号和15号",
        "0 9 1,15 * *",
    ],
    "03-04 09:00, 03-04 09:00, 03-04 09:00": ["every year on March 4", "every 4th of March at 9", "每年3月4日"],
    "01-06 18:30, 01-07 18:30, 01-08 18:30": ["工作日下午六点半"],
    "01-06 16:20, 01-06 18:20, 01-06 20:20": ["every 2 hours", "every 2h", "每两小时", "每隔2个小时", "every 120 mins"],
    "01-06 14:50, 01-06 15:20, 01-06 15:50": ["every half hour", "every thirty minutes", "每半小时", "每30分钟一次"],
    "01-06 15:00, 01-06 16:00, 01-06 17:00": [
        "every hour on the hour",
        "每个整点",
        "hourly from 9am to 5pm on weekdays",
    ],
    "01-07 09:00, 01-10 09:00, 01-13 09:00": ["every 3 days", "每三天"],
    "01-07 09:00, 01-08 09:00": ["every day at 9 until Friday", "每天九点，直到周五"],
    "01-07 09:00": ["tomorrow 9am", "9am tomorrow", "at 9", "明天早上九点", "明早9点", "2027-01-07T09:00", "Thursday"],
    "01-06 14:40": ["in 20 minutes", "20 mins from now", "二十分钟后", "过20分钟", "2:40pm"],
    "01-13 09:00": ["Wednesday at 9", "Jan 13", "下周三上午九点", "2027-01-13 14:00Z"],
    "01-20 14:20": ["in 2 weeks", "两周后"],
}


def coming(words, now=NOW, most=3, form="%m-%d %H:%M"):
    return ", ".join(f"{at:{form}}" for at in read_timing(words, now).coming(now, most))


@pytest.mark.parametrize(("words", "times"), [(words, times) for times, each in MEANINGS.items() for words in each])
def test_words_are_read_as_people_type_them(words, times):
    assert coming(words) == times


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("every day at 6", "am or pm"),
        ("每天三点", "上午还是下午"),
        ("每周一三点", "上午还是下午"),
        ("biweekly on Monday", "two ways"),
        ("每隔两天", "两种理解"),
        ("twice a day", "at which times"),
        ("every week", "which day"),
        ("monthly", "which day"),
        ("next week", "which day"),
        ("every evening", "what hour"),
        ("3/4 at 9am", "day or the month"),
        ("every day at 9am PST", "time zone"),
        ("every Friday at midnight", "start or the end"),
        ("every Monday unless it rains", "unless it rains"),
        ("every weekday at 9 except holidays", "except holidays"),
        ("every second Monday", "two ways"),
        ("every 10 seconds", "too often"),
        ("every 0 days", "too often"),
        ("every day at 25:00", "no real"),
        ("every year on February 30", "no real"),
        ("yesterday 9am", "still to come"),
        ("today at 9am", "still to come"),
        ("every Monday at 9 and every Friday at 5pm", "do not fit"),
        ("every 2 hours at 9am", "do not fit"),
        ("61 * * * *", "Bad minute"),
        ("0 0 30 2 *", "cron"),
        ("* * * * * *", "five fields"),
        ("9999-01-01", "ten years"),
        ("", "Say when"),
    ],
)
def test_unclear_words_are_refused_with_their_cause(words, cause):
    with pytest.raises(BadInputError, match=cause):
        read_timing(words, NOW)


@pytest.mark.parametrize("words", ["every day at 1:30am", "30 1 * * *"])
def test_a_time_that_comes_twice_runs_once(words):
    first = datetime(2027, 11, 7, 1, 30, tzinfo=ZONE)
    timing = read_timing(words, first - timedelta(days=2))
    assert timing.next(first - timedelta(hours=1)) == first.astimezone(UTC)
    for later in (first, first.replace(minute=10, fold=1), first.replace(fold=1)):
        assert timing.next(later) == datetime(2027, 11, 8, 6, 30, tzinfo=UTC)


@pytest.mark.parametrize(("words", "that_day"), [("every day at 02:30", "03:30"), ("30 2 * * *", "03:00")])
def test_a_time_that_is_skipped_still_runs_that_day(words, that_day):
    assert coming(words, datetime(2027, 3, 13, tzinfo=ZONE)) == f"03-13 02:30, 03-14 {that_day}, 03-15 02:30"


def test_hours_are_counted_as_they_pass():
    night = datetime(2027, 11, 7, 0, 30, tzinfo=ZONE)
    assert coming("every hour", night, form="%H:%M %Z") == "01:30 EDT, 01:30 EST, 02:30 EST"
    assert coming("in 2 hours", night, form="%H:%M %Z") == "01:30 EST"


@pytest.mark.parametrize(
    ("words", "deadline"),
    [
        ("by Friday", "01-08 17:00"),
        ("周五前", "01-08 17:00"),
        ("by the end of tomorrow", "01-07 17:00"),
        ("by tomorrow noon", "01-07 12:00"),
        ("within 2 days", "01-08 14:20"),
        ("三天内", "01-09 14:20"),
        ("in 48 hours", "01-08 14:20"),
    ],
)
def test_a_deadline_is_read(words, deadline):
    assert f"{read_deadline(words, NOW).astimezone(ZONE):%m-%d %H:%M}" == deadline


PIECES = sorted({piece for each in MEANINGS.values() for words in each for piece in words.split()})


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=6))
def test_any_words_give_times_to_come_or_a_refusal(pieces):
    try:
        times = read_timing(" ".join(pieces), NOW).coming(NOW)
    except BadInputError:
        return
    assert times[0] > NOW
    assert times == sorted(set(times))
