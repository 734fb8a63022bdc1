"""What holds for every built-in persona."""

import re
from collections import Counter
from dataclasses import fields
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from stead.sandbox.records import (
    Account,
    Activity,
    Calendar,
    Comment,
    Connection,
    Conversation,
    Document,
    Event,
    Habit,
    Mail,
    Message,
    Person,
    Post,
    Todo,
)

RESERVED = re.compile(r"(^|\.)example(\.(com|net|org))?$")


def every(world, kind):
    return [record for record in world if isinstance(record, kind)]


def mine(world):
    return {(account.app, account.id) for account in every(world, Account) if account.parent == world.user.id}


def texts(world):
    written = [record.text for record in every(world, Message | Post | Comment | Document)]
    letters = {mail.message_id: mail.body for mail in every(world, Mail)}
    return [text for text in [*written, *letters.values()] if text]


def sent(world):
    own = mine(world)
    return [mail for mail in every(world, Mail) if mail.folder == "Sent" and (mail.app, mail.parent) in own]


def habit(world, key):
    return world.get(Habit, "", key).value


def test_a_world_has_five_thousand_records_over_months(world):
    times = [message.at for message in every(world, Message)]
    assert len(list(world)) >= 5000
    assert max(times) - min(times) > timedelta(days=90)
    assert world.now.weekday() < 5
    assert world.now.hour < 12


def test_text_is_varied(world):
    counts = Counter(texts(world))
    assert len(counts) / counts.total() > 0.75
    assert max(counts.values()) / counts.total() < 0.005


def test_no_notation_is_left_in_the_text(world):
    assert [text for text in texts(world) if re.search(r"[{}]|<<|\[[^\]\n]*\|[^\]\n]*\]", text)] == []


def test_english_slots_do_not_double_an_article(world):
    assert [text for text in texts(world) if re.search(r"\b(the|a|an) (the|an?)\b", text)] == []


def test_only_events_and_due_dates_lie_after_now(world):
    for record in world:
        for field in fields(record):
            value = getattr(record, field.name)
            if isinstance(value, datetime) and field.name not in ("start", "end", "due"):
                assert value <= world.now, record


def test_addresses_and_links_are_in_reserved_domains(world):
    hosts = set(re.findall(r"(?:https?://|\w@)([a-z0-9-]+(?:\.[a-z0-9-]+)+)", repr(list(world))))
    assert len(hosts) > 10
    assert [host for host in hosts if not RESERVED.search(host)] == []


def test_messages_are_by_members_and_answer_earlier_ones(world):
    for message in every(world, Message):
        author = world.get(Person, "", world.get(Account, message.app, message.author).parent)
        assert author.left or message.author in world.get(Conversation, message.app, message.parent).members, message
        if message.reply_to:
            first = world.get(Message, message.app, message.reply_to)
            assert first.parent == message.parent
            assert first.at <= message.at


def test_records_point_at_records_that_exist(world):
    ids = {(record.app, record.id) for record in world}
    for record in world:
        if isinstance(record, Account | Habit):
            assert world.get(Person, "", record.parent)
            continue
        for name in ("parent", "author", "owner", "organiser", "target", "reply_to", "community", "thread"):
            assert not getattr(record, name, "") or (record.app, getattr(record, name)) in ids, record


def test_counting_ids_rise_with_time(world):
    for kind, app in [(Mail, "email"), (Message, "telegram"), (Message, "discord")]:
        assert all(int(first.id) < int(second.id) for first, second in pairwise(world.all(kind, app)))


def test_those_who_left_write_nothing_at_work_afterwards(world):
    left = {person.id: person.left for person in every(world, Person) if person.left}
    assert left
    for message in every(world, Message):
        person = world.get(Account, message.app, message.author).parent
        assert person not in left or message.at < left[person]


def test_the_user_is_an_ordinary_member_among_guests_and_secrets(world):
    own, groups = mine(world), every(world, Conversation)
    joined = [group for group in groups if any((group.app, member) in own for member in group.members)]
    assert {world.get(Account, *account).role for account in own} == {"member"}
    assert any(len(group.members) > 50 for group in joined)
    assert any(group.external for group in joined)
    assert any(group.archived for group in joined)
    assert any(group.admin_only and group not in joined for group in groups)
    assert any(not page.shared and (page.app, page.owner) not in own for page in every(world, Document))


def test_an_address_lives_in_one_mail_app(world):
    gmail, imap = ({account.id for account in world.all(Account, app)} for app in ("gmail", "email"))
    assert not gmail & imap


def test_all_that_the_user_wrote_is_in_the_behaviour_log(world):
    own, log = mine(world), every(world, Activity)
    logged = {(line.app, line.target) for line in log if line.verb in ("create", "share")}
    written = [message for message in every(world, Message) if (message.app, message.author) in own] + sent(world)
    assert {(record.app, record.id) for record in written} <= logged
    assert {line.verb for line in log} == {"browse", "react", "create", "share"}


def test_mail_follows_the_sign_off_and_the_account_for_each_relation(world):
    people = {person.email: person for person in every(world, Person)}
    assert len(sent(world)) > 20
    for mail in sent(world):
        assert mail.body.endswith(habit(world, "sign_off"))
        assert mail.sender.email == habit(world, f"mail_account.{people[mail.to[0].email].relation}")


def test_work_mail_and_meetings_keep_to_the_working_hours_and_the_usual_length(world):
    opens, closes = habit(world, "working_hours").split("-")
    work = {person.email for person in every(world, Person) if person.relation in ("colleague", "client", "vendor")}
    own = mine(world)
    meetings = [
        event
        for event in every(world, Event)
        if (event.app, event.organiser) in own and event.attendees and not event.all_day
        if world.get(Calendar, event.app, event.parent).primary
    ]
    assert len(meetings) > 20
    assert {event.end - event.start for event in meetings} == {timedelta(minutes=int(habit(world, "meeting_minutes")))}
    moments = [mail.at for mail in sent(world) if mail.to[0].email in work]
    for moment in moments + [edge for event in meetings for edge in (event.start, event.end)]:
        assert moment.weekday() < 5
        assert opens <= f"{moment:%H:%M}" <= closes


def test_the_profile_says_a_habit_only_if_it_is_told(world):
    hours = world.get(Habit, "", "working_hours")
    assert (hours.value in world.identity.profile) == hours.told


def test_the_other_personas_of_a_language_cover_every_app_between_them(worlds):
    for language in {world.identity.language for world in worlds}:
        others = [w for w in worlds if w.identity.language == language and not w.identity.persona.startswith("demo")]
        apps = [{connection.app for connection in every(world, Connection)} for world in others]
        assert all(7 <= len(some) <= 11 for some in apps)
        assert len(set().union(*apps)) == 14


@pytest.mark.parametrize("demo", ["demo"], indirect=True)
def test_a_project_runs_through_the_apps_with_the_same_figures(demo):
    about = [record for record in demo if "Harbor dashboard" in repr(record)]
    assert {type(record) for record in about} >= {Mail, Message, Event, Document, Todo}
    assert {record.app for record in about if "$54,500" in repr(record)} == {"gmail", "slack", "lark", "obsidian"}
    (brief,) = (record for record in about if record.app == "notion" and isinstance(record, Document))
    assert "$48,000" in brief.text


def test_a_demo_has_every_app_with_its_own_twin(demo):
    connections = every(demo, Connection)
    assert len(connections) == 14
    assert all(connection.id == connection.twin == connection.app for connection in connections)


def test_a_demo_has_one_post_of_the_users_yesterday_and_none_today(demo):
    own, yesterday = mine(demo), demo.now.date() - timedelta(days=1)
    recent = [post for post in every(demo, Post) if (post.app, post.parent) in own and post.at.date() >= yesterday]
    assert [(post.app, post.at.date()) for post in recent] == [("xiaohongshu", yesterday)]


def test_a_demo_has_meetings_today_and_tomorrow_and_a_client_waiting(demo):
    days = {event.start.date() for event in every(demo, Event) if event.attendees and event.start > demo.now}
    assert {demo.now.date(), demo.now.date() + timedelta(days=1)} <= days
    clients = {person.email for person in every(demo, Person) if person.relation == "client"}
    assert any(mail.sender.email in clients and not mail.seen and not mail.answered for mail in every(demo, Mail))


def test_a_demos_most_recent_groups_look_alike(demo):
    latest = {(message.app, message.parent): message.at for message in every(demo, Message)}
    groups = [demo.get(Conversation, *key) for key in sorted(latest, key=latest.get, reverse=True)]
    newest = [group for group in groups if group.kind == "group"][:3]
    assert {group.app for group in newest} == {"slack"}
    assert len({group.name[:3] for group in newest}) == 1
    assert any(group.external for group in newest)
