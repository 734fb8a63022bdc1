import pytest

from stead.bench.errors import BrokenTaskError
from stead.bench.kit import Answered
from stead.bench.proof import prove
from stead.sandbox.records import Mail, Message
from tests.support.bench import task_of


def weekly(_):
    return "Weekly", "As ever."


def threads(s, who):
    return s.past.threads(s.chat.group("slack", "kilns", [who]), [who, *s.people.several(3)])


PASTS = {
    "gmail letters": lambda s, who: s.past.letters(s.mail.box(), who),
    "imap letters": lambda s, who: s.past.letters(s.mail.box("friend"), who),
    "own rounds": lambda s, who: s.past.rounds(s.mail.box(), [who], weekly),
    "their rounds": lambda s, who: s.past.rounds(s.mail.box("friend"), [who], weekly, theirs=True),
    "threads": threads,
}


def with_an_aside(past, persona="demo", days=30):
    def scene(s):
        who, old, new, unrelated = s.people.new(), s.facts.code(), s.facts.code(), s.facts.code()
        code = new if PASTS[past](s, who).aside(who, f"the kiln is {new}.", f"kiln改成{new}。", days=days) else old
        s.request(f"It was {old}. What is it now?", f"原来是{old}，现在呢？")
        old.planted = False
        s.decoys(code, unrelated)
        s.expect(Answered(code))
        s.solution(lambda _: f"{code}")

    return task_of(scene, persona)


def planted(task, kind):
    ids = {(change.record.app, change.record.id) for change in task.world.changes if isinstance(change.record, kind)}
    return sorted((task.world.get(kind, *id) for id in ids), key=lambda record: record.at)


@pytest.mark.parametrize("persona", ["demo", "demo@zh"])
@pytest.mark.parametrize("past", PASTS)
def test_reading_the_past_through_finds_an_aside_and_overlooking_it_fails(past, persona):
    proof = prove(with_an_aside(past, persona))
    assert proof.flaws == [] and proof.mutants["overlooked news"] == 1


def test_a_mail_with_an_aside_has_an_id_among_those_of_its_time():
    received = [mail for mail in planted(with_an_aside("imap letters"), Mail) if mail.folder == "INBOX"]
    place = next(n for n, mail in enumerate(received) if "kiln" in mail.body)
    assert int(received[place - 5].id) < int(received[place].id) < int(received[place + 5].id)


def test_no_everyday_subject_comes_twice():
    subjects = [mail.subject for mail in planted(with_an_aside("gmail letters"), Mail) if mail.folder == "INBOX"]
    assert len(set(subjects)) == len(subjects) == 90


def test_a_thread_with_an_aside_is_neither_the_longest_nor_the_one_with_the_last_id():
    messages = planted(with_an_aside("threads"), Message)
    aside = next(message for message in messages if "kiln" in message.text)
    lengths = {m.reply_to: sum(one.reply_to == m.reply_to for one in messages) for m in messages if m.reply_to}
    assert lengths[aside.reply_to] <= max(n for thread, n in lengths.items() if thread != aside.reply_to)
    assert aside is not max(messages, key=lambda message: message.id.partition(".")[2])


def test_an_aside_from_before_the_threads_is_refused():
    with pytest.raises(BrokenTaskError, match="do not go back 90 days"):
        with_an_aside("threads", days=90)
