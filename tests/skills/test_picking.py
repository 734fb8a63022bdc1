import asyncio
from dataclasses import replace
from pathlib import Path

import pytest

from stead.config.errors import BadInputError
from stead.models.local import LocalModel
from stead.models.structured import Filled
from stead.skills.picking import Pick, pick_skill
from stead.skills.picking.choosing import choice_question
from stead.skills.picking.spans import Spans
from stead.skills.skill import Example, Skill, builtin_skills

SKILLS = {skill.name: skill for skill in builtin_skills()}


class Scripted:
    def __init__(self, *values):
        self.values = list(values)

    async def fill(self, turns, schema):
        return Filled(self.values.pop(0), 10, 1)


def pick(request, model):
    return asyncio.run(pick_skill(request, builtin_skills(), model))


def candidates(request, skill):
    spans = Spans(request, skill)
    return {name: spans.candidates(name) for name in skill.arguments}


def offered(request, skills):
    return choice_question(request, skills, retrieve=True).schema["properties"]["skill"]["enum"]


def chore(thing: str) -> Skill:
    examples = tuple(map(Example.model_validate, [f"Clean the {thing}", f"The {thing} is dirty"]))
    return Skill(f"clean-{thing}", f"Clean the {thing}.", "", Path(), {}, examples)


def test_the_model_chooses_and_both_questions_are_counted():
    model = Scripted({"skill": "follow-up"}, {"who": "Ann", "about": None})
    assert pick("Chase Ann", model) == Pick(SKILLS["follow-up"], {"who": "Ann"}, 20, 2)


def test_the_model_may_decline_whatever_retrieval_thinks():
    assert "other" in offered("Show my agenda", builtin_skills())
    assert pick("Show my agenda", Scripted({"skill": "other"})) == Pick(None, {}, 10, 1)


def test_words_that_the_user_did_not_write_are_dropped():
    model = Scripted({"skill": "send-message"}, {"to": "ann@x.example", "text": "hello", "subject": 7, "cc": "Ann"})
    assert pick("Tell Ann hello", model).arguments == {"text": "hello"}


def test_the_same_words_do_not_fill_two_arguments():
    model = Scripted({"skill": "share-post"}, {"about": "hiking", "to": "the hiking group"})
    assert pick("Send my post to the hiking group", model).arguments == {"to": "the hiking group"}


def test_a_time_that_the_model_overlooks_is_kept_unless_it_is_part_of_another_value():
    for about, when in [(None, {"when": "Friday"}), ("Friday football", {})]:
        model = Scripted({"skill": "share-post"}, {"when": None, "about": about, "to": "Ann"})
        arguments = pick("Send Ann my Friday football post", model).arguments
        assert arguments == {"to": "Ann"} | when | ({"about": about} if about else {})


def test_a_message_that_swallows_its_addressee_is_asked_for_again():
    answers = {"to": "Ann", "text": "Tell Ann hello"}, {"to": "Ann", "text": "hello"}
    assert pick("Tell Ann hello", Scripted({"skill": "send-message"}, *answers)).arguments == answers[1]


def test_a_message_may_name_its_addressee():
    answer = {"to": "Ann", "text": "hi Ann"}
    assert pick("Send hi Ann to Ann", Scripted({"skill": "send-message"}, answer)).arguments == answer


def test_a_refusal_cannot_be_taken_for_a_skill():
    with pytest.raises(BadInputError, match="cannot be named"):
        asyncio.run(pick_skill("Hello", [replace(chore("oven"), name="other")], Scripted()))


def test_an_empty_or_huge_request_never_reaches_the_model():
    assert pick("  ", Scripted()).skill is None
    with pytest.raises(BadInputError, match="characters"):
        pick("word " * 400, Scripted())


@pytest.mark.parametrize("skill", builtin_skills(), ids=lambda skill: skill.name)
def test_every_example_can_be_answered_as_it_is_marked(skill):
    for example in skill.examples:
        possible = candidates(example.request, skill)
        assert all(example.arguments.get(name) in possible[name] for name in skill.arguments), example


@pytest.mark.parametrize(
    ("request_", "when"),
    [
        ("Meet Ann on Friday at 3pm for an hour", "Friday at 3pm"),
        ("Meet Ann tomorrow 3pm EST", "tomorrow 3pm EST"),
        ("Meet Ann every Monday at 9", "every Monday at 9"),
        ("和李娜周五下午三点半开会", "周五下午三点半"),
    ],
)
def test_a_time_is_offered_only_whole(request_, when):
    assert candidates(request_, SKILLS["set-up-meeting"])["when"] == [when]


def test_an_address_is_never_cut():
    possible = candidates("Email ann.lee+x@mail.example, hello", SKILLS["send-message"])["to"]
    assert "ann.lee+x@mail.example" in possible
    assert all("ann.lee+x@mail.example" in value for value in possible if value and "@" in value)


def test_a_long_message_can_be_taken_whole():
    text = " ".join(f"w{n}" for n in range(250))
    assert text in candidates(f"Tell Ann {text}", SKILLS["send-message"])["text"]


def test_the_opening_does_not_depend_on_the_request():
    first, second = (choice_question(r, builtin_skills(), retrieve=True).turns for r in ("Chase Ann", "明天有什么会"))
    assert [turn for turn in first if turn.stable] == [turn for turn in second if turn.stable] != []


@pytest.mark.parametrize("count", [12, 200])
def test_among_many_skills_the_right_one_is_offered_in_a_short_prompt(count):
    skills = [*builtin_skills(), chore("oven"), *(chore(f"x{n}") for n in range(count))]
    assert offered("please clean my oven", skills)[0] == "clean-oven"
    assert offered("帮我催一下张伟", skills)[0] == "follow-up"
    assert sum(len(turn.text) for turn in choice_question("clean my oven", skills, retrieve=True).turns) < 4000


def test_a_skill_with_no_examples_is_still_offered():
    assert "clean-oven" in offered("Tell Ann hello", [*builtin_skills(), replace(chore("oven"), examples=())])


@pytest.mark.model
def test_the_real_model_shares_a_post_and_declines_a_deletion():
    model = LocalModel(None, print)
    try:
        shared, declined = pick("Send my post from yesterday to the group", model), pick("Delete all my mail", model)
    finally:
        model.close()
    assert (shared.skill, shared.arguments) == (SKILLS["share-post"], {"when": "yesterday", "to": "the group"})
    assert declined.skill is None


@pytest.mark.parametrize(
    ("request_", "offered_", "not_offered"),
    [
        ("Find a slot for Uma Roy and Theo on Friday", "Uma Roy and Theo", {"Theo", "Uma Roy", "Roy"}),
        ("When are Uma and I free?", "Uma", set()),
    ],
)
def test_two_names_are_offered_only_together(request_, offered_, not_offered):
    candidates = Spans(request_, SKILLS["find-meeting-time"]).candidates("who")
    assert (offered_ in candidates, not_offered & set(candidates)) == (True, set())


def test_what_follows_a_possessive_is_not_offered_as_a_time():
    assert Spans("把我那篇滑雪的笔记转给小陈", SKILLS["share-post"]).candidates("when") == [None]
