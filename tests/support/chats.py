"""A service with its channels running, and the people at the other end of one."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from itertools import count

import sqlalchemy as sa

from stead.channels.hub import Hub
from stead.channels.interface import Bot, Channel, File, Limits, Place, Pressed, Said
from stead.channels.managing import Channels
from stead.runtime.pulse import QUEUE
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Store
from tests.support.service import open_service

OWNER, STRANGER, GROUP = "1001", "2002", "9009"
VAGUE = "Tell the group that I am late"
POST = "slack__slack_post_message", {"channel_id": "CHIKE", "text": "I am late"}
ASK = "ask_user", {"question": "Which day?"}


@dataclass
class Posted:
    """What the bot has said. `chat` is a person for their direct chat, or `GROUP`."""

    id: str
    chat: str
    text: str
    buttons: dict
    at: object

    def button(self, label):
        return next(id for shown, id in self.buttons.items() if label in shown)


class Platform:
    """What all stand-ins have. Each makes events with `message` and `press`, and `push` returns once one is taken."""

    address = ""

    def __init__(self, world):
        self.world, self.posted, self.files = world, [], {}
        self.pause, self.refusals = 0, []
        self.numbers = count(1)

    def limited(self):
        """The seconds of a rate limit that the test has set, once."""
        pause, self.pause = self.pause, 0
        if pause:
            self.refusals.append(self.world.now)
        return pause

    def post(self, id, chat, text, buttons):
        self.posted.append(Posted(str(id), chat, text, buttons, self.world.now))

    def edit(self, id, text, buttons):
        [posted] = [each for each in self.posted if each.id == str(id)]
        posted.text, posted.buttons = text, buttons

    def keep(self, data):
        self.files[key := f"file{next(self.numbers)}"] = data
        return key


class Pigeon(Platform):
    """A platform in memory, for what does not depend on a library. `faults` are raised by its next sends."""

    kind, values = "pigeon", {"token": "pigeon-secret"}

    def __init__(self, world, id="pigeon"):
        super().__init__(world)
        self.id, self.events, self.faults, self.open_faults, self.connections = id, asyncio.Queue(), [], [], 0

    def message(self, person, text, *, group=False, reply_to="", picture=None, forwarded="", at=None):
        files = (File(self.keep(picture), "cat.jpg", len(picture)),) if picture else ()
        id, place = str(next(self.numbers)), Place(GROUP if group else person)
        return Said(id, person, place, text, at or self.world.now, group, forwarded, reply_to, files)

    def press(self, person, posted, button):
        return Pressed(str(next(self.numbers)), person, button)

    async def push(self, event):
        self.events.put_nowait(event)
        await self.events.join()

    def load(self):
        return type("Bound", (PigeonChannel,), {"platform": self})

    @property
    def name(self):
        return self.kind


class PigeonChannel(Channel):
    secrets, limits = ("token",), Limits(text=1_000)

    @asynccontextmanager
    async def open(self):
        if self.platform.open_faults:
            raise self.platform.open_faults.pop(0)
        yield Bot(self.platform.id, "@pigeon")

    async def receive(self, handle):
        self.platform.connections += 1
        try:
            while True:
                await handle(await self.platform.events.get())
                self.platform.events.task_done()
        finally:
            self.platform.connections -= 1

    async def send(self, to, text, key):
        return await self.ask(to, text, (), key)

    async def ask(self, to, text, buttons, key):
        fault = self.platform.faults.pop(0) if self.platform.faults else None
        if isinstance(fault, Exception):
            raise fault
        id = f"m{next(self.platform.numbers)}"
        self.platform.post(id, to.chat, text, {each.label: each.id for row in buttons for each in row})
        if fault:
            await fault()
        return id

    async def close(self, to, message, text):
        self.platform.edit(message, text, {})

    async def fetch(self, file):
        return self.platform.files[file.handle]


async def until(condition, seconds=40):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


@dataclass
class Chatting:
    served: object
    platform: Platform
    hub: Hub

    @property
    def desk(self):
        return self.served.service.desk(sandbox=self.hub.sandbox)

    @property
    def errands(self):
        return self.desk.errands.latest()[::-1]

    @property
    def last(self):
        return self.platform.posted[-1]

    def script(self, *turns):
        model = self.served.model
        model.turns[:] = [*[None] * len(model.requests), *turns]

    async def add(self, platform):
        await Channels(self.desk).add(platform.kind, platform.values, address=platform.address)
        await self.hub.look()

    async def pair(self, person=OWNER, user=None):
        return await self.say(Channels(self.served.service.desk(user)).pair(self.platform.kind), person)

    async def say(self, text, person=OWNER, **more):
        return await self.push(self.platform.message(person, text, **more))

    async def press(self, posted, label, person=OWNER):
        return await self.push(self.platform.press(person, posted, posted.button(label)))

    async def push(self, event):
        """Gives what the bot says in answer."""
        before = len(self.platform.posted)
        async with asyncio.timeout(40):
            await self.platform.push(event)
        await self.settle()
        return self.platform.posted[before:]

    async def settle(self, **later):
        """Until all that is due has been said. The clock moves on while letters wait for their turn."""
        before, world = len(self.platform.posted), self.served.world
        world.now += timedelta(**later)
        await self.served.worker.drain()
        async with asyncio.timeout(40):
            while True:
                self.served.service.pulse.beat(QUEUE)
                await asyncio.sleep(0.002)
                if not ((states := self._unsent()) or self._is_behind()):
                    return self.platform.posted[before:]
                world.now += timedelta(seconds=0.5 * (bool(states) and "sending" not in states))

    def _unsent(self):
        outbox = tables.outbox.c
        due = outbox.state.in_(["queued", "sending", "closing"]) & (outbox.due <= self.served.world.now)
        with self.desk.store.database.reading() as connection:
            return set(connection.scalars(sa.select(outbox.state).where(due)))

    def _is_behind(self):
        database = self.desk.store.database
        with database.reading() as connection:
            cursors = connection.execute(sa.select(tables.chat_cursors)).all()
        return any(Changes(Store(database, each.owner)).last() > each.number for each in cursors)


@asynccontextmanager
async def chatting(folder, platform, *, sandbox=None, paired=True, **more):
    """Open it again on the same folder and platform for a restart."""
    async with open_service(folder, world=platform.world, **more) as served:
        chat = Chatting(served, platform, Hub(served.service, served.worker.id, sandbox))
        try:
            if Channels(chat.desk).all():
                await chat.hub.look()
            else:
                await chat.add(platform)
                if paired:
                    await chat.pair()
            yield chat
        finally:
            await chat.hub.stop()
