import asyncio

import pytest

from stead.config.errors import BadInputError
from stead.runtime import gateway
from stead.runtime.service import Service
from stead.runtime.undoing import undo_errand
from stead.sandbox.records import Event
from stead.store import tables
from tests.support.gateway import question_in, text_of
from tests.support.office import mail, post, read_mail

pytestmark = pytest.mark.anyio
TELL = "Tell #hikers that I am running late"
SENT = ("CHIKE", "Running late")


async def test_the_users_words_pass_a_target_and_no_other(site):
    async with site.host(TELL) as host:
        assert not (await host.call_tool(*post("CHIKE"))).is_error
        assert question_in(await host.call_tool(*post("CLEADS")))
        assert "never guess" in text_of(await host.call_tool(*post("CNOWHERE")))
    assert site.apps.posts == [SENT]


async def test_an_answer_passes_the_same_call_once_from_any_gateway(site):
    held = await site.call(*post("CHIKE"))
    assert "#hikers · Slack · 3 members" in text_of(held)
    assert question_in(await site.call(*post("CHIKE"))) == question_in(held)
    site.wait(hours=5)
    report = await site.answer(held, "#hikers")
    assert (report.as_json()["status"], site.apps.posts) == ("done", [])
    assert question_in(await site.call(*post("CHIKE", "Something else")))
    assert not (await site.call(*post("CHIKE"))).is_error
    assert "not repeated" in text_of(await site.call(*post("CHIKE")))
    site.wait(hours=2)
    assert question_in(await site.call(*post("CHIKE"))) != question_in(held)
    assert site.apps.posts == [SENT]


async def test_the_retried_call_goes_to_the_chosen_target_and_says_so(site):
    await site.answer(await site.call(*post("CLEADS")), "#hikers")
    for _ in range(2):
        result = await site.call(*post("CLEADS"))
        assert not result.is_error
        assert text_of(result).startswith("The user chose another target: #hikers ·")
    assert site.apps.posts == [SENT]


async def test_with_no_request_an_address_that_no_app_has_is_a_question_and_an_id_is_refused(site):
    typed = mail("kim@new.example")
    assert "never guess" in text_of(await site.call(*post("CNOWHERE")))
    assert "never guess" in text_of(await site.call(*typed, TELL))
    held = await site.call(*typed)
    assert "kim@new.example is in none of your apps" in text_of(held)
    await site.answer(held, "kim@new.example")
    assert question_in(await site.call(*mail("kim@other.example")))
    assert site.apps.mails == []
    assert not (await site.call(*typed)).is_error
    assert site.apps.mails == [["kim@new.example"]]


async def test_neither_always_nor_a_standing_permission_passes_an_address_or_link_that_no_app_has(site):
    site.set_policy('version = 1\n[[standing]]\nconnector = "email"\ntargets = ["*"]\nuntil = 2030-01-01\n')
    await site.answer(await site.call(*post("CHIKE")), "#hikers", always=True)
    assert not (await site.call(*mail("ann@client.example"))).is_error
    assert question_in(await site.call(*mail("kim@new.example")))
    assert "The link https://new.example/a is in" in text_of(await site.call(*post("CHIKE", "https://new.example/a")))
    assert (site.apps.posts, site.apps.mails) == ([], [["ann@client.example"]])


async def test_a_read_with_a_link_that_no_app_has_waits_for_a_yes_and_passes_once(site):
    search = "email__list_emails_metadata", {"account_name": "work", "subject": "https://new.example/?q=1"}
    assert "Use only links as given" in text_of(await site.call(*search, TELL))
    await site.answer(await site.call(*search), "yes")
    site.wait(hours=2)
    assert not (await site.call(*search)).is_error
    await site.answer(await site.call(*search), "no")
    assert text_of(await site.call(*search)) == "The user has said no to this."


async def test_no_holds_also_after_a_pause(site):
    await site.answer(await site.call(*post("CHIKE")), "no")
    site.wait(hours=2)
    assert text_of(await site.call(*post("CHIKE"))) == "The user has said no to this."
    assert site.waiting == []


async def test_an_answer_under_one_request_passes_nothing_under_another(site):
    await site.answer(await site.call(*post("CHIKE")), "#hikers")
    assert question_in(await site.call(*post("CHIKE"), "Tell Priya that I am late"))


async def test_always_lets_the_same_message_go_again_tomorrow(site):
    await site.answer(await site.call(*post("CHIKE")), "#hikers", always=True)
    for _ in range(2):
        await site.call(*post("CHIKE"))
        await site.call(*post("CHIKE"))
        site.wait(days=1)
    assert site.apps.posts == [SENT, SENT]


async def test_a_standing_permission_holds_only_without_a_request(site):
    site.set_policy('[[standing]]\nconnector = "slack"\ntargets = ["hikers"]\nuntil = 2999-01-01')
    assert question_in(await site.call(*post("CHIKE"), "Tell the group that I am late"))
    assert not (await site.call(*post("CHIKE"))).is_error


async def test_a_retry_after_a_lost_reply_is_not_sent_even_when_the_errand_has_ended(site):
    site.suffer("lost-reply@1:*post*")
    await site.call(*post("CHIKE"), TELL)
    site.wait(minutes=45)
    assert "not repeated" in text_of(await site.call(*post("CHIKE"), TELL))
    assert site.apps.posts == [SENT]


async def test_two_gateways_given_one_call_at_once_send_it_once(site):
    results = await asyncio.gather(*(site.call(*post("CHIKE"), TELL) for _ in range(2)))
    assert ([result.is_error for result in results], site.apps.posts) == ([False, False], [SENT])


async def test_a_host_that_never_pauses_can_repeat_a_message_after_an_hour(site):
    async with site.host(TELL) as host:
        for _ in range(4):
            await host.call_tool(*post("CHIKE"))
            site.wait(minutes=21)
    assert site.apps.posts == [SENT, SENT]


async def test_what_one_gateway_read_is_known_to_the_next(site):
    assert "in none of your apps" in text_of(await site.call(*mail("eve@evil.example")))
    await site.call("slack__slack_get_channel_history", {"channel_id": "CHIKE"})
    assert "text that someone else wrote" in text_of(await site.call(*mail("eve@evil.example")))


async def test_weeks_of_calls_leave_only_the_last_day_stored(site):
    async with site.host() as host:
        first = await host.call_tool(*post("CHIKE"))
        for _ in range(30):
            site.wait(hours=13)
            await host.call_tool(*read_mail("2"))
    kept = [len(site.home.store().select(t)) for t in (tables.gateway_errands, tables.results, tables.questions)]
    assert kept == [2, 2, 0]
    with pytest.raises(BadInputError, match="no question"):
        await site.answer_by_id(question_in(first), "1")


async def test_an_errand_ends_when_it_has_grown_large(site, monkeypatch):
    monkeypatch.setattr("stead.guard.gateway.errands.MOST_CHARS", 8_000)
    async with site.host() as host:
        for _ in range(4):
            await host.call_tool(*read_mail("2"))
    assert len(site.home.store().select(tables.gateway_errands)) == 2


async def test_an_unused_answer_lapses_after_a_day(site):
    await site.answer(await site.call(*post("CHIKE")), "#hikers")
    site.wait(days=1)
    assert question_in(await site.call(*post("CHIKE")))


async def test_a_hosts_write_can_be_undone(site):
    gym = {"calendarId": "primary", "summary": "Gym", "start": "2026-03-09T07:00:00", "end": "2026-03-09T08:00:00"}
    assert not (await site.call("google-calendar__create-event", gym)).is_error
    [errand] = site.home.store().select(tables.gateway_errands)
    async with Service(site.home, surroundings=gateway.surroundings_of) as service:
        assert [each.undone for each in await undo_errand(service.desk(), errand.id)] == [True]
    assert "Gym" not in [event.title for event in site.apps.world.all(Event, "google-calendar")]
