"""The `stead` command in processes of its own, and a misbehaving chat server for it."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Stead:
    home: Path
    env: dict = field(default_factory=dict)

    def start(self, *arguments, **options):
        outer = {name: value for name, value in os.environ.items() if not name.startswith(("STEAD_", "OPENAI_"))}
        env = outer | {"STEAD_HOME": str(self.home)} | self.env
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([sys.executable, "-m", "stead", *map(str, arguments)], env=env, **pipes | options)

    def run(self, *arguments, code=0, **options):
        """Its standard output and error. No run may show a traceback."""
        process = self.start(*arguments, **options)
        out, err = process.communicate(timeout=900)
        assert "Traceback" not in err, err
        assert process.returncode == code, (out, err)
        return out, err

    def json(self, *arguments, code=0):
        return json.loads(self.run(*arguments, "--json", code=code)[0])

    def use_model(self, address):
        self.env |= {"STEAD_MODEL": "script", "STEAD_BASE_URL": address}


@dataclass
class ChatServer:
    folder: Path

    @property
    def command(self):
        return [sys.executable, str(Path(__file__).with_name("chat_server.py")), str(self.folder)]

    def suffer(self, *faults):
        for fault in faults:
            (self.folder / fault).touch()

    @property
    def sent(self):
        return [(message["channel"], message["text"]) for message in map(json.loads, self._lines("sent.jsonl"))]

    @property
    def pids(self):
        return list(map(int, self._lines("pids")))

    @property
    def alive(self):
        return [pid for pid in self.pids if _exists(pid)]

    def _lines(self, name):
        return (self.folder / name).read_text().splitlines() if (self.folder / name).exists() else []


def _exists(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.02)
