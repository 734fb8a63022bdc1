"""Each inverse that a twin can carry out puts its world back."""

import pytest

from stead.guard.calls import Call, Context
from tests.support import chat_world, mail_world
from tests.support.direct_guard import chat_guard, mail_guard

pytestmark = pytest.mark.anyio
CONTEXT = Context("e1", ("Please",))
SLOT = {"start": "2026-03-09T07:00:00", "end": "2026-03-09T08:00:00"}
ME = mail_world.ME.email


async def make(guard, tool, arguments):
    [connector] = guard.connectors
    call = Call(connector=connector, tool=tool, arguments=arguments)
    while (outcome := await guard.call(call, CONTEXT)).question:
        asked = guard.questions.get(outcome.question)
        right = next(each for each in asked.question.choices if each.permits and each.permits[0].call == call)
        guard.questions.answer(asked, right.id, guard.now())
    assert outcome.status == "done", outcome.text
    return guard.journal.of("e1")[-1]


async def undone_between_two_reads(guard, write, read):
    [connector] = guard.connectors.values()
    await guard.call(Call(connector=connector.name, tool=read[0], arguments=read[1]), CONTEXT)
    before = (await connector.read(*read)).text
    entry = await make(guard, *write)
    assert (await connector.read(*read)).text != before
    assert (await guard.undo(entry, CONTEXT)).status == "done"
    assert (await connector.read(*read)).text == before
    assert guard.is_undone(entry)


async def test_a_message_whose_id_only_reading_back_gave_is_deleted():
    office, guard = chat_guard("telegram")
    chat = {"chat_id": int(office["wei"])}
    await undone_between_two_reads(guard, ("send_message", {**chat, "message": "Oops"}), ("get_history", chat))


async def test_of_two_messages_that_are_alike_neither_is_deleted():
    office, guard = chat_guard("telegram")
    arguments = {"chat_id": int(office["wei"]), "message": "OK"}
    office.call("send_message", **arguments)
    assert await guard.undo(await make(guard, "send_message", arguments), CONTEXT) is None


async def test_discord_takes_back_a_message_and_each_of_several_reactions():
    office, guard = chat_guard("discord")
    message = office.world.get(chat_world.Message, "discord", office["plan"])
    channel = {"channelId": message.parent}
    sending = "discord_send", channel | {"message": "Oops"}
    await undone_between_two_reads(guard, sending, ("discord_read_messages", channel))
    entry = await make(
        guard, "discord_add_multiple_reactions", channel | {"messageId": message.id, "emojis": ["🎉", "🔥"]}
    )
    assert office.world.get(chat_world.Message, "discord", message.id).reactions != message.reactions
    await guard.undo(entry, CONTEXT)
    assert office.world.get(chat_world.Message, "discord", message.id).reactions == message.reactions


@pytest.mark.parametrize(
    ("twin", "write", "read"),
    [
        ("gmail", ("create_label", {"name": "Trips"}), ("list_email_labels", {})),
        (
            "gmail",
            ("create_filter", {"criteria": {"subject": "x"}, "action": {"addLabelIds": ["STARRED"]}}),
            ("list_filters", {}),
        ),
        (
            "contacts",
            ("manage_contact", {"user_google_email": ME, "action": "create", "given_name": "Zed"}),
            ("list_contacts", {"user_google_email": ME}),
        ),
        (
            "google-calendar",
            ("create-events", {"calendarId": "primary", "events": [{"summary": name, **SLOT} for name in "AB"]}),
            ("list-events", {"calendarId": "primary", "timeMin": SLOT["start"], "timeMax": SLOT["end"]}),
        ),
    ],
)
async def test_what_a_write_created_is_removed(twin, write, read):
    await undone_between_two_reads(mail_guard(twin), write, read)
