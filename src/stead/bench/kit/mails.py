"""Planting in either mail app."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from stead.bench.errors import UnfitError
from stead.bench.kit.people import People, Relation
from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.sandbox.apps import mail
from stead.sandbox.records import Account, Address, Habit, Mail

Party = Who | Address


class Mails:
    def __init__(self, plot: Plot, people: People) -> None:
        self._plot, self._people, self._world = plot, people, plot.world

    def box(self, relation: Relation = "colleague") -> Account:
        """The account that the user writes to such people from."""
        own = [self._world.get(Account, c.app, c.parent) for c in self._plot.connections.values() if c.app in mail.APPS]
        further = self._world.children(Account, "email", self._people.me.person.id) if self._plot.has("email") else ()
        if not (boxes := [box for box in (*own, *further) if box]):
            raise UnfitError("it has no mailbox")
        habit = self._world.get(Habit, "", f"mail_account.{relation}")
        box = next((box for box in boxes if habit and box.id == habit.value), boxes[0])
        self._plot.apps_used.add(box.app)
        return box

    def add(
        self,
        box: Account,
        sender: Party,
        subject: str,
        body: str,
        at: datetime,
        *,
        to: Iterable[Party] = (),
        cc: Iterable[Party] = (),
        **fields: Any,
    ) -> Mail:
        """A mail to the user, or from them if the sender is `s.me`. `fields` are a `Mail`'s."""
        is_mine, origin = sender is self._people.me, self._address(box, sender)
        usual: dict[str, Any] = {
            "app": box.app,
            "parent": box.id,
            "id": self._plot.new_id(box.app, "mail", at),
            "folder": "Sent" if is_mine else "INBOX",
            "to": tuple(self._address(box, party) for party in to or [self._people.me]),
            "cc": tuple(self._address(box, party) for party in cc),
            "message_id": f"<{self._plot.new_id('', 'header')}@{origin.email.partition('@')[2]}>",
            "seen": True,
        }
        return self._plot.put(Mail(at=at, sender=origin, subject=subject, body=body, **usual | fields))

    def answer(self, earlier: Mail, sender: Party, body: str, at: datetime, **fields: Any) -> Mail:
        """The next mail of a thread. The user's goes to the other party."""
        box = self._world.get(Account, earlier.app, earlier.parent)
        assert box is not None
        others = earlier.to if earlier.folder == "Sent" else (earlier.sender,)
        usual: dict[str, Any] = {"to": others * (sender is self._people.me), "thread": earlier.thread or earlier.id}
        subject = f"Re: {earlier.subject.removeprefix('Re: ')}"
        return self.add(box, sender, subject, body, at, in_reply_to=earlier.message_id, **usual | fields)

    def _address(self, box: Account, party: Party) -> Address:
        if isinstance(party, Address):
            return party
        return Address(box.id if party is self._people.me else party.email, party.name)
