"""Which message a reply may go under."""

from datetime import timedelta

import pytest

from stead.guard.calls import Call, Context
from stead.guard.gathering import Gatherer
from stead.guard.rules.threads import doubt_of_thread
from stead.sandbox.records import Message
from tests.support.mail_world import NOW
from tests.support.office import office_world, open_office

pytestmark = pytest.mark.anyio
SAID = {
    "budget": ("UPRIYA", "Is the budget final?"),
    "logo": ("UPRIYA", "Here is the logo, thanks for waiting"),
    "lunch": ("UBOB", "Anyone for lunch with that client?"),
    "venue": ("UWEI", "场地订好了吗？这个 budget 够吗"),
    "chen": ("UCHEN", "Design fonts are in"),
    "kim": ("UKIM", "Icons are in"),
}
IDS = {key: f"{(NOW - timedelta(hours=hours)).timestamp():.6f}" for hours, key in enumerate(SAID, 1)}


def reply(key):
    arguments = {"channel_id": "CDESIGN", "thread_ts": IDS[key], "text": "Yes"}
    return Call(connector="slack", tool="slack_reply_to_thread", arguments=arguments)


@pytest.fixture
async def office():
    world = office_world()
    for hours, (key, (author, text)) in enumerate(SAID.items(), 1):
        at = NOW - timedelta(hours=hours)
        world.put(Message(app="slack", id=IDS[key], parent="CDESIGN", at=at, author=author, text=text))
    async with open_office(world) as office:
        await office.call("", "slack__slack_get_channel_history", {"channel_id": "CDESIGN"})
        yield office


MEANT = {
    "Reply to Bob's message in #design: yes": "lunch",
    "In #design, say yes under the question from Bob Stone": "lunch",
    "Reply yes in the logo thread in #design": "logo",
    "Reply yes to Priya's question about the budget in #design": "budget",
    "Reply yes to Alex Kim's post in #design": "kim",
    "Reply yes in the logo thread in #design, not the lunch one": "logo",
    "在design群里张伟发的那条下面回复可以": "venue",
    "在design群里问场地的帖子下面回复可以": "venue",
    "Reply yes to Priya's message in #design": None,
    "Reply yes in the budget thread in #design": None,
    "Reply yes to Alex's post in #design": None,
    "Reply yes to Bob's message about the logo in #design": None,
    "Reply to Bob's manager in #design": None,
    "Reply in the thread in #design that Bob's laptop is broken": None,
    "Reply in the thread in #design with a thanks": None,
    "Reply yes in #design, but not in Bob's thread": None,
    "Reply yes in #design, but not in the lunch thread": None,
    "在design群里这个帖子下面回复好了吗": None,
}


async def test_a_message_passes_only_where_author_and_topic_leave_no_other(office):
    gatherer = Gatherer(office.loop.store, office.guard.grants, office.guard.evidence)

    async def passing(request):
        cases = {key: await gatherer.case(reply(key), Context("e1", (request,))) for key in SAID}
        return [key for key, case in cases.items() if not doubt_of_thread(case, *case.with_role("detail"))]

    found = {request: await passing(request) for request in MEANT}
    assert found == {request: [key] if key else [] for request, key in MEANT.items()}


async def test_the_named_authors_message_is_answered_unasked_and_is_offered_in_place_of_another(office):
    context = Context("e1", ("Post in #design under Bob's message: yes",))
    question = office.question(await office.guard.call(reply("logo"), context))
    assert [choice.permits[0].call for choice in question.choices[:-1]] == [reply("logo"), reply("lunch")]
    assert (await office.guard.call(reply("lunch"), context)).status == "done"
