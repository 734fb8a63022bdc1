from dataclasses import replace

import pytest

from stead.config.errors import BadInputError
from stead.sandbox.records import Contact, Document, Event, Person
from stead.sandbox.state import Sandbox
from tests.support.importing import EVERYTHING, SAMPLES


def test_the_same_files_change_nothing(home):
    home.load(*EVERYTHING)
    before = home.files()["world.json"]
    home.load(*EVERYTHING)
    assert home.files()["world.json"] == before


def test_files_one_at_a_time_make_no_duplicates(home, tmp_path_factory):
    together = type(home)(tmp_path_factory.mktemp("other"))
    together.load(*EVERYTHING)
    for path in [*reversed(EVERYTHING), *EVERYTHING]:
        home.load(path)
    assert home.report.records == together.report.records


def test_a_newer_card_updates_the_same_person(home):
    (old,) = home.load(home.write("a.csv", "Name,Email,Title\nAna Ruiz,ana@a.test,Cook\n")).all(Contact, "contacts")
    newer = home.write("b.csv", "Name,Email,Title\nBo Lind,bo@a.test,\nAna Ruiz,ana@a.test,Chef\n")
    assert home.load(newer).get(Contact, "contacts", old.id) == replace(old, title="Chef")
    assert home.report.records["contact"] == 2


def test_a_name_learned_later_leaves_the_older_records(home):
    home.load(SAMPLES / "vault")
    world = home.load(SAMPLES / "contacts.csv")
    cousin = world.all(Contact, "contacts")[1].name
    assert world.get(Document, "obsidian", f"People/{cousin}.md")
    assert f"[[{cousin}]]" in world.get(Document, "obsidian", "Lunch.md").text


def test_a_card_joins_two_people(home):
    home.load(SAMPLES / "slack")
    card = home.write("a.csv", "Name,Email,Email 2\nAlex Kim,alex.kim@acme.test,alex@client.test\n")
    assert len(home.load(card).all(Person, "")) == 4


def test_a_cancelled_event_goes(home):
    home.load(SAMPLES / "calendar.ics")
    text = (SAMPLES / "calendar.ics").read_text().replace("UID:leave", "UID:leave\nSTATUS:CANCELLED")
    assert not any(event.all_day for event in home.load(home.write("b.ics", text)).all(Event, "google-calendar"))


def test_an_unclear_user_is_asked_for(home):
    mail = home.write("a.mbox", (SAMPLES / "mail.mbox").read_text().replace("Delivered-To", "X-Other"))
    with pytest.raises(BadInputError, match="Pass --me"):
        home.load(mail)
    with pytest.raises(BadInputError, match="fits 2 people"):
        home.load(SAMPLES / "slack", me=("alex kim",))
    assert home.load(mail, me=("Will Okafor",), keep_names=True).user.email == "wokafor@acme.test"


def test_real_and_replaced_names_are_never_mixed(home):
    home.load(SAMPLES / "vault")
    with pytest.raises(BadInputError, match="without --keep-names"):
        home.load(SAMPLES / "vault", keep_names=True)


def test_an_open_sandbox_follows_unless_work_would_be_lost(home):
    home.load(SAMPLES / "vault")
    sandbox = Sandbox.open(home.path, "mine")
    home.load(SAMPLES / "contacts.csv")
    with sandbox.transaction() as world:
        world.remove(world.all(Contact, "contacts")[0])
    home.load(SAMPLES / "calendar.ics")
    assert home.report.sandbox == "needs_reset"
    assert (len(sandbox.world.all(Contact, "contacts")), sandbox.world.all(Event, "google-calendar")) == (2, ())
