import re

import pytest

from stead.sandbox.records import Contact, Document, Person
from tests.support.importing import EVERYTHING

REAL = (
    "priya|nair|okafor|alex|kim|jos[eé]|lvarez|晓明|张|李娜|xiaoming|acme.test|867.5309|7946.0958|1234.?5678|Mill Road"
)
PEOPLE = "Name,Phone\nWill Brown,\nMay O'Neil,\n张晓明,\nZoë Müller,030 901820\n"


def test_nothing_real_is_stored(home):
    home.load(*EVERYTHING)
    assert {name: re.findall(REAL, text, re.I) for name, text in home.files().items()} == {
        "world.json": [],
        "ledger.json": [],
    }


def test_namesakes_and_domains_stay_as_they_were(home):
    people = home.load(*EVERYTHING).all(Person, "")
    assert (len(people), len({person.name for person in people})) == (7, 6)
    inside = {person.email.partition("@")[2] for person in people if person.relation != "stranger"}
    outside = {person.email.partition("@")[2] for person in people if person.relation == "stranger"}
    assert (len(inside), len(outside - inside)) == (1, 2)
    assert all(domain.endswith(".example") for domain in inside | outside)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Will you ask Will? I will.", "Will you ask {will}? I will."),
        ("May is away in May, from May 3.", "{may} is away in May, from May 3."),
        ("will brown has a brown dog", "{will_lower} has a brown dog"),
        ("/in/oneil", "/in/{neil}"),
        ("ZOE_notes.pdf, ForZoë", "{zoe_upper}_notes.pdf, For{zoe}"),
        ("请张晓明和小张找晓明，一张纸", "请{zhang}和小{zhang[0]}找{zhang[1]}{zhang[2]}，一张纸"),
        ("Call (030 901820) or 电话13800138000。", "Call (+1 223 555 0100) or 电话+1 223 555 0101。"),
        ("2024-03-04 10:30, order 1234567, 3.14159265", "2024-03-04 10:30, order 1234567, 3.14159265"),
    ],
)
def test_free_text(home, text, expected):
    world = home.load(home.write("people.csv", PEOPLE), home.write("note.md", text))
    will, may, zhang, zoe = (card.name for card in world.all(Contact, "contacts"))
    names = {"will": will.split()[0], "may": may.split()[0], "zoe": zoe.split()[0], "zhang": zhang}
    expected = expected.format(
        **names, neil=may.partition("'")[2].lower(), will_lower=will.lower(), zoe_upper=names["zoe"].upper()
    )
    assert world.get(Document, "obsidian", "note.md").text == expected + "\n"
