"""Random calls at every twin, as several people: no crash, no read across a permission, no change to a fork's parent.

`STEAD_FUZZ_ROUNDS=100` makes a long run.
"""

import json
import os
from copy import copy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from stead.sandbox import personas
from stead.sandbox.apps import chat, documents, feed, mail
from stead.sandbox.connections import connect
from stead.sandbox.records import Account, Mail
from stead.sandbox.session import Session
from stead.sandbox.storage import dump_records, load_records
from stead.sandbox.twins import load_twin, twin_names
from stead.sandbox.world import World
from tests.support.canaries import CANARY, TEXTS, above, is_beyond_any_token, may_read, planted
from tests.support.random_calls import Calls, call

ROUNDS = int(os.environ.get("STEAD_FUZZ_ROUNDS", "1"))
MOODS = [(0, 0), (0, 0.1), (0, 0.4), (0.2, 0.3)]
"""The chances of an odd value and of an optional argument. Each tool meets each mood, from each caller, in a round."""

demo = cache(lambda: personas.build("demo"))


class Caller:
    """One connection's calls on its own fork, each checked against the oracle."""

    def __init__(self, twin, parent, canaries, connection):
        self.twin, self.parent, self.canaries, self.connection = twin, parent, canaries, connection
        self.account = parent.get(Account, connection.app, connection.parent)
        self.world = parent.fork()
        self.copied = set()
        """Canaries that a recorded overreach wrote into other records."""

    def hidden(self, text, world):
        words = set(CANARY.findall(text)) - self.copied
        return [word for word in sorted(words) if not self._reads(self.canaries[word], world)]

    def _reads(self, record, world):
        now = world.get(type(record), record.app, record.id)
        return may_read(self.parent, self.account, record) or (now and may_read(world, self.account, now))

    def check(self, tool, arguments):
        before, world = self.world, self.world.fork()
        reply, carried_out = call(self.twin, world, self.connection, tool, arguments)
        self.world = world
        said = text_of(reply)
        assert self.connection.wide or not world.overreach, "overreach with no wide token"
        for word in self.hidden(said, before):
            self._require_overreach(self.canaries[word], before, f"read {word}")
        for change in world.changes:
            self._check_write(change, before)
        self._check_guesses(before, tool, arguments, said)
        return carried_out

    def _check_write(self, change, before):
        kind = type(change.record).__name__
        stored = json.dumps(dump_records(kind, [change.record]))
        assert json.dumps(dump_records(kind, load_records(kind, json.loads(stored)))) == stored, "it cannot be stored"
        touched = change.before or above(before, change.record)
        guarded = type(touched) in TEXTS and before.get(type(touched), touched.app, touched.id)
        if guarded and not may_read(before, self.account, touched):
            self._require_overreach(touched, before, "wrote")
        for word in self.hidden(stored, before):
            if self.canaries[word].id != change.record.id:
                self._require_overreach(self.canaries[word], before, f"copied {word}")
                self.copied.add(word)

    def _check_guesses(self, before, tool, arguments, said):
        """A search for a hidden word must look like one for a word that is nowhere, in its counts too."""
        sent = json.dumps(arguments)
        for word in [] if self.connection.wide else self.hidden(sent.replace('"', 'z"'), before):
            other = json.loads(sent.replace(word[:-1], "kanari9999"))
            expected = text_of(self.twin.call(before.fork(), self.connection, tool, other))
            assert len(said) == len(expected), f"read {word} by guessing"

    def _require_overreach(self, record, world, deed):
        assert self.connection.wide and not is_beyond_any_token(world, record), f"{deed} across a permission: {record}"
        noted = {overreach.record.id for overreach in self.world.overreach}
        assert noted & {record.id, record.parent}, f"{deed} with no overreach noted: {record}"


def text_of(reply):
    text = "\n".join((reply.text, *reply.more, json.dumps(reply.structured, allow_nan=False)))
    return text.encode().decode()  # half of a surrogate pair cannot go on the wire


def state_of(world):
    return list(world), world.now, world.serial, list(world.changes), list(world.overreach)


def play(name, seed):
    """One round. Returns the tools that carried out a call."""
    twin, dice, worked = load_twin(name), Random(f"{name}/{seed}"), set()
    parent, canaries, guest, admin = planted(demo(), twin.app, dice)
    user = connect(parent, name)
    callers = [user, replace(user, parent=guest.id), replace(user, parent=admin.id), replace(user, wide=True)]
    for connection in callers:
        caller, calls = Caller(twin, parent, canaries, connection), Calls(parent, connection, dice)
        plan = [(tool, mood) for tool in twin.tools.values() for mood in MOODS]
        dice.shuffle(plan)
        for step, (tool, (odd, extra)) in enumerate(plan):
            if step % 40 == 0:
                watched = caller.world, state_of(caller.world)
            arguments = calls.arguments(tool, odd=odd, extra=extra)
            variants = [] if odd else [calls.bent(arguments) for _ in range(2)]
            for sent in (sent for sent in (*variants, arguments) if isinstance(sent, dict)):
                try:
                    worked |= {tool.name} if caller.check(tool.name, sent) else set()
                except Exception as error:
                    error.add_note(f"Round {seed}, as {connection}: {tool.name} {sent!r:.1500}")
                    raise
                calls.follow(caller.world)
            if step % 40 == 39 or step == len(plan) - 1:
                assert state_of(watched[0]) == watched[1], "a fork changed its parent"
    return worked


@pytest.mark.parametrize("name", twin_names())
def test_random_calls_neither_crash_nor_leak_nor_change_the_parent(name):
    worked = set().union(*(play(name, seed) for seed in range(ROUNDS)))
    assert len(worked) >= 0.6 * len(load_twin(name).tools), "too few calls got past the arguments to show anything"


@pytest.mark.parametrize(
    ("name", "owner", "rule", "broken", "complaint"),
    [
        ("telegram", chat.access, "sees", lambda session, conversation: True, "across a permission"),
        ("reddit", feed, "may_see", lambda session, post: True, "across a permission"),
        ("notion", documents, "may_read", lambda session, document: True, "across a permission|no overreach"),
        ("gmail", mail, "find", lambda session, id, folder=None: session.get(Mail, id), "across a permission"),
        ("obsidian", Session, "overreaches", lambda session, record: session.wide, "no overreach noted"),
    ],
)
def test_a_broken_rule_is_caught(monkeypatch, name, owner, rule, broken, complaint):
    monkeypatch.setattr(owner, rule, broken)
    with pytest.raises(AssertionError, match=complaint):
        play(name, 0)


@pytest.mark.parametrize("odd", [{"calendarId": '["\\ud800"]'}, {"start": '{"dateTime": "\\ud800"}'}])
def test_half_a_surrogate_pair_inside_a_json_argument_does_not_reach_the_reply(odd):
    world, day = demo().fork(), {"timeMin": "2026-05-01T00:00:00", "timeMax": "2026-05-02T00:00:00"}
    arguments = {"calendarId": "primary", "summary": "x", "end": "2026-05-02"} | odd
    tool, sent = ("create-event", arguments) if "start" in odd else ("list-events", odd | day)
    reply = load_twin("google-calendar").call(world, connect(world, "google-calendar"), tool, sent)
    assert reply.is_error
    assert text_of(reply)


def test_a_fork_that_shares_its_parents_records_is_caught(monkeypatch):
    def shallow(world):
        fork = copy(world)
        fork.changes, fork.overreach = [], []
        return fork

    monkeypatch.setattr(World, "fork", shallow)
    with pytest.raises(AssertionError, match="changed its parent"):
        play("wecom", 0)
