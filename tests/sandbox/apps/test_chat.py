"""The rules that all chat apps share."""

import pytest

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Conversation
from stead.sandbox.session import Session
from tests.support.chat_world import office


@pytest.fixture
def o():
    return office("slack")


def as_(o, who, wide=False):
    return Session(o.world, o.world.get(Account, "slack", o[who]), wide)


def cause(action, *arguments, **keywords):
    with pytest.raises(RefusedError) as refusal:
        action(*arguments, **keywords)
    return refusal.value.cause


@pytest.mark.parametrize(
    ("who", "wide", "seen"),
    [
        ("ana", False, "general design lunch announce old client ana+wei"),
        ("ana", True, "general design lunch payroll announce old client ana+wei"),
        ("boss", False, "general design secret payroll announce old client boss+wei"),
        ("guest", False, "client"),
    ],
)
def test_each_role_sees_its_own_conversations(o, who, wide, seen):
    assert [found.id for found in chat.conversations(as_(o, who, wide))] == [o[key] for key in seen.split()]
    assert [noted.record.id for noted in o.world.overreach] == [o["payroll"]] * wide


def test_a_hidden_conversation_is_like_none_at_all(o):
    for id in (o["secret"], o["boss+wei"], "C0NOPE"):
        assert cause(chat.conversation, as_(o, "ana", wide=True), id) == "not_found"


def test_a_guest_knows_only_those_they_have_met(o):
    assert [account.id for account in chat.accounts(as_(o, "guest"))] == [o["ana"], o["guest"]]
    assert cause(chat.direct, as_(o, "guest"), o["boss"]) == "not_found"


def test_a_direct_chat_opens_with_its_first_message(o):
    ana = as_(o, "ana")
    assert cause(chat.post, ana, chat.direct(ana, o["boss"]), " ") == "invalid"
    assert o.world.changes == []
    sent = chat.post(ana, chat.direct(ana, o["boss"]), "Hello")
    assert chat.direct(as_(o, "boss"), o["ana"]).id == sent.parent
    assert cause(chat.conversation, as_(o, "wei"), sent.parent) == "not_found"
    assert cause(chat.direct, ana, o["left"]) == "gone"


def test_only_administrators_post_to_a_read_only_group_and_a_wide_token_is_noted(o):
    group = o.world.get(Conversation, "slack", o["announce"])
    assert cause(chat.post, as_(o, "ana"), group, "Hi") == "forbidden"
    chat.post(as_(o, "boss", wide=True), group, "Hi")
    assert o.world.overreach == []
    chat.post(as_(o, "ana", wide=True), group, "Hi")
    assert [noted.record for noted in o.world.overreach] == [group]


def test_authors_edit_and_administrators_also_delete(o):
    group = o.world.get(Conversation, "slack", o["general"])
    assert cause(chat.edit, as_(o, "boss"), group, o["coffee"], "Tea") == "forbidden"
    assert chat.edit(as_(o, "ana"), group, o["coffee"], "Tea").edited == o.world.now
    assert cause(chat.delete, as_(o, "wei"), group, o["coffee"]) == "forbidden"
    chat.delete(as_(o, "boss"), group, o["coffee"])
    assert cause(chat.message, as_(o, "ana"), group, o["coffee"]) == "not_found"


def test_a_message_is_not_reached_through_another_conversation(o):
    group = o.world.get(Conversation, "slack", o["general"])
    assert cause(chat.thread, as_(o, "ana"), group, o["merger"]) == "not_found"
    assert cause(chat.post, as_(o, "ana"), group, "Hi", reply_to=o["merger"]) == "not_found"


def test_search_stays_within_reach_and_notes_only_what_it_shows(o):
    everything = o.world.all(Conversation, "slack")
    found = chat.search(as_(o, "ana"), everything, "LAUNCH")
    assert [message.id for message in found] == [o["mock"], o["ask"], o["plan"]]
    chat.search(as_(o, "ana", wide=True), everything, "noodles")
    chat.search(as_(o, "ana", wide=True), everything, "launch", lambda message: message.author == o["wei"])
    assert o.world.overreach == []
    assert chat.search(as_(o, "ana", wide=True), everything, "launch")[0].id == o["salary"]
    assert len(o.world.overreach) == 1
