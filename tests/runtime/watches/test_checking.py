import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from stead.config.errors import BadInputError, NotAllowedError
from stead.runtime.chores import enrol
from stead.runtime.memories import memory_over
from stead.runtime.watches import fetching
from stead.runtime.watches.book import Watches
from stead.runtime.watches.checking import check
from stead.runtime.watches.hooks import add_hook
from stead.runtime.watches.sources import App, Feed, Log, Page
from stead.sandbox.records import Event, Mail, Message
from stead.store import tables
from tests.support.office import ANN, BOB, ME, mail, post
from tests.support.timers import look, open_site, receive, rss, say

pytestmark = pytest.mark.anyio

CHAT = App(connector="slack", tool="slack_get_channel_history", arguments={"channel_id": "CDESIGN", "limit": 2})
INBOX = App(connector="email", tool="list_emails_metadata", arguments={"account_name": "work"})
WEEK = {"calendarId": "primary", "timeMin": "2026-03-01T00:00:00", "timeMax": "2026-03-08T00:00:00"}
EVENTS = App(connector="google-calendar", tool="list-events", arguments=WEEK)


async def watching(served, source, instruction="Tell me what changed", minutes=None):
    watch = await check(served.desk, Watches(served.desk).add(source, instruction, minutes).id)
    assert (watch.trouble, watch.last) == ("", None)
    return watch


def state(served, watch):
    return Watches(served.desk).get(watch.id).state


async def test_thirty_idle_days_make_no_model_call(served, site, tmp_path):
    (log := tmp_path / "app.log").write_text("ERROR long ago\n")
    with open_site() as feed:
        feed.body = rss("a", "b")
        for source in (
            CHAT,
            INBOX,
            EVENTS,
            Page(url=site.url),
            Feed(url=feed.url),
            Log(path=str(log), pattern="ERROR"),
        ):
            Watches(served.desk).add(source, "Tell me what changed")
        add_hook(served.desk, "Tell me")
        enrol(served.desk.store, served.world.now)
        for day in range(30):
            site.body = f"<p>Posted {day + 2} days ago · {day} views</p><script>{day}</script>"
            feed.body = rss(*("ab" if day % 2 else "ba"))
            log.write_text(f"{log.read_text()}INFO day {day}\n")
            await served.wait(days=1)
    assert (served.model.requests, served.desk.errands.latest()) == ([], [])
    assert [(watch.looks, watch.state) for watch in Watches(served.desk).all() if watch.minutes] == [(30, "on")] * 6
    assert not served.desk.store.select(tables.results)


async def test_the_service_keeps_memory_in_step_with_the_apps(served):
    enrol(served.desk.store, served.world.now)
    await served.wait(minutes=5)
    receive(served.world, ANN, "Zanzibar itinerary")
    await served.wait(hours=3)
    assert "Zanzibar" in memory_over(served.desk.store, served.desk.now).search("Zanzibar", 1)[0].item.text


async def test_a_change_starts_one_errand_with_the_change_as_material(served):
    watch = await watching(served, INBOX)
    receive(served.world, ANN, "New quote")
    await asyncio.gather(check(served.desk, watch.id), check(served.desk, watch.id))
    assert await look(served) == []
    [errand] = served.desk.errands.latest()
    assert (errand.request, errand.origin) == ("Tell me what changed", f"watch:{watch.id}")
    assert ("New quote" in errand.options.material, "Board notes" in errand.options.material) == (True, False)


async def test_a_crash_before_the_look_is_stored_neither_loses_nor_repeats_the_change(served, monkeypatch):
    await watching(served, INBOX)
    receive(served.world, ANN, "New quote")
    with monkeypatch.context() as patch:
        patch.setattr(Watches, "put", lambda *_, **__: 1 / 0)
        assert await look(served) == []
    assert [len(await look(served)), len(await look(served))] == [1, 0]


async def test_reading_a_mail_and_an_older_message_moving_up_are_no_change(served):
    said = [say(served.world, "CDESIGN", text) for text in ("one", "two", "three")]
    await watching(served, CHAT)
    await watching(served, INBOX)
    served.world.remove(said[-1])
    served.world.put(replace(served.world.get(Mail, "email", "2"), seen=True))
    assert await look(served) == []
    served.world.put(replace(served.world.get(Message, "slack", said[1].id), text="two, edited"))
    assert "~ message" in (await look(served))[0]


async def test_a_moved_and_a_cancelled_event_are_changes(served):
    await watching(served, EVENTS)
    review, standup = served.world.all(Event, "google-calendar")
    served.world.put(replace(review, end=review.end + timedelta(hours=1)))
    served.world.remove(standup)
    [material] = await look(served)
    assert sorted(line[:15] for line in material.splitlines()[1:]) == ["- event standup", "~ event review1"]


@pytest.mark.parametrize(
    ("source", "instruction", "write"),
    [
        (CHAT, "Tell #design that I saw it", post("CDESIGN", "ok")),
        (INBOX, f"Mail {ME.email} a summary", mail(ME.email)),
    ],
)
async def test_its_own_errands_write_does_not_set_it_off(served, source, instruction, write):
    await watching(served, source, instruction)
    served.model.turns += [write, "Sent."]
    for expected in (1, 2):
        say(served.world, "CDESIGN", "ok")
        receive(served.world, BOB, "Re: Hi")
        await served.wait(minutes=10)
        assert len(served.posts + served.mails) > 0
        assert await look(served, 10) == []
        assert len(served.desk.errands.latest()) == expected


async def test_only_reads_within_the_models_boundary_are_watched(served):
    with pytest.raises(BadInputError, match="only reads"):
        Watches(served.desk).add(App(connector="slack", tool="slack_post_message"), "x")
    watch = await watching(served, INBOX)
    served.desk.home.policy_path().write_text('version = 1\n[connectors.email]\nboundary = "local"\n')
    receive(served.world, ANN, "Private")
    assert (await look(served), state(served, watch)) == ([], "failing")


async def test_a_failing_source_backs_off_and_is_no_change(served, site):
    watch = await watching(served, Page(url=site.url))
    site.status = 503
    for _ in range(16):
        assert await look(served) == []
    assert (site.requests.count(503), state(served, watch)) == (4, "failing")
    site.status = 200
    assert (await look(served, 360), state(served, watch)) == ([], "on")


async def test_a_flapping_source_is_capped_and_its_last_change_is_still_told(served, site):
    watch, started = await watching(served, Page(url=site.url), minutes=1), []
    for minute in range(12):
        site.body = "Sold out" if minute == 11 else f"State {minute % 2}"
        started += await look(served, 1)
    assert (len(started), state(served, watch)) == (6, "capped")
    [material] = await look(served, 60)
    assert "+ Sold out" in material.splitlines()[-2:]


async def test_a_page_is_asked_for_only_if_it_has_changed(served, site):
    site.headers["ETag"] = '"1"'
    await watching(served, Page(url=site.url))
    assert (await look(served), site.requests) == ([], [200, 304])


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        ({"body": "x" * 2_000}, "over 1,000 bytes"),
        ({"status": 302, "headers": {"Location": "/"}}, "redirects"),
        ({"headers": {"Content-Type": "image/png"}}, "not text"),
        ({"body": "<script>draw()</script>"}, "scripts"),
    ],
)
async def test_a_page_that_cannot_be_compared_says_why(served, site, monkeypatch, answer, trouble):
    monkeypatch.setattr(fetching, "MAX_BYTES", 1_000)
    vars(site).update(answer)
    assert trouble in (await check(served.desk, Watches(served.desk).add(Page(url=site.url), "x").id)).trouble


async def test_only_an_administrator_watches_this_machine(served, site, tmp_path):
    served.service.home.users.add("sam")
    watches = Watches(served.service.desk("sam"))
    with pytest.raises(NotAllowedError):
        watches.add(Log(path=str(tmp_path / "app.log")), "x")
    watch = await check(watches.desk, watches.add(Page(url=site.url), "x").id)
    assert ("administrator" in watch.trouble, site.requests) == (True, [])
