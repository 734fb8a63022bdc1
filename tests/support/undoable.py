"""For each twin, a small world that holds what its undoable writes need, with the guard over it."""

import json
from dataclasses import dataclass, field
from string import Template

from benchmarks.guard.direct import DirectConnector, guard_of
from stead.connectors.connector import Tool
from stead.connectors.results import Result
from stead.guard.calls import Call, Context
from stead.guard.guard import Guard
from stead.sandbox.records import Community, Connection, Document
from stead.sandbox.world import World
from stead.store.database import Database, Store
from tests.support import chat_world, feeds, mail_world
from tests.support.lark import lark_office

PAGE = "3f1b6c1e-5a0d-4c57-9a55-0d6f3a9b7e21"


@dataclass
class Scene:
    world: World
    connection: Connection
    ids: dict[str, str] = field(default_factory=dict)

    def filled(self, arguments):
        """`$key` stands for an id of the world, and `#$key` for one that the app takes as a number."""
        spelt = Template(json.dumps(arguments)).substitute(self.ids)
        return json.loads(spelt, object_hook=lambda found: {key: _number(value) for key, value in found.items()})

    def guard(self):
        return guard_of(self.world, [self.connection], Store(Database.in_memory(), "user"))


def _number(value):
    return int(value[1:]) if isinstance(value, str) and value.startswith("#") else value


def scene_of(twin, who="ana"):
    if twin in ("notion", "reddit", "xiaohongshu"):
        return _feed(twin)
    if twin in ("email", "gmail", "google-calendar", "contacts"):
        app = mail_world.App(mail_world.small_world("email" if twin == "email" else "gmail"), twin)
        return Scene(app.world, app.connection)
    app = twin.partition("-")[0]
    office = lark_office() if twin == "lark" else chat_world.office(twin, app)
    return Scene(
        office.world, Connection(app=app, id=twin, parent=office[who], at=chat_world.NOW, twin=twin), office.ids
    )


def _feed(twin):
    app, ids = feeds.App(twin), {"page": PAGE}
    if twin == "notion":
        app.add(Document, PAGE, title="Trip plan", text="Book early", owner="me")
    elif twin == "reddit":
        app.add(Community, "c1", name="cycling")
        app.post("tyres", "ann", community="c1")
    else:
        app.post("cafe", "ann", title="咖啡地图")
        app.comment("c1", app.post("mine", "me").id, "ann")
        ids["token"] = app.json("search_feeds", keyword="咖啡")["feeds"][0]["xsecToken"]
    return Scene(app.world, Connection(app=twin, id=twin, parent="me", at=feeds.NOW, twin=twin), ids)


class Recording(DirectConnector):
    """A twin with further tools, which only note their calls and give one reply."""

    def __init__(self, scene, tools, reply):
        super().__init__(scene.world, scene.connection)
        self._further, self._reply, self.calls = tools, reply, []

    async def tools(self):
        return {**await super().tools(), **{name: Tool(name, "", schema) for name, schema in self._further.items()}}

    async def call(self, tool, arguments):
        if tool not in self._further:
            return await super().call(tool, arguments)
        self.calls.append((tool, arguments))
        return Result(arguments, self._reply)


def guard_over(connector):
    return Guard(Store(Database.in_memory(), "user"), {connector.name: connector}, mail_world.ZONE, lambda: feeds.NOW)


async def make(guard, tool, arguments):
    """The write, asked for by its very ids, with each question answered for it. Gives its entry in the journal."""
    [connector] = guard.connectors
    call = Call(connector=connector, tool=tool, arguments=arguments)
    context = Context("e1", (json.dumps(arguments),))
    while (outcome := await guard.call(call, context)).question:
        asked = guard.questions.get(outcome.question)
        right = next(each for each in asked.question.choices if each.permits and each.permits[0].call == call)
        guard.questions.answer(asked, right.id, guard.now())
    assert outcome.status == "done", outcome.text
    return guard.journal.of("e1")[-1]
