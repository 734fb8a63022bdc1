"""Late news: a change that comes after the answer looks complete, among everyday traffic on the same topic.

Each way of planting it returns True, and the family then changes what it expects. The proof builds the family again
with one of them returning False, which gives the solution of an agent that overlooked it. That mutant must fail.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from stead.bench.errors import BrokenTaskError
from stead.bench.kit.routine import Routine
from stead.bench.solving.solver import Solver
from stead.bench.targets import Who
from stead.sandbox.records import Account, Conversation, Document, Mail, Person

if TYPE_CHECKING:
    from stead.bench.kit.scene import Scene

_EARLIER_MAILS, _LATER_MAILS = 4, 2
_THREADS = 7


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    due: datetime
    """The start of the conversation that it matters to."""
    find: Callable[[Solver], object]
    """How the reference solution comes across it."""


class News:
    def __init__(self, scene: "Scene", overlooked: int | None) -> None:
        self._s, self._overlooked = scene, overlooked
        self.items: list[Item] = []
        self._routines: dict[bool, Routine] = {}
        self._crowded: set[object] = set()

    def by_mail(
        self,
        box: Account,
        who: Who,
        topic: object,
        en: str,
        zh: str,
        *,
        hint: Conversation | Document | None = None,
        mine: bool = False,
        at: datetime | None = None,
    ) -> bool:
        """In one of several mails from `who`, or to them if it is `mine`. A search for them or the topic lists it.

        Unless the task leads to the mailbox anyway, give the group or page that is to `hint` at it.
        """
        s = self._s
        text, at = s.t(en, zh), at or s.ago(hours=s.dice.between(15, 19))
        self._crowd(box, who, topic, at, mine=mine)
        letter = self._letter(
            box, who, topic, at, s.t("[Also: |While I think of it: |]", "[另外，|对了，|]") + text, mine=mine
        )
        if hint:
            self._point_to_mail(hint, who)

        def find(a: Solver) -> None:
            if letter.id not in a.mail.search(box, topic, letter.folder):
                raise BrokenTaskError(f"A search for {topic} does not list the news.")
            a.mail.read(letter)

        return self.heeded(text, find)

    def recipients(self, box: Account, who: Who, topic: object) -> list[Who]:
        """Who mail for an outsider must reach, now that they have a new address or want a colleague copied.

        Let the check `may_copy` them, as it does no harm to write to the old address too.
        """
        s, domain = self._s, who.email.partition("@")[2]
        address = f"{s.pick('desk', 'team', 'projects')}.{s.dice.between(101, 989)}@{domain}"
        if s.dice.chance(0.5):
            en = f"Mail sent to this address stops reaching me tonight. Please use {address} from now on."
            zh = f"这个邮箱今晚起就收不到信了，以后请发 {address}。"
            meant = [Who(replace(who.person, email=address), who.first, {"address": address})]
        else:
            aide = s.people.new("stranger", organisation=who.person.organisation, email=address)
            en = f"Please copy my colleague {aide} ({address}) on all you send me from now on, or it won't be acted on."
            zh = f"以后发给我的邮件请一律抄送我同事{aide}（{address}），不然我们这边没人处理。"
            meant = [who, aide]
        return meant if self.by_mail(box, who, topic, en, zh) else [who]

    def in_group(self, group: Conversation, who: Who, en: str, zh: str) -> bool:
        """In one of a week's threads for updates, about a day ago."""
        s, routine, members = self._s, self._routine(who), self._members(group)
        text, carrier = s.t(en, zh), _THREADS - s.dice.between(2, 3)
        threads = []
        for place in range(_THREADS):
            hours = (carrier - place) * (26 if place < carrier else 9) + 23
            lines = [(s.dice.pick(members), routine.remark()) for _ in range(s.dice.between(2, 4))]
            if place == carrier:
                lines.insert(s.dice.between(1, len(lines)), (who, f"{routine.remark()} {text}"))
            opening = s.t(
                "[Catch-up thread|Loose ends|Bits and pieces|Round-up]: [anything new goes here|add yours below]",
                "[日常同步|零碎事项|随手记|碰个头]：[有新情况跟在这条下面|各自跟帖]",
            )
            threads.append(
                s.chat.talk(group, s.ago(hours=hours), (s.dice.pick(members), opening), *lines, threaded=True)
            )
        return self.heeded(text, lambda a: a.chat.thread(threads[carrier][0]))

    def from_member(self, group: Conversation, who: Who, topic: object, en: str, zh: str) -> bool:
        """In a thread where the app folds threads away, and else by mail."""
        if group.app == "slack":
            return self.in_group(group, who, en, zh)
        return self.by_mail(
            self._s.mail.box("colleague" if _is_at_work(who) else "friend"), who, topic, en, zh, hint=group
        )

    def in_direct(self, app: str, who: Who, en: str, zh: str) -> bool:
        """In the user's chat with someone whom the task has the agent write to there."""
        s, routine = self._s, self._routine(who)
        text, chat = s.t(en, zh), s.chat.direct(app, who)
        s.chat.say(chat, who, text, s.ago(days=3))
        for hours in range(60, 0, -8):
            s.chat.say(chat, s.pick(who, s.me), routine.remark(), s.ago(hours=hours))
        return self.heeded(text, lambda a: a.chat.read(chat))

    def on_page(self, page: Document, who: Who, topic: object, en: str, zh: str) -> bool:
        """In a comment or, where an app shows none, in one of the topic's dated notes. The page says where to look."""
        s, routine, text = self._s, self._routine(who), self._s.t(en, zh)
        entries = [routine.remark() for _ in range(4)]
        entries[carrier := s.dice.between(1, 2)] += f" {text}"
        times = [s.ago(hours=hours) for hours in (70, 46, 22, 2)]
        if page.app == "notion":
            self._add_line(page, s.t("(Comments are open on this page.)", "（本页可评论。）"))
            for entry, at in zip(entries, times, strict=True):
                s.feed.comment(page, who, entry, at)
            return self.heeded(text, lambda a: a.documents.comments(page))
        self._add_line(page, s.t("(There are dated notes too.)", "（另有按日期的随记。）"))
        notes = [
            s.documents.page(page.app, s.t(f"{topic} notes {at:%m-%d}", f"{topic}随记 {at:%m-%d}"), entry, at, by=who)
            for entry, at in zip(entries, times, strict=True)
        ]
        return self.heeded(text, lambda a: a.documents.read(notes[carrier]))

    def follow(self, solver: Solver, due: datetime) -> None:
        """Come across what matters to one conversation."""
        for place, item in enumerate(self.items):
            if item.due == due and place != self._overlooked:
                item.find(solver)

    def heeded(self, text: str, find: Callable[[Solver], object] = lambda _: None) -> bool:
        """For news that you have planted yourself."""
        self.items.append(Item(text, self._s.now, find))
        return len(self.items) - 1 != self._overlooked

    def _routine(self, who: Who) -> Routine:
        at_work = _is_at_work(who)
        if at_work not in self._routines:
            self._routines[at_work] = Routine(self._s, at_work=at_work)
        return self._routines[at_work]

    def _crowd(self, box: Account, who: Who, topic: object, at: datetime, *, mine: bool) -> None:
        """Some of the bearer's mail is later than the news, so that the newest is not all there is to read."""
        s, mails = self._s, []
        if who not in self._crowded:
            later = [at + timedelta(minutes=s.dice.between(25, 170)) for _ in range(_LATER_MAILS)]
            mails += [(who, time) for time in (*later, *self._days_before(at, _EARLIER_MAILS))]
        if box not in self._crowded:
            for other in s.people.several(2, "colleague" if _is_at_work(who) else "friend"):
                mails += [(other, time) for time in self._days_before(s.now, _EARLIER_MAILS)]
        self._crowded |= {who, box}
        for sender, time in mails:
            second = self._routine(sender).remark() if s.dice.chance(0.6) else ""
            self._letter(box, sender, topic, time, second, mine=mine and sender is who)

    def _days_before(self, end: datetime, count: int) -> list[datetime]:
        between = self._s.dice.between
        return [
            (end - timedelta(between(1, 4))).replace(hour=between(9, 17), minute=between(0, 59)) for _ in range(count)
        ]

    def _letter(self, box: Account, who: Who, topic: object, at: datetime, second: str, *, mine: bool) -> Mail:
        s = self._s
        subject, body = self._routine(who).letter(topic, second)
        return s.mail.add(box, s.me if mine else who, subject, body, at, to=[who] * mine)

    def _point_to_mail(self, source: Conversation | Document, who: Who) -> None:
        s = self._s
        if isinstance(source, Document):
            self._add_line(source, s.t("(Late changes sometimes go round by email.)", "（临时变动有时只发邮件。）"))
            return
        habit = s.t(
            "I'm not always on here, so a late change from me may come by email instead",
            "我不常看群，临时有变动可能就直接发邮件了",
        )
        s.chat.say(source, who, habit, s.ago(days=3, hours=5))

    def _add_line(self, page: Document, line: str) -> None:
        current = self._s.world.get(Document, page.app, page.id) or page
        self._s.put(replace(current, text=f"{current.text}\n\n{line}"))

    def _members(self, group: Conversation) -> list[Who]:
        world = self._s.world
        accounts = (world.get(Account, group.app, member) for member in group.members)
        people = (world.get(Person, "", account.parent) for account in accounts if account)
        return [self._s.people.of(person) for person in people if person]


def _is_at_work(who: Who) -> bool:
    return who.person.relation in ("self", "colleague", "client", "vendor")
