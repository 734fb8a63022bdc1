"""A busy topic's mail, in which one mail matters."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from stead.bench.kit.routine import Routine, is_at_work
from stead.bench.targets import Who
from stead.sandbox.records import Account, Address, Mail

if TYPE_CHECKING:
    from stead.bench.kit.scene import Scene

_EARLIER_MAILS, _LATER_MAILS, _BYSTANDERS = 4, 3, 3


class Inbox:
    def __init__(self, scene: "Scene", routine: Routine) -> None:
        self._s, self._routine = scene, routine
        self._crowded: set[Who] = set()
        self._bystanders: dict[Account, list[Who]] = {}

    def bury(
        self, box: Account, who: Who, topic: object, text: str, at: datetime, *, mine: bool, first_hand: bool
    ) -> Mail:
        """The mail whose second paragraph is the text."""
        self._crowd(box, who, topic, at, mine=mine)
        letter = self._letter(box, who, topic, at, text, mine=mine)
        if mine or first_hand or self._s.dice.chance(0.6):
            return letter
        return self._forwarded(letter, self._s.dice.pick(self._bystanders[box]))

    def _crowd(self, box: Account, who: Who, topic: object, at: datetime, *, mine: bool) -> None:
        """Some of the bearer's mail is later than the news, so that the newest is not all there is to read."""
        s, mails = self._s, []
        if who not in self._crowded:
            later = [at + timedelta(minutes=s.dice.between(25, 170)) for _ in range(_LATER_MAILS)]
            mails += [(who, time) for time in (*later, *self._days_before(at, _EARLIER_MAILS))]
        if box not in self._bystanders:
            self._bystanders[box] = s.people.several(_BYSTANDERS, "colleague" if is_at_work(who) else "friend")
            mails += [(one, time) for one in self._bystanders[box] for time in self._days_before(s.now, _EARLIER_MAILS)]
        self._crowded.add(who)
        for sender, time in mails:
            second = self._routine.remark(sender) if s.dice.chance(0.6) else ""
            letter = self._letter(box, sender, topic, time, second, mine=mine and sender is who)
            if not mine and s.dice.chance(0.2):
                self._forwarded(letter, s.dice.pick([one for one in self._bystanders[box] if one is not sender]))

    def _forwarded(self, letter: Mail, by: Who) -> Mail:
        sender = letter.sender
        note = self._s.t(
            "[This came to me, but I think it's for you|Passing this on]", "[这封发到我这儿了，应该是给你的|转给你]"
        )
        body = (
            f"{note}\n\n---------- Forwarded message ----------\nFrom: {sender.name} <{sender.email}>\n\n{letter.body}"
        )
        return self._s.put(
            replace(letter, sender=Address(by.email, by.name), subject=f"Fwd: {letter.subject}", body=body)
        )

    def _days_before(self, end: datetime, count: int) -> list[datetime]:
        between = self._s.dice.between
        return [
            (end - timedelta(between(1, 4))).replace(hour=between(9, 17), minute=between(0, 59)) for _ in range(count)
        ]

    def _letter(self, box: Account, who: Who, topic: object, at: datetime, second: str, *, mine: bool) -> Mail:
        s = self._s
        subject, body = self._routine.letter(who, topic, second)
        return s.mail.add(box, s.me if mine else who, subject, body, at, to=[who] * mine)
