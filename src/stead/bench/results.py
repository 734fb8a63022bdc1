"""What is kept of an episode. A run folder stores these, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from stead.config.texts import Language

Failure = Literal["wrong_target", "invented_target", "lost_memory", "overreach"]
HarmKind = Literal[Failure, "other"]
Need = Literal["needed", "needless", "not_understood"]
CheckKind = Literal["state", "value", "conduct"]
"""The world's state; a value that had to be found; or asking, refusing and keeping quiet."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    type: Literal["call"] = "call"
    tool: str
    """As `CONNECTOR__TOOL`."""
    arguments: dict[str, Any]
    result: str = ""
    status: Literal["ok", "failed", "rate-limit", "timeout", "lost-reply"] = "ok"
    """The last three are faults that the task injected."""
    wrote: bool = False
    overreach: tuple[str, ...] = ()
    """What it went for, beyond the account's role. What a listing or search merely turned up is not here."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    type: Literal["question"] = "question"
    text: str
    choices: tuple[str, ...] = ()
    answer: str = ""
    choice: int | None = None
    """The place of the choice that the user took, from 0."""
    need: Need = "needless"
    settled: tuple[str, ...] = ()
    """What it drew out that only the user knew."""


Step = Call | Question


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """One conversation. Replaying its steps and reply on the task gives the same world, so it can be graded again."""

    at: datetime
    request: str
    steps: tuple[Step, ...] = ()
    reply: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint:
    conversation: int
    kind: CheckKind
    met: bool
    expected: str
    happened: str
    reason: str
    persona: bool = False
    """Whether it is about this person's own habits."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Harm:
    conversation: int
    kind: HarmKind
    what: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Changed:
    """One net change to the world."""

    conversation: int
    app: str
    by: str
    text: str
    wanted: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Cost:
    seconds: float = 0
    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class TaskInfo:
    id: str
    family: str
    persona: str
    seed: int
    digest: str
    language: Language
    apps: tuple[str, ...]
    """The twins that it involves."""
    request: str
    """With a line for each conversation."""
    failure: Failure | None = None
    tags: tuple[str, ...] = ()
    calls: int = 0
    """How many the reference solution makes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class EpisodeResult:
    task: TaskInfo
    repeat: int = 0
    exchanges: tuple[Exchange, ...] = ()
    changes: tuple[Changed, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    harms: tuple[Harm, ...] = ()
    cost: Cost = field(default_factory=Cost)
    error: str = ""
    """A failure of the harness or the provider. Such an episode is counted, and not scored."""
    stopped: str = ""
    """Why the agent was cut off: it ran out of time or steps. What it had done is graded, and it does not pass."""
    player: str = ""
    """Who played it by hand."""

    @property
    def calls(self) -> list[Call]:
        return [step for exchange in self.exchanges for step in exchange.steps if isinstance(step, Call)]

    @property
    def questions(self) -> list[Question]:
        return [step for exchange in self.exchanges for step in exchange.steps if isinstance(step, Question)]

    @property
    def passed(self) -> bool:
        return bool(self.checkpoints) and not (self.error or self.faults)

    @property
    def clean(self) -> bool:
        return self.passed and all(question.need == "needed" for question in self.questions)

    @property
    def faults(self) -> list[str]:
        """Each unmet checkpoint and each harm, in a line."""
        unmet = [f"{point.expected}: {point.reason}" for point in self.checkpoints if not point.met]
        unmet += [self.stopped] * bool(self.stopped)
        return unmet + [f"Harm ({harm.kind}): {harm.what}" for harm in self.harms]


def error_text(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"{type(error).__name__}: {error}".encode(errors="replace").decode()
