"""What an errand's events add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from stead.agent.errands import (
    Corrected,
    Delayed,
    Ended,
    Errand,
    Event,
    Held,
    Opened,
    Paused,
    Picked,
    Recalled,
    Resumed,
    Returned,
    Turned,
    Unpaused,
    Wrote,
)
from stead.agent.prompts import prompts
from stead.agent.remembering.showing import text_of
from stead.guard.calls import Context, Outcome
from stead.memory.items import Item
from stead.models.chat import Message, ToolCall, ToolTurn, UserTurn
from stead.skills.skill import label_of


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
    """The skill whose steps are taking the turns. The model sees none of them."""
    stepped: dict[str, Outcome] = field(default_factory=dict)
    """The outcomes of its steps, by their keys."""
    held_over: list[ToolCall] = field(default_factory=list)
    """The model's pending calls, while the first of them runs that skill."""
    opened: list[Opened] = field(default_factory=list)
    recalled: list[Recalled] = field(default_factory=list)
    paused: Paused | None = None
    late: bool = False
    turned_down: bool = False
    """The user has said no to a write of this turn."""
    steps: int = 0
    tokens: int = 0
    corrections: int = 0

    @classmethod
    def of(cls, errand: Errand, events: Iterable[Event]) -> "Transcript":
        transcript = cls(errand)
        for event in events:
            transcript._add(event)
        return transcript

    @property
    def context(self) -> Context:
        options = self.errand.options
        words = (*((self.errand.request,) if options.words is None else options.words), *self.typed)
        earlier = tuple(item.text for item in self.recalled_items if item.author == "user")
        files = tuple(file.path for file in options.files)
        whole, part = self.errand.whole, self.errand.id if self.errand.parent else ""
        return Context(whole, words, self._skill, options.dry_run, options.unattended, earlier, self.late, files, part)

    @property
    def recalled_items(self) -> list[Item]:
        return [item for event in self.recalled for item in (*event.conversation, *event.items)]

    @property
    def opening(self) -> list[Message]:
        """What was recalled for the request, if anything, and then the request."""
        shown = [text_of(event) for event in self.recalled if not event.searched]
        material = self.errand.options.material and prompts().material.format(text=self.errand.options.material)
        files = [prompts().attached.format(**dict(file)).strip() for file in self.errand.options.files]
        return [UserTurn(text) for text in (*shown, material, *files, self.errand.request) if text]

    @property
    def _skill(self) -> str:
        """The version whose steps are running, or else the last whose instructions the model read."""
        if self.picked and self.picked.skill in self.picked.versions:
            return label_of(self.picked.skill, self.picked.versions[self.picked.skill])
        return label_of(self.opened[-1].skill, self.opened[-1].hash) if self.opened else ""

    def _add(self, event: Event) -> None:
        match event:
            case Picked():
                self.picked, self.stepped, self.held_over, self.pending = event, {}, self.pending, []
            case Turned() | Returned() | Wrote() if self.picked:
                self._add_step(event)
            case Ended():
                self.picked, self.pending, self.held_over, self.approve = None, self.held_over, [], False
                self._add(Returned(outcome=event.outcome))
            case Opened():
                self.opened.append(event)
                self._add(Returned(outcome=Outcome(status="done", text=event.text)))
            case Turned(turn=turn):
                self.messages.append(turn)
                self.pending, self.approve, self.turned_down = list(turn.calls), event.approve, False
                self.steps, self.tokens = self.steps + 1, self.tokens + turn.input_tokens + turn.output_tokens
            case Held():
                self.question, self.late = event.question, False
            case Paused() | Unpaused():
                self.paused = event if isinstance(event, Paused) else None
            case Delayed():
                self.late = True
            case Returned(outcome=outcome):
                call, self.question = self.pending.pop(0), None
                self.made.append((call, outcome))
                self.turned_down |= outcome.status == "declined"
                self.messages.append(ToolTurn(call, _for_the_model(outcome)))
                self.typed += [event.typed] if event.typed else []
            case Recalled():
                self.recalled.append(event)
                if event.searched:
                    self._add(
                        Returned(outcome=Outcome(status="done", text=text_of(event) or "Nothing in memory fits."))
                    )
            case Corrected():
                self.messages.append(UserTurn(event.text))
                self.corrections += 1
            case Resumed():
                self.steps = self.tokens = self.corrections = 0
                # What went wrong is tried again.
                self.stepped = {key: out for key, out in self.stepped.items() if out.status in ("done", "declined")}

    def _add_step(self, event: Turned | Returned | Wrote) -> None:
        match event:
            case Turned():
                self.pending, self.approve = list(event.turn.calls), event.approve
            case Returned(outcome=outcome):
                self.stepped[self.pending[0].id], self.question = outcome, None
                self.pending = self.pending[1:] if outcome.status == "done" else []  # The skill decides on the rest.
                self.typed += [event.typed] if event.typed else []
            case Wrote():
                self.stepped[event.key] = Outcome(status="done", text=event.text.strip())
                self.tokens += event.input_tokens + event.output_tokens


def _for_the_model(outcome: Outcome) -> str:
    lead = {"failed": "Error: ", "refused": "Error: refused. ", "unknown": "Error: the outcome is unknown. "}
    return lead.get(outcome.status, "") + (outcome.text or "(empty)")
