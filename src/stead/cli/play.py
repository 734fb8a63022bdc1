"""Work a hosted run's tasks, one command at a time, seeing only what an agent sees.

Usage: stead bench play RUN PLAYER COMMAND [+ COMMAND]...

  next                       Take a task, or show the one in hand again
  tools [WORD]...            Find tools, with their arguments' names
  show TOOL...               A tool's description and schema
  call TOOL [JSON]           Call a tool, named as CONNECTOR__TOOL
  ask QUESTION [CHOICE]...   Ask the user
  reply TEXT                 Give the final reply, which ends the conversation

One argument may be `-`, which is read from standard input. `stead bench host RUN` must be running.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from stead.bench.play.wire import LONGEST_COMMAND, send
from stead.config.errors import BadInputError


def play(words: Sequence[str]) -> None:
    if {"--help", "-h"}.intersection(words[:3]):
        print(__doc__)
        return
    if len(words) < 3:
        raise BadInputError("Give a run's folder, your name and a command. See `stead bench play --help`.")
    folder, player, *command = words
    command = [sys.stdin.read(LONGEST_COMMAND).strip() if word == "-" else word for word in command]
    shown, fault = send(Path(folder), player, command)
    if shown:
        print(shown, flush=True)
    if fault:
        raise BadInputError(fault)
