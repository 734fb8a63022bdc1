"""Running an errand through the home's service. This imports only the standard library's client, to start at once."""

import json
import os
import signal
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from platformdirs import user_data_path

from stead.cli.dialogue import Reported, on_signals, show_step
from stead.config.errors import BadInputError, SteadError
from stead.config.whereabouts import Whereabouts

GREETING_SECONDS, SILENCE_SECONDS = 5, 120


@dataclass(frozen=True)
class RemoteClerk:
    service: Whereabouts

    @classmethod
    def found(cls) -> "RemoteClerk | None":
        service = Whereabouts.running(Path(os.environ.get("STEAD_HOME") or user_data_path("stead")))
        if service is None or not service.suits_this_command:
            return None
        try:
            with cls(service)._sent("GET", "/me", timeout=GREETING_SECONDS):
                return cls(service)
        except SteadError:
            return None

    def do(self, text: str, sandbox: str | None, files: list[tuple[str, bytes]], **options: Any) -> Reported:
        where = urlencode({"sandbox": sandbox or ""}, errors="replace")
        attached = [{"name": name, "data": b64encode(data).decode()} for name, data in files]
        return self._carried(self._post(f"/errands?{where}", request=text, files=attached, **options))

    def answer(
        self, question: str, choice: str, *, always: bool, text: str | None = None, model: str | None = None
    ) -> Reported:
        given = {"choice": choice, "always": always, "text": text, "model": model}
        return self._carried(self._post(f"/questions/{_part(question)}/answer", **given))

    def resume(self, errand: str, *, model: str | None) -> Reported:
        return self._carried(self._post(f"/errands/{_part(errand)}/resume", model=model))

    def follow(self, errand: str, after: int = 0) -> Reported:
        with self._sent("GET", f"/errands/{_part(errand)}/events?after={after}") as response:
            name = ""
            for field, _, value in (line.decode().rstrip("\n").partition(": ") for line in response):
                name = value if field == "event" else name
                if (field, name) == ("data", "step"):
                    show_step(**json.loads(value))
                elif (field, name) == ("data", "errand"):
                    return dict(json.loads(value))
        raise SteadError("The service has stopped.")

    def _carried(self, begun: Reported) -> Reported:
        """Ctrl-C stops the errand, as it does without a service."""
        id = begun["id"]
        try:
            with on_signals(signal.default_int_handler, signal.SIGTERM):
                return self.follow(id, begun["events"]) if begun["status"] == "running" else begun
        except KeyboardInterrupt:
            return self.follow(id, self._post(f"/errands/{id}/cancel")["events"])
        except SteadError as error:
            raise SteadError(f"{error} The errand goes on when it is back, or with: stead resume {id}") from error

    def _post(self, path: str, **body: Any) -> Reported:
        with self._sent("POST", path, json.dumps(body)) as response:
            return dict(json.load(response))

    @contextmanager
    def _sent(
        self, method: str, path: str, body: str | None = None, timeout: float = SILENCE_SECONDS
    ) -> Iterator[HTTPResponse]:
        headers = {"Authorization": f"Bearer {self.service.token}", "Content-Type": "application/json"}
        try:
            with closing(HTTPConnection(self.service.host, self.service.port, timeout=timeout)) as connection:
                connection.request(method, f"/api/v1{path}", body, headers)
                response = connection.getresponse()
                if response.status >= 400:
                    kind = BadInputError if response.status in (400, 404, 413, 422) else SteadError
                    raise kind(json.load(response)["error"])
                yield response
        except (OSError, HTTPException, json.JSONDecodeError) as error:
            raise SteadError(f"The service did not answer ({error}).") from error


def _part(id: str) -> str:
    return quote(id, safe="", errors="replace") or "-"
