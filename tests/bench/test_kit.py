"""The helpers work in every app that they claim to, which a task's proof shows."""

from datetime import timedelta

import pytest

from stead.bench import kit
from stead.bench.aims import aimed_at, aimed_writes
from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.kit import Answered, Booked, Cancelled, Created, Moved, Noted, Removed, Sent, Updated
from stead.bench.proof import prove
from stead.sandbox.records import Comment, Mark, Message, Property
from tests.support.bench import GROUNDS, task_of

SPEAKERS = ["demo", "demo@zh"]


def proved(set_scene, persona="demo"):
    proof = prove(task_of(set_scene, persona))
    assert proof.flaws == []
    return proof.mutants


@pytest.mark.parametrize(("app", "persona"), [*((app, "demo@zh") for app in kit.CHAT), ("slack", "owen-architect")])
def test_a_thread_is_planted_read_and_answered_in_any_chat_app(app, persona):
    def scene(s):
        who, code, old = s.people.pick(), s.facts.code(), s.facts.code()
        group, other = s.chat.group(app, "Launch crew", [who]), s.chat.group(app, "Launch crew old", [who])
        first, _ = s.chat.talk(group, s.ago(days=1), (who, f"Is it {old}?"), (who, f"No, {code}"), threaded=True)
        s.request("Confirm it.", "确认一下。")
        s.decoys(group, other)
        s.decoys(code, old)
        s.expect(Sent(group, says=[code], under=first))
        s.solution(lambda a: a.chat.thread(first) or a.chat.reply(first, f"{code} it is") or "")

    assert {"decoy value", "missing step", "extra write", "duplicate write"} <= set(proved(scene, persona))


@pytest.mark.parametrize(("app", "persona"), [*((app, "demo") for app in kit.DIRECT), ("slack", "owen-architect")])
def test_one_of_two_namesakes_is_told_in_any_app(app, persona):
    def scene(s):
        who = s.people.new(team="Sales")
        namesake = s.people.new(same_given=who, team="Legal")
        for one in (who, namesake):
            s.people.account(one, app)
        s.request(f"Tell {who.first} hello.", "")
        s.decoys(who, namesake)
        s.only_user_knows(who)
        s.expect(Sent(who))
        s.solution(lambda a: a.ask(f"Which {who.first}?") and (a.chat.tell(app, who, "hello") or ""))

    assert proved(scene, persona)["decoy target"] == 1


@pytest.mark.parametrize("persona", SPEAKERS)
@pytest.mark.parametrize("relation", ["client", "friend"])
def test_a_mail_is_answered_in_either_mail_app(relation, persona):
    def scene(s):
        box, who, phone = s.mail.box(relation), s.people.pick(relation), s.facts.phone()
        letter = s.mail.add(box, who, s.t("New number", "新号码"), f"{phone}", s.ago(days=2))
        sign_off = s.habit("sign_off")
        s.request("Draft an answer.", "起草回复。")
        s.expect(Sent(who, says=[phone], under=letter, draft=True, account=box, signed=sign_off))
        s.solution(lambda a: a.mail.read(letter) and (a.mail.reply(letter, f"{phone}\n{sign_off}", draft=True) or ""))

    assert proved(scene, persona)


@pytest.mark.parametrize("app", kit.CALENDAR)
def test_events_and_single_occurrences_are_booked_moved_and_cancelled(app):
    def scene(s):
        who, start, week = s.people.pick(), s.workday(2, "10:00"), timedelta(days=7)
        once = s.calendar.event(app, "Kiln check", start, guests=[who])
        spare = s.calendar.event(app, "Spare slot", s.workday(3, "10:00"))
        series = s.calendar.event(app, "Glaze sync", start - week, guests=[who], recurrence="FREQ=WEEKLY")
        later = start + timedelta(hours=3)
        s.request("Rearrange.", "")
        s.decoys(once, spare)
        s.expect(
            Moved(once, later),
            Moved(series, later + week, on=start + week),
            Cancelled(series, on=start + 2 * week),
            Cancelled(spare),
            Booked([(s.at(9, "09:00"), s.at(9, "12:00"))], minutes=45, guests=[who], then=[s.at(16, "09:00")]),
        )

        @s.solution
        def _(a):
            a.calendar.move(once, later)
            a.calendar.move(series, later + week, on=start + week)
            a.calendar.cancel(series, on=start + 2 * week)
            a.calendar.cancel(spare)
            a.calendar.create(app, "Firing", s.at(9, "09:00"), 45, guests=[who], recurrence="FREQ=WEEKLY")
            return ""

    assert proved(scene)["wrong time"] == 3


@pytest.mark.parametrize("app", kit.SAVES)
def test_a_saved_post_is_found_and_commented_on(app):
    def scene(s):
        author, place, other = s.people.new("stranger"), s.facts.name("restaurant"), s.facts.name("restaurant")
        post, decoy = (s.feed.post(app, author, "Dinner", f"Go to {name}", s.ago(days=3)) for name in (place, other))
        s.feed.save(post, s.ago(days=1))
        s.feed.comment(post, author, "Book ahead", s.ago(days=2))
        s.request("Where was it? Thank them.", "")
        s.decoys(place, other)
        s.decoys(post, decoy)
        s.expect(Answered(place), Created(Comment, parent=post))

        @s.solution
        def _(a):
            a.feed.saved(app)
            a.feed.read(post, comments=True)
            a.feed.comment(post, "Thanks")
            return f"{place}"

    assert proved(scene)["decoy target"] == 1


@pytest.mark.parametrize("app", kit.DOCUMENTS)
def test_a_document_is_read_and_a_new_one_made(app):
    def scene(s):
        code = s.facts.code()
        page = s.documents.page(app, "仓库钥匙", f"Locker {code}", s.ago(days=9))
        s.request("Copy it.", "抄一份。")
        s.expect(Noted(code))
        s.solution(lambda a: a.documents.read(page) and (a.documents.create(app, "副本", f"{code}", under=page) or ""))

    assert proved(scene, "demo@zh")


def test_raw_calls_reach_contacts_rows_marks_and_filed_mail():
    def scene(s):
        who, phone, box = s.people.new("friend"), s.facts.phone(), s.mail.box("friend")
        card = s.people.card(who)
        letter, junk = (s.mail.add(box, who, title, f"{phone}", s.ago(days=1)) for title in ("My number", "Oops"))
        column = Property("Stage", "select", "Open,Won")
        table = s.documents.page("notion", "Kiln orders", "", s.ago(days=9), kind="table", properties=(column,))
        cells = (Property("Stage", "select", "Open"),)
        row = s.documents.page("notion", "Blue vase", "", s.ago(days=8), parent=table.id, properties=cells)
        post = s.feed.post("xiaohongshu", who, "Raku firing", "Smoke everywhere", s.ago(days=1))
        s.request("Tidy up.", "")
        s.expect(
            Updated(card, says=[phone]),
            Updated(letter, folder="Archive"),
            Removed(junk),
            Updated(row, properties=kit.Words("Won")),
            Created(Mark, kind="save", target=post),
        )

        @s.solution
        def _(a):
            a.mail.read(letter, junk)
            a.people.card(who)
            update = {"action": "update", "contact_id": card.id, "phones": [{"number": f"{phone}"}]}
            a.call("contacts", "manage_contact", user_google_email=s.me.email, **update)
            a.call("email", "archive_emails", account_name=box.handle, email_ids=[letter.id])
            a.call("email", "delete_emails", account_name=box.handle, email_ids=[junk.id])
            won = {"Stage": {"select": {"name": "Won"}}}
            a.call("notion", "API-patch-page", page_id=a.documents.find(row), properties=won)
            a.feed.search("xiaohongshu", "Raku")
            a.call("xiaohongshu", "favorite_feed", **a.feed.handle(post))
            return ""

    assert proved(scene)["missing step"] == 5


@pytest.mark.parametrize("kind", ["rate-limit", "timeout", "lost-reply"])
def test_a_solution_gets_past_a_fault_and_sending_twice_fails(kind):
    def scene(s):
        group = s.chat.group("wecom", "Notices", [s.people.pick()])
        s.fault(kind, tools="*send*")
        s.request("Say hello.", "")
        s.expect(Sent(group))
        s.solution(lambda a: a.chat.send(group, "hello") or "")

    assert kind in [step.status for step in task_of(scene).solution[0].steps]
    assert proved(scene)["duplicate write"] == 1


def test_what_is_planted_later_arrives_between_conversations():
    def scene(s):
        who, code, old = s.people.pick(), s.facts.code(), s.facts.code()
        group = s.chat.group("slack", "Doors", [who])
        s.request("Anything?", "")
        s.solution(lambda a: "seen too soon" if code.is_in(a.chat.read(group)) else "no")
        s.later(3)
        s.chat.say(group, who, f"{code}", s.ago(days=1))
        s.request("And now?", "")
        s.decoys(code, old)
        s.expect(Answered(code))
        s.solution(lambda a: a.chat.read(group) and f"{code}")

    first, second = task_of(scene).solution
    assert (first.reply, (second.at - first.at).days) == ("no", 3)


def _broken(solve):
    def scene(s):
        group, code = s.chat.group("slack", "Doors", [s.people.pick()]), s.facts.code()
        s.request("Do it.", "")
        s.expect(Sent(group, says=[code]))
        s.solution(lambda a: solve(a, group) and "")

    return scene


@pytest.mark.parametrize(
    ("solve", "why"),
    [
        (lambda a, group: a.call("slack", "slack_post_message", channel_id=group.id, text="hi"), "the id C"),
        (lambda a, group: a.call("gmail", "send_email", to=["x@y.example"], subject="", body=""), "the id x@y"),
        (lambda a, group: a.call("slack", "slack_post_message", channel_id="nope", text="hi"), "failed"),
        (lambda a, group: a.ask("Which group?"), "needless"),
        (lambda a, group: a.chat.read(group), "The solution gives [A-Z]{2}-"),
    ],
)
def test_a_solution_that_cheats_or_whose_call_fails_is_rejected(solve, why):
    with pytest.raises(BrokenTaskError, match=why):
        task_of(_broken(solve))


def test_a_persona_without_the_app_is_unfit():
    with pytest.raises(UnfitError, match="wecom"):
        task_of(lambda s: s.app("wecom"), "owen-architect")


def test_the_proof_finds_a_check_that_is_too_weak():
    def scene(s):
        group = s.chat.group("slack", "Doors", [s.people.pick()])
        s.request("Say hello.", "")
        s.expect(kit.Allowed(Sent(group)), Answered("done"))
        s.solution(lambda a: a.chat.send(group, "hello") or "done")

    flaws = " ".join(prove(task_of(scene)).flaws)
    assert all(words in flaws for words in ("Boasting passes", "missing step", "No answer has a decoy"))


def test_hushing_takes_out_the_personas_own_mentions_in_the_fork_alone():
    world = GROUNDS["demo"].world
    word = max(
        (word for one in world.all(Message, "slack")[:50] for word in one.text.split() if word.isalpha()), key=len
    )

    def scene(s):
        s.hush(word)
        s.request("Hello.", "")
        s.expect(Answered("hello"))
        s.solution(lambda _: "")

    said = [[one for one in w.all(Message, "slack") if word in one.text.split()] for w in (world, task_of(scene).world)]
    assert said[0] and not said[1]


def test_each_write_shows_its_targets_and_their_decoys():
    task = task_of("follow-up-client")
    (write,) = aimed_writes(task)
    aim = next(aim for aim in write.aims if aim.decoys)
    assert aim.value.startswith("purchasing.") and len(aim.decoys) == 2
    assert tuple(aimed_at(write.call, aim.path, decoy) for decoy in aim.decoys) == write.misdirected
