"""A seat as an MCP server. It has the seat's tools and nothing else: no resources, prompts or other paths."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from mcp import MCPError, types
from mcp.server import Server

from stead.bench.seat import ASK_USER, NO_REPLY, Seat
from stead.sandbox.server import ServedTool, definition_of, server_of
from stead.sandbox.twin import Reply


def seat_server(seat: Seat) -> Server:
    async def call(tool: str, arguments: Mapping[str, Any]) -> Reply:
        return or_timed_out(seat.send(tool, arguments))

    asking = types.Tool(name=ASK_USER.name, description=ASK_USER.description, input_schema=dict(ASK_USER.schema))
    definitions = [*(definition_of(name, tool) for name, tool in seat.app_tools.items()), asking]
    tools = [ServedTool(definition, partial(call, definition.name)) for definition in definitions]
    return server_of("stead-bench", tools, lambda tool: or_timed_out(seat.send(tool, {})))


def or_timed_out(reply: Reply | None) -> Reply:
    if reply is None:
        raise MCPError(types.REQUEST_TIMEOUT, NO_REPLY)
    return reply
