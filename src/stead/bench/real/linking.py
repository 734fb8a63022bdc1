"""An MCP server on stdio, called in the blocking way that a twin is."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.types import TextContent

from stead.bench.results import error_text
from stead.config.errors import SteadError
from stead.sandbox.learned.engine import listed_tool
from stead.sandbox.learned.format import Definition
from stead.sandbox.twin import Reply, Tool

TIMEOUT = 60


@dataclass(frozen=True)
class Link:
    portal: BlockingPortal
    client: Client

    def tools(self) -> dict[str, Tool]:
        listed = self.portal.call(self.client.list_tools).tools
        definitions = {
            one.name: Definition(description=one.description or "", input=one.input_schema) for one in listed
        }
        return {name: listed_tool(name, definition) for name, definition in definitions.items()}

    def call(self, tool: str, arguments: Mapping[str, Any]) -> Reply:
        result = self.portal.call(partial(self.client.call_tool, tool, dict(arguments)))
        first, *more = [block.text for block in result.content if isinstance(block, TextContent)] or [""]
        return Reply(first, result.is_error, result.structured_content, tuple(more))


@contextmanager
def linked(command: Sequence[str], environment: dict[str, str]) -> Iterator[Link]:
    launch = StdioServerParameters(command=command[0], args=list(command[1:]), env=environment)
    client = Client(launch, validate_tool_results=False, cache=None, read_timeout_seconds=TIMEOUT)
    stack = ExitStack()
    try:
        portal = stack.enter_context(start_blocking_portal())
        try:
            stack.enter_context(portal.wrap_async_context_manager(client))
        except Exception as error:
            raise SteadError(f"{command[0]} did not start as an MCP server: {error_text(error)}") from error
        yield Link(portal, client)
    finally:
        stack.close()  # Not told of the caller's error, which the client would wrap in a group.
