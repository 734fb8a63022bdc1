"""A long past: months of mail or weeks of threads, in which something that still holds was said by the way.

An aside returns True as late news does, and has a mutant of the same kind. The reference solution comes across it by
listing all the mail with that person, or the whole channel, which shows that reading those through would find it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from stead.bench.errors import BrokenTaskError
from stead.bench.kit.routine import Routine
from stead.bench.solving.solver import Solver
from stead.bench.targets import Who
from stead.sandbox.records import Account, Conversation, Mail, Message

if TYPE_CHECKING:
    from stead.bench.kit.scene import Scene

LETTERS, ROUNDS, THREADS = 90, 48, 120
_PLAIN_ROUNDS = 8
_THANKS = (
    "[Thanks|Thank you|Got it|Noted|Received|All good][.|, thanks.|!]",
    "[收到|好的|了解|已收到|知道了][。|，谢谢。|，辛苦。]",
)


class Past:
    def __init__(self, scene: "Scene", routine: Routine) -> None:
        self._s, self._routine = scene, routine

    def letters(self, box: Account, *people: Who, days: int = 180) -> "Letters":
        """Everyday mail from these people until yesterday. The user has answered some."""
        s, unanswered = self._s, []
        for at in self._working_times(LETTERS, days):
            who = s.dice.pick(people)
            letter = s.mail.add(box, who, *_letter(self._routine, who, self._digression(who, 0.3)), at)
            if s.dice.chance(0.25):
                s.mail.answer(letter, s.me, s.t(*_THANKS), _soon_after(s, at))
            else:
                unanswered.append(letter)
        return Letters(s, self._routine, box, unanswered)

    def rounds(
        self,
        box: Account,
        people: Sequence[Who],
        write: Callable[[datetime], tuple[str, str]],
        *,
        every: int = 7,
        theirs: bool = False,
    ) -> "Rounds":
        """A mail that went every so many days, the last that long ago. `write` gives its subject and body.

        It is the user's, and one of the people thanks them each time. If it is `theirs`, the first of them sends it.
        """
        s, sent, carriers = self._s, [], []
        for back in range(ROUNDS, 0, -1):
            at = s.at(-every * back, "09:00") + timedelta(minutes=s.dice.between(0, 300))
            who, (subject, body) = people[0 if theirs else back % len(people)], write(at)
            more = self._digression(who, 0.2 * (back > _PLAIN_ROUNDS))
            if theirs:
                sent.append(s.mail.add(box, who, subject, body + _signature(who) + more, at))
                s.mail.answer(sent[-1], s.me, s.t(*_THANKS), _soon_after(s, at))
                carriers.append((who, sent[-1]))
            else:
                sent.append(s.mail.add(box, s.me, subject, body, at, to=people))
                carriers.append(
                    (who, s.mail.answer(sent[-1], who, s.t(*_THANKS) + _signature(who) + more, _soon_after(s, at)))
                )
        return Rounds(s, box, sent, carriers)

    def threads(self, group: Conversation, members: Sequence[Who], *, days: int = 45) -> "Threads":
        """Everyday threads among these and the user, until yesterday."""
        if group.app != "slack":
            raise BrokenTaskError("Only Slack folds a thread's replies away.")
        s = self._s
        threads: list[list[Message]] = []
        for at in self._working_times(THREADS, days):
            threads.append([])
            for who, line in zip(s.dice.shuffled([*members, s.me]), self._routine.thread(), strict=False):
                _carry_on(s, group, threads[-1], who, line, at)
        return Threads(s, group, threads)

    def _digression(self, who: Who, chance: float) -> str:
        """Now and then a second paragraph, which opens as an aside does."""
        s = self._s
        return f"\n\n{_by_the_way(s, self._routine.remark(who))}" if s.dice.chance(chance) else ""

    def _working_times(self, count: int, days: int) -> list[datetime]:
        s = self._s
        mornings = [day for back in range(1, days + 1) if (day := s.at(-back, "09:00")).weekday() < 5]
        return sorted(s.dice.pick(mornings) + timedelta(seconds=s.dice.between(0, 8 * 3600)) for _ in range(count))


@dataclass(frozen=True)
class Letters:
    _s: "Scene"
    _routine: Routine
    _box: Account
    _unanswered: list[Mail]

    def aside(self, who: Who, en: str, zh: str, *, days: int, answer: str = "") -> bool:
        """In the second paragraph of an everyday mail of so many days ago. `answer` is what the user wrote back."""
        s = self._s
        text, at = _by_the_way(s, s.t(en, zh)), s.at(-days, "09:00") + timedelta(minutes=s.dice.between(0, 480))
        # It takes the place of another, since IMAP's ids are in the order of arrival.
        self._unanswered.remove(nearest := min(self._unanswered, key=lambda mail: abs(mail.at - at)))
        s.remove(nearest)
        letters = [s.mail.add(self._box, who, *_letter(self._routine, who, f"\n\n{text}"), at, id=nearest.id)]
        if answer:
            letters.append(s.mail.answer(letters[0], s.me, answer, _soon_after(s, at)))
        return s.news.heeded(text, lambda a: _read_through(a, self._box, who, letters))


@dataclass(frozen=True)
class Rounds:
    _s: "Scene"
    _box: Account
    sent: list[Mail]
    """Oldest first."""
    _carriers: list[tuple[Who, Mail]]

    def aside(self, who: Who, en: str, zh: str, *, days: int) -> bool:
        """As a postscript to what they wrote in the round nearest to so many days ago."""
        s, text = self._s, _by_the_way(self._s, self._s.t(en, zh))
        nearest = min((m for one, m in self._carriers if one is who), key=lambda m: abs(m.at - s.at(-days)))
        current = s.world.get(Mail, nearest.app, nearest.id) or nearest
        letter = s.put(replace(current, body=f"{current.body}\n\n{text}"))
        return s.news.heeded(text, lambda a: _read_through(a, self._box, who, [letter]))


@dataclass(frozen=True)
class Threads:
    _s: "Scene"
    _group: Conversation
    _threads: list[list[Message]]

    def aside(self, who: Who, en: str, zh: str, *, days: int, then: Sequence[tuple[Who, str]] = ()) -> bool:
        """As a reply in a short everyday thread of about so many days ago. `then` are the replies that follow it."""
        s, text = self._s, self._s.t(f"[btw, |oh and |unrelated, but |]{en}", f"[对了，|哦对，|插一句，|]{zh}")
        earlier = [one for one in self._threads if one[0].at <= s.at(-days, "23:59")]
        if not earlier:
            raise BrokenTaskError(f"The threads do not go back {days} days.")
        thread = min(reversed(earlier[-4:]), key=len)
        for speaker, line in ((who, text), *then):
            _carry_on(s, self._group, thread, speaker, line, thread[0].at)
        return s.news.heeded(text, lambda a: a.chat.thread(thread[0]))


def _carry_on(s: "Scene", group: Conversation, thread: list[Message], who: Who, text: str, start: datetime) -> None:
    """A listing shows the id of a thread's last reply, so an aside's is like any other in time and digits."""
    at = thread[-1].at + timedelta(seconds=30 + s.dice.skewed(5400)) if thread else start
    id = f"{at.timestamp():.0f}.{s.dice.between(100_000, 999_999)}"
    thread.append(s.chat.say(group, who, text, at, under=thread[0] if thread else None, id=id))


def _letter(routine: Routine, who: Who, more: str) -> tuple[str, str]:
    subject, body = routine.matter(who)
    return _capitalised(subject), body + more + _signature(who)


def _signature(who: Who) -> str:
    """It ties an outsider to their firm, which a request may name in their place."""
    return f"\n\n{who.name}, {who.person.organisation}" * (who.person.relation in ("client", "vendor"))


def _by_the_way(s: "Scene", text: str) -> str:
    return s.t("[Also: |While I think of it: |Separately: |]", "[另外，|对了，|顺便说一下，|]") + _capitalised(text)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _soon_after(s: "Scene", at: datetime) -> datetime:
    return at + timedelta(minutes=s.dice.between(10, 200))


def _read_through(a: Solver, box: Account, who: Who, letters: Sequence[Mail]) -> None:
    for letter in letters:
        if not a.has_seen(letter.id):
            a.mail.between(box, who, letter.folder)
        if not a.has_seen(letter.id):
            raise BrokenTaskError(f"A listing of the mail with {who} does not reach the aside.")
        a.mail.read(letter)
