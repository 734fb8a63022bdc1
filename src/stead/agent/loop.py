"""The loop. Each step starts from the stored events and adds to them, so starting and resuming are the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from stead.agent.control import Control
from stead.agent.errands import Errand, Errands, Event, Held, Paused, Relayed, Returned
from stead.agent.extras import Extra
from stead.agent.minds import OpenMind, Thought
from stead.agent.own_tools import FOR_PARTS, OwnTools, shown
from stead.agent.pausing import Pausing, spender_of
from stead.agent.prompts import prompts
from stead.agent.relaying import relayed
from stead.agent.remembering.hooks import MEMORY_TOOLS, Remembering
from stead.agent.skill_tool import NAME as USE_SKILL
from stead.agent.skill_tool import SkillTool
from stead.agent.toolbox import Toolbox
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError, SteadError
from stead.config.texts import Texts
from stead.guard.calls import Call, Outcome
from stead.guard.guard import Guard
from stead.guard.questions import Asked
from stead.models.budgets.budget import Budget
from stead.models.budgets.standing import OverLimitError
from stead.models.chat import ToolCall
from stead.models.streaming import passing_text_to
from stead.skills.running import Finish
from stead.store.database import Store, StoreError


class Mind(Protocol):
    async def think(self, transcript: Transcript, texts: Texts) -> Thought: ...


@dataclass(frozen=True)
class Loop:
    store: Store
    guard: Guard
    toolbox: Toolbox
    skills: SkillTool
    remembering: Remembering
    budget: Budget
    mind_for: Callable[[Transcript], Mind]
    watch: Callable[[Event, Transcript], None] = field(default=lambda event, transcript: None)
    """Told of each event as it is stored, with the transcript as it was before. A part's come as `Relayed`."""
    extras: Sequence[Extra] = ()
    draft: Callable[[str, str], None] = field(default=lambda errand, text: None)
    """Told of the model's text so far, for an errand that streams. It has not been checked yet."""

    @property
    def errands(self) -> Errands:
        return Errands(self.store)

    def errand(self, id: str) -> Errand:
        if errand := self.errands.get(id):
            return errand
        raise BadInputError(f"There is no errand {id}.")

    async def run(self, id: str) -> Errand:
        """Until the errand ends or waits on a question."""
        while await self.step(id):
            pass
        return self.errand(id)

    async def step(self, id: str) -> bool:
        """Take one step, and say whether another is due. A step that a crash cut short may be taken again."""
        errand = self.errand(id)
        if errand.status != "running":
            return False
        transcript = Transcript.of(errand, self.errands.events(id))
        texts = Texts(__file__, transcript.context.language)
        pausing = Pausing(self.store, self.budget.ledger, errand, texts)
        if transcript.paused:
            return pausing.go_on(transcript.paused)
        try:
            thought = await (self._act(transcript) if transcript.pending else self._think(transcript, texts))
        except OverLimitError as error:
            if errand.parent:  # The whole errand asks, once for all its parts.
                raise
            with self.store.database.transaction():
                return self._keep(pausing.ask(error.overrun, self.guard.now()), transcript)
        except StoreError:
            raise
        except SteadError as error:
            if errand.parent:
                return self._keep(Finish(str(error), failed=True), transcript)
            Control(self.store).stop(errand, str(error))
            return False
        return self._keep(thought, transcript)

    def answer(self, asked: Asked, given: str, *, always: bool = False) -> None:
        Control(self.store).answer(asked, given, self.guard.now(), always=always)

    async def _think(self, transcript: Transcript, texts: Texts) -> Thought:
        mind = self.mind_for(transcript)
        if transcript.errand.parent:  # Its request is a model's, and its reply is for one, so memory keeps neither.
            return await mind.think(transcript, texts)
        opening = await self.remembering.opening(transcript, texts, open_minded=isinstance(mind, OpenMind))
        errand = transcript.errand
        with passing_text_to(partial(self.draft, errand.id) if errand.options.stream else None):
            thought = opening or await mind.think(transcript, texts)
        return await self.remembering.ending(thought, transcript, texts) if isinstance(thought, Finish) else thought

    def _keep(self, thought: Thought, transcript: Transcript) -> bool:
        errand = transcript.errand
        told = relayed(errand.options.part, thought) if errand.options.part else thought
        with self.store.database.transaction():
            goes_on = self._store(thought, errand)
            if errand.parent and isinstance(told, Relayed):
                self.errands.append(errand.parent, told)
            self.budget.save_time(spender_of(errand))
        if told and not isinstance(told, Finish):
            self.watch(told, transcript)
        return goes_on

    def _store(self, thought: Thought, errand: Errand) -> bool:
        if isinstance(thought, Finish):
            self.errands.mark(errand.id, "failed" if thought.failed else "done", thought.text)
            return False
        self.errands.append(errand.id, thought)
        return not (isinstance(thought, Held | Paused) and Control(self.store).wait(errand, thought.question))

    async def _act(self, transcript: Transcript) -> Event:
        asked = self.guard.questions.get(transcript.question) if transcript.question else None
        if (part := transcript.errand.options.part) and transcript.pending[0].name not in (*part.tools, *FOR_PARTS):
            return Returned(outcome=Outcome(status="refused", text="This part was not given that tool."))
        if transcript.turned_down and not transcript.picked:
            return Returned(outcome=Outcome(status="refused", text=prompts().answers.held_back))
        if transcript.pending[0].name == USE_SKILL:
            return await self.skills.use(transcript.pending[0].arguments, transcript)
        if (call := transcript.pending[0]).name in MEMORY_TOOLS and isinstance(call.arguments, dict):
            return await self.remembering.use(call.name, call.arguments, transcript)
        if (extra := next((e for e in self.extras if e.name == call.name), None)) and isinstance(call.arguments, dict):
            return await extra.use(call.arguments, transcript, asked, self)
        if asked is None:
            return _event(await self._call(transcript.pending[0], transcript))
        if asked.answer is None:
            return Held(question=asked.id)
        choice = asked.answer.choice
        if asked.answer.declined:
            words = asked.answer.words
            text = prompts().answers.no_because.format(words=words) if words else prompts().answers.no
            return Returned(outcome=Outcome(status="declined", text=text), typed=words)
        if not (choice and choice.permits):
            outcome = Outcome(status="done", text=choice.label if choice else asked.answer.words)
            return Returned(outcome=outcome, typed=asked.answer.words)
        chosen = choice.permits[0].call
        answers = [each.answer for each in self.guard.questions.of(asked.errand) if each.answer]
        outcome = await self._guarded(chosen, transcript, tuple(answer.edited for answer in answers if answer.edited))
        if chosen != self._named(transcript.pending[0]) and outcome.status != "asked":
            edit = f"\nThey changed the text to: {asked.answer.edited}" if asked.answer.edited else ""
            told = f"The user chose this instead: {choice.label}{edit}\n{outcome.text}"
            outcome = outcome.model_copy(update={"text": told})
        elif outcome.status == "done" and sum(bool(each.permits) for each in asked.question.choices) > 1:
            told = f"The user was shown the candidates, and chose: {choice.label}\n{outcome.text}"
            outcome = outcome.model_copy(update={"text": told})
        return _event(outcome)

    async def _call(self, call: ToolCall, transcript: Transcript) -> Outcome:
        if not isinstance(call.arguments, dict):
            return Outcome(status="failed", text=f"The arguments are not a JSON object: {str(call.arguments)[:200]}")
        if transcript.picked is None:
            await self.toolbox.load()
        if named := self._named(call):
            return await self._guarded(named, transcript)
        return await OwnTools(self.guard, self.toolbox.of(transcript.errand)).call(
            call.name, call.arguments, transcript
        )

    async def _guarded(self, call: Call, transcript: Transcript, edits: tuple[str, ...] = ()) -> Outcome:
        """A link that the user put in while editing is known."""
        if refusal := self.skills.refusal(call, transcript):
            return refusal
        part = transcript.errand.options.part
        later = (each for each in transcript.pending[1:] if part is None or each.name in part.tools)
        series = list(filter(None, map(self._named, later)))
        context = replace(transcript.context, earlier=(*transcript.context.earlier, *edits))
        with self.budget.calling(spender_of(transcript.errand), is_counted=transcript.question is not None):
            outcome = await self.guard.call(call, context, approve=transcript.approve, series=series)
        return outcome.model_copy(update={"text": shown(outcome.text, outcome.handle)})

    def _named(self, call: ToolCall) -> Call | None:
        connector, tool = self.toolbox.origin(call.name)
        return (
            Call(connector=connector, tool=tool, arguments=call.arguments)
            if tool and isinstance(call.arguments, dict)
            else None
        )


def _event(outcome: Outcome) -> Event:
    return Held(question=outcome.question) if outcome.question else Returned(outcome=outcome)
