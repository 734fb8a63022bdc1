"""A question with more candidates than it has room for."""

import pytest

from stead.guard import asking
from stead.sandbox.records import Account, Conversation
from stead.store.database import Database, Store
from tests.support.office import LONG_AGO, NOW, SECRET, mail, office_world, open_office, post, read_mail

pytestmark = pytest.mark.anyio

REQUEST = "Tell Bob I'm late"
CONFIRM = "[connectors.slack]\nconfirm = true"
READ_ONLY_BOB = '[[connectors.slack.resources]]\nmatch = "UB2"\nallow = "read"'


def bob(number):
    role, handle = "guest" if number == 3 else "member", f"b{number}"
    about = {"name": f"Bob Number{number}", "handle": handle, "role": role, "email": f"{handle}@office.example"}
    return Account(app="slack", id=f"UB{number}", parent=handle, at=LONG_AGO, **about)


def crowded(count):
    world = office_world()
    for number in range(count):
        world.put(bob(number), "me")
    return world


async def read_private_mail(office):
    await office.call(REQUEST, *read_mail("4"))


async def lose_a_reply(office):
    await office.call("Tell Bob Number1 I'm late", *post("UB1", "Late"))


@pytest.mark.parametrize(
    ("call", "options", "before", "warned"),
    [
        (post("UB0"), {}, None, 1),
        (post("UB0"), {"policy": CONFIRM}, None, 1),
        (post("UB0"), {"policy": READ_ONLY_BOB}, None, 1),
        (post("UB0"), {"faults": ("lost-reply=1", "rate-limit=1:*history")}, lose_a_reply, 2),
        (mail("b0@office.example"), {}, None, 1),
        (mail("bob@office.example", body=SECRET), {}, read_private_mail, 8),
    ],
)
async def test_checking_them_together_asks_what_checking_each_would(monkeypatch, call, options, before, warned):
    async def asked():
        async with open_office(crowded(8), **options) as office:
            if before:
                await before(office)
            return office.question(await office.call(REQUEST, *call))

    together = await asked()
    monkeypatch.setattr(asking, "reviewed_together", lambda *_: {})
    assert together == await asked()
    assert sum("⚠" in choice.label for choice in together.choices) == warned


async def test_ordinary_namesakes_cost_no_review_of_their_own(monkeypatch):
    reviewed, review = [], asking.review
    monkeypatch.setattr(asking, "review", lambda case, **how: reviewed.append(case.call) or review(case, **how))
    async with open_office(crowded(8)) as office:
        assert len(office.question(await office.call(REQUEST, *post("UB0"))).choices) == 10
    assert [call.arguments["channel_id"] for call in reviewed] == ["UB3"]


@pytest.mark.parametrize(("later", "status"), [(30, "done"), (31, "asked")])
async def test_always_holds_against_namesakes_who_were_not_offered_but_not_against_a_new_one(later, status):
    store = Store(Database.in_memory(), "user")
    async with open_office(crowded(30), store) as office:
        questions = office.guard.questions
        questions.answer(questions.get((await office.call(REQUEST, *post("UB0"))).question), "1", NOW, always=True)
    async with open_office(crowded(later), store) as office:
        assert (await office.call(REQUEST, *post("UB0"), errand="e2")).status == status


async def test_among_many_groups_the_one_that_the_message_is_about_is_still_offered():
    world = office_world()
    for name in (*(f"room{number}" for number in range(40)), "telescopes"):
        world.put(Conversation(app="slack", id=name, parent="T1", at=LONG_AGO, name=name, members=("UME",)), "me")
    async with open_office(world) as office:
        question = office.question(await office.call("Tell the group", *post("CDESIGN", "Bring your telescopes")))
    assert [choice.label.split(" · ")[0] for choice in question.choices[:2]] == ["#design", "#telescopes"]
