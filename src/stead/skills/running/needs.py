"""What a run is given, what it can need next, and how it hands over."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from stead.config.texts import Texts
from stead.guard.calls import Call, Context, Outcome
from stead.guard.guard import Guard
from stead.skills import steps
from stead.skills.expressions import Meter
from stead.skills.skill import Skill
from stead.skills.snapshots import Snapshots

MOST_CALLS = 200
"""Questions and model steps count as calls."""

Scope = dict[str, Any]


@dataclass(frozen=True)
class MakeCalls:
    calls: dict[str, Call]
    """By their keys."""
    approve: bool


@dataclass(frozen=True)
class Ask:
    key: str
    text: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Write:
    """Text from the model."""

    key: str
    instruction: str
    material: str


@dataclass(frozen=True)
class Finish:
    text: str
    failed: bool = False
    breach: bool = False
    """The skill went past what it declares, or past a limit."""


Need = MakeCalls | Ask | Write | Finish


class Stop(Exception):  # noqa: N818 - it is how a run hands over, and no error
    def __init__(self, need: Need) -> None:
        self.need = need


@dataclass
class Run:
    """One pass through the steps."""

    guard: Guard
    context: Context
    now: datetime
    """When the errand began, so that "tomorrow" stays the same day however late a question is answered."""
    outcomes: Mapping[str, Outcome]
    """By the key of each need so far."""
    skills: Mapping[str, Skill]
    """The versions that the errand began with."""
    snapshots: Snapshots
    wary: bool
    """Whether the skill may be the wrong one, or a model has written text that nobody has seen."""
    meter: Meter = field(default_factory=Meter)
    writings: int = 0
    gaps: list[str] = field(default_factory=list)
    """What the reply has to admit, such as an app that could not be read."""

    @property
    def texts(self) -> Texts:
        return Texts(steps.__file__, self.context.language)

    def hand_over(self, need: Need, count: int) -> Stop:
        is_too_many = len(self.outcomes) + count > MOST_CALLS
        return self.breach("too_many_calls", most=MOST_CALLS) if is_too_many else Stop(need)

    def give_up(self, key: str, **values: object) -> Stop:
        return Stop(Finish(self.texts(key, **values), failed=True))

    def breach(self, key: str, **values: object) -> Stop:
        return Stop(Finish(self.texts(key, **values), failed=True, breach=True))


@dataclass(frozen=True)
class Place:
    """Where a step stands."""

    run: Run
    within: tuple[Skill, ...]
    """Its skill, after those that called it."""
    scope: Scope
    key: str

    def at(self, part: object, scope: Scope | None = None) -> "Place":
        return replace(self, key=f"{self.key}-{part}", scope=self.scope if scope is None else scope)

    def value(self, expression: str | None) -> Any:
        return self.run.meter.evaluate(expression, self.scope) if expression else None

    def items(self, expression: str) -> list[Any]:
        if not isinstance(found := self.value(expression) or [], list):
            raise TypeError(f"{expression} is not a list")
        return found

    def filled(self, template: Any) -> Any:
        return self.run.meter.render(template, self.scope)

    def worded(self, wording: steps.Wording) -> str:
        return str(self.filled(wording.get(self.run.context.language) or next(iter(wording.values()))) or "")

    def outcome(self, need: Ask | Write) -> Outcome:
        if need.key not in self.run.outcomes:
            raise self.run.hand_over(need, 1)
        return self.run.outcomes[need.key]
