"""A line of JSON each way, on loopback. It imports almost nothing, so that a player's command starts at once."""

import json
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from stead.config.errors import BadInputError, SteadError

VERSION = 1
ADDRESS, HOST = "host.json", "127.0.0.1"
LONGEST_COMMAND = 2_000_000
_SECONDS_TO_SPEAK = 10

Answer = Callable[[str, Sequence[str]], tuple[str, str]]
"""From a player's name and words to what they are shown, and what was wrong with the words, if anything."""


def send(folder: Path, player: str, words: Sequence[str]) -> tuple[str, str]:
    try:
        address = json.loads((folder / ADDRESS).read_bytes())
        line = json.dumps([address["token"], player, *words]).encode() + b"\n"
        if len(line) > LONGEST_COMMAND:
            raise BadInputError(f"A command may have up to {LONGEST_COMMAND:,} bytes.")
        with socket.create_connection((HOST, address["port"])) as link, link.makefile("rb") as incoming:
            link.sendall(line)
            shown, fault = json.loads(incoming.readline())
    except (OSError, ValueError, KeyError) as error:
        raise SteadError(
            f"Nobody is hosting {folder}. Either all its tasks are played, or it needs `stead bench host {folder}`."
        ) from error
    return shown, fault


def serve(folder: Path, answer: Answer, is_over: Callable[[], bool], ready: Callable[[], None]) -> None:
    """Take commands one at a time, from whoever can read the folder's address."""
    token, path = os.urandom(16).hex(), folder / ADDRESS
    with socket.create_server((HOST, 0)) as listener:
        path.touch(mode=0o600)
        path.write_text(json.dumps({"version": VERSION, "port": listener.getsockname()[1], "token": token}))
        try:
            ready()
            while not is_over():
                with listener.accept()[0] as link:
                    _take(link, token, answer)
        finally:
            path.unlink(missing_ok=True)


def _take(link: socket.socket, token: str, answer: Answer) -> None:
    from hmac import compare_digest

    link.settimeout(_SECONDS_TO_SPEAK)
    try:
        with link.makefile("rb") as incoming:
            given, player, *words = (str(word).encode(errors="replace") for word in _heard(incoming.readline))
    except (OSError, ValueError, TypeError, RecursionError):
        return
    if compare_digest(given, token.encode()):
        said = answer(player.decode(), [word.decode() for word in words])
        with suppress(OSError):
            link.sendall(json.dumps(said).encode() + b"\n")


def _heard(read_line: Callable[[int], bytes]) -> list[object]:
    return list(json.loads(read_line(LONGEST_COMMAND)))
