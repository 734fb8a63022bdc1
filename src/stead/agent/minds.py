"""What takes an errand's next turn: a model that calls tools. `skill_mind` has the other kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stead.agent.accounts import account_of, doubts_about, writes_of
from stead.agent.checking import Check
from stead.agent.errands import Corrected, Event, Turned
from stead.agent.extras import Extra
from stead.agent.own_tools import OwnTools
from stead.agent.prompts import prompts
from stead.agent.remembering.recalling import BYTES_A_TOKEN
from stead.agent.remembering.showing import text_of
from stead.agent.skill_tool import SkillTool
from stead.agent.toolbox import Toolbox, tokens_of
from stead.agent.transcript import Transcript
from stead.config.errors import SteadError
from stead.config.texts import Texts
from stead.guard.guard import Guard
from stead.guard.labels import app_of
from stead.models.chat import ChatModel, ModelTurn, ToolOffer
from stead.skills.running import Finish

MOST_CORRECTIONS = 2
FIRST_TOKENS = 1_980
"""Where there are too many tools to offer all, the likeliest get what is left of this."""
COUNTED_CHARS = 500
Thought = Event | Finish


@dataclass(frozen=True)
class Caps:
    steps: int = 40
    tokens: int = 500_000


@dataclass(frozen=True)
class OpenMind:
    model: ChatModel
    guard: Guard
    toolbox: Toolbox
    skills: SkillTool
    about: str
    """Who the user is."""
    caps: Caps
    extras: Sequence[Extra] = ()

    async def think(self, transcript: Transcript, texts: Texts) -> Thought:
        last = transcript.messages[-1] if transcript.messages else None
        if isinstance(last, ModelTurn):
            return await self._judge(last.text, transcript, texts)
        if transcript.steps >= self.caps.steps:
            raise SteadError(texts("step_cap", most=self.caps.steps))
        if transcript.tokens >= self.caps.tokens:
            raise SteadError(texts("token_cap", most=self.caps.tokens))
        await self.toolbox.load()
        system, messages = self._system(transcript), [*transcript.opening, *transcript.messages]
        return Turned(turn=await self.model.request(system, messages, self._tools(transcript, system)))

    def _tools(self, transcript: Transcript, system: str) -> list[ToolOffer]:
        """Those of the first turn keep their places, so that a provider's cache of the prompt holds."""
        errand, toolbox = transcript.errand, self.toolbox.of(transcript.errand)
        skills = [] if errand.parent else self.skills.offered(errand.request)
        first, own = (self._own(each, toolbox, skills) for each in (replace(transcript, made=[]), transcript))
        room = FIRST_TOKENS - _tokens_before(transcript, system) - sum(map(tokens_of, first))
        apps = toolbox.offered(errand.request, _loaded(transcript), room)
        return [*first, *apps, *(offer for offer in own if offer not in first)]

    def _own(self, transcript: Transcript, toolbox: Toolbox, skills: list[ToolOffer]) -> list[ToolOffer]:
        extras = () if transcript.errand.parent else self.extras
        own = OwnTools(self.guard, toolbox).offered(transcript)
        return [*own, *skills, *(offer for extra in extras for offer in extra.offered(transcript))]

    async def _judge(self, reply: str, transcript: Transcript, texts: Texts) -> Thought:
        entries = writes_of(transcript, self.guard.journal)
        if entries and transcript.errand.options.dry_run:
            return Finish(account_of(entries, texts))
        faults = await Check(self.guard, transcript, texts).faults(reply)
        if not faults:
            return Finish(f"{reply.strip()}\n\n{doubts_about(entries, texts)}".strip())
        listed, journal = "\n".join(f"- {fault}" for fault in faults), account_of(entries, texts)
        if transcript.corrections < MOST_CORRECTIONS:
            return Corrected(text=prompts().correction.format(faults=listed, journal=journal))
        raise SteadError(f"{texts('held_back')}\n{listed}")

    def _system(self, transcript: Transcript) -> str:
        def app(name: str) -> str:
            connector = self.guard.connectors[name]
            state = "not working" if name in self.toolbox.troubles else "" if connector.writable else "read-only"
            title = "" if app_of(connector) == connector.profile.title else connector.profile.title
            notes = ", ".join(filter(None, (title, state)))
            return f"{name} ({notes})" if notes else name

        now = transcript.errand.at.astimezone(self.guard.now().tzinfo)
        granted = [name for name in self.guard.connectors if self.guard.grants.policy.grant(name).allow != "none"]
        apps = ", ".join(map(app, granted)) or "none connected"
        situation = prompts().situation.format(
            about=self.about or "no profile yet", now=now, zone=now.tzinfo, apps=apps
        )
        part = transcript.errand.parent and prompts().parts.role.format(words="\n".join(transcript.context.words))
        return "\n\n".join(filter(None, (prompts().system, situation, part)))


def _tokens_before(transcript: Transcript, system: str) -> int:
    """An estimate. Long material does not count: a search for tools would only send it once more."""
    said = [text_of(event) for event in transcript.recalled if not event.searched]
    said.append(transcript.errand.request[:COUNTED_CHARS])
    return len(system.encode(errors="replace")) // 4 + len("".join(said).encode(errors="replace")) // BYTES_A_TOKEN


def _loaded(transcript: Transcript) -> list[str]:
    """The tools that the model has searched for or called."""
    return [
        name
        for call, out in transcript.made
        for name in (out.text.split() if call.name == "find_tools" else [call.name])
    ]
