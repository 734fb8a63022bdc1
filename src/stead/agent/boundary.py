"""The last thing that a request passes on its way to a hosted model: no secret, and nothing masked, goes further."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from stead.config.secrets import Secrets
from stead.guard.masks import Masks
from stead.models.chat import ChatModel, Message, ModelTurn, ToolOffer, ToolTurn
from stead.models.streaming import listener, passing_text_to


@dataclass(frozen=True)
class BehindBoundary:
    """The errand itself keeps the real values. Only the model sees tokens, and what it says is restored."""

    model: ChatModel
    secrets: Secrets
    masks: Masks | None
    is_free: Callable[[str], bool]
    """Whether a tool's results may go as they are. All other text may hold something from a masked source."""

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        if self.masks:
            unfree = (m for m in messages if not (isinstance(m, ToolTurn) and self.is_free(m.call.name)))
            self.masks.learn("\n".join([system, *(m.text for m in unfree if not isinstance(m, ModelTurn))]))
        offers = [
            replace(tool, description=self._hide(tool.description), schema=self._hide(tool.schema)) for tool in tools
        ]
        told, masks = listener(), self.masks
        with passing_text_to((lambda text: told(masks.restore(text))) if told and masks else told):
            turn = await self.model.request(self._hide(system), list(map(self._hidden, messages)), offers)
        return _changed(turn, self.masks.restore) if self.masks else turn

    def _hide(self, value: Any) -> Any:
        value = self.secrets.hide(value)
        return self.masks.hide(value) if self.masks else value

    def _hidden(self, message: Message) -> Message:
        if isinstance(message, ModelTurn):
            return _changed(message, self._hide)
        return replace(message, text=self._hide(message.text))


def _changed(turn: ModelTurn, change: Callable[[Any], Any]) -> ModelTurn:
    calls = tuple(call.model_copy(update={"arguments": change(call.arguments)}) for call in turn.calls)
    return turn.model_copy(update={"text": change(turn.text), "calls": calls})
