"""Tool calls from a model that only fills schemas, as the embedded one does: it picks a tool, then its arguments."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from stead.bench.wording import wording
from stead.models.chat import Message, ModelTurn, ToolCall, ToolOffer, UserTurn
from stead.models.structured import StructuredModel, Turn

# A small model has room for a few thousand tokens.
RESULT_LENGTH, MESSAGES_KEPT = 1200, 6
_REPLY = ToolOffer("reply", "", {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]})


@dataclass(frozen=True)
class Stepwise:
    model: StructuredModel

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        say, by_name = wording("en"), {tool.name: tool for tool in (*tools, _REPLY)}
        kept = [messages[0], *messages[1:][-MESSAGES_KEPT:]]
        turns = [Turn("system", f"{system}\n\n{say('pick_a_tool', tools=', '.join(by_name))}"), *map(_turn, kept)]
        choice = {"type": "object", "properties": {"tool": {"enum": list(by_name)}}, "required": ["tool"]}
        picked = await self.model.fill(turns, choice)
        tool = by_name[picked.value["tool"]]
        asking = say("fill_a_tool", tool=tool.name, description=tool.description[:RESULT_LENGTH])
        filled = await self.model.fill([*turns, Turn("user", asking)], tool.schema)
        if tool is _REPLY:
            return ModelTurn(text=filled.value["text"])
        return ModelTurn(calls=(ToolCall(id=str(len(messages)), name=tool.name, arguments=filled.value),))


def _turn(message: Message) -> Turn:
    if isinstance(message, ModelTurn):
        [call] = message.calls
        return Turn("assistant", json.dumps({"tool": call.name, "arguments": call.arguments}, ensure_ascii=False))
    return Turn("user", message.text if isinstance(message, UserTurn) else message.text[:RESULT_LENGTH])
