"""Letting a model mend a twin. It proposes refusals as data, and one is kept only if the replay then agrees more."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from stead.models.chat import ChatModel, ToolOffer, UserTurn
from stead.models.structured import StructuredModel, Turn
from stead.probe.exchange import Exchange
from stead.probe.learning.templates import answer_like
from stead.probe.recording import Recording
from stead.probe.replaying import replay
from stead.sandbox.learned.format import Blueprint, Condition, Refusal
from stead.sandbox.learned.values import as_text

MAX_TOOLS = 10
SHOWN = 4
PROMPT = (
    "A simulator accepts some calls that the real tool refuses. Give the conditions on the arguments that, taken "
    "together, hold for the refused calls and for no accepted one. `arg` is a path, where * is each item of a list."
)


async def refine(twin: Blueprint, recording: Recording, model: ChatModel | StructuredModel) -> Blueprint:
    wrong = mistakes(twin, recording)
    for tool in list(dict.fromkeys(call.tool for call in wrong if call.failed))[:MAX_TOOLS]:
        refused = [call for call in wrong if call.tool == tool and call.failed]
        accepted = [call for call in recording.exchanges if call.tool == tool and not call.failed]
        if refused and (mended := _with(twin, refused[0], await _ask(model, _question(twin, refused, accepted)))):
            still = mistakes(mended, recording)
            twin, wrong = (mended, still) if len(still) < len(wrong) else (twin, wrong)
    return twin


def mistakes(twin: Blueprint, recording: Recording) -> list[Exchange]:
    return [real for real, own in replay(twin, recording) if real.failed != own.failed]


def _question(twin: Blueprint, refused: Sequence[Exchange], accepted: Sequence[Exchange]) -> str:
    lines = [f"Tool: {refused[0].tool}", f"Kinds of entity: {', '.join(twin.kinds)}"]
    lines += [f"Refused: {as_text(call.args)[:400]} -> {call.text[:200]}" for call in refused[:SHOWN]]
    return "\n".join(lines + [f"Accepted: {as_text(call.args)[:400]}" for call in accepted[:SHOWN]])


async def _ask(model: ChatModel | StructuredModel, question: str) -> Any:
    condition = Condition.model_json_schema()
    condition["properties"]["value"] = {"type": ["string", "number", "boolean", "null"]}
    condition.pop("$defs", None)
    schema = {
        "type": "object",
        "properties": {"when": {"type": "array", "items": condition, "maxItems": 3}},
        "required": ["when"],
    }
    if isinstance(model, ChatModel):
        turn = await model.request(
            PROMPT, [UserTurn(question)], [ToolOffer("propose", "Propose the conditions.", schema)]
        )
        return turn.calls[0].arguments if turn.calls else None
    return (await model.fill([Turn("system", PROMPT, stable=True), Turn("user", question)], schema)).value


def _with(twin: Blueprint, call: Exchange, proposal: Any) -> Blueprint | None:
    """None if the proposal is not a rule that fits this twin."""
    try:
        when = proposal.get("when") if isinstance(proposal, dict) else None
        refusal = Refusal.model_validate({"when": when, "reply": answer_like(call, {"args": call.args})})
        tool = twin.tools[call.tool]
        tools = twin.tools | {call.tool: tool.model_copy(update={"refusals": (*tool.refusals, refusal)})}
        return Blueprint.model_validate(dict(twin) | {"tools": tools})
    except ValidationError:
        return None
