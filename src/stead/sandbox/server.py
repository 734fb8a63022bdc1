"""Twins as MCP servers over any world, in memory or on disk. `transports` puts them on stdio or HTTP."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from stead.config.errors import SteadError
from stead.sandbox.faults import Faults
from stead.sandbox.records import Connection
from stead.sandbox.twin import Reply, Tool
from stead.sandbox.twins import load_twin
from stead.sandbox.world import World

Arguments = Mapping[str, Any]
Source = World | Callable[[], AbstractContextManager[World]]
"""A world, or a way to borrow one for the length of a call, such as `Sandbox.transaction`."""


@dataclass(frozen=True, slots=True)
class ServedTool:
    definition: types.Tool
    call: Callable[[Arguments], Awaitable[Reply]]


def twin_server(source: Source, connection: Connection, faults: Faults | None = None) -> Server:
    """One twin, with the real server's tool names."""
    served = _ServedTwin(source, connection, faults or Faults())
    return server_of(served.twin.name, served.tools(), served.twin.unknown)


def combined_server(
    source: Source, connections: Sequence[Connection], faults: Faults | None = None, extra: Sequence[ServedTool] = ()
) -> Server:
    """Every connection's tools as `CONNECTOR__TOOL`, and the `extra` ones under their own names."""
    twins = [_ServedTwin(source, connection, faults or Faults()) for connection in connections]
    tools = [tool for twin in twins for tool in twin.tools(f"{twin.connection.id}__")]
    return server_of("stead-sandbox", [*tools, *extra], _no_such_tool)


def all_servers(
    source: Source, connections: Sequence[Connection], faults: Faults | None = None, extra: Sequence[ServedTool] = ()
) -> dict[str, Server]:
    """By path on one port: the combined server at `/mcp`, and each connector at `/CONNECTOR/mcp`."""
    each = {f"/{connection.id}/mcp": twin_server(source, connection, faults) for connection in connections}
    return {"/mcp": combined_server(source, connections, faults, extra)} | each


class _ServedTwin:
    def __init__(self, source: Source, connection: Connection, faults: Faults) -> None:
        self.twin = load_twin(connection.twin)
        self.connection = connection
        self._borrow = (lambda: nullcontext(source)) if isinstance(source, World) else source
        self._faults = faults

    def tools(self, prefix: str = "") -> list[ServedTool]:
        return [
            ServedTool(definition_of(prefix + name, tool), partial(self._call, name))
            for name, tool in self.twin.tools.items()
        ]

    async def _call(self, tool: str, arguments: Arguments) -> Reply:
        try:
            with self._borrow() as world:
                reply = self._faults.call(self.twin, world, self.connection, tool, arguments)
        except (SteadError, OSError) as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from error
        if reply is None:
            await anyio.sleep(self._faults.hang)
            raise MCPError(types.REQUEST_TIMEOUT, "Request timed out")
        return reply


def server_of(name: str, tools: Sequence[ServedTool], unknown: Callable[[str], Reply]) -> Server:
    calls = {tool.definition.name: tool.call for tool in tools}

    async def list_tools(_: ServerRequestContext, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[tool.definition for tool in tools])

    async def call_tool(_: ServerRequestContext, params: types.CallToolRequestParams) -> types.CallToolResult:
        call = calls.get(params.name)
        return _result(await call(params.arguments or {}) if call else unknown(params.name))

    return Server(name, version=version("stead"), on_list_tools=list_tools, on_call_tool=call_tool)


def _no_such_tool(name: str) -> Reply:
    raise MCPError(types.INVALID_PARAMS, f"Unknown tool: {name}")


def definition_of(name: str, tool: Tool) -> types.Tool:
    hints = types.ToolAnnotations.model_validate(tool.hints) if tool.hints else None
    return types.Tool(name=name, description=tool.description, input_schema=tool.schema, annotations=hints)


def _result(reply: Reply) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(text=text) for text in (reply.text, *reply.more)]
    if reply.structured is None:
        return types.CallToolResult(content=content, is_error=reply.is_error)
    return types.CallToolResult(content=content, is_error=reply.is_error, structured_content=dict(reply.structured))
