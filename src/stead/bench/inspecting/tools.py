"""A seat's tools, as Inspect takes them."""

from typing import Any

from inspect_ai.tool import ToolDef, ToolError, ToolParams
from pydantic_ai.profiles import InlineDefsJsonSchemaTransformer

from stead.bench.seat import NO_REPLY, Seat
from stead.connectors.tool_names import offered_name
from stead.models.chat import ToolOffer


def tools_of(seat: Seat) -> list[Any]:
    return [_tool(seat, offer).as_tool() for offer in seat.tools]


def _tool(seat: Seat, offer: ToolOffer) -> ToolDef:
    async def call(**kwargs: Any) -> str:  # Inspect passes arguments on untouched only under this name and type.
        reply = seat.send(offer.name, kwargs)
        text = "\n".join((reply.text, *reply.more)) if reply else NO_REPLY
        if reply is None or reply.is_error:
            raise ToolError(text)
        return text

    name = offered_name(*offer.name.split("__", 1)) if offer.name in seat.app_tools else offer.name
    return ToolDef(call, name, offer.description or name, _parameters(offer), max_output=0)


def _parameters(offer: ToolOffer) -> ToolParams:
    """Inspect drops references, wants every parameter described, and forbids others unless the schema allows them."""
    schema = InlineDefsJsonSchemaTransformer(dict(offer.schema)).walk()
    parameters = ToolParams.model_validate({"additionalProperties": True} | schema)
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name
    return parameters
