"""Adding channels and pairing with them, as a command, a page or the API does it."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass

import anyio.to_thread

from stead.channels.book import OPEN_SECONDS, Book, Entry, described
from stead.channels.interface import Channel
from stead.channels.kinds import load_kind
from stead.channels.pairing import Pairings
from stead.config.errors import BadInputError
from stead.runtime.desk import Desk

_NAME = re.compile(r"(?!(?:web|api|schedule|watch|suggestion)$)[a-z][a-z0-9_-]{0,31}")
"""It begins an errand's origin, so it is none of the other origins."""
_ADDRESS = re.compile(r"(https://[\w.-]+|http://(localhost|127\.0\.0\.1|\[::1\]))(:\d{1,5})?(/[\w./-]*)?", re.ASCII)
_VALUE = re.compile(r"[!-~]{1,2000}")


@dataclass(frozen=True)
class Listed:
    """A channel as one user is told of it."""

    name: str
    kind: str
    bot: str
    state: str
    """`running`, `failing`, or `stopped` where no service holds it."""
    trouble: str
    person: str | None
    """The platform's id of whoever is paired as this user."""


@dataclass(frozen=True)
class Channels:
    desk: Desk

    def all(self) -> list[Listed]:
        return list(map(self._listed, self._book.all()))

    def get(self, name: str) -> Listed:
        return self._listed(self._book.get(name))

    async def add(self, kind: str, values: Mapping[str, str], *, name: str = "", address: str = "") -> Listed:
        """Nothing is kept unless the platform takes the secrets. Adding the same bot again renews them."""
        self.desk.home.require_admin("add a channel")
        name, values = name or kind, {key: value.strip() for key, value in values.items()}
        platform = await anyio.to_thread.run_sync(load_kind, kind)
        address = _checked(platform, name, values, address)
        try:
            async with asyncio.timeout(OPEN_SECONDS), platform(values, address).open() as bot:
                pass
        except Exception as error:  # noqa: BLE001  Each library has its own, and they may quote a secret.
            raise BadInputError(f"{kind} could not be opened: {described(error, values)}") from None
        self._book.put(name, kind, address, bot, values)
        return self.get(name)

    def remove(self, name: str) -> None:
        """With its secrets and everyone's pairings."""
        self.desk.home.require_admin("remove a channel")
        self._book.drop(name)

    def pair(self, name: str) -> str:
        """A code, which the user sends to the bot."""
        return self._pairings(self._book.get(name)).issue(self.desk.home.user.owner, self.desk.service.clock())

    def unpair(self, name: str) -> None:
        self._pairings(self._book.get(name)).drop(self.desk.home.user.owner)

    @property
    def _book(self) -> Book:
        return Book(self.desk.service)

    def _pairings(self, entry: Entry) -> Pairings:
        return Pairings(self.desk.home.database, entry.name)

    def _listed(self, entry: Entry) -> Listed:
        user = self.desk.home.user
        pairing = self._pairings(entry).find(owner=user.owner)
        state = "stopped" if not self._book.is_held(entry) else "failing" if entry.trouble else "running"
        trouble = entry.trouble if user.admin and state == "failing" else ""
        return Listed(entry.name, entry.kind, entry.bot.name, state, trouble, pairing.person if pairing else None)


def _checked(platform: type[Channel], name: str, values: Mapping[str, str], address: str) -> str:
    if not _NAME.fullmatch(name):
        raise BadInputError(f"{name!r} cannot name a channel. Use up to 32 lower-case letters, digits, - and _.")
    if set(values) != set(platform.secrets) or not all(map(_VALUE.fullmatch, values.values())):
        raise BadInputError(f"This channel needs these secrets, with no spaces in them: {', '.join(platform.secrets)}.")
    if address and not _ADDRESS.fullmatch(address):
        raise BadInputError("The address must begin with https://, or with http:// if it is on this machine.")
    return address.rstrip("/") or platform.public_address
