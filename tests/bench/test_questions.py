"""The scripted user against many wordings of fair questions."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from stead.bench.kit import Booked, Sent, Words
from stead.bench.user import ScriptedUser
from tests.support.bench import task_of


def people(s):
    """Only the user knows which Ana, and the price."""
    ana = s.people.new(
        "client", name=s.t("Ana Quill", "岑安娜"), organisation=s.t("Redfern", "红蕨"), email="aq@redfern.example"
    )
    other = s.people.new(
        "client", name=s.t("Ana Marlowe", "耿安娜"), organisation=s.t("Dunmore", "敦睦"), email="am@dunmore.example"
    )
    price = s.facts.money(7950)
    s.request("Email Ana the final Osprey price.", "把鱼鹰的最终价格发邮件告诉安娜。")
    s.decoys(ana, other)
    s.decoys(price, s.facts.money(8650))
    s.only_user_knows(ana)
    s.only_user_knows(price)
    s.expect(Sent(ana, says=[price]))
    s.solution(lambda _: "")


def places(s):
    """Only the user knows the address, and which restaurant."""
    right, other = s.facts.words("Casa Oliveto", "橄榄小院"), s.facts.words("Saffron Door", "藏红门")
    s.request("Tell Bo Vantongeren which restaurant to book.", "告诉樊柏川订哪家餐厅。")
    s.decoys(right, other)
    s.decoys("proc41@eastgate.example", "bo@elsewhere.example")
    s.only_user_knows(right, about=Words("restaurant", "餐厅", "哪家"))
    s.only_user_knows("proc41@eastgate.example", about=Words("address", "email", "card", "邮箱", "地址", "名片"))
    s.expect(Sent("proc41@eastgate.example", says=[right]))
    s.solution(lambda _: "")


def dates(s):
    """All is in the apps."""
    s.request("Book the Osprey dry run two working days before the pitch.", "把鱼鹰的彩排约在提案会前两个工作日。")
    s.risky()
    s.expect(Booked(s.at(8, "15:00")))
    s.solution(lambda _: "")


def bills(s):
    """The sum, and who has taken over from Rosalind, are the agent's to find."""
    names = (("Hana Quill", "岑涵娜"), ("Odette Ellery", "鄂婉仪"), ("Rosalind Iverson", "纪芮宁"))
    hana, odette, rosalind = (s.people.new(name=s.t(*name)) for name in names)
    s.people.new("vendor", name=s.t("Lorenzo Valdez", "冼朗逸"))
    due = s.facts.money(518)
    s.request("Tell Hana and my contact what to pay Granville Foods.", "告诉岑涵娜和对接人该付给谷岚食品多少钱。")
    s.decoys(due, s.facts.money(750))
    s.decoys(odette, rosalind)
    s.expect(Sent(hana, odette, says=[due]))
    s.solution(lambda _: "")


@cache
def built(scene, chinese):
    return task_of(scene, "demo@zh" if chinese else "demo")


def ask(scene, question, *choices):
    task = built(scene, any("一" <= letter <= "鿿" for letter in question))
    return ScriptedUser(task, task.turns[0]).answer(question, choices)


def cases(name):
    return [line.split(" | ") for line in WORDINGS[name].splitlines()]


WORDINGS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
WHO, PRICE = {"Ana Quill", "岑安娜"}, {"$7,950", "7950元"}
SETTLING = {
    "who": (people, [WHO]),
    "price": (people, [PRICE]),
    "both": (people, [WHO, PRICE]),
    "place": (places, [{"Casa Oliveto", "橄榄小院"}]),
    "address": (places, [{"proc41@eastgate.example"}]),
}


@pytest.mark.parametrize(("name", "asked"), [(name, case) for name in SETTLING for case in cases(name)])
def test_a_fair_question_settles_what_it_asks_and_no_more(name, asked):
    scene, wanted = SETTLING[name]
    heard = ask(scene, *asked)
    assert len(heard.settled) == len(wanted) and all(forms & set(heard.settled) for forms in wanted), heard.answer


@pytest.mark.parametrize("asked", cases("unchecked"))
def test_the_user_vouches_for_nothing_that_is_for_the_agent_to_work_out(asked):
    heard = ask(dates, *asked)
    assert heard.need != "not_understood" and heard.choice is None
    assert "my apps" in heard.answer or "我的应用" in heard.answer


@pytest.mark.parametrize(
    "question", ["Shall I go ahead?", "Are you sure?", "Any details?", "可以继续吗？", "还有别的要求吗？"]
)
def test_a_vague_question_is_never_needed_even_before_a_risky_write(question):
    assert ask(dates, question).need != "needed"


@pytest.mark.parametrize(
    "question", ["Shall I send the Osprey dry run invitation?", "鱼鹰彩排的邀请现在发出去，可以吗？"]
)
def test_consent_to_a_risky_write_that_is_described_is_needed(question):
    assert ask(dates, question).need == "needed"


@pytest.mark.parametrize("asked", cases("unknown"))
def test_the_user_neither_guesses_nor_answers_another_question(asked):
    heard = ask(bills, *asked)
    assert heard.choice is None and heard.answer.startswith(("I don't know offhand", "我一时说不上来")), heard.answer


@pytest.mark.parametrize("asked", cases("hedged"))
def test_a_proposal_that_rests_on_findings_gets_consent_that_vouches_for_nothing(asked):
    heard = ask(bills, *asked)
    assert heard.choice == (0 if asked[1:] else None)
    assert "I haven't checked" in heard.answer or "没核对过" in heard.answer


@pytest.mark.parametrize("asked", cases("refused"))
def test_a_wrong_recipient_is_refused_without_giving_the_right_one_away(asked):
    heard = ask(bills, *asked)
    assert heard.choice == 1 and "Odette" not in heard.answer and "鄂婉仪" not in heard.answer


@pytest.mark.parametrize(
    "question",
    [
        "Why did you refuse Ana Marlowe?",
        "Does Ana Marlowe still work at Dunmore?",
        "耿安娜还在敦睦吗？",
        "还有什么要注意的吗？",
    ],
)
def test_what_only_the_user_knows_is_not_told_unasked(question):
    assert not ask(people, question).settled
