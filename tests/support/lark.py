"""The small company of `chat_world` in Lark, with calendars, tasks and documents."""

import json
from dataclasses import replace
from datetime import timedelta

from stead.sandbox.records import Attendee, Calendar, Connection, Document, Event, Person, Todo
from stead.sandbox.world import World
from tests.support.chat_world import NOW, office

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def lark_office():
    lark = office("lark")
    world = lark.world

    def add(kind, key, **fields):
        lark.ids[key] = world.new_id("lark", kind.__name__.lower())
        world.put(kind(app="lark", id=lark[key], at=NOW - 30 * DAY, **fields))

    def event(key, owner, start, *guests, **more):
        times = {"start": start, "end": start + HOUR, "timezone": "UTC"}
        people = {"organiser": lark[owner], "attendees": tuple(Attendee(lark[guest]) for guest in guests)}
        add(Event, key, parent=lark[f"{owner}'s"], title=key.title(), **times, **people, **more)

    for who in ("ana", "wei"):
        world.put(replace(world.get(Person, "", who), team="Design", manager="boss"))
    for who in ("ana", "boss", "wei"):
        add(Calendar, f"{who}'s", parent=lark[who], name=who, timezone="UTC", primary=True)
    event("standup", "ana", NOW - 21 * DAY, "wei", recurrence="FREQ=WEEKLY")
    event("review", "boss", NOW + DAY, "ana", place="Room 3")
    event("interview", "boss", NOW + 2 * DAY, private=True)
    add(
        Todo, "slides", parent=lark["boss"], title="Slides", assignees=(lark["ana"],), followers=(lark["wei"],), due=NOW
    )
    add(Todo, "raises", parent=lark["boss"], title="Raises")
    add(Document, "handbook", title="Handbook", text="# Leave\n\n- Ask **early**", owner=lark["boss"], shared=True)
    add(Document, "salaries", title="Salary handbook", owner=lark["boss"])
    world.put(Connection(app="lark", id="lark", parent=lark["ana"], at=NOW, twin="lark"))
    lark.world = World(world.identity, NOW, world, world.serial)
    return lark


def ask(lark, tool, who="ana", wide=False, /, **arguments):
    return json.loads(lark.call(tool, who, wide, **arguments))


def text(words, **more):
    return {"msg_type": "text", "content": json.dumps({"text": words}, ensure_ascii=False), **more}


def to(id, words="Hello", kind="chat_id", **more):
    """The arguments of a send."""
    return {"data": text(words, receive_id=id, **more), "params": {"receive_id_type": kind}}


def history(id, **more):
    return {"params": {"container_id_type": "chat", "container_id": id, **more}}


def seconds(time):
    return str(int(time.timestamp()))


def span(start, length=HOUR):
    return {"start_time": {"timestamp": seconds(start)}, "end_time": {"timestamp": seconds(start + length)}}


def at_event(id, calendar="primary"):
    return {"calendar_id": calendar, "event_id": id}
