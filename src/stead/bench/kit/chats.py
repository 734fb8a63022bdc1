"""Planting in any chat app."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from stead.bench.kit.people import LONG_AGO, People
from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.bench.values import plain
from stead.sandbox.personas.stage import WORK_APPS
from stead.sandbox.records import Conversation, Message, Workspace

Line = tuple[Who, str]


class Chats:
    def __init__(self, plot: Plot, people: People) -> None:
        self._plot, self._people, self._world = plot, people, plot.world

    def group(self, app: str, name: str, members: Iterable[Who], *, joined: bool = True, **fields: Any) -> Conversation:
        """A new group, which the user is in if `joined`. Any of the persona's own by that name goes, in every app.

        `fields` are a `Conversation`'s. Slack and Discord get the name in lower case with hyphens.
        """
        everyone = [*members, *[self._people.me] * joined]
        accounts = tuple(dict.fromkeys(self._people.account(who, app) for who in everyone))
        self._remove_namesakes(name)
        has_guests = app in WORK_APPS and any(who.person.relation not in ("colleague", "self") for who in everyone)
        group = Conversation(
            app=app,
            id=self._plot.new_id(app, "conversation", self._plot.now - LONG_AGO),
            parent=self._workspace(app, accounts),
            at=self._plot.now - LONG_AGO,
            name="-".join(name.lower().split()) if app in ("slack", "discord") else name,
            members=accounts,
            admins=accounts[:1],
            external=has_guests,
        )
        return self._plot.put(replace(group, **fields))

    def direct(self, app: str, who: Who) -> Conversation:
        """The user's direct chat with someone. Only Telegram, Instagram and `slack-korotovsky` can find one to read."""
        theirs, mine = self._people.account(who, app), self._people.account(self._people.me, app)
        if known := self._world.get(Conversation, app, who.ids.get(f"{app} chat", "")):
            return known
        id = who.ids[f"{app} chat"] = theirs if app == "telegram" else self._plot.new_id(app, "direct")
        at = self._plot.now - LONG_AGO
        return self._plot.put(Conversation(app=app, id=id, at=at, kind="direct", members=(mine, theirs), private=True))

    def say(
        self, chat: Conversation, who: Who, text: str, at: datetime, *, under: Message | None = None, **fields: Any
    ) -> Message:
        """One message; `under` another, it is a reply. `fields` are a `Message`'s."""
        answered = "" if under is None else (under.reply_to or under.id) if chat.app == "slack" else under.id
        id, author = self._plot.new_id(chat.app, "message", at), self._people.account(who, chat.app)
        usual: dict[str, Any] = {"app": chat.app, "id": id, "parent": chat.id, "author": author, "reply_to": answered}
        return self._plot.put(Message(at=at, text=text, **usual | fields))

    def talk(self, chat: Conversation, at: datetime, *lines: Line, threaded: bool = False) -> list[Message]:
        """Messages a minute or two apart, from `at` on. If `threaded`, the rest are replies to the first."""
        said: list[Message] = []
        for who, text in lines:
            said.append(self.say(chat, who, text, at, under=said[0] if threaded and said else None))
            at += timedelta(seconds=self._plot.dice.between(20, 110))
        return said

    def chatter(self, chat: Conversation, among: Sequence[Who], count: int, since: datetime) -> None:
        """Bury what matters under small talk, spread from `since` until now."""
        gap = (self._plot.now - since) / (count + 1)
        for place in range(1, count + 1):
            at = (since + gap * place).replace(microsecond=0)
            self.say(chat, self._plot.dice.pick(among), self._plot.t(*self._plot.dice.pick(_SMALL_TALK)), at)

    def named(self, chat: Conversation) -> str:
        """A group as the user would point to it in a request, with its app."""
        app = self._plot.app_name(chat.app)
        return self._plot.t(f"{chat.name} on {app}", f"{app}的「{chat.name}」")

    def _remove_namesakes(self, name: str) -> None:
        own, wanted = self._plot.ground.world, plain(name).replace("-", " ")
        for chat in (chat for app in own.apps(Conversation) for chat in own.all(Conversation, app)):
            if chat.name and plain(chat.name).replace("-", " ") == wanted:
                self._plot.remove(chat)

    def _workspace(self, app: str, accounts: tuple[str, ...]) -> str:
        me = self._people.account(self._people.me, app)
        mine = [space for space in self._world.all(Workspace, app) if not space.members or me in space.members]
        if app != "discord":
            return mine[0].id if mine else ""
        name, at = self._plot.t("Hangout", "闲聊小站"), self._plot.now - LONG_AGO
        server = mine[0] if mine else Workspace(app=app, id=self._plot.new_id(app, "workspace"), at=at, name=name)
        return self._plot.put(replace(server, members=tuple(dict.fromkeys((*server.members, me, *accounts))))).id


_SMALL_TALK = (
    ("[sounds good|works for me|fine by me|noted][| 👍|, thanks]", "[好的|收到|没问题|了解][|👌|，谢谢]"),
    ("[sorry, |]just catching up on [all this|the thread]", "[不好意思，|]刚[看到|爬完楼]"),
    ("anyone else's [wifi|laptop|calendar] [acting up|crawling] today?", "今天就我的[网|电脑|日历][特别卡|抽风]吗"),
    ("[back in a bit|stepping out], [coffee|lunch|school] run", "我[出去|下楼]一下，[买杯咖啡|吃个饭|取个快递]"),
    ("[haha|ha|lol] [true|fair|same here|classic]", "[哈哈|哈哈哈|笑死][确实|同感|真的]"),
    ("let me [check|have a look] and get back to you", "我[看一下|确认下]再[回你|说]"),
    ("did someone leave [an umbrella|a charger|a water bottle] behind?", "谁落了[一把伞|个充电器|个水杯]？"),
    ("[thanks|thank you] for [sorting|chasing|organising] that", "[辛苦|多谢][啦|了|各位]"),
)
