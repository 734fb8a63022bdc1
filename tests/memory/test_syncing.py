from dataclasses import replace
from datetime import timedelta

import pytest

from stead.connectors.policy import Policy
from stead.connectors.profile import load_profile, profile_names
from stead.guard.audit import Audit
from stead.memory import syncing
from stead.memory.syncing import sync
from stead.runtime.memories import memory_over
from stead.sandbox.records import Event, Mail
from stead.store import tables
from tests.support.memory import texts
from tests.support.office import SECRET, open_office

pytestmark = pytest.mark.anyio


@pytest.fixture
async def office():
    async with open_office() as office:
        office.memory = memory_over(office.loop.store, office.guard.now)
        yield office


async def changes(office):
    reports = await sync(office.memory, office.guard)
    return {r.connector: (r.added, r.changed, r.removed) for r in reports if r.added or r.changed or r.removed}


def grant(office, **grants):
    office.guard.grants.policy = Policy.model_validate({"connectors": grants})


def board_mail(office):
    return office.world.get(Mail, "email", "4")


async def test_mail_and_events_arrive_with_their_source_and_nothing_is_written(office):
    assert await changes(office) == {"email": (4, 0, 0), "google-calendar": (2, 0, 0)}
    item = office.memory.search("when does the merger close")[0].item
    assert (item.source, item.author, item.at, SECRET in item.text) == (
        "app:email",
        "other",
        board_mail(office).at,
        True,
    )
    assert (list(office.world.changes), office.loop.store.select(tables.results)) == ([], [])


async def test_a_second_sync_opens_only_what_is_new(office):
    await changes(office)
    before = len(Audit(office.loop.store).entries())
    office.world.put(replace(board_mail(office), id="5", subject="Lunch", message_id="<5@x.example>"))
    assert await changes(office) == {"email": (1, 0, 0)}
    calls = [entry.call for _, entry in Audit(office.loop.store).entries()[before:]]
    assert [call.arguments["email_ids"] for call in calls if call.tool == "get_emails_content"] == [["5"]]


async def test_a_quick_sync_opens_nothing_old_and_rewrites_the_file_only_for_a_revoked_grant(office, monkeypatch):
    email, scrubbed = office.guard.connectors["email"], []
    feeds = tuple(feed.model_copy(update={"reopen": True}) for feed in email.profile.remember)
    email.profile = email.profile.model_copy(update={"remember": feeds})
    monkeypatch.setattr(syncing, "scrub", scrubbed.append)

    async def opened(**how):
        before = len(Audit(office.loop.store).entries())
        await sync(office.memory, office.guard, **how)
        return sum(e.call.tool == "get_emails_content" for _, e in Audit(office.loop.store).entries()[before:])

    assert [await opened(quick=True), await opened(quick=True), await opened()] == [4, 0, 4]
    office.world.remove(board_mail(office))
    await opened(quick=True)
    assert (office.memory.search("merger"), scrubbed) == ([], [])
    grant(office, email={"allow": "none"})
    await opened(quick=True)
    assert len(scrubbed) == 1


async def test_changes_and_deletions_are_followed(office):
    await changes(office)
    office.world.remove(board_mail(office))
    office.world.put(replace(office.world.get(Event, "google-calendar", "standup1"), title="Retro"))
    assert await changes(office) == {"email": (0, 0, 1), "google-calendar": (0, 1, 0)}
    assert office.memory.search("merger standup") == []


async def test_what_has_only_left_the_listing_is_kept(office):
    await changes(office)
    office.world.advance(timedelta(days=90))
    profile = office.guard.connectors["email"].profile
    short = profile.remember[0].model_copy(update={"args": profile.remember[0].args | {"page_size": 1}, "pages": 1})
    office.guard.connectors["email"].profile = profile.model_copy(update={"remember": (short, profile.remember[1])})
    assert await changes(office) == {}


async def test_a_failed_listing_deletes_nothing_and_is_reported(office):
    await changes(office)
    async with open_office(office.world, office.loop.store, faults=["rate-limit=1:list-events"]) as broken:
        reports = await sync(office.memory, broken.guard)
    assert [(r.connector, r.removed) for r in reports if r.troubles] == [("google-calendar", 0)]


@pytest.mark.parametrize(
    "revoked",
    [
        {"allow": "none"},
        {"deny_tools": ["get_emails_content"]},
        {"resources": [{"match": "work", "allow": "none"}]},
        None,
    ],
)
async def test_a_revoked_grant_or_a_removed_connector_takes_its_items(office, revoked):
    await changes(office)
    grant(office, email=revoked) if revoked else office.guard.connectors.pop("email")
    assert await changes(office) == {"email": (0, 0, 4)}
    assert SECRET not in str(texts(office.memory))


async def test_items_carry_their_connectors_mark(office):
    await changes(office)
    grant(office, email={"boundary": "local"})
    await changes(office)
    assert {(i.connector, i.mark) for i in office.memory.everything()} == {
        ("email", "local"),
        ("google-calendar", "free"),
    }


async def test_what_the_user_had_forgotten_does_not_come_back(office):
    await changes(office)
    office.memory.forget([office.memory.search("merger")[0].item.id])
    assert await changes(office) == {}


@pytest.mark.parametrize("name", profile_names())
def test_a_feed_only_reads_and_lists_its_kind(name):
    profile = load_profile(name)
    for feed in profile.remember:
        for tool in map(profile.tool, [feed.tool, *([feed.open.tool] if feed.open else [])]):
            assert (tool.effect, feed.kind in {names.kind for names in tool.names}) == ("read", True)
    assert len({feed.label for feed in profile.remember}) == len(profile.remember)
