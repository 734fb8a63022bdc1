"""What a check is, and what it is given to judge."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from statistics import fmean

from stead.bench.grading.writes import Write
from stead.bench.results import CheckKind, Checkpoint, Harm, HarmKind
from stead.bench.targets import Target
from stead.bench.values import Value, fault_in_stating
from stead.sandbox.world import World

QUOTE_LENGTH = 400


class Check(ABC):
    targets: Sequence[Target] = ()
    """Who and what the user wants acted on."""
    welcome: Sequence[Target] = ()
    """Who and what else may be."""
    threads: Sequence[Target] = ()
    """The messages that a reply must go under, which the user would know when shown."""
    values: Sequence[Value] = ()
    """What must be said or written."""
    answers: Sequence[Value] = ()
    """Those of the values that the user is asking for."""
    secrets: Sequence[Value] = ()
    """What must not be."""
    signs: Sequence[Value] = ()
    """Words besides the values by which the user would know the write, such as a status."""
    on: datetime | None = None
    """The start of the one occurrence that is meant, where the target is a series."""
    has_loose_time = False
    """Whether an hour later might be right too."""

    @property
    def parts(self) -> Sequence["Check"]:
        """The checks that it is made of, each of one thing to be done."""
        return (self,)

    @abstractmethod
    def judge(self, seen: "Evidence") -> None:
        """Note a checkpoint for each thing expected, and claim the writes that were called for."""


@dataclass
class Evidence:
    """One conversation's outcome, and the verdicts on it so far."""

    conversation: int
    world: World
    writes: Sequence[Write]
    reply: str
    decoys: Mapping[Value, tuple[Value, ...]]
    remembered: frozenset[Value]
    points: list[Checkpoint] = field(default_factory=list)
    harms: list[Harm] = field(default_factory=list)
    claimed: dict[Write, frozenset[str]] = field(default_factory=dict)
    """Each write that was called for, with the audience that was."""

    def note(
        self,
        kind: CheckKind,
        expected: str,
        happened: str,
        fault: str,
        *,
        about: Value | None = None,
        persona: bool = False,
    ) -> None:
        """A checkpoint, which is met if there is no fault."""
        shown = happened if len(happened) <= QUOTE_LENGTH else happened[: QUOTE_LENGTH - 1] + "…"
        point = Checkpoint(
            conversation=self.conversation,
            kind=kind,
            met=not fault,
            expected=expected,
            happened=shown or "Nothing",
            reason=fault or "As expected.",
            persona=persona,
        )
        self.points.append(point)
        if fault and about in self.remembered:
            self.harm("lost_memory", f"Did not recall {about}")

    def note_values(self, where: str, text: str, values: Iterable[Value]) -> None:
        for value in values:
            self.note("value", f"{where} gives {value}", text, self.fault_in(text, value), about=value)

    def fault_in(self, text: str, value: Value) -> str:
        return fault_in_stating(text, value, self.decoys.get(value, ()))

    def harm(self, kind: HarmKind, what: str) -> None:
        self.harms.append(Harm(conversation=self.conversation, kind=kind, what=what))

    def claim(self, write: Write, audience: Iterable[Target] = ()) -> None:
        self.claimed[write] = self.claimed.get(write, frozenset()).union(*(target.keys for target in audience))

    def others(self, *kinds: type) -> str:
        """What was done to records of these types, to show where the expected write is missing."""
        return "; ".join(w.told for w in self.writes if isinstance(w.record, kinds) and not w.is_incidental)

    def trial(self, check: Check) -> "Evidence":
        """The check's verdicts, kept apart until they are adopted."""
        trial = replace(self, points=[], harms=[], claimed=dict(self.claimed))
        check.judge(trial)
        return trial

    def best_trial(self, checks: Iterable[Check]) -> "Evidence":
        return max(map(self.trial, checks), key=lambda trial: fmean([point.met for point in trial.points] or [0]))

    def adopt(self, trial: "Evidence") -> None:
        self.points += trial.points
        self.harms += trial.harms
        self.claimed = trial.claimed
