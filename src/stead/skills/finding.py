"""A first guess at whom a phrase means, and in which app to reach them. The guard then checks it like any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.guard.calls import Context
from stead.guard.guard import Guard
from stead.guard.words.phrases import Addressee
from stead.guard.words.tokens import contains


@dataclass(frozen=True)
class Finder:
    guard: Guard
    by: str
    """`chat` or `mail`, whichever is to be tried first; `correspondence`, for mail if the user has mailed them; or
    `address`, where nothing else will do."""
    app: str
    """The app that the request names for these addressees, if any."""
    within: str
    """The one connector to look in, if any."""

    @classmethod
    async def of(cls, guard: Guard, context: Context, sought: Sequence[Addressee], by: str, within: str) -> "Finder":
        addressed = (await guard.directories.read(context.words)).addressees
        same = [each for each in addressed if any(contains(each.key, one.key) for one in sought)]
        apps = [each.app for each in same or addressed if each.app and (same or not each.fits)]
        return cls(guard, by, apps[0] if apps and by != "address" else "", within)

    @property
    def senders(self) -> list[Connector]:
        """Where none may write, the guard is left to say so."""
        called = self.guard.directories.is_called
        able = [c for c in self.guard.connectors.values() if "send" in c.profile.actions]
        able = [connector for connector in able if not self.app or called(connector.name, self.app)]
        return [connector for connector in able if connector.writable] or able

    async def likeliest(self, addressee: Addressee, topic: str) -> Entity | None:
        if "@" in addressee.key[0] and not addressee.fits:
            typed = Entity(connector="", kind="person", id=addressee.key[0], address=addressee.key[0])
            return self._reached(typed)
        if bound := self.guard.bound(addressee):
            return self._reached(bound)
        if fits := [way for fit in addressee.fits if not fit.gone and (way := self._reached(fit))]:
            return min(fits, key=self._rank)

        def usable(entry: Entity) -> bool:
            return not entry.gone and (entry.kind == "group" or not addressee.group) and bool(self._reached(entry))

        found = await self.guard.directories.likeliest(addressee, usable, topic=topic)
        return self._reached(found[0]) if found else None

    def _reached(self, entry: Entity) -> Entity | None:
        """The entry in a connector that can write to it. Anyone with an address can be mailed."""
        if not self.guard.grants.shows(entry):
            return None
        if self.within:
            return entry if entry.connector == self.within else None
        if self.by == "address":
            return entry if entry.address else None
        senders = self.senders
        own = next((connector for connector in senders if connector.name == entry.connector), None)
        takes_it = own and any(entry.kind in way.kinds or not way.kinds for way in own.profile.actions["send"])
        mailers = [self.guard.directories.of[connector.name] for connector in senders if _mails(connector)]
        if not (mailers and entry.address) or (own and takes_it and (self.by != "mail" or _mails(own))):
            return entry if takes_it else None
        known = (found for mailer in mailers for found in mailer.identified(entry.address) if found.kind == "person")
        account = next((account.id for account in mailers[0].of_kind("account")), "")
        return next(known, replace(entry, connector=mailers[0].connector.name, id=entry.address, parent=account))

    def _rank(self, entry: Entity) -> tuple[bool, bool, bool]:
        is_mail = _mails(self.guard.connectors[entry.connector])
        return not entry.vouched, is_mail != (self.by != "chat"), not entry.address


def _mails(connector: Connector) -> bool:
    tools = (connector.profile.tool(way.tool) for way in connector.profile.actions.get("send", ()))
    return any("address" in target.kinds for tool in tools for target in tool.targets)
