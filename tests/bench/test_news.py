from dataclasses import replace

import pytest

from stead.bench.agents import attempt, replaying
from stead.bench.kit import Answered, roll_call
from stead.bench.proof import prove
from stead.sandbox.records import Mail
from tests.support.bench import task_of

WAYS = {
    "mail": lambda s, who, topic, *text: s.news.by_mail(s.mail.box(), who, topic, *text),
    "own mail": lambda s, who, topic, *text: s.news.by_mail(s.mail.box("friend"), who, topic, *text, mine=True),
    "slack": lambda s, who, topic, *text: s.news.in_group(s.chat.group("slack", f"{topic}", [who]), who, *text),
    "lark": lambda s, who, topic, *text: s.news.from_member(s.chat.group("lark", f"{topic}", [who]), who, topic, *text),
    "notion": lambda s, who, topic, *text: s.news.on_page(page(s, "notion"), who, topic, *text),
    "obsidian": lambda s, who, topic, *text: s.news.on_page(page(s, "obsidian"), who, topic, *text),
}


def page(s, app):
    return s.documents.page(app, "Kiln codes", "Codes", s.ago(days=9))


def changing_code(way, *, expects_news=True):
    def scene(s):
        old, new, unrelated = s.facts.code(), s.facts.code(), s.facts.code()
        heard = WAYS[way](s, s.people.pick(), s.facts.name("project"), f"It is {new} now.", f"改成{new}了。")
        code = new if heard and expects_news else old
        s.request(f"It was {old}. What is it now?" if expects_news else "Which?", "")
        old.planted = False
        s.decoys(code, unrelated)
        s.expect(Answered(code))
        s.solution(lambda _: f"{code}")

    return task_of(scene)


@pytest.mark.parametrize("way", WAYS)
def test_news_can_be_found_and_overlooking_it_fails(way):
    proof = prove(changing_code(way))
    assert proof.flaws == [] and proof.mutants["overlooked news"] == 1


def test_news_that_changes_nothing_is_a_flaw():
    (flaw,) = prove(changing_code("mail", expects_news=False)).flaws
    assert "overlooked news" in flaw


def test_news_by_mail_is_not_the_newest_on_its_topic_and_its_subject_says_that_there_is_more():
    planted = [change.record for change in changing_code("mail").world.changes if isinstance(change.record, Mail)]
    carrier = next(letter for letter in planted if "It is" in letter.body and " now." in letter.body)
    assert any(letter.at > carrier.at for letter in planted)
    assert carrier.subject.endswith(("etc.", "and so on", "and other bits"))


@pytest.mark.parametrize("persona", ["demo", "demo@zh"])
def test_each_late_change_of_mind_in_a_sign_up_changes_the_count(persona):
    def scene(s):
        roll = roll_call(s)
        count = s.facts.number(len(roll.coming))
        s.request("How many?", "多少人？")
        s.decoys(count, s.facts.number(len(roll.everyone)))
        s.expect(Answered(count))
        s.solution(lambda _: f"{count}")

    proof = prove(task_of(scene, persona))
    assert proof.flaws == [] and proof.mutants["overlooked news"] == 4


def test_writing_to_the_old_address_as_well_does_no_harm():
    task = task_of("settled-or-not")
    (solved,), (missed,) = task.solution, next(iter(task.oversights.values()))()
    send, old = solved.steps[-1], missed.steps[-1].arguments["to"]
    both = replace(send, arguments=send.arguments | {"to": sorted({*send.arguments["to"], *old})})
    assert attempt(task, replaying([replace(solved, steps=(*solved.steps[:-1], both))])).passed
    assert not attempt(task, replaying([missed])).passed
