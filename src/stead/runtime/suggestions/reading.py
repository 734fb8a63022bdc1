"""Reading recent mail, direct messages and coming events through the guard, as each app's profile describes them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from email.utils import parseaddr

from stead.connectors.entities import Entity
from stead.connectors.profile import Feed
from stead.guard.directory import Directory
from stead.guard.guard import Guard
from stead.memory.apps import entity_of, id_of
from stead.memory.listing import Reader, UnreadError
from stead.memory.memory import Memory
from stead.runtime.suggestions.cues import bare_subject, own_words
from stead.runtime.suggestions.scene import AHEAD, BACK, Letter, Scene

MOST_CHATS = 60


async def read_apps(scene: Scene, guard: Guard, memory: Memory) -> None:
    """An app is taken whole or not at all: an inbox without its sent mail would look unanswered."""
    for name in guard.connectors:
        app = _App(name, scene, guard, memory, Reader(memory.store, guard, name))
        try:
            letters, events = [*await app.mails(), *await app.messages()], await app.events()
        except UnreadError as error:
            scene.unread[name] = str(error)
        else:
            scene.letters += letters
            scene.events += events
    scene.letters.sort(key=lambda letter: letter.at)


@dataclass(frozen=True)
class _App:
    name: str
    scene: Scene
    guard: Guard
    memory: Memory
    reader: Reader

    @property
    def directory(self) -> Directory:
        return self.guard.directories.of[self.name]

    async def events(self) -> list[Entity]:
        feeds = (feed.model_copy(update={"days": (0, AHEAD.days)}) for feed in self._feeds("event"))
        return [event for feed in feeds for event in await self._listed(feed)]

    async def mails(self) -> list[Letter]:
        listed = [(feed, mail) for feed in self._feeds("mail") for mail in await self._listed(feed)]
        if not listed:
            return []
        await self._list_directory()
        sent = {entry.id for entry in self.directory.of_kind("sent_mail")}
        own = [mail for feed, mail in listed if feed.each == "sent_folder" or mail.id in sent]
        accounts = [entry.address for entry in self.directory.of_kind("account")]
        self.scene.addresses.update(filter(None, (*accounts, *(mail.author for mail in own))))
        self.scene.names.update(filter(None, (parseaddr(mail.about)[0] for mail in own)))
        return [self._letter(await self._opened(feed, mail), at) for feed, mail in listed if (at := self._recent(mail))]

    async def messages(self) -> list[Letter]:
        profile = self.guard.connectors[self.name].profile
        action = next((each for each in profile.actions.get("history", ()) if "person" in each.kinds), None)
        if not action or not self._may_read(action.tool) or any(feed.kind == "mail" for feed in profile.remember):
            return []
        await self._list_directory()
        feed = Feed(label="message", kind="message", tool=action.tool, args=action.args)
        letters: list[Letter] = []
        for person in self._chats():
            try:
                letters += await self._chat(feed, person)
            except UnreadError as error:
                self.scene.unread[f"{self.name}/{person.id}"] = str(error)
        return letters

    def _chats(self) -> list[Entity]:
        """Those with whom the directory says that there is a chat."""
        people = [each for each in self.directory.of_kind("person") if self.guard.grants.shows(each) and not each.mine]
        chats = [each for each in people if each.keys.get("chat") and not each.gone]
        return chats[:MOST_CHATS]

    async def _chat(self, feed: Feed, person: Entity) -> list[Letter]:
        """What the other person did not write, the user did."""
        unwanted = self.memory.unwanted()
        return [
            Letter(
                source=self.name,
                id=message.id,
                at=at,
                thread=f"{self.name}/{person.id}",
                text=own_words(message.text),
                mine=(mine := message.mine or message.author != person.id),
                sender="" if mine else person.id,
                to=(person.id,) if mine else (),
                who=person.name or person.id,
                known=person.vouched,
            )
            for message in reversed(await self.reader.asked(feed, {"to": person.as_data()}))
            if (at := self._recent(message)) and id_of(message) not in unwanted
        ]

    def _letter(self, mail: Entity, at: datetime) -> Letter:
        mine, to, subject = mail.author in self.scene.addresses, mail.people[1:], bare_subject(mail.name)
        other = next(iter(to), "") if mine else mail.author
        entries = self.guard.directories.at_address(other) if other else []
        name = next((entry.name for entry in entries if entry.name), "") if mine else parseaddr(mail.about)[0]
        return Letter(
            source=self.name,
            id=mail.id,
            at=at,
            thread=subject.casefold(),
            text=own_words(mail.text),
            subject=subject,
            mine=mine,
            sender=mail.author,
            to=to,
            who=f"{name} <{other}>" if name else other,
            known=any(entry.vouched for entry in entries),
        )

    async def _opened(self, feed: Feed, mail: Entity) -> Entity:
        """A mail does not change, so memory's copy saves a read."""
        item = self.memory.shelf.get(id_of(mail))
        if item and (kept := entity_of(item)) and kept.at == mail.at:
            return replace(kept, text=item.text.removeprefix(kept.name))
        opened = await self.reader.open(feed, replace(mail, people=()) if feed.open and not mail.text else mail)
        return replace(opened, people=opened.people or mail.people)

    async def _listed(self, feed: Feed) -> Sequence[Entity]:
        """Without what the user has told memory to forget."""
        listed, unwanted = await self.reader.listed(feed), self.memory.unwanted()
        return [entity for id, entity in listed.entities.items() if id not in unwanted]

    async def _list_directory(self) -> None:
        await self.directory.refresh()
        if self.directory.gaps:
            raise UnreadError(next(iter(self.directory.gaps.values())))

    def _feeds(self, kind: str) -> list[Feed]:
        feeds = [feed for feed in self.guard.connectors[self.name].profile.remember if feed.kind == kind]
        tools = (request.tool for feed in feeds for request in (feed, feed.open) if request)
        return feeds if all(map(self._may_read, tools)) else []

    def _may_read(self, tool: str) -> bool:
        connector = self.guard.connectors[self.name]
        return connector.profile.tool(tool).effect == "read" and not self.guard.grants.why_not(connector, tool, "read")

    def _recent(self, entity: Entity) -> datetime | None:
        now = self.scene.now
        return entity.at.astimezone(now.tzinfo) if entity.at and now - BACK <= entity.at <= now else None
