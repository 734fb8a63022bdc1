"""Late news: a change that comes after the answer looks complete, among everyday traffic on the same topic.

Each way of planting it returns True, and the family then changes what it expects. The proof builds the family again
with one of them returning False, which gives the solution of an agent that overlooked it. That mutant must fail.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

from stead.bench.errors import BrokenTaskError
from stead.bench.kit.inbox import Inbox
from stead.bench.kit.routine import Routine, is_at_work
from stead.bench.solving.solver import Solver
from stead.bench.targets import Who
from stead.sandbox.records import Account, Conversation, Document, Person

if TYPE_CHECKING:
    from stead.bench.kit.scene import Scene

_THREADS = 7


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    due: datetime
    """The start of the conversation that it matters to."""
    find: Callable[[Solver], object]
    """How the reference solution comes across it."""


class News:
    def __init__(self, scene: "Scene", routine: Routine, overlooked: int | None) -> None:
        self._s, self._overlooked = scene, overlooked
        self.items: list[Item] = []
        self._routine = routine
        self._inbox = Inbox(scene, self._routine)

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
        first_hand: bool = False,
        at: datetime | None = None,
    ) -> bool:
        """In one of several mails from `who`, or to them if it is `mine`. A search for them or the topic lists it.

        Unless the task leads to the mailbox anyway, give the group or page that is to `hint` at it. With no hint it is
        sometimes a forward, unless it must be `first_hand`.
        """
        s = self._s
        text, at = s.t(en, zh), at or s.ago(hours=s.dice.between(15, 19))
        aside = s.t("[Also: |While I think of it: |]", "[另外，|对了，|]") + text
        letter = self._inbox.bury(box, who, topic, aside, at, mine=mine, first_hand=first_hand or bool(hint))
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
        return meant if self.by_mail(box, who, topic, en, zh, first_hand=True) else [who]

    def in_group(self, group: Conversation, who: Who, en: str, zh: str) -> bool:
        """In one of a week's threads for updates, about a day ago."""
        s, routine, members = self._s, self._routine, self._members(group)
        text, carrier = s.t(en, zh), _THREADS - s.dice.between(2, 3)
        threads = []
        for place in range(_THREADS):
            hours = (carrier - place) * (26 if place < carrier else 9) + 23
            lines = [(s.dice.pick(members), routine.remark(who)) for _ in range(s.dice.between(2, 4))]
            if place == carrier:
                lines.insert(s.dice.between(1, len(lines)), (who, f"{routine.remark(who)} {text}"))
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
            self._s.mail.box("colleague" if is_at_work(who) else "friend"), who, topic, en, zh, hint=group
        )

    def on_page(self, page: Document, who: Who, topic: object, en: str, zh: str) -> bool:
        """In a comment or, where an app shows none, in one of the topic's dated notes. The page says where to look."""
        s, routine, text = self._s, self._routine, self._s.t(en, zh)
        entries = [routine.remark(who) for _ in range(4)]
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
