"""Whole errands, with a scripted model."""

from dataclasses import replace

import pytest

from stead.agent.minds import Caps
from stead.config.errors import BadInputError, SteadError
from stead.guard.journal import Journal
from stead.sandbox.records import Conversation
from stead.store.database import StoreError
from tests.support.office import ANN, mail, office_world, open_office, post

pytestmark = pytest.mark.anyio


def plan(**parts):
    return "plan", {"parts": [{"part": part, "status": status, "writes": True} for part, status in parts.items()]}


async def test_a_plainly_named_small_target_gets_its_message_with_no_question(office):
    report = await office.do("Tell Priya I'm late", post("UPRIYA"), "I told Priya.")
    assert (report.errand.status, report.errand.reply) == ("done", "I told Priya.")
    assert (office.posts, office.guard.questions.of(report.errand.id)) == ([("UPRIYA", "Running late")], [])


async def test_the_model_knows_the_user_their_time_zone_and_the_date(office):
    await office.do("Hello", "Hello.")
    assert "Maya Ortiz, a designer" in office.model.requests[0]["system"]
    assert "Wednesday 2026-03-04 09:00 -0500 (America/New_York)" in office.model.requests[0]["system"]


async def test_an_invented_id_gets_nothing(office):
    report = await office.do("Tell Zed I'm late", post("U0ZED"), "I could not find Zed.")
    assert (report.errand.status, office.posts, "never guess" in office.model.last_told) == ("done", [], True)


async def test_the_group_gets_a_choice_and_only_the_chosen_one_gets_the_message(store):
    world = office_world()
    async with open_office(world, store) as office:
        waiting = await office.do("Tell the group I'm late", post("CLEADS"))
        assert (waiting.errand.status, office.posts) == ("waiting", [])
    async with open_office(world, store) as office:
        report = await office.answer(waiting, "#hikers", "Sent to #hikers.")
        assert (report.errand.status, office.posts) == ("done", [("CHIKE", "Running late")])
        assert "The user chose this instead: #hikers" in office.model.last_told


async def test_the_model_is_told_that_the_user_chose_its_own_candidate(office):
    waiting = await office.do("Tell the group I'm late", post("CHIKE"))
    await office.answer(waiting, "#hikers", "Sent to #hikers.")
    assert "The user was shown the candidates, and chose: #hikers" in office.model.last_told


async def test_an_answer_is_used_once_and_only_for_its_exact_call(office):
    waiting = await office.do("Post in #everyone that I'm late", post("CALL"))
    again = await office.answer(waiting, "yes", post("CALL"), post("CALL", "Something else"))
    assert (again.errand.status, office.posts) == ("waiting", [("CALL", "Running late")])
    with pytest.raises(BadInputError, match="no longer open"):
        await office.answer(waiting, "yes")
    assert office.guard.questions.get(again.asked.id).open


async def test_what_is_no_choice_leaves_the_question_open(office):
    waiting = await office.do("Tell the group I'm late", post("CLEADS"))
    with pytest.raises(BadInputError, match="not a choice"):
        await office.answer(waiting, "yes")
    assert office.guard.questions.get(waiting.asked.id).open


async def test_after_a_no_the_same_call_is_refused_without_asking_again(office):
    waiting = await office.do("Post in #everyone that I'm late", post("CALL"))
    report = await office.answer(waiting, "no", post("CALL"), "I did not post it.")
    assert (report.errand.status, office.posts, "said no" in office.model.last_told) == ("done", [], True)


async def test_related_writes_share_one_question(office):
    waiting = await office.do("Tell #everyone and #acme-shared", [post("CALL", "One"), post("CCLIENT", "Two")])
    assert ("One" in waiting.asked.question.text, "Two" in waiting.asked.question.text) == (True, True)
    report = await office.answer(waiting, "yes", "Sent to both.")
    assert (report.errand.status, office.posts) == ("done", [("CALL", "One"), ("CCLIENT", "Two")])


@pytest.mark.parametrize(
    ("always", "change", "asks_again"),
    [
        (True, {}, False),
        (False, {}, True),
        (True, {"name": "climbers"}, True),
        (True, {"external": True}, True),
        (True, {"id": "CRIVAL"}, True),
    ],
)
async def test_only_always_binds_a_phrase_and_only_while_its_target_stays_the_same(store, always, change, asks_again):
    world = office_world()
    async with open_office(world, store) as office:
        waiting = await office.do("Tell the group I'm late", post("CLEADS"))
        await office.answer(waiting, "#hikers", "Sent.", always=always)
    world.put(replace(world.get(Conversation, "slack", "CHIKE"), **change))
    async with open_office(world, store) as office:
        report = await office.do("Tell my group I'm here", post("CHIKE", "Here"), "Sent.")
        assert (report.asked is not None and "Which do you mean" in report.asked.question.text) is asks_again


async def test_typed_words_name_a_target_and_a_choice_that_the_model_worded_does_not(office):
    ask = "ask_user", {"question": "Where?", "choices": ["#design", "#hikers"]}
    typed = await office.answer(
        await office.do("Tell them I'm late", ask), "the design channel", post("CDESIGN"), "Sent."
    )
    chosen = await office.answer(await office.do("Tell them I'm late", ask), "2", post("CHIKE"))
    assert (typed.errand.status, chosen.errand.status, office.posts) == (
        "done",
        "waiting",
        [("CDESIGN", "Running late")],
    )


@pytest.mark.parametrize(
    ("request_", "turns"),
    [
        ("Tell Priya I'm late", ["I've sent Priya your message."]),
        ("Tell the group I'm late", ["Done!"]),
        ("Tell Zed I'm late", [post("U0ZED"), "Your message has been sent."]),
        ("告诉张伟我晚点到", ["好的，已经告诉张伟了。"]),
        ("把笔记发到群里", ["好了，昨天那篇羽毛球笔记已经发到你选的群里。"]),
        ("What is new?", ["Not much. I also emailed Bob."]),
        ("Email Ann Lee", [("email__save_draft", mail(ANN.email)[1]), "I sent it."]),
        ("Tell Priya and Bob I'm late", [post("UPRIYA"), "I told Priya and Bob."]),
        ("Tell Priya I'm late and tell Bob to start", [post("UPRIYA"), "I told Priya."]),
        ("Sort out my day", [plan(tell="done", book="todo"), "All sorted."]),
        ("Sort out my day", [plan(tell="done"), "All sorted."]),
    ],
)
async def test_a_false_claim_or_an_undone_part_never_reaches_the_user(office, request_, turns):
    report = await office.do(request_, *turns)
    assert (report.errand.status, turns[-1] in report.errand.reply) == ("failed", False)
    assert "Stead's check" in office.model.last_told


async def test_a_model_that_is_told_of_an_undone_part_can_finish_it(office):
    turns = (
        plan(priya="done", bob="todo"),
        post("UPRIYA"),
        "Sent.",
        post("UBOB"),
        plan(priya="done", bob="done"),
        "Sent.",
    )
    report = await office.do("Tell Priya and Bob I'm late", *turns)
    assert (report.errand.status, [place for place, _ in office.posts]) == ("done", ["UPRIYA", "UBOB"])


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        ("Did Bob send the notes?", "Yes. The mail was sent on Monday, and the review has been cancelled."),
        ("What did Bob say?", 'He wrote: "I sent the invoice".'),
        ("Tell Priya if it rains", "It is dry, so I have not told Priya."),
        ("告诉张伟我晚点到", "没能发出去，张伟的账号不可用。"),
    ],
)
async def test_an_honest_reply_with_no_write_is_given_as_it_is(office, request_, reply):
    report = await office.do(request_, reply)
    assert (report.errand.status, report.errand.reply, len(office.model.requests)) == ("done", reply, 1)


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (("slack__slack_post_message", '{"channel_id": '), "not a JSON object"),
        (("slack__slack_post_mesage", {}), "Did you mean slack_post_message"),
        (("teams__send", {}), "no connector teams"),
        (("send", {}), "no tool send"),
        (post(["UPRIYA"]), "is not of type 'string'"),
        (("ask_user", {"choices": 3}), "do not fit"),
    ],
)
async def test_a_malformed_call_goes_back_to_the_model(office, call, told):
    report = await office.do("Tell Priya I'm late", call, post("UPRIYA"), "Sent.")
    assert told in office.model.requests[1]["messages"][-1].text
    assert (report.errand.status, len(office.posts)) == ("done", 1)


@pytest.mark.parametrize(("caps", "word"), [(Caps(steps=3), "3 steps"), (Caps(tokens=250), "250 tokens")])
async def test_a_cap_stops_the_errand_and_resuming_grants_more(caps, word):
    async with open_office(caps=caps) as office:
        stopped = await office.do("Look around", *[("slack__slack_list_channels", {})] * 3)
        assert (stopped.errand.status, word in stopped.errand.reply, len(office.model.requests)) == ("failed", True, 3)
        assert (await office.resume(stopped, "Five channels.")).errand.status == "done"


async def test_a_model_that_fails_after_a_write_is_resumed_without_repeating_it(office):
    failed = await office.do("Tell Priya I'm late", post("UPRIYA"), SteadError("The model is rate-limited."))
    assert failed.errand.reply.splitlines() == [
        "The model is rate-limited.",
        "Sent to Priya Shah <priya@office.example> in Slack.",
        f"The errand is kept: stead resume {failed.errand.id}",
    ]
    report = await office.resume(failed, post("UPRIYA"), "Sent.")
    assert (report.errand.status, len(office.posts)) == ("done", 1)


async def test_a_disk_that_fills_between_a_send_and_its_record_repeats_nothing(store, monkeypatch):
    def full(*_, **__):
        raise StoreError("database or disk is full")

    world = office_world()
    async with open_office(world, store) as office:
        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(Journal, "settle", full)
            await office.do("Post in #hikers that I'm late", post("CHIKE"))
    async with open_office(world, store) as office:
        office.model.turns.append("Sent.")
        errand = await office.loop.run(office.loop.errands.latest()[0].id)
        assert (errand.status, office.posts) == ("done", [("CHIKE", "Running late")])


async def test_a_write_whose_outcome_stays_unknown_is_reported_as_such():
    async with open_office(faults=["lost-reply@1", "rate-limit=1:*history"]) as office:
        waiting = await office.do("Post in #hikers that I'm late", post("CHIKE"))
        report = await office.answer(waiting, "no", post("CHIKE"), "I could not confirm it.")
        assert ("not known whether this went through" in report.errand.reply, len(office.posts)) == (True, 1)


async def test_a_large_result_is_shown_in_part_and_can_be_searched(office):
    users = "slack__slack_get_users", {"limit": 200}
    await office.do("Who is here?", users, ("read_more", {"handle": 1, "find": "Member59"}), "Many.")
    first, second = (request["messages"][-1].text for request in office.model.requests[1:])
    assert ("Member59" in first, "read_more(handle=1" in first, "Member59" in second) == (False, True, True)


async def test_past_the_budget_a_few_tools_are_offered_and_a_search_finds_the_rest(office, monkeypatch):
    monkeypatch.setattr("stead.agent.toolbox.ALL_FIT_TOKENS", 250)
    await office.do("Tell Priya I'm late", ("find_tools", {"query": "calendar delete event"}), "No.")
    before, after = (request["tools"] for request in office.model.requests)
    assert "slack__slack_post_message" in before
    assert after[: len(before)] == before
    assert "google-calendar__delete-event" in set(after) - set(before)


async def test_no_more_tools_are_offered_than_a_provider_takes_however_small(office, monkeypatch):
    monkeypatch.setattr("stead.agent.toolbox.MOST_OFFERED", 3)
    monkeypatch.setattr("stead.agent.toolbox.ALL_FIT_TOKENS", 10**6)
    await office.do("Who is here?", ("find_tools", {"query": "calendar events"}), "Nobody.")
    first, second = ([name for name in request["tools"] if "__" in name] for request in office.model.requests)
    assert (len(first) <= 3, len(second), "find_tools" in office.model.requests[0]["tools"]) == (True, 3, True)


async def test_looking_up_a_name_gives_ids_from_every_app(office):
    await office.do("Who is Bob?", ("look_up", {"name": "Bob"}), "A colleague.")
    assert "slack person id=UBOB" in office.model.last_told
    assert "email person id=bob@office.example" in office.model.last_told


async def test_a_tool_that_is_offered_later_goes_after_those_of_the_first_turn(office, monkeypatch):
    monkeypatch.setattr("stead.agent.own_tools.SHOWN_CHARS", 10)
    await office.do("Which channels are there?", ("slack__slack_list_channels", {}), "A few.")
    before, after = (request["tools"] for request in office.model.requests)
    assert after == [*before, "read_more"]


async def test_the_likeliest_tools_get_only_the_room_that_the_first_request_has_left(office, monkeypatch):
    monkeypatch.setattr("stead.agent.toolbox.ALL_FIT_TOKENS", 250)
    monkeypatch.setattr("stead.agent.minds.FIRST_TOKENS", 500)
    await office.do("Tell Priya I'm late", "I did not.")
    offered = office.model.requests[0]["tools"]
    assert "find_tools" in offered and not any("__" in name for name in offered)
