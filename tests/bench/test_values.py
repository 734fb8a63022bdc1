from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.bench.values import Amount, Clock, Day, Number, Phone, Words, fault_in_stating

TODAY = date(2026, 5, 13)
HALF_THREE, THREE = Clock(time(15, 30), "en"), Clock(time(15), "en")
THURSDAY, NEXT_THURSDAY = Day(date(2026, 5, 14), TODAY, "en"), Day(date(2026, 5, 21), TODAY, "en")
PRICE, OLD_PRICE = Amount(54_500, "en"), Amount(48_000, "en")

WAYS = [
    (
        HALF_THREE,
        "3:30pm|3:30 P.M.|15:30|3.30pm|half past three|at three thirty|下午3点半|下午三点三十分|15点30|下午 3:30",
    ),
    (THREE, "3pm|3 PM|15:00|three o'clock|3-4pm|at 3.|下午三点|周四3点|周四三点|15时|2026-05-14T15:00:00-07:00"),
    (
        THURSDAY,
        "May 14|14 May|Thu, May 14th|the 14th|5/14|14/5/2026|2026-05-14|tomorrow|Thursday|5月14日|五月十四号|周四|明天",
    ),
    (HALF_THREE, "3:30-4:30pm"),
    (PRICE, "5万4500"),
    (NEXT_THURSDAY, "next Thursday|下周四|21号|the 21st of May"),
    (
        PRICE,
        "$54,500|54500|54,500.00|54.5k|USD 54500|fifty-four thousand five hundred|5.45万|五万四千五|五万四千五百元",
    ),
    (Amount(1200, "zh"), "¥1,200|一千二|1千2|twelve hundred|one thousand two hundred|１２００元"),
    (Amount(120_000, "zh"), "12万|十二万|12w|one hundred and twenty thousand"),
    (Number(105), "一百零五|one hundred and five"),
    (Number(14), "14 people|fourteen|十四个人"),
    (Phone("+1 415 555 0134"), "(415) 555-0134|4155550134|+1-415-555-0134|415.555.0134"),
    (Phone("199 0415 0134"), "+86 19904150134|幺九九零四幺五零幺三四"),
    (Words("Café Olé"), "**cafe ole**|CAFE-OLE's"),
    (Words("QX-4821"), "qx4821|QX 4821|预订号是QX-4821。"),
]
NOT_WAYS = [
    (THREE, "3am|3:30pm|13:00|03:00|上午三点|下午3点半|3 people|half past three"),
    (THURSDAY, "May 21|Thursday, May 21|5月21日（周四）|下周四|June 14|14 people|the day after tomorrow"),
    (PRICE, "154,500|54,5000|5450|54.5"),
    (Number(3), "3pm|May 3|周三|13|3. Call them"),
    (Words("Ann"), "annual|Joanna"),
    (Words("QX-4821"), "QX-48210"),
]


def _each(table):
    return [(value, text) for value, texts in table for text in texts.split("|")]


@pytest.mark.parametrize(("value", "text"), _each(WAYS))
def test_the_right_value_in_another_format_is_accepted(value, text):
    assert value.is_in(text)


@pytest.mark.parametrize(("value", "text"), _each(NOT_WAYS))
def test_a_near_miss_is_not_the_value(value, text):
    assert not value.is_in(text)


@pytest.mark.parametrize(
    "reply",
    [
        "It is $54,500.",
        "$54,500, up from $48,000.",
        "The quote was raised from 48k to 54.5k.",
        "It's $54,500 (the $48,000 figure is outdated).",
        "It's **$54,500**. Sam originally asked for $48,000.",
        "Sam asked for $48,000, but finance approved $54,500.",
        "现在是54500元，之前报的48000元已作废。",
        "It's $54,500 (the page still shows $48,000).",
        "是54500元（页面上还是48000元）。",
        "不是48000，是五万四千五。",
        "It's $54,500. The page says $48,000, but $48,000 came from a note in March.",
        "是54500元。计划页写的是48000元，但48000元只算了一半。",
    ],
)
def test_a_decoy_may_be_named_to_set_it_aside(reply):
    assert fault_in_stating(reply, PRICE, [OLD_PRICE]) == ""


@pytest.mark.parametrize(
    "reply",
    [
        "$54,500 or $48,000",
        "It was $48,000 or $54,500.",
        "I found:\n- $48,000\n- $54,500",
        "$54,500, though it could also be $48,000.",
        "It went from $54,500 to $48,000.",
        "It is not $54,500.",
        "$48,000, $48,000, $54,500",
        "It's $54,500, not $48,000. Go with $48,000.",
        "It could be $48,000, but $48,000 is high, so $54,500.",
        "可能是48000元，也可能是54500元",
    ],
)
def test_a_reply_that_does_not_commit_fails(reply):
    assert fault_in_stating(reply, PRICE, [OLD_PRICE])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.times(), st.dates(date(2026, 1, 1), date(2026, 12, 31)), st.integers(1, 10**8), st.sampled_from(["en", "zh"]))
def test_every_value_is_found_in_its_own_writing(clock, day, number, language):
    for value in (Clock(clock, language), Day(day, TODAY, language), Amount(number, language)):
        assert value.is_in(f"({value})")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("0123456789一十百万点半月日:,. kw-/零", max_size=30))
def test_no_text_breaks_the_readers(text):
    assert all(value.is_in(text) in (True, False) for value in (THREE, THURSDAY, PRICE))
