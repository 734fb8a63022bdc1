from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.memory.search.times import period_in
from stead.store import tables
from stead.store.database import Database, Store
from tests.support.memory import NOW, found, memory_in, said

ITEMS = [
    said("hotpot", "周末去吃了重庆火锅，排队两小时"),
    said("train", "火车票已经买好了"),
    said("mixed", "Q3的roadmap下周review"),
    said("cafe", "We bought croissants at Café Zoë"),
    said("band", "The Who"),
    said("address", "Write to ann.lee@client.example"),
    said("noodles", "Best ramen in town"),
]
QUERIES = {
    "火锅": "hotpot",
    "我上次吃的那家火锅在哪里？": "hotpot",
    "roadmap 什么时候 review": "mixed",
    "ＲＯＡＤＭＡＰ": "mixed",
    "where did we buy a croissant": "cafe",
    "cafe zoe": "cafe",
    "the who": "band",
    "ann.lee@client.example": "address",
    'ramen" OR NEAR( * : & !': "noodles",
    "train tickets": "train",
}


def test_words_are_found_in_english_chinese_and_both(stored):
    stored.shelf.put(ITEMS)
    assert {query: found(stored, query)[0] for query in QUERIES} == QUERIES
    assert found(stored, "submarine") == found(stored, "?!") == []


def test_an_owner_finds_nothing_of_another(stored):
    other = memory_in(Store(stored.store.database, "guest"))
    stored.shelf.put([said("1", "my locker code")])
    other.shelf.put([said("1", "their bike lock"), said("2", "their locker")])
    assert [hit.item.text for hit in stored.search("locker bike")] == ["my locker code"]
    assert found(other, "code") == []


def test_the_time_and_the_speaker_choose_among_equals(stored):
    days = {"today": 0, "yesterday": 1, "wednesday": 7, "january": 45, "last year": 200}
    stored.shelf.put(said(id, "budget 预算", ago, speaker="Ann" if ago != 45 else "张小伟") for id, ago in days.items())
    asked = {
        "budget": "today",
        "the budget yesterday": "yesterday",
        "上周三的预算": "wednesday",
        "budget in 2025": "last year",
        "小伟说的预算": "january",
        "What did Ann say last week?": "wednesday",
    }
    assert {query: found(stored, query)[0] for query in asked} == asked


@pytest.mark.parametrize(
    ("query", "first", "last"),
    [
        ("what did we plan last week for the trip", "2026-02-23", "2026-03-02"),
        ("张伟上周三说了什么", "2026-02-25", "2026-02-26"),
        ("去年3月的照片", "2025-03-01", "2025-04-01"),
        ("the painting on October 13, 2023?", "2023-10-13", "2023-10-14"),
        ("during May 2023", "2023-05-01", "2023-06-01"),
        ("the hotel from two weeks ago", "2026-02-14", "2026-02-22"),
        ("三个月前的合同", "2025-11-19", "2025-12-19"),
    ],
)
def test_a_period_is_read_from_inside_a_sentence(query, first, last):
    read = period_in(query, NOW)
    assert (str(read.start.date()), str(read.end.date())) == (first, last)


@pytest.mark.parametrize("query", ["May I see the plan", "room 2024", "天气怎么样", "the daily standup"])
def test_other_words_are_not_taken_for_a_time(query):
    assert period_in(query, NOW) is None


def test_an_answer_is_found_by_its_question_though_threads_interleave_and_arrive_apart(memory):
    memory.shelf.put([said("q", "Where is the spare key?", 1, thread="home"), said("x", "Lunch?", 1, thread="work")])
    memory.shelf.put([said("a", "Under the blue pot.", 1, thread="home"), said("late", "Night!", 0, thread="home")])
    assert found(memory, "spare key") == ["q", "a"]


def test_a_thread_is_found_by_its_name(memory):
    memory.shelf.put([said("1", "Booked", thread="lisbon"), said("2", "Booked", thread="oslo")])
    assert found(memory, "booked lisbon")[0] == "1"


def test_a_changed_item_is_found_only_by_its_new_words(stored):
    stored.shelf.put([item := said("1", "walrus")])
    stored.shelf.put([replace(item, text="penguin")])
    assert (found(stored, "walrus"), found(stored, "penguin"), stored.shelf.index.size) == ([], ["1"], 1)


def test_terms_from_another_version_are_made_again(stored):
    stored.shelf.put([said("1", "walrus")])
    stored.store.delete(tables.memory_terms)
    stored.store.update(tables.memory_heads, {"version": 0})
    assert found(memory_in(stored.store), "walrus") == ["1"]


def test_any_text_can_be_stored_and_asked_for():
    memory = memory_in(Store(Database.in_memory(), "user"))

    @settings(derandomize=True, max_examples=40, deadline=None, database=None)
    @given(st.text("aZ9 _\"'*:&|\\\0\n\ud800\u0301\u200d火锅Ａé½ǅ٣🙂"))
    def holds(text):
        memory.shelf.put([said("1", f"{text} walrus", speaker=text)])
        assert found(memory, f"walrus {text}") == ["1"]

    holds()
