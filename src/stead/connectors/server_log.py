"""What a connector's process writes to standard error: kept in a file, without its secrets, up to a size."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from stead.config.secrets import Secrets

MAX_LOG_CHARS = 1_000_000
MAX_LINE_CHARS = 20_000


@contextmanager
def server_log(path: Path, secrets: Secrets) -> Iterator[TextIO]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_text("", encoding="utf-8")
    reading, writing = os.pipe()
    copier = threading.Thread(target=_copy, args=(reading, path, secrets), daemon=True)
    copier.start()
    try:
        with os.fdopen(writing, "w") as pipe:
            yield pipe
    finally:
        copier.join(timeout=0.5)


def _copy(descriptor: int, path: Path, secrets: Secrets) -> None:
    """It reads to the end whatever happens to the file, or the server would block."""
    room = MAX_LOG_CHARS
    with os.fdopen(descriptor, encoding="utf-8", errors="replace") as pipe:
        while line := pipe.readline(MAX_LINE_CHARS):
            if (room := room - len(line)) > 0:
                with suppress(OSError), path.open("a", encoding="utf-8") as log:
                    log.write(secrets.hide(line))
