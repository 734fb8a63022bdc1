"""Seeds, scale, and a persona file of the user's own."""

import os
import subprocess
import sys

import pytest

from stead.config.errors import BadInputError
from stead.sandbox.personas import build, catalogue
from stead.sandbox.records import Event, Habit, Message

SMALL = """\
version: 1
id: small
language: en
summary: A small life.
seed: 1
timezone: Europe/London
now: 2026-05-13 09:40:00
profile: I'm Ada.
organisation: Acme
domain: acme.example
apps: [slack, gmail, google-calendar]
mailboxes: {work: {app: gmail, address: ada@acme.example}}
habits: {working_hours: [09:00, 17:30], meeting_minutes: 30, sign_off: Ada}
banks: []
people:
  me: {name: Ada Byron}
  wei: {name: 张伟, handle: wei.zhang}
words: {fruit: fig | pear | plum | lime}
rooms:
  fruit: {app: slack, name: fruit, members: colleague}
steps:
  - {do: chat, in: fruit, count: 40, talk: "a: {fruit} or {fruit#2}?\\nme: {Fruit}, {a}"}
  - {do: event, day: 3, time: 14:00, with: wei, title: "Due {weekday+1}, {date+1}"}
"""
DIGEST = """
import hashlib, sys
from stead.sandbox.personas import build
print(hashlib.sha256(ascii(list(build(sys.argv[1]))).encode()).hexdigest())
"""


@pytest.fixture
def small(tmp_path):
    def made(old="", new="", scale=1):
        assert old in SMALL
        path = tmp_path / "small.yaml"
        path.write_text(SMALL.replace(old, new), encoding="utf-8")
        return build(str(path), scale)

    return made


def test_the_catalogue_lists_each_persona_with_a_summary():
    entries = {entry.id: entry for entry in catalogue()}
    assert entries["demo"].language == "en"
    assert sum(entry.language == "en" for entry in entries.values()) >= 6
    assert all(entry.summary and "\n" not in entry.summary for entry in entries.values())


def test_the_same_seed_gives_the_same_bytes_in_any_time_zone_locale_and_hash_seed():
    hosts = [{"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "1"}, {"TZ": "America/Lima", "PYTHONHASHSEED": "2", "LC_ALL": "C"}]
    command = [sys.executable, "-c", DIGEST, "demo"]
    first, second = (subprocess.check_output(command, env=os.environ | host) for host in hosts)
    assert first == second


def test_another_seed_gives_another_history(small):
    first, second = (
        [message.text for message in w.all(Message, "slack")] for w in (small(), small("seed: 1", "seed: 2"))
    )
    assert first != second


def test_scale_multiplies_the_history(small):
    assert len(small().all(Message, "slack")) == 80
    assert len(small(scale=10).all(Message, "slack")) == pytest.approx(800, abs=2)


def test_the_lines_of_a_scene_share_their_facts(small):
    question, answer = small("count: 40", "count: 1").all(Message, "slack")
    one, _, other = question.text.rstrip("?").split()
    assert one != other
    assert answer.text == f"{one.capitalize()}, 张伟"


def test_days_at_work_skip_the_weekend(small):
    (event,) = small().all(Event, "google-calendar")
    assert f"{event.start:%a %d %H:%M}-{event.end:%H:%M}" == "Mon 18 14:00-14:30"
    assert event.title == "Due Tuesday, May 19"


def test_nobody_works_on_a_holiday(small):
    world = small("seed: 1", "seed: 1\nhistory: 14\nholidays: [2026-05-04]", scale=5)
    days = {message.at.day for message in world.all(Message, "slack")}
    assert 5 in days
    assert 4 not in days


def test_another_language_is_a_habit(small):
    assert small("handle: wei.zhang", "handle: wei, language: zh").get(Habit, "", "language.wei").value == "zh"


def test_new_ids_do_not_clash_with_the_historys(small):
    world = small()
    last = world.all(Message, "slack")[-1]
    assert world.new_id("slack", "message", last.at) > last.id


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("version: 1", "version: 2", "line 1: version"),
        ("language: en", "language: xx", "line 3: language: there is text only for en"),
        ("Europe/London", "Mars/Olympus", "line 6: .*not a time zone"),
        ("domain: acme.example", "domain: acme.com", "line 10: .*not in a reserved domain"),
        ("slack, gmail,", "slack,", "line 12: .*gmail is not in apps"),
        ("[09:00, 17:30]", "[9, 17]", "line 13: .*HH:MM"),
        ("banks: []", "banks: [ofice]", "line 14: .*no bank 'ofice'"),
        ("banks: []", "banks: [office]", "line 14: .*is no word"),
        ("  me:", "  ada:", "line 16: .*key 'me'"),
        ("Ada Byron}", "Ada Byron, manager: bob}", "line 16: .*no person 'bob'"),
        (", handle: wei.zhang", "", "line 17: .*needs a handle"),
        ("members: colleague", "members: colleagues", "line 20: .*circle 'colleagues'"),
        ("in: fruit", "in: veg", "line 22: .*no room 'veg'"),
        ("{fruit#2}", "{friut}", "line 22: .*friut.* is no word"),
        ("{fruit#2}", "[a|b", "line 22: .*never closed"),
        ("{a}", "{a.height}", "line 22: .*a person has only"),
        ("a: {fruit}", "zed: {fruit}", "line 22: .*no speaker 'zed'"),
        ("count: 40", "day: 1", "line 22: .*only an event can come after now"),
        ("count: 40", "topic: veg", "line 22: .*no scenes of the topic 'veg'"),
        ("do: chat, in: fruit", "do: direct", "line 22: .*say whom this direct is with"),
        ("day: 3,", "day: 3, app: slack,", "line 23: .*only in google-calendar, lark"),
        ("day: 3,", "day: 3, repeat: FREQ=SECONDLY,", "line 23: .*daily at most"),
        ("fig | pear | plum | lime", '"{fruit}"', "made of itself"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(small, old, new, fault):
    with pytest.raises(BadInputError, match=fault):
        small(old, new)


@pytest.mark.parametrize(
    ("id", "scale", "fault"),
    [("nobody", 1, "one of: demo"), ("missing.yaml", 1, "Cannot read"), ("demo", 0, "1 to 200"), ("demo", 201, "1 to")],
)
def test_an_unknown_persona_or_scale_is_refused(id, scale, fault):
    with pytest.raises(BadInputError, match=fault):
        build(id, scale)
