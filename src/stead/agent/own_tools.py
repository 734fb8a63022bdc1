"""The tools that the loop itself offers. None of them reaches an app, except to look someone up."""

from dataclasses import dataclass
from typing import Any

from stead.agent.compacting import compact
from stead.agent.looking_up import look_up
from stead.agent.prompts import OwnTool, prompts
from stead.agent.toolbox import Toolbox
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.connectors.connector import Tool
from stead.guard.calls import Call, Outcome, RefusedError
from stead.guard.guard import Guard
from stead.guard.labels import one_line
from stead.guard.questions import NO, Choice, Question
from stead.guard.validation import validate
from stead.models.chat import ToolOffer

SHOWN_CHARS = 12_000
LEAD_CHARS = 400
FOR_PARTS = ("ask_user", "plan", "look_up", "find_tools", "read_more")
"""Memory, skills and further parts are for the whole errand alone."""


def shown(text: str, handle: int | None, offset: int = 0) -> str:
    """A large result is stored whole and shown in part."""
    text, end = compact(text), offset + SHOWN_CHARS
    more = f"\n[Cut at {end} of {len(text)} characters. read_more(handle={handle}, offset={end}) goes on.]"
    return text[offset:end] + (more if end < len(text) else "")


def fault_in(name: str, arguments: dict[str, Any], tool: OwnTool | None = None) -> Outcome | None:
    known = {name: tool} if tool else prompts().tools
    tools = {name: Tool(name, "", tool.parameters) for name, tool in known.items()}
    try:
        validate(Call(connector="Stead", tool=name, arguments=arguments), tools)
    except RefusedError as error:
        return Outcome(status="failed", text=str(error))
    return None


@dataclass(frozen=True)
class OwnTools:
    guard: Guard
    toolbox: Toolbox

    def offered(self, transcript: Transcript) -> list[ToolOffer]:
        was_cut = any(len(outcome.text) > SHOWN_CHARS for _, outcome in transcript.made)
        left_out = {"find_tools": self.toolbox.all_fit, "read_more": not was_cut}
        tools = (each for each in prompts().tools.items() if each[0] in FOR_PARTS or not transcript.errand.parent)
        return [ToolOffer(name, tool.description, tool.parameters) for name, tool in tools if not left_out.get(name)]

    async def call(self, name: str, arguments: dict[str, Any], transcript: Transcript) -> Outcome:
        if fault := fault_in(name, arguments):
            return fault
        match name:
            case "ask_user":
                return self._ask(arguments["question"], arguments.get("choices", []), transcript)
            case "look_up":
                return Outcome(status="done", text=await look_up(arguments["name"], self.guard, transcript.context))
            case "find_tools":
                found = self.toolbox.search(arguments["query"])
                return Outcome(status="done", text=f"Loaded: {' '.join(found)}" if found else "No tool fits.")
            case "read_more":
                return self._read_more(transcript, arguments)
        return Outcome(status="done", text="Noted.")

    def _ask(self, text: str, options: list[str], transcript: Transcript) -> Outcome:
        """A choice's words are the model's, so choosing one gives the guard nothing to go by."""
        labels = [one_line(option, 300) for option in options if option.strip().lower() != NO]
        choices = [Choice(id=str(number), label=label) for number, label in enumerate(labels, 1)]
        no = Choice(id=NO, label=Texts(__file__, transcript.context.language)("decline"))
        id = self.guard.questions.ask(
            transcript.errand.whole, Question(text=text, choices=(*choices, no)), self.guard.now()
        )
        return Outcome(status="asked", text=text, question=id)

    def _read_more(self, transcript: Transcript, arguments: dict[str, Any]) -> Outcome:
        handle, offset = int(arguments["handle"]), int(arguments.get("offset", 0))
        sighting = self.guard.evidence(transcript.errand.whole).sightings.get(handle)
        is_anothers = transcript.errand.parent and all(outcome.handle != handle for _, outcome in transcript.made)
        if sighting is None or is_anothers:
            return Outcome(status="failed", text=f"No result has the handle {handle}.")
        if word := arguments.get("find"):
            if (found := compact(sighting.result.text).lower().find(word.lower(), offset)) < 0:
                return Outcome(status="done", text=f"{word!r} is not there.")
            offset = max(found - LEAD_CHARS, 0)
        return Outcome(status="done", text=shown(sighting.result.text, handle, offset))
