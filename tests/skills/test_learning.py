"""A skill learned from one errand does the same kind of errand for another target."""

from datetime import timedelta

import pytest
from skills_ref import validate

from stead.config.errors import BadInputError
from stead.sandbox.records import Account, Event, Mail, Message
from stead.skills.bundle import write_folder
from tests.support.lark import lark_office, to
from tests.support.mail_world import NOW
from tests.support.office import ANN, BOB, mail, post
from tests.support.scripted import Script
from tests.support.skills import Small, open_desk

pytestmark = pytest.mark.anyio

USERS = "slack__slack_get_users", {}


async def learned(desk, request, *turns):
    report = await desk.agree(await desk.do(request, *turns, "All done."))
    assert report.errand.status == "done", report.errand.reply
    admission = await desk.workshop.learn(report.errand.id, name="again")
    await desk.workshop.enable("again")
    desk.world.changes.clear()
    desk.model.turns.clear()
    desk.model.requests.clear()
    return admission


async def again(desk, request, *more, **arguments):
    assert "- again(" in desk.loop.skills.offered(request)[0].description
    call = "use_skill", {"name": "again", "arguments": arguments, "final": True}
    report = await desk.agree(await desk.do(request, call, *more))
    assert (report.errand.status, len(desk.model.requests) <= 2) == ("done", True), report.errand.reply
    return report


async def test_an_errand_of_several_writes_is_repeated_for_others(hosted, tmp_path):
    hosted.world.put(Account(app="email", id="priya@office.example", at=NOW, name="Priya Shah", handle="priya"))
    welcome = mail(BOB.email, body="Dear Bob, welcome to Project Heron.", subject="Welcome")
    request = "Onboard Bob to Project Heron and announce it in #hikers"
    admission = await learned(hosted, request, USERS, welcome, post("CHIKE", "Bob Stone has joined Project Heron"))
    assert [len(played.writes) for played in admission.rehearsals] == [2]
    write_folder(admission.skill.files, tmp_path / "again")
    assert validate(tmp_path / "again") == []
    [example] = admission.skill.examples
    swap = {"Bob": "Priya", "Project Heron": "Atlas", "#hikers": "#design"}
    arguments = {name: swap[value] for name, value in example.arguments.items()}
    await again(hosted, "Onboard Priya to Atlas and announce it in #design", **arguments)
    [letter] = [made for made in hosted.made(Mail) if made.folder == "Sent"]
    assert (letter.to[0].email, letter.body) == ("priya@office.example", "Dear Priya, welcome to Atlas.")
    assert hosted.posts == [("CDESIGN", "Priya Shah has joined Atlas")]


async def test_a_small_model_repeats_it_in_two_calls(hosted):
    await learned(hosted, "Ping Priya: I'm late", USERS, post("UPRIYA", "Running late"))
    model = Small({"skill": "again"}, {"who": "张伟", "text": "the build is green"})
    async with open_desk(model=model, store=hosted.loop.store) as desk:
        await desk.ask("Ping 张伟: the build is green")
        assert (desk.posts, len(model.requests)) == ([("UWEI", "the build is green")], 2)


async def test_times_and_guests_become_arguments(hosted):
    times = {"start": "2026-03-05T15:00:00", "end": "2026-03-05T15:45:00"}
    event = {"calendarId": "primary", "summary": "1:1", "attendees": [{"email": BOB.email}], **times}
    await learned(hosted, "Book my usual slot with Bob tomorrow at 3pm", ("google-calendar__create-event", event))
    await again(hosted, "Book my usual slot with Priya on Friday at 10am", who="Priya", when="Friday at 10am")
    [made] = hosted.made(Event)
    assert (made.start - NOW, made.end - made.start) == (timedelta(hours=49), timedelta(minutes=45))
    assert "priya@office.example" in [attendee.who for attendee in made.attendees]


async def test_a_thing_that_the_request_names_is_looked_for_again(hosted):
    listing = "email__list_emails_metadata", {"account_name": "work"}
    forward = "email__forward_email", {"account_name": "work", "email_id": "3", "recipients": [BOB.email]}
    await learned(hosted, "Forward the Hello mail to Bob", listing, forward)
    await again(hosted, "Forward the Quote mail to Ann Lee", who="Ann Lee", topic="Quote")
    [letter] = hosted.made(Mail)
    assert (letter.to[0].email, "Quote" in letter.subject) == (ANN.email, True)


async def test_text_drawn_from_a_result_is_written_anew(hosted):
    history = "slack__slack_get_channel_history", {"channel_id": "CLEADS"}
    await learned(
        hosted, "Send Bob a recap of #hikers-leads", history, post("UBOB", "They say the budget looks tight.")
    )
    await again(hosted, "Send Priya a recap of #hikers", "A list is wanted.", who="Priya", group="#hikers")
    assert hosted.posts == [("UPRIYA", "A list is wanted.")]
    assert "Send the list" in hosted.model.requests[1]["messages"][0].text


async def test_an_errand_that_only_read_is_learned_too(hosted):
    await learned(hosted, "Gossip from #hikers", ("slack__slack_get_channel_history", {"channel_id": "CHIKE"}))
    report = await again(hosted, "Gossip from #hikers-leads", "Money.", group="#hikers-leads")
    assert (report.errand.reply, "Budget is tight" in hosted.model.last_told) == ("Money.", True)


async def test_a_chinese_errand_in_lark_is_learned():
    lark = lark_office()
    wei, boss = (lark.world.get(Account, "lark", lark[who]).name for who in ("wei", "boss"))
    async with open_desk(lark.world, Script()) as desk:
        await learned(
            desk, f"提醒{wei}交周报", ("lark__im_v1_message_create", to(lark["wei"], '请交周报 {{ "a" }}', "open_id"))
        )
        [name] = desk.library.current("again").arguments.keys() - {"who"}
        await again(desk, f"提醒{boss}交报销单", who=boss, **{name: "交报销单"})
        assert [message.text for message in desk.made(Message)] == ['请交报销单 {{ "a" }}']


async def test_there_is_nothing_to_learn_from_some_errands(hosted):
    for turns, why in [(["Hello."], "used no app"), ([post("CALL")], "was not")]:
        hosted.model.turns, hosted.model.requests = [], []
        report = await hosted.do("Hello", *turns)
        with pytest.raises(BadInputError, match=why):
            await hosted.workshop.learn(report.errand.id)
