import json

import pytest

from stead.config.errors import BadInputError
from stead.memory import shelf
from stead.memory.jsonl import as_record
from stead.store.database import Store
from tests.support.memory import found, memory_in, texts

GOOD = '{"id": "D1:1", "text": "I prefer tea", "speaker": "Ann", "thread": 7, "time": "2024-03-05T14:30:00"}\n'


@pytest.fixture
def file(tmp_path):
    def write(content):
        (path := tmp_path / "chat.jsonl").write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def test_importing_again_adds_nothing_and_takes_changes(stored, file):
    assert stored.import_file(file(GOOD + GOOD)) == {"added": 1}
    assert stored.import_file(file(GOOD)) == {"same": 1}
    assert stored.import_file(file(GOOD.replace("tea", "cocoa"))) == {"changed": 1}
    assert texts(stored) == ["I prefer cocoa"]


def test_what_is_imported_is_never_the_users_own(memory, file):
    memory.import_file(file('{"id": 1, "text": "I prefer tea", "speaker": "user", "author": "user", "kind": "fact"}'))
    [item] = memory.everything()
    assert (item.author, memory.facts(), as_record(item)["id"]) == ("other", [], 1)


@pytest.mark.parametrize(
    "time",
    [
        "2024-03-25T14:30:00",
        "2024-03-25T06:30:00Z",
        1711348200,
        1711348200000,
        "2:30 pm on 25 March, 2024",
        "25/03/2024 14:30",
        "2024年3月25日 14:30",
    ],
)
def test_a_time_may_be_spelt_in_any_way_that_has_one_reading(memory, file, time):
    memory.import_file(file(f"\ufeff{json.dumps({'id': '1', 'text': 'x', 'time': time})}\r\n\r\n"))
    assert as_record(memory.shelf.get("1"))["time"] == "2024-03-25T06:30:00+00:00"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "2", "text": "cut', "not one whole JSON object"),
        ('["2", "text"]', "must be one object"),
        ('{"text": "x"}', "id is missing"),
        ('{"id": "2"}', "text is missing"),
        ('{"id": "2", "text": 5}', "text must be a string"),
        ('{"id": true, "text": "x"}', "id must be"),
        ('{"id": "\\u0000", "text": "x"}', "id must be text"),
        ('{"id": "D1:1", "text": "other"}', "on line 1 too"),
        ('{"id": "2", "text": "x", "time": "01/02/2024"}', "unclear"),
        ('{"id": "2", "text": "x", "time": "March 5"}', "unclear"),
        ('{"id": "2", "text": "x", "time": "5 March 2024 9:00 CST"}', "unclear"),
        ('{"id": "2", "text": "x", "stead": {"version": 2}}', "stead.version"),
        (b'{"id": "2", "text": "caf\xe9"}', "not UTF-8"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(json.dumps({"id": "2", "text": "x" * 100_001}), "more than 100,000", id="long"),
    ],
)
def test_a_malformed_file_is_refused_with_line_and_cause(memory, file, line, cause):
    with pytest.raises(BadInputError, match=f"chat.jsonl, line 2: .*{cause}"):
        memory.import_file(file(GOOD.encode() + (line if isinstance(line, bytes) else line.encode())))
    assert texts(memory) == []


def test_a_fault_after_the_first_batch_changes_nothing(stored, file):
    stored.import_file(file(GOOD))
    many = "".join(f'{{"id": {n}, "text": "walrus"}}\n' for n in range(shelf.BATCH))
    with pytest.raises(BadInputError, match=f"line {shelf.BATCH + 2}"):
        stored.import_file(file(GOOD.replace("tea", "cocoa") + many + "{"))
    assert (texts(stored), found(stored, "walrus cocoa")) == (["I prefer tea"], [])


def test_an_export_is_read_back_whole(stored, file):
    stored.import_file(file(GOOD + '{"id": 2, "text": "nul \\u0000 half \\ud800"}'))
    stored.add("I live in Lisbon", mark="local"), stored.add("I live in Porto")
    records = [as_record(item) for item in stored.everything()]
    copy = memory_in(Store(stored.store.database, "copy"))
    copy.import_file(file("\n".join(map(json.dumps, records))))
    assert [as_record(item) for item in copy.everything()] == records
    assert ([fact.text for fact in copy.facts()], found(copy, "Lisbon")) == (["I live in Porto"], [])
