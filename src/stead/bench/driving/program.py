"""Any outside program as the agent, run by the shell once for each conversation."""

import asyncio
import os
import secrets
import signal
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from stead.bench.driving.serving import seat_server
from stead.bench.driving.trial import StoppedError, Trial
from stead.bench.seat import Seat
from stead.sandbox.transports import listening

MOST_OUTPUT_BYTES = 50_000_000
_LAST_WORDS = 500


class ProgramError(Exception):
    """It exited with a failure. Its provider may be the cause, so the episode is an error and not a score."""


@dataclass(frozen=True)
class Program:
    command: str

    async def __call__(self, trial: Trial) -> None:
        await trial.converse(self._speak)

    async def _speak(self, seat: Seat, folder: Path) -> str:
        path = f"/{secrets.token_urlsafe(24)}/mcp"
        async with listening({path: seat_server(seat)}) as address:
            told = {"STEAD_REQUEST": seat.request, "STEAD_CONTEXT": seat.context}
            return await self._run(told | {"STEAD_MCP_URL": address + path, "STEAD_AGENT_DIR": str(folder)})

    async def _run(self, variables: Mapping[str, str]) -> str:
        """Into files, since a child that outlives the program would hold a pipe open."""
        with TemporaryFile() as output, TemporaryFile() as log:
            with _started(self.command, variables, output, log) as process:
                while process.poll() is None:
                    if max(os.fstat(file.fileno()).st_size for file in (output, log)) > MOST_OUTPUT_BYTES:
                        raise StoppedError(f"it printed more than {MOST_OUTPUT_BYTES:,} bytes")
                    await asyncio.sleep(0.02)
            if process.returncode:
                raise ProgramError(f"The command exited with {process.returncode}. {_text(log)[-_LAST_WORDS:]}".strip())
            return _text(output)


@contextmanager
def _started(
    command: str, variables: Mapping[str, str], output: IO[bytes], log: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """In a process group of its own, all of which ends with the conversation."""
    process = subprocess.Popen(
        command,
        shell=True,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=log,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT_BYTES).decode(errors="replace")
