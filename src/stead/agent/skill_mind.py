"""A skill's steps take the turns: for the whole errand where a small model picked it, or for one `use_skill` call."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from stead.agent.accounts import account_of
from stead.agent.errands import Ended, Picked, Turned, Wrote
from stead.agent.minds import Thought
from stead.agent.prompts import prompts
from stead.agent.transcript import Transcript
from stead.config.errors import SteadError
from stead.config.texts import Texts
from stead.connectors.connector import Connector
from stead.guard.calls import Outcome
from stead.guard.guard import Guard
from stead.models.chat import ChatModel, ModelTurn, ToolCall, UserTurn
from stead.models.structured import StructuredModel, Turn
from stead.skills.library import Library
from stead.skills.running import Ask, Finish, MakeCalls, Need, Run, Write, next_need
from stead.skills.skill import Skill

MATERIAL_CHARS, SMALL_MODEL_MATERIAL_CHARS = 24_000, 2_000
_ONE_TEXT = {"type": "object", "properties": {"text": {"type": "string", "maxLength": 600}}, "required": ["text"]}


@dataclass(frozen=True)
class SkillMind:
    model: Callable[[], ChatModel | StructuredModel]
    """Called only to pick a skill, and for a step that has the model write."""
    guard: Guard
    library: Library

    async def think(self, transcript: Transcript, texts: Texts) -> Thought:
        if transcript.picked is None:
            return await self._pick(transcript, texts)
        match need := await self.need(transcript.picked, transcript, texts):
            case MakeCalls(calls, approve):
                named = (ToolCall(id=key, name=call.name, arguments=call.arguments) for key, call in calls.items())
                return Turned(turn=ModelTurn(calls=tuple(named)), approve=approve)
            case Ask(key, text, options):
                ask = ToolCall(id=key, name="ask_user", arguments={"question": text, "choices": list(options)})
                return Turned(turn=ModelTurn(calls=(ask,)))
            case Write():
                return await self._write(need)
        return self._end(need, transcript.picked, transcript, texts)

    async def need(self, picked: Picked, transcript: Transcript, texts: Texts) -> Need:
        if picked.skill is None:
            return Finish(texts("no_skill", skills=", ".join(skill.name for skill in self._runnable())), failed=True)
        skills = {name: found for name, hash in picked.versions.items() if (found := self.library.version(hash))}
        if picked.skill not in skills:
            return Finish(texts("skill_gone", skill=picked.skill), failed=True)
        began, is_guess = transcript.errand.at.astimezone(self.guard.now().tzinfo), picked.by == "small model"
        run = Run(self.guard, transcript.context, began, transcript.stepped, skills, self.library.snapshots, is_guess)
        need = await next_need(run, skills[picked.skill], picked.arguments)
        # All of its tools are looked at before it starts, and after that those about to be called.
        due = {call.connector for call in need.calls.values()} if isinstance(need, MakeCalls) else set()
        connectors = {n: c for n, c in self.guard.connectors.items() if n in due or not transcript.stepped}
        return await self._suspension(skills, connectors, texts) or need

    async def _suspension(
        self, skills: Mapping[str, Skill], connectors: Mapping[str, Connector], texts: Texts
    ) -> Finish | None:
        for skill in skills.values():
            if tools := await self.library.changed_tools(skill, connectors):
                return Finish(texts("suspended", skill=skill.name, tools=", ".join(tools)), failed=True)
        return None

    def _runnable(self) -> list[Skill]:
        return [skill for skill in self.library.offered() if skill.program]

    async def _pick(self, transcript: Transcript, texts: Texts) -> Picked:
        from stead.skills.picking import pick_skill

        if transcript.messages or transcript.errand.parent or isinstance(model := self.model(), ChatModel):
            raise SteadError(texts("wrong_mind"))
        pick = await pick_skill(transcript.errand.request, self._runnable(), model)
        name, versions = (pick.skill.name, self.library.lock(pick.skill)) if pick.skill else (None, {})
        tokens = {"input_tokens": pick.input_tokens, "output_tokens": pick.output_tokens}
        return Picked(skill=name, arguments=pick.arguments, versions=versions, **tokens)

    async def _write(self, need: Write) -> Wrote:
        """The model has no tools here, and what it writes is never taken for the user's words."""
        model, system = self.model(), prompts().skills.write.format(instruction=need.instruction)
        if isinstance(model, ChatModel):
            turn = await model.request(system, [UserTurn(need.material[:MATERIAL_CHARS] or "-")], [])
            return Wrote(key=need.key, text=turn.text, input_tokens=turn.input_tokens, output_tokens=turn.output_tokens)
        turns = [Turn("system", system), Turn("user", need.material[:SMALL_MODEL_MATERIAL_CHARS] or "-")]
        got = await model.fill(turns, _ONE_TEXT)
        return Wrote(
            key=need.key, text=got.value["text"], input_tokens=got.input_tokens, output_tokens=got.output_tokens
        )

    def _end(self, finish: Finish, picked: Picked, transcript: Transcript, texts: Texts) -> Thought:
        """Whatever the skill says, the journal's account goes with it."""
        entries = self.guard.journal.of(transcript.errand.id)
        account = account_of(entries, texts) if entries or not finish.text else ""
        said = "" if entries and transcript.errand.options.dry_run else finish.text
        text = "\n".join(filter(None, (said, account)))
        if not transcript.held_over or (picked.final and not finish.failed):
            return Finish(text, finish.failed)
        declined = any(outcome.status == "declined" for outcome in transcript.stepped.values())
        text = f"{prompts().skills.declined}\n{text}" if declined else text
        return Ended(outcome=Outcome(status="failed" if finish.failed else "done", text=text))
