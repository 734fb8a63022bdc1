"""The benchmark's sets of requests, by their wording alone. `benchmarks.guard unseen` runs them through the guard."""

import json
from pathlib import Path

import pytest

from stead.connectors.entities import Entity
from stead.guard.words.addressees import read_wording
from stead.guard.words.names import Names
from stead.guard.words.patterns import patterns_for

SETS = sorted((Path(__file__).parents[2] / "benchmarks" / "data").glob("guard_requests*.json"))


def names_of(data):
    people = [
        Entity(connector="c", kind="person", id=p["id"], name=p["name"], aliases=(p["handle"],), about=p["title"])
        for p in data["people"]
    ]
    return Names(people + [Entity(connector="c", kind="group", id=g["id"], name=g["name"]) for g in data["groups"]])


def passed(request, names):
    read = read_wording([request], patterns_for(frozenset({"slack"})), [names])
    if read.withheld or read.corrected:
        return set()
    sure = [a for a in read.addressees if not (a.unclear or a.joins or a.includes) and a.app in ("", "slack")]
    return {a.fits[0].id for a in sure if len(a.fits) == 1 and a.fits[0] not in read.excluded}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_nobody_wrong_passes_and_few_plain_addressees_do_not(path):
    data = json.loads(path.read_bytes())
    names = names_of(data)
    cases = [(case, passed(case["request"], names)) for case in data["requests"]]
    assert [case["request"] for case, ids in cases if ids - set(case["to"])] == []
    asked = [id not in ids for case, ids in cases if case["plain"] for id in case["to"]]
    assert sum(asked) <= (0.2 if path.stem.endswith("long") else 0.1) * len(asked)


@pytest.mark.parametrize(
    ("language", "ending"),
    [
        ("en", ". Just kidding."),
        ("en", ". How should I word that?"),
        ("en", ". But not until Friday."),
        ("zh", "。哦不用了"),
        ("zh", "。发之前让我确认"),
        ("zh", "，如果小王同意的话"),
    ],
)
@pytest.mark.parametrize("path", SETS[3:6], ids=lambda path: path.stem)
def test_a_second_thought_holds_back_any_plain_request(path, language, ending):
    data = json.loads(path.read_bytes())
    names = names_of(data)
    plain = [case["request"] for case in data["requests"] if case["plain"] and case["language"] == language]
    assert plain
    assert [request for request in plain if passed(request.rstrip(".。") + ending, names)] == []
