"""The one way to the probed server. It bounds the calls, keeps them, and turns a breakdown into a reply."""

import os
import shutil
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import anyio
from mcp import Client, MCPError, types

from stead.config.errors import BadInputError
from stead.connectors.connector import Connector, LostReplyError, Timeouts, Tool, UnreachableError
from stead.connectors.profile import NO_PROFILE
from stead.connectors.registry import ConnectorSpec
from stead.connectors.transports import client_of, over_http
from stead.probe.exchange import Exchange, Trouble, says_failure
from stead.probe.process import Output, child

KEPT_CHARS = 200_000
MAX_CRASHES = 3
MODEL_KEYS = ("STEAD_API_KEY", "STEAD_SECRET_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY")


@dataclass(frozen=True)
class Bounds:
    calls: int = 1500
    rate: float = 20
    """Calls a second."""
    timeout: float = 10
    start: float = 30


class StoppedError(Exception):
    """No more calls can be made. What was seen so far stands."""


class Link:
    def __init__(self, spec: ConnectorSpec, bounds: Bounds) -> None:
        _require_one_server(spec)
        self.spec, self.bounds = spec, bounds
        self.exchanges: list[Exchange] = []
        self.output = Output()
        self._strikes: Counter[str] = Counter()
        self._next_at = 0.0
        timeouts = Timeouts(bounds.start, bounds.timeout)
        self._connector = Connector("under test", NO_PROFILE, self._open, writable=True, timeouts=timeouts)

    async def tools(self) -> Mapping[str, Tool]:
        try:
            return await self._connector.tools()
        except UnreachableError as error:
            self.exchanges.append(self._broken(Exchange(tool="", args={}), error))
            raise StoppedError(f"The server did not start: {self.exchanges[-1].text}") from error

    def works(self, tool: str) -> bool:
        """False once a tool has hung, flooded, or crashed a few times: each costs a new start."""
        return self._strikes[tool] < MAX_CRASHES

    async def call(self, asked: Exchange) -> Exchange:
        if len(self.exchanges) >= self.bounds.calls:
            raise StoppedError(f"The limit of {self.bounds.calls:,} calls was reached; --max-calls raises it.")
        await anyio.sleep_until(self._next_at)
        self.output.reset()
        await self.tools()
        self._next_at = anyio.current_time() + 1 / self.bounds.rate
        self.exchanges.append(await self._answered(asked))
        return self.exchanges[-1]

    async def close(self) -> None:
        await self._connector.close()

    async def _answered(self, asked: Exchange) -> Exchange:
        try:
            result = await self._connector.call(asked.tool, asked.args)
        except LostReplyError as error:
            broken = self._broken(asked, error)
            self._strikes[asked.tool] += 1 if broken.trouble == "crash" else MAX_CRASHES
            return broken
        structured = result.structured if len(result.text) <= KEPT_CHARS else None
        reply = {"text": result.text[:KEPT_CHARS], "structured": structured, "is_error": result.is_error}
        answered = asked.model_copy(update=reply)
        return answered.model_copy(update={"failed": result.is_error or says_failure(answered)})

    def _broken(self, asked: Exchange, error: Exception) -> Exchange:
        trouble: Trouble = "crash"
        text = str(error).rpartition(": ")[2]
        if self.output.flooded or "its result has more than" in str(error):
            trouble, text = "flood", "It wrote more than any reply needs, and was stopped."
        elif isinstance(error.__cause__, TimeoutError):
            trouble = "hang"
        elif last := self.output.errors.decode(errors="replace").strip():
            text += f" The end of its standard error: {last}"
        return asked.model_copy(update={"trouble": trouble, "failed": True, "text": text})

    @asynccontextmanager
    async def _open(self) -> AsyncIterator[Any]:
        env = {name: value for name, value in os.environ.items() if name not in MODEL_KEYS} | self.spec.env
        opened = over_http(self.spec) if self.spec.url else client_of(child(self.spec.command, env, self.output))
        async with opened as client:
            yield _Patient(client)


class _Patient:
    """A client for which a JSON-RPC error is a failed call, and no reason to start the server again."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self.list_tools = client.list_tools

    async def call_tool(self, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        try:
            return await self._client.call_tool(name, arguments)
        except MCPError as error:
            if error.code == types.CONNECTION_CLOSED and "closed" in error.message.lower():
                raise
            return types.CallToolResult(content=[types.TextContent(text=error.message)], is_error=True)


def _require_one_server(spec: ConnectorSpec) -> None:
    if bool(spec.command) == bool(spec.url):
        raise BadInputError("Give either a command after `--` or an address with --url.")
    if spec.url and not spec.url.startswith(("http://", "https://")):
        raise BadInputError("--url takes an http:// or https:// address.")
    if spec.command and not shutil.which(spec.command[0], path=spec.env.get("PATH")):
        raise BadInputError(f"There is no program {spec.command[0]!r} to run.")
