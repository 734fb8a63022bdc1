"""Stead's and nanobot's own commands, run on a stand-in model and timed up to its first request."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from uuid import uuid4

from tests.support.scripted import Script, endpoint

TOOLS = Path(__file__).parents[2] / ".ci/tools"
STEAD, NANOBOT = Path(sys.executable).with_name("stead"), TOOLS / "nanobot/bin/nanobot"
REQUEST = "What is on my calendar tomorrow?"


@dataclass(frozen=True)
class Time:
    wall: float
    cpu: float

    def __sub__(self, other: "Time") -> "Time":
        return Time(self.wall - other.wall, self.cpu - other.cpu)

    @classmethod
    def median(cls, times: Sequence["Time"]) -> "Time":
        return cls(median(each.wall for each in times), median(each.cpu for each in times))


def cpu_of(pid: int) -> float:
    """The seconds that a running process has used, in all its threads. Linux only."""
    return time.clock_gettime(~pid << 3 | 2)  # The id that `clock_getcpuclockid` gives.


def cpu_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


class Stopwatch(Script):
    """A model that notes the time, and the CPU time of some processes, as each request comes."""

    def __init__(self) -> None:
        super().__init__("Nothing is planned.")
        self.watched: list[int] = []
        self.times: list[Time] = []

    def now(self) -> Time:
        return Time(time.perf_counter(), sum(map(cpu_of, self.watched)))

    def play(self, request: dict) -> object:
        self.times.append(self.now())
        return super().play(request)


@dataclass(frozen=True)
class Commands:
    folder: Path
    model: Stopwatch
    environment: dict[str, str]

    def stead(self, *words: str, request: str = REQUEST) -> Time:
        return self._to_first_request([STEAD, "do", request, "--new", *words])

    def nanobot(self, request: str = REQUEST, **servers: dict) -> Time:
        config = {
            "agents": {"defaults": {"model": "stand-in", "provider": "custom"}},
            "providers": {"custom": {"apiKey": "none", "apiBase": self.environment["STEAD_BASE_URL"]}},
            "tools": {"mcpServers": servers},
        }
        (path := self.folder / "nanobot.json").write_text(json.dumps(config))
        return self._to_first_request([NANOBOT, "agent", "--config", path, "--session", uuid4().hex, "-m", request])

    def other(self, *words: str) -> Time:
        """One of Stead's commands, to its end."""
        wall, cpu = time.perf_counter(), cpu_of_children()
        subprocess.run([STEAD, *words], env=self.environment, check=True, capture_output=True)
        return Time(time.perf_counter() - wall, cpu_of_children() - cpu)

    @contextmanager
    def serving(self, *words: str) -> Iterator[None]:
        with self._started([STEAD, "serve", "--port", "0", *words], stderr=subprocess.DEVNULL) as service:
            try:
                assert service.stdout.readline(), "the service did not start"
                self.model.watched.append(service.pid)
                yield
            finally:
                self.model.watched.clear()
                service.terminate()

    def _to_first_request(self, command: list) -> Time:
        self.model.times.clear()
        self.model.requests.clear()
        before = self.model.now()
        with self._started(command, stderr=subprocess.STDOUT) as process:
            self.model.watched.append(process.pid)
            printed = process.communicate()[0]
            self.model.watched.pop()
        assert process.returncode == 0 and self.model.times, printed
        return self.model.times[0] - before

    def _started(self, command: list, stderr: int) -> subprocess.Popen:
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
        return subprocess.Popen(command, env=self.environment, cwd=self.folder, text=True, **streams)


@contextmanager
def open_commands(folder: Path) -> Iterator[Commands]:
    """Both have their default settings, and nothing connected."""
    with endpoint(model := Stopwatch()) as address:
        # nanobot's tokenizer fetches a table. The stand-in, as the proxy for all but loopback, turns that down.
        proxy = address.removesuffix("/v1")
        proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "127.0.0.1"}
        ours = {"STEAD_HOME": str(folder / "stead"), "STEAD_MODEL": "stand-in", "STEAD_BASE_URL": address}
        yield Commands(folder, model, {"HOME": str(folder)} | ours | proxies)
