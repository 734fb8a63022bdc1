"""A stdio transport for a server that is not trusted to behave.

The SDK's own holds a line of any length in memory, and lets a server's children outlive it.
"""

import os
import signal
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import anyio
from anyio.abc import ObjectReceiveStream, ObjectSendStream, Process
from anyio.streams.buffered import BufferedByteReceiveStream
from mcp import types
from mcp.shared.message import SessionMessage

MAX_BYTES = 16_000_000
MAX_LINES = 5_000
TAIL_BYTES = 600
GRACE_SECONDS = 1
_ENDED = (anyio.IncompleteRead, anyio.ClosedResourceError, anyio.BrokenResourceError, OSError)


@dataclass
class Output:
    """What the server has written since the last call began."""

    size: int = 0
    lines: int = 0
    errors: bytes = b""
    """The end of its standard error."""
    noise: str = ""
    """The first line ever on its standard output that was not MCP."""

    @property
    def flooded(self) -> bool:
        return self.size > MAX_BYTES or self.lines > MAX_LINES

    def reset(self) -> None:
        self.size, self.lines, self.errors = 0, 0, b""


@asynccontextmanager
async def child(command: Sequence[str], env: Mapping[str, str], output: Output) -> AsyncIterator[Any]:
    process = await anyio.open_process(command, env=env, start_new_session=True)
    to_client, from_server = anyio.create_memory_object_stream[SessionMessage | Exception](0)
    to_server, from_client = anyio.create_memory_object_stream[SessionMessage](0)
    try:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_read, process, to_client, output)
            tasks.start_soon(_read_errors, process, output)
            tasks.start_soon(_write, process, from_client)
            tasks.start_soon(_watch, process, output)
            yield from_server, to_server
            tasks.cancel_scope.cancel()
    finally:
        with anyio.CancelScope(shield=True):
            await _stop(process)
        for stream in (to_client, from_server, to_server, from_client):
            stream.close()


async def _read(process: Process, to_client: ObjectSendStream[SessionMessage | Exception], output: Output) -> None:
    assert process.stdout
    lines = BufferedByteReceiveStream(process.stdout)
    async with to_client:
        with suppress(*_ENDED):
            while not output.flooded:
                try:
                    line = await lines.receive_until(b"\n", MAX_BYTES)
                    output.size, output.lines = output.size + len(line), output.lines + 1
                    await to_client.send(SessionMessage(types.jsonrpc_message_adapter.validate_json(line)))
                except anyio.DelimiterNotFound:
                    output.size = MAX_BYTES + 1
                except ValueError:
                    output.noise = output.noise or line[:200].decode(errors="replace").strip()


async def _read_errors(process: Process, output: Output) -> None:
    assert process.stderr
    with suppress(*_ENDED):
        async for chunk in process.stderr:
            output.size, output.errors = output.size + len(chunk), (output.errors + chunk)[-TAIL_BYTES:]


async def _write(process: Process, from_client: ObjectReceiveStream[SessionMessage]) -> None:
    assert process.stdin
    async for sent in from_client:
        with suppress(*_ENDED):
            await process.stdin.send(sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")


async def _watch(process: Process, output: Output) -> None:
    """Polled, because a wait would last as long as any child of a dead server holds its pipes."""
    while process.returncode is None and not output.flooded:  # noqa: ASYNC110
        await anyio.sleep(0.05)
    _signal(process, signal.SIGKILL)


async def _stop(process: Process) -> None:
    _signal(process, signal.SIGTERM)
    with anyio.move_on_after(GRACE_SECONDS):
        await _watch(process, Output())
    _signal(process, signal.SIGKILL)
    with anyio.move_on_after(GRACE_SECONDS):
        await process.aclose()


def _signal(process: Process, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, number)
