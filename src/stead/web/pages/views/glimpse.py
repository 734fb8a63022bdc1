"""A sandbox's chats and mail as its person would see them, with what has changed there first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from stead.runtime.desk import Desk
from stead.sandbox.connections import connections_of
from stead.sandbox.records import Account, Conversation, Mail, Message, Record
from stead.sandbox.state import Sandbox
from stead.sandbox.world import Change, World

LINES_OF_A_CHAT = 5


@dataclass(frozen=True)
class Said:
    author: str
    text: str
    at: datetime
    mine: bool
    new: bool


@dataclass(frozen=True)
class Thread:
    """A chat, a mail, or any other record that has changed."""

    key: str
    app: str
    title: str
    lines: list[Said]
    change: str = ""
    """`added`, `changed` or `removed`, where a line cannot show it."""


@dataclass(frozen=True)
class Glimpse:
    person: str
    changed: list[Thread]
    chats: list[Thread]
    mail: list[Thread]


@lru_cache(maxsize=8)
def _opened(folder: Path, persona: str) -> Sandbox:
    """Kept, so that a page only catches up with the log."""
    return Sandbox(folder, persona)


def sandbox_of(desk: Desk) -> Sandbox | None:
    return _opened(desk.home.settings.home, desk.sandbox) if desk.sandbox else None


def glimpse_of(desk: Desk, most: int) -> Glimpse | None:
    sandbox = sandbox_of(desk)
    return _Reader(sandbox.world, desk).glimpse(most) if sandbox else None


class _Reader:
    def __init__(self, world: World, desk: Desk) -> None:
        self._world, connections = world, connections_of(world)
        self._accounts = {(each.app, each.parent) for each in connections}
        self._titles = {c.app: found.profile.title for c in connections if (found := desk.around.connectors.get(c.id))}
        self._new = {(change.record.app, change.record.id) for change in world.changes if change.before is None}

    def glimpse(self, most: int) -> Glimpse:
        changed: dict[str, Thread] = {}
        for change in reversed(self._world.changes):
            if len(changed) < most and (thread := self._changed(change)):
                changed.setdefault(thread.key, thread)
        chats = sorted((c for c in self._chats() if c.lines), key=lambda chat: chat.lines[-1].at, reverse=True)
        mails = sorted(self._mails(), key=lambda mail: mail.at, reverse=True)[:most]
        rest = ([t for t in threads if t.key not in changed][:most] for threads in (chats, map(self._mail, mails)))
        return Glimpse(self._world.user.name, list(changed.values()), *rest)

    def _chats(self) -> Iterator[Thread]:
        for app in self._world.apps(Conversation):
            for chat in self._world.all(Conversation, app):
                if any((app, member) in self._accounts for member in chat.members):
                    yield self._chat(chat)

    def _mails(self) -> Iterator[Mail]:
        for app in self._world.apps(Mail):
            yield from (mail for mail in self._world.all(Mail, app) if self._is_own(mail))

    def _changed(self, change: Change) -> Thread | None:
        record = change.record
        how = "added" if change.before is None else "changed" if change.after else "removed"
        if isinstance(record, Message):
            chat = self._world.get(Conversation, record.app, record.parent)
            return self._chat(chat) if chat else None
        if isinstance(record, Mail):
            return self._mail(record, "" if how == "added" else how) if self._is_own(record) else None
        title, text = (getattr(record, "title", "") or getattr(record, "name", "")), getattr(record, "text", "")
        lines = [Said("", text, change.at, mine=False, new=False)] if text else []
        return self._thread(record, title or text[:40], lines, how) if title or text else None

    def _chat(self, chat: Conversation) -> Thread:
        others = [self._name(chat.app, id) for id in chat.members[:4] if (chat.app, id) not in self._accounts]
        lines = [
            Said(self._name(m.app, m.author), m.text, m.at, (m.app, m.author) in self._accounts, self._is_new(m))
            for m in self._world.children(Message, chat.app, chat.id)[-LINES_OF_A_CHAT:]
        ]
        return self._thread(chat, chat.name or ", ".join(others), lines)

    def _mail(self, mail: Mail, how: str = "") -> Thread:
        mine = mail.sender.email == mail.parent
        who = f"→ {', '.join(to.email for to in mail.to)}" if mine else mail.sender.name or mail.sender.email
        return self._thread(mail, mail.subject, [Said(who, mail.body, mail.at, mine, self._is_new(mail))], how)

    def _thread(self, record: Record, title: str, lines: list[Said], how: str = "") -> Thread:
        key = f"{record.app}-{record.parent}-{record.id}"
        return Thread(key, self._titles.get(record.app, record.app), title, lines, how)

    def _name(self, app: str, id: str) -> str:
        account = self._world.get(Account, app, id)
        return account.name if account else self._titles.get(app, app)

    def _is_own(self, mail: Mail) -> bool:
        return (mail.app, mail.parent) in self._accounts

    def _is_new(self, record: Record) -> bool:
        return (record.app, record.id) in self._new
