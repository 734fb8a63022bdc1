"""`use_skill`: a hosted model sees the descriptions of a few likely skills, and the rest once it picks one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from stead.agent.errands import Event, Opened, Picked, Returned
from stead.agent.prompts import prompts
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.connectors.connector import Tool
from stead.guard.calls import Call, Outcome, RefusedError
from stead.guard.guard import Guard
from stead.guard.labels import one_line
from stead.guard.validation import validate
from stead.models.chat import ToolOffer
from stead.skills.declared import declared_by, tools_behind
from stead.skills.library import Library
from stead.skills.scanning import is_script
from stead.skills.searching import Ranker
from stead.skills.skill import Skill

NAME = "use_skill"
MOST_LISTED = 3
LISTED_CHARS = 300
MAX_TEXT_CHARS = 40_000


@dataclass(frozen=True)
class SkillTool:
    guard: Guard
    library: Library

    def offered(self, request: str) -> list[ToolOffer]:
        tool, listing = prompts().skills.tool, self._listing(request)
        return [ToolOffer(NAME, f"{tool.description}\n{listing}", tool.parameters)] if listing else []

    async def use(self, given: Any, transcript: Transcript) -> Event:
        try:
            call = Call(connector="Stead", tool=NAME, arguments=given if isinstance(given, dict) else {})
            validate(call, {NAME: Tool(NAME, "", prompts().skills.tool.parameters)})
        except RefusedError as error:
            return _failed(str(error))
        skill = self.library.current(given["name"])
        if skill is None or not skill.offered:
            return _failed(f"There is no such skill. The nearest are:\n{self._listing(given['name']) or 'none'}")
        if skill.program and not given.get("file"):
            return self._start(skill, given, transcript)
        if tools := await self.library.changed_tools(skill, self.guard.connectors):
            return _failed(Texts(__file__, "en")("suspended", skill=skill.name, tools=", ".join(tools)))
        return self._open(skill, given.get("file", ""), transcript)

    def refusal(self, call: Call, transcript: Transcript) -> Outcome | None:
        """Once the model has read a skill that declares tools, the errand is held to those."""
        for opened in transcript.opened:
            if opened.tools and (call.connector, call.tool) not in tools_behind(opened.tools, self.guard.connectors):
                text = f"The skill {opened.skill} allows only: {', '.join(opened.tools)}."
                return Outcome(status="refused", text=text)
        return None

    def _listing(self, request: str) -> str:
        suspended = self.library.schemas.suspended()
        skills = [skill for skill in self.library.offered() if skill.hash not in suspended]
        ranked = _ranker(tuple(skills)).rank(request)[:MOST_LISTED]
        return "\n".join(_line(skills[index]) for index, score in ranked if score >= ranked[0][1] / 2)

    def _start(self, skill: Skill, given: dict[str, Any], transcript: Transcript) -> Event:
        arguments = {name: value for name, value in given.get("arguments", {}).items() if value}
        if skill.missing(arguments) or arguments.keys() - skill.arguments.keys():
            wanted = [f"{name}: {argument.description}" for name, argument in skill.arguments.items()]
            return _failed("\n".join([f"The arguments do not fit {skill.signature}.", *wanted]))
        final = given.get("final", False) and len(transcript.pending) == 1
        return Picked(skill=skill.name, arguments=arguments, versions=self.library.lock(skill), by="model", final=final)

    def _open(self, skill: Skill, file: str, transcript: Transcript) -> Event:
        earlier = (self.library.version(opened.hash) for opened in transcript.opened if opened.skill == skill.name)
        skill = next(filter(None, earlier), skill)
        readable = [path for path, text in skill.files.items() if path != "SKILL.md" and not is_script(path, text)]
        if file and file not in readable:
            return _failed(f"It has no such file to read, and its scripts are never run. It has: {readable}")
        text = skill.files[file] if file else skill.instructions
        text = prompts().skills.opened.format(text=text[:MAX_TEXT_CHARS], files=", ".join(readable) or "none")
        return Opened(skill=skill.name, hash=skill.hash, tools=declared_by(skill), text=text)


@lru_cache(maxsize=4)
def _ranker(skills: tuple[Skill, ...]) -> Ranker:
    return Ranker(list(map(_searchable, skills)))


def _searchable(skill: Skill) -> str:
    """The examples without their names and topics, which say nothing of the skill."""
    frames = []
    for example in skill.examples:
        frames.append(example.request)
        for value in example.arguments.values():
            frames[-1] = frames[-1].replace(value, " ; ", 1)
    return " ; ".join([skill.name, skill.description, skill.name, skill.description, *frames])


def _line(skill: Skill) -> str:
    return f"- {skill.signature}: {one_line(skill.description, LISTED_CHARS)}"


def _failed(text: str) -> Returned:
    return Returned(outcome=Outcome(status="failed", text=text))
