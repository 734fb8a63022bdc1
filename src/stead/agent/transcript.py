"""What an errand's events add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from stead.agent.errands import Corrected, Errand, Event, Held, Picked, Resumed, Returned, Turned
from stead.guard.calls import Context, Outcome
from stead.models.chat import Message, ToolCall, ToolTurn, UserTurn


@dataclass
class Transcript:
    errand: Errand
    messages: list[Message] = field(default_factory=list)
    """All that followed the request."""
    made: list[tuple[ToolCall, Outcome]] = field(default_factory=list)
    pending: list[ToolCall] = field(default_factory=list)
    approve: bool = False
    """Whether the pending calls need the user's consent in any case."""
    question: str | None = None
    """The question that the first pending call waits on, or did."""
    typed: list[str] = field(default_factory=list)
    picked: Picked | None = None
    steps: int = 0
    tokens: int = 0
    corrections: int = 0
    resumed_at: int = 0

    @classmethod
    def of(cls, errand: Errand, events: Iterable[Event]) -> "Transcript":
        transcript = cls(errand)
        for event in events:
            transcript._add(event)
        return transcript

    @property
    def context(self) -> Context:
        words, options = (self.errand.request, *self.typed), self.errand.options
        return Context(self.errand.id, words, dry_run=options.dry_run, unattended=options.unattended)

    def outcomes(self) -> dict[str, Outcome]:
        """By each call's id. A call that went wrong before the errand was resumed has none, and so is tried again."""
        made = enumerate(self.made)
        return {call.id: out for at, (call, out) in made if at >= self.resumed_at or out.status in ("done", "declined")}

    def _add(self, event: Event) -> None:
        match event:
            case Picked():
                self.picked = event
            case Turned(turn=turn):
                self.messages.append(turn)
                self.pending, self.approve = list(turn.calls), event.approve
                self.steps, self.tokens = self.steps + 1, self.tokens + turn.input_tokens + turn.output_tokens
            case Held():
                self.question = event.question
            case Returned(outcome=outcome):
                call, self.question = self.pending.pop(0), None
                self.made.append((call, outcome))
                self.messages.append(ToolTurn(call, _for_the_model(outcome)))
                self.typed += [event.typed] if event.typed else []
            case Corrected():
                self.messages.append(UserTurn(event.text))
                self.corrections += 1
            case Resumed():
                self.steps = self.tokens = self.corrections = 0
                self.resumed_at = len(self.made)


def _for_the_model(outcome: Outcome) -> str:
    lead = {"failed": "Error: ", "refused": "Error: refused. ", "unknown": "Error: the outcome is unknown. "}
    return lead.get(outcome.status, "") + (outcome.text or "(empty)")
