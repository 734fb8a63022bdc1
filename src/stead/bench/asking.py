"""Having either kind of model fill in a form."""

from stead.models.chat import ChatModel, ToolOffer, UserTurn
from stead.models.structured import StructuredModel, Turn


async def ask_for(model: ChatModel | StructuredModel, system: str, text: str, form: ToolOffer) -> object:
    """What the model filled in, unchecked. None if it would not."""
    if isinstance(model, ChatModel):
        turn = await model.request(system, [UserTurn(text)], [form])
        return turn.calls[0].arguments if turn.calls else None
    return (await model.fill([Turn("system", system, stable=True), Turn("user", text)], form.schema)).value
