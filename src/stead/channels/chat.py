"""One user's chat on one channel, and how an errand's origin names it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import quote, unquote

from stead.channels.interface import Limits, Place, Said
from stead.channels.outbox import Action, Content, Outbox
from stead.channels.pairing import Pairing
from stead.config.texts import Texts, language_of
from stead.runtime.desk import Desk
from stead.runtime.service import Service
from stead.runtime.users import user_of


@dataclass(frozen=True)
class Chat:
    desk: Desk
    pairing: Pairing
    limits: Limits
    heard: str = ""
    """The message that is being answered."""

    @classmethod
    def of(cls, service: Service, sandbox: str | None, pairing: Pairing, limits: Limits) -> "Chat":
        return cls(service.desk(user_of(pairing.owner), sandbox), pairing, limits)

    @property
    def channel(self) -> str:
        return self.pairing.channel

    @property
    def outbox(self) -> Outbox:
        return Outbox(self.desk.store, self.channel, self.limits)

    def now(self) -> datetime:
        return self.desk.service.clock()

    def origin(self, said: Said | None = None) -> str:
        if said and said.group:
            return f"{self.channel}:group:{quote(said.place.chat)}:{quote(said.place.thread)}"
        return f"{self.channel}:direct"

    def texts(self, sample: str = "") -> Texts:
        """In the user's chosen language, or else the sample's. With none, a bare "1" does not end their Chinese."""
        if chosen := self.desk.home.user.preferences.language:
            return Texts(__file__, chosen)
        samples = [sample] if sample else [self.heard, *(errand.request for errand in self.desk.errands.latest(1))]
        return Texts(__file__, "zh" if "zh" in map(language_of, samples) else "en")

    def content(self, texts: Texts, text: str, *rows: tuple[Action, ...]) -> Content:
        """For the direct chat."""
        actions = tuple(row for row in rows if row)
        return Content(to=Place(self.pairing.chat), text=text, language=texts.language, actions=actions)

    def post(self, content: Content, *, about: str = "", once: str = "", after: timedelta = timedelta()) -> None:
        self.outbox.add(content, self.now() + after, about=about, once=once)

    def say(self, key: str, /, **values: object) -> None:
        texts = self.texts()
        self.post(self.content(texts, texts(key, **values)))

    def say_in_group(self, group: Place, texts: Texts, text: str) -> None:
        self.post(Content(to=group, text=text, language=texts.language, public=True))


def channel_in(origin: str) -> str:
    return origin.partition(":")[0]


def group_in(origin: str) -> Place | None:
    match origin.split(":"):
        case [_, "group", chat, thread]:
            return Place(unquote(chat), unquote(thread))
    return None
