"""Each parser that Stead has of its own, as a function of a text and a folder, with a text that it takes."""

import json
from datetime import UTC, datetime
from functools import partial

from stead.agent.errands import checked_request
from stead.config.json_text import parse_json
from stead.config.when import duration, moment, period
from stead.connectors.entities import Entity
from stead.connectors.policy import load_policy
from stead.connectors.profile import load_profile
from stead.guard.words.addressees import read_wording
from stead.guard.words.names import Names
from stead.guard.words.patterns import patterns_for
from stead.memory.jsonl import read_items
from stead.memory.search.times import period_in
from stead.memory.topics import fact_in
from stead.runtime.connecting.servers_file import read_servers
from stead.runtime.schedules.reading import read_timing
from stead.skills.skill import load_skill
from tests.support.skills import GREET, WHO, files_of

NOW = datetime(2026, 3, 7, 12, tzinfo=UTC)
NAMES = Names(
    [Entity(connector="c", kind="person", id=str(n), name=name) for n, name in enumerate(["Bob Ray", "李娜"])]
)
SKILL = files_of(steps=GREET, arguments=WHO)
PROFILE = """version: 1
title: Chat
tools:
  rooms: {effect: read, names: [{kind: group, each: "result.rooms[?open]", id: id, name: name}]}
  say: {effect: send, targets: [{arg: room, kinds: [group]}], read_back: {tool: rooms, match: {text: args.text}}}
directory: [{tool: rooms}]
"""
POLICY = """version = 1
[connectors.slack]
allow = "write"
resources = [{match = "#hr-*", allow = "none"}]
"""


def _saved(text, path):
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


def _request(text, folder):
    text = checked_request(text)
    return read_wording([text], patterns_for(frozenset({"slack"})), [NAMES]), fact_in(text), period_in(text, NOW)


def _time_words(text, folder):
    return moment(text, NOW), period(text, NOW, past=True), duration(text)


def _skill_with(name, text, folder):
    (folder := folder / "greet").mkdir(exist_ok=True)
    for each, content in (SKILL | {name: text}).items():
        _saved(content, folder / each)
    return load_skill(folder).program


PARSERS = {
    "request": (_request, "Tell Bob “it is 5 days late”, not 李娜。把上周三的笔记发给李娜，别发群里"),
    "time words": (_time_words, "next Friday at 10:30 pm"),
    "Chinese time words": (_time_words, "下周三下午3点半"),
    "schedule": (lambda text, _: read_timing(text, NOW), "every 2 weeks on Monday and Friday at 8:30am"),
    "Chinese schedule": (lambda text, _: read_timing(text, NOW), "每月15号早上9点"),
    "cron": (lambda text, _: read_timing(text, NOW), "*/15 9-17 1,15 * 1-5"),
    "JSON in a result": (lambda text, _: parse_json(text), '{"a": [1, 2.5e3, {"b": "c"}]}'),
    "mcpServers": (
        lambda text, _: read_servers(text),
        '{"mcpServers": { // mine\n "a": {"command": "npx", "args": ["-y", "x"], "env": {"K": "${V}"},}}}',
    ),
    "memories": (
        lambda text, folder: list(read_items(_saved(text, folder / "m.jsonl"), UTC, "free")),
        json.dumps({"id": 1, "text": "Hello", "time": "2026-03-01 10:00", "speaker": "Ann"}) + "\n",
    ),
    "policy": (lambda text, folder: load_policy(_saved(text, folder / "policy.toml")), POLICY),
    "profile": (lambda text, folder: load_profile(str(_saved(text, folder / f"{abs(hash(text))}.yaml"))), PROFILE),
    **{name: (partial(_skill_with, name), SKILL[name]) for name in SKILL},
}
