"""One MCP server, started when first needed, kept open, and started again after it hangs or dies."""

import asyncio
import contextvars
import json
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anyio

from stead.config.errors import SteadError
from stead.config.secrets import Secrets
from stead.connectors.profile import Profile
from stead.connectors.results import Result

if TYPE_CHECKING:  # The SDK takes a second to import, and much that names a connector starts none.
    from mcp import Client, types

MAX_RESULT_CHARS = 5_000_000
MAX_TOOL_PAGES = 100
LIST_SECONDS = 300
"""Tools are listed again after so long. Not every server tells of a change, and a connector may be open for months."""
_REJECTED_UNREAD = (-32601, -32602)
"""JSON-RPC's unknown method and invalid parameters. Its invalid request is also the SDK's word for an unfit reply."""


class UnreachableError(SteadError):
    """The connector is not working. The call was not sent, or was only a read."""


class SignInNeededError(UnreachableError):
    """The user has not signed in, or the sign-in has expired, was revoked or does not cover the call."""


class SecretRefusedError(UnreachableError):
    """The server does not accept the secret in its headers."""


class LostReplyError(SteadError):
    """The call was sent and no usable reply came, so it may have been carried out."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Mapping[str, Any]
    hints: Mapping[str, Any] = field(default_factory=dict)
    """The server's own annotations, as MCP spells them (`readOnlyHint`). They may be wrong."""


@dataclass(frozen=True)
class Timeouts:
    start: float = 30
    call: float = 60


class Connector:
    def __init__(
        self,
        name: str,
        profile: Profile,
        open_client: Callable[[], AbstractAsyncContextManager["Client"]],
        *,
        writable: bool,
        timeouts: Timeouts = Timeouts(),
        log: Path | None = None,
        secrets: Secrets | None = None,
        guess: Callable[[Iterable[Tool]], Profile] | None = None,
    ) -> None:
        """With `guess`, the profile is made from the tools once the server has listed them."""
        self.secrets, self.is_guessed, self._guess = secrets or Secrets(), guess is not None, guess
        self.name, self.profile, self.writable = name, profile, writable
        self._open_client, self._timeouts, self._log = open_client, timeouts, log
        self._link: _Link | None = None
        self._starting = asyncio.Lock()

    async def tools(self) -> Mapping[str, Tool]:
        if self._link and time.monotonic() > self._link.stale_at:
            await self.wake()
        return (await self._linked()).tools

    async def read(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        """Make a call that is safe to repeat. If the server died, it is started again and asked once more."""
        try:
            return await self.call(tool, arguments)
        except LostReplyError as error:
            if isinstance(error.__cause__, TimeoutError):
                raise UnreachableError(str(error)) from error
        try:
            return await self.call(tool, arguments)
        except LostReplyError as error:
            raise UnreachableError(str(error)) from error

    async def wake(self) -> None:
        """Make sure that the server still answers, so that a write is not lost on one that died while idle."""
        await self._drop_if_silent(await self._linked())
        await self._linked()

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        """Make a call exactly once. A server that has forgotten the session has not read it, so it gets a new one."""
        from mcp import SessionNotFoundError

        try:
            return await self._call(tool, arguments)
        except UnreachableError as error:
            if not isinstance(error.__cause__, SessionNotFoundError):
                raise
        return await self._call(tool, arguments)

    async def _call(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        from mcp import MCPError, SessionNotFoundError
        from mcp.client.oauth import OAuthError

        link = await self._linked()
        try:
            with anyio.fail_after(self._timeouts.call):
                return _result(arguments, await link.client.call_tool(tool, dict(arguments)), self.secrets)
        except OAuthError as error:
            raise self._unsent("cannot be used", error) from error
        except SessionNotFoundError as error:
            await self._drop(link)
            raise self._unsent("cannot be used", error) from error
        except Exception as error:
            if isinstance(error, MCPError) and error.code in _REJECTED_UNREAD:
                return Result(arguments, self.secrets.hide(error.message), is_error=True)
            is_answer = type(error) is MCPError  # The server may well be sound, with others' calls under way.
            await (self._drop_if_silent if is_answer else self._drop)(link)
            what = "gave an error" if is_answer else "gave no reply"
            raise LostReplyError(self._trouble(what, error, self._timeouts.call)) from error

    async def close(self) -> None:
        if self._link:
            await self._drop(self._link)

    async def _linked(self) -> "_Link":
        async with self._starting:
            if self._link is None:
                link = self._link = _Link(self._open_client)
                try:
                    with anyio.fail_after(self._timeouts.start):
                        await link.ready()
                except BaseException as error:
                    await self._drop(link)
                    if not isinstance(error, Exception):
                        raise
                    raise self._unsent("did not start", error) from error
                if self._guess:
                    self.profile = self._guess(link.tools.values())
            return self._link

    async def _drop_if_silent(self, link: "_Link") -> None:
        before = link.tools
        try:
            with anyio.fail_after(self._timeouts.start):
                await link.list_tools()
        except Exception:  # noqa: BLE001 - whatever went wrong, a new start is the remedy
            await self._drop(link)
        if self._guess and link.tools != before:
            self.profile = self._guess(link.tools.values())

    async def _drop(self, link: "_Link") -> None:
        if self._link is link:
            self._link = None
        await link.close()

    def _unsent(self, what: str, error: BaseException) -> UnreachableError:
        from mcp.client.oauth import AuthorizationRequiredError, OAuthError

        error = _innermost(error)
        if isinstance(error, AuthorizationRequiredError):
            why = "does not cover this" if error.reason == "insufficient_scope" else "is missing, expired or revoked"
            return SignInNeededError(
                f"The sign-in to {self.name} {why}. The user must sign in again, on the Connectors page or with: "
                f"stead connect login {self.name}"
            )
        is_refusal = isinstance(error, OAuthError) and error.reason == "secret_refused"
        return (SecretRefusedError if is_refusal else UnreachableError)(
            self._trouble(what, error, self._timeouts.start)
        )

    def _trouble(self, what: str, error: BaseException, waited: float) -> str:
        error = _innermost(error)
        cause = f"no answer in {waited:g} s" if isinstance(error, TimeoutError) else str(error) or type(error).__name__
        logged = self._log is not None and self._log.is_file() and self._log.stat().st_size > 0
        return f"The connector {self.name} {what}: {self.secrets.hide(cause)[:300].rstrip('.')}." + (
            f" Its own log is {self._log}." if logged else ""
        )


class _Link:
    """One life of the server. A task of its own holds the client, which must be left by the task that entered it."""

    client: "Client"
    tools: dict[str, Tool]
    stale_at = float("inf")

    def __init__(self, open_client: Callable[[], AbstractAsyncContextManager["Client"]]) -> None:
        self._settled = asyncio.Event()
        self._error: Exception | None = None
        self._scope = anyio.CancelScope()
        # It outlives the errand that started it, so it must not inherit that errand's fence.
        self._task = asyncio.create_task(self._hold(open_client), context=contextvars.Context())

    async def _hold(self, open_client: Callable[[], AbstractAsyncContextManager["Client"]]) -> None:
        try:
            with self._scope:
                async with open_client() as self.client:
                    await self.list_tools()
                    self._settled.set()
                    await anyio.sleep_forever()
        except Exception as error:  # noqa: BLE001 - `ready` raises it
            self._error = error
        finally:
            self._settled.set()

    async def list_tools(self) -> None:
        self.tools = await _list_tools(self.client)
        self.stale_at = time.monotonic() + LIST_SECONDS

    async def ready(self) -> None:
        await self._settled.wait()
        if self._error:
            raise self._error

    async def close(self) -> None:
        self._scope.cancel()
        with anyio.CancelScope(shield=True):
            await asyncio.shield(self._task)


def _innermost(error: BaseException) -> BaseException:
    return _innermost(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def _list_tools(client: "Client") -> dict[str, Tool]:
    tools: dict[str, Tool] = {}
    cursors: list[str | None] = [None]
    for _ in range(MAX_TOOL_PAGES):
        page = await client.list_tools(cursor=cursors[-1])
        tools |= {tool.name: _tool(tool) for tool in page.tools}
        if not page.next_cursor or page.next_cursor in cursors:
            break
        cursors.append(page.next_cursor)
    return tools


def _tool(tool: "types.Tool") -> Tool:
    hints = tool.annotations.model_dump(by_alias=True, exclude_none=True) if tool.annotations else {}
    return Tool(tool.name, tool.description or "", tool.input_schema, hints)


def _result(arguments: Mapping[str, Any], reply: "types.CallToolResult", secrets: Secrets) -> Result:
    text = "\n".join(map(_text_of, reply.content))
    if not text and reply.structured_content:  # A server need not repeat it as text, which is all that a model sees.
        text = json.dumps(reply.structured_content, ensure_ascii=False)
    if len(text) > MAX_RESULT_CHARS:
        raise ValueError(f"its result has more than {MAX_RESULT_CHARS:,} characters")
    return Result(arguments, secrets.hide(text), bool(reply.is_error), secrets.hide(reply.structured_content))


def _text_of(block: "types.ContentBlock") -> str:
    if block.type == "resource_link":
        return f"{block.name}: {block.uri}"
    inner = block.resource if block.type == "resource" else block
    return getattr(inner, "text", f"[{block.type}]")
