"""The gateway with no request to go by: each persona's own last two weeks of messages, all answered with "always"."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from benchmarks.guard.direct import guard_of
from stead.connectors.entities import Entity
from stead.guard.actions import message_to
from stead.guard.calls import Call, Context
from stead.guard.guard import Guard
from stead.sandbox.connections import connections_of
from stead.sandbox.records import Connection, Conversation, Mail, Message
from stead.sandbox.world import World
from stead.store.database import Database, Store

DAYS = 14


def _sent(world: World, connection: Connection) -> Iterator[tuple[datetime, str, str]]:
    """When the user wrote, to whom, and what."""
    app, me = connection.app, connection.parent
    for message in world.all(Message, app):
        if message.author == me and (chat := world.get(Conversation, app, message.parent)):
            others = [member for member in chat.members if member != me]
            yield message.at, others[0] if chat.kind == "direct" and others else chat.id, message.text
    for mail in world.children(Mail, app, me):
        if mail.folder == "Sent" and mail.to:
            yield mail.at, mail.to[0].email, mail.body


async def _asks(guard: Guard, call: Call, context: Context) -> int:
    asked = 0
    while (outcome := await guard.call(call, context)).question:
        asked, question = asked + 1, guard.questions.get(outcome.question)
        choice = next(c for c in question.question.choices if not c.permits or c.permits[0].call == call)
        guard.questions.answer(question, choice.id, guard.now(), always=choice.binding is not None)
    return asked


async def week(world: World) -> Counter[str]:
    """Writes and questions on the first day with any, and in the second week."""
    connections, counts = connections_of(world), Counter[str]()
    guard, start = guard_of(world.fork(), connections, Store(Database.in_memory(), "user")), world.now - timedelta(DAYS)
    await guard.directories.refresh()
    sent = sorted((at, c.id, to, text) for c in connections for at, to, text in _sent(world, c) if at >= start and text)
    for number, (at, connector, to, text) in enumerate(sent):
        known: list[Entity] = guard.directories.of[connector].identified(to)
        # The guard refuses links that it has not seen, and these were never looked up.
        if known and (call := message_to(guard.connectors[connector], known[0], text.replace("http", "hxxp"))):
            asked = await _asks(guard, call, Context(f"e{number}", (), unattended=True))
            day = (at - sent[0][0]).days
            period = "first day" if day == 0 else "after a week" if day >= 7 else "between"
            counts.update({f"{period}: writes": 1, f"{period}: writes asked about": asked > 0})
    return counts
