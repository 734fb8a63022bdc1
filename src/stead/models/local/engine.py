"""llama.cpp in a child process, so that its logs, its crashes and its long calls stay out of ours."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from stead.config.errors import SteadError
from stead.models.structured import Turn

REPLY_TIMEOUT = 900

# OpenMP's threads wait for each other by spinning, which on a busy machine takes the core from the one awaited.
_ENVIRONMENT = {"GOMP_SPINCOUNT": "10000"}


class RefusedError(SteadError):
    """The engine is still running, but did not do what was asked."""


@dataclass(frozen=True)
class Completion:
    text: str
    input_tokens: int
    output_tokens: int


class Engine:
    """Reached on a loopback port, with a key that only this process knows. `slots` is where it saves what it read."""

    def __init__(self, weights: Path, slots: Path) -> None:
        self._key = secrets.token_urlsafe()
        try:
            self._log = tempfile.TemporaryFile()  # noqa: SIM115  (lives as long as the child)
            self._process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=_ENVIRONMENT | dict(os.environ),
                start_new_session=True,
            )
            self._address = self._greet({"weights": str(weights), "slots": str(slots), "key": self._key})
        except OSError as error:
            raise SteadError(f"Cannot start the local model: {error.strerror}.") from error
        if not self._address:
            cause = self._cause()
            self.close()
            raise SteadError(f"Cannot load {weights} ({cause}). If the file is damaged, delete it and try again.")

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def render(self, turns: Sequence[Turn]) -> str:
        """The conversation in the model's own chat template, up to where its answer starts."""
        messages = [{"role": turn.role, "content": turn.text} for turn in turns]
        body = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        return str(self._post("/apply-template", body)["prompt"])

    def complete(self, prompt: str, limit: int, schema: Mapping[str, Any] | None = None) -> Completion:
        body = {"prompt": prompt, "n_predict": limit, "temperature": 0, "cache_prompt": True, "id_slot": 0}
        reply = self._post("/completion", body if schema is None else body | {"json_schema": dict(schema)})
        return Completion(reply["content"], reply["tokens_evaluated"], reply["tokens_predicted"])

    def save(self, filename: str) -> None:
        self._post("/slots/0?action=save", {"filename": filename})

    def restore(self, filename: str) -> None:
        self._post("/slots/0?action=restore", {"filename": filename})

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for stream in (self._process.stdin, self._process.stdout, self._log):
            with suppress(OSError):
                if stream:
                    stream.close()

    def _greet(self, settings: Mapping[str, str]) -> str:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(settings).encode() + b"\n")
        self._process.stdin.flush()
        address: str = self._process.stdout.readline().decode()
        return address.strip().removeprefix("http://")

    def _post(self, path: str, body: Mapping[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        try:
            with closing(HTTPConnection(self._address, timeout=REPLY_TIMEOUT)) as connection:
                connection.request("POST", path, json.dumps(body), headers)
                response = connection.getresponse()
                reply = json.loads(response.read())
        except (OSError, HTTPException, ValueError) as error:
            self.close()
            raise SteadError("The local model stopped before it answered. Memory may be short; try again.") from error
        if response.status != 200:
            raise RefusedError(f"The local model cannot take this request: {reply['error']['message']}.")
        return reply

    def _cause(self) -> str:
        code = self._process.wait()
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        first = next((line for line in lines if "error" in line.lower()), None)
        return first.rpartition(": ")[2].strip() if first else f"the engine ended with code {code}"
