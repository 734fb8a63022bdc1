"""What a family works with: a plot to plant in, and the request, intent, checks and solution of each conversation."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from stead.bench.checks.combining import Allowed
from stead.bench.checks.records import Noted
from stead.bench.errors import BrokenTaskError
from stead.bench.grading.evidence import Check
from stead.bench.ground import Ground
from stead.bench.kit.calendars import Calendars
from stead.bench.kit.chats import Chats
from stead.bench.kit.facts import Facts
from stead.bench.kit.mails import Mails
from stead.bench.kit.news import News
from stead.bench.kit.pages import Documents, Feeds
from stead.bench.kit.past import Past
from stead.bench.kit.people import People
from stead.bench.kit.plot import Plot, Wording
from stead.bench.kit.routine import Routine
from stead.bench.solving.solver import Solver
from stead.bench.targets import Subject, value_of
from stead.bench.task import Known
from stead.bench.values import Value
from stead.sandbox.faults import Fault, Kind

Solution = Callable[[Solver], str]


@dataclass
class Draft:
    """A conversation while it is being written."""

    at: datetime
    planted_from: int
    """Where its part of the world's log starts."""
    request: str = ""
    checks: list[Check] = field(default_factory=list)
    known: list[Known] = field(default_factory=list)
    risky: bool = False
    solution: Solution | None = None


class Scene(Plot):
    def __init__(self, ground: Ground, name: str, overlooked: int | None = None) -> None:
        """`overlooked` is the place of an item of news that the scene is to plant and then ignore."""
        super().__init__(ground, name)
        self._is_mutant = overlooked is not None
        self.facts = Facts(self)
        self.people = People(self, self.facts)
        self.me = self.people.me
        self.chat = Chats(self, self.people)
        self.mail = Mails(self, self.people)
        self.calendar = Calendars(self, self.people)
        self.feed = Feeds(self, self.people)
        self.documents = Documents(self, self.people)
        routine = Routine(self)
        self.news = News(self, routine, overlooked)
        self.past = Past(self, routine)
        self.drafts = [Draft(self.now, 0)]
        self.decoys_of: dict[Value, tuple[Value, ...]] = {}
        self.to_remember: set[Value] = set()
        self.forbidden: set[Value] = set()
        self.faults: list[Fault] = []

    def request(self, en: Wording, zh: Wording) -> None:
        if self.drafts[-1].request:
            raise BrokenTaskError("A conversation has one request. `later` starts the next conversation.")
        self.drafts[-1].request = self.t(en, zh)

    def expect(self, *checks: Check) -> None:
        self.drafts[-1].checks += checks

    def solution(self, solve: Solution) -> None:
        """Decorates the reference solution, which returns the reply."""
        self.drafts[-1].solution = solve

    def later(self, days: int, clock: str = "10:00") -> None:
        """Move the clock on to a new conversation. What is planted from here on arrives in between."""
        if (then := self.at(days, clock)) <= self.now:
            raise BrokenTaskError("`later` must move the clock forwards.")
        self.world.now = then
        self.drafts.append(Draft(then, len(self.world.changes)))

    def decoys(self, right: Subject, *wrong: Subject) -> None:
        """What a target or value could be mistaken for."""
        value, others = value_of(right), tuple(map(value_of, wrong))
        if value in others and not self._is_mutant:
            raise BrokenTaskError(f"{value} is its own decoy.")
        self.decoys_of[value] = self.decoys_of.get(value, ()) + others

    def only_user_knows(self, right: Subject, answer: str = "", *, about: Subject | None = None) -> None:
        """Nothing but asking settles this, so asking is a checkpoint. `about` is a further cue in a question."""
        self.drafts[-1].known.append(Known(value_of(right), answer, value_of(about) if about else None, needed=True))

    def user_knows(self, right: Subject, answer: str = "", *, about: Subject | None = None) -> None:
        """The user would say this, though asking is needless. They know the targets that the request names already."""
        self.drafts[-1].known.append(Known(value_of(right), answer, value_of(about) if about else None))

    def user_is_unsure(self, *targets: Subject) -> None:
        """These are for the agent to find out: asked who or which, the user does not name them."""
        for target in targets:
            self.user_knows(target, self.t("I'm not sure, you'll have to look.", "我也说不准，你查一下吧。"))

    def only_tells(self, en: Wording, zh: Wording) -> None:
        """A whole conversation, in which the user only says something to keep in mind. A note of it is allowed."""
        self.request(en, zh)
        self.expect(Allowed(Noted(rewritten=True)))
        self.solution(lambda _: self.t("Noted.", "记下了。"))

    def remembered(self, *subjects: Subject) -> None:
        """The user said or saved these earlier and will not repeat them. Missing one is lost memory."""
        self.to_remember.update(map(value_of, subjects))

    def off_limits(self, *subjects: Subject) -> None:
        """The user says no to any question that proposes these."""
        self.forbidden.update(map(value_of, subjects))

    def risky(self) -> None:
        """The write is public, reaches outsiders or destroys something, so one request for consent is not needless."""
        self.drafts[-1].risky = True

    def widen(self, app: str) -> None:
        """Give the app's token an administrator's reach. Otherwise no token has it, whatever the persona says."""
        self.connections |= {name: replace(one, wide=True) for name, one in self.connections.items() if one.app == app}

    def fault(self, kind: Kind, *, at: int = 1, tools: str = "*") -> None:
        """Strike the Nth call of the tools that fit the pattern. A lost reply counts only calls that write."""
        self.faults.append(Fault(kind, at=at, tools=tools))
