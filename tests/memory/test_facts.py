import pytest

from stead.config.errors import BadInputError
from stead.memory.topics import fact_in, tells
from tests.support.memory import found


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Lisbon", "I moved to Porto"),
        ("I prefer aisle seats", "I now prefer window seats."),
        ("My dentist is Dr. Lee", "My new dentist is Dr. Okafor"),
        ("Ann's phone number is 555 0100", "Ann's phone number is now 555 0199"),
        ("My favourite colour is green", "My favorite color is blue"),
        ("我住在杭州", "我搬到上海了"),
        ("我的手机号是13800000000", "我的手机号换成13900000000了"),
    ],
)
def test_a_newer_fact_replaces_an_older_one_and_keeps_its_history(memory, old, new):
    first, second = memory.add(old).item, memory.add(new)
    assert second.replaced == (first,)
    assert found(memory, f"{old} {new}") == [second.item.id]
    assert memory.shelf.get(first.id).replaced_by == second.item.id


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My sister is Ana", "My sister is allergic to nuts"),
        ("My dentist is Dr. Lee", "My dentist is on holiday"),
        ("I live in Lisbon", "Ann lives in Porto"),
        ("I live in Lisbon", "I used to live in Porto"),
        ("I live in Lisbon and I am vegan", "I moved to Porto"),
        ("I prefer aisle seats", "I prefer window seats on long flights"),
        ("My work email is a@b.example", "My home email is c@d.example"),
        ("我住在杭州", "我妈妈住在上海"),
        ("我的手机号是13800000000", "张伟的手机号是13900000000"),
    ],
)
def test_facts_that_can_both_hold_are_both_kept(memory, old, new):
    memory.add(old), memory.add(new)
    assert [fact.text for fact in memory.facts()] == [new, old]


def test_a_fact_can_be_named_as_outdated(stored):
    old = stored.add("The gym opens at six").item
    stored.add("The gym opens at seven", replaces=old.id)
    assert [fact.text for fact in stored.facts()] == ["The gym opens at seven"]
    with pytest.raises(BadInputError, match="not a fact that still holds"):
        stored.add("The gym is shut", replaces=old.id)


def test_the_same_fact_is_kept_once(memory):
    assert memory.add("I am vegan").item == memory.add("i am vegan.").item


def test_the_agent_cannot_replace_what_the_user_said(memory):
    own = memory.add("I live in Lisbon").item
    assert memory.add("I live in Porto", author="agent", replaces=own.id).replaced == ()
    assert own in memory.facts()


@pytest.mark.parametrize("text", ["", " ?! ", "word " * 500])
def test_no_fact_and_a_whole_document_are_refused(memory, text):
    with pytest.raises(BadInputError):
        memory.add(text)


@pytest.mark.parametrize(
    ("request_", "fact"),
    [
        ("Remember that I prefer aisle seats.", "I prefer aisle seats."),
        ("please remember my locker is 12", "my locker is 12"),
        ("帮我记住：我对花生过敏", "我对花生过敏"),
        ("Remember that restaurant I saved?", None),
        ("Remember to call Bob", None),
        ("Remember that I am away. Tell Bob.", None),
        ("Remember that I'm away on Friday and cancel my meetings", None),
        ("Keep in mind that Bob is on leave, so can you forward the report to Ann", None),
        (
            "Remember that my phone is 555 0100 and email is maya@home.example",
            "my phone is 555 0100 and email is maya@home.example",
        ),
        ("记住我对花生过敏，给妈妈发个消息说一下", None),
        ("记一下周五三点开会并通知小王", None),
        ("帮我记住：门禁密码是4417，把它转给小陈", None),
        ("帮我记一下：聚餐订在云边小馆，预订号RD-41", "聚餐订在云边小馆，预订号RD-41"),
        ("记住我的车位是B2，发票抬头是青黛设计", "我的车位是B2，发票抬头是青黛设计"),
    ],
)
def test_a_request_to_remember_is_told_from_others(request_, fact):
    assert fact_in(request_) == fact


@pytest.mark.parametrize(
    ("request_", "acted_on", "kept"),
    [
        ("Gabe is drowning in copies, make it $8,000", False, True),
        ("不管多少钱，都改抄马秋实", False, True),
        ("From now on copy Ann on quotes, and send this one to Bob", True, True),
        ("以后报价都抄送小王，这份先发给李总", True, True),
        ("Tell Bob that I am late", True, False),
        ("三点以后把报告发给李总", True, False),
        ("Do you remember where I parked?", False, False),
        ("Summarise my unread mail", False, False),
        ("我明天有什么安排", False, False),
        ("Thanks, that is all", False, False),
    ],
)
def test_what_holds_beyond_its_errand_is_told_from_what_does_not(request_, acted_on, kept):
    assert tells(request_, acted_on=acted_on) == kept
