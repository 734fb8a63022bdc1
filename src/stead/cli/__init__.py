"""The `stead` command. Commands parse, call and show; each imports what it uses only when it runs."""

import gc
import logging
import sys

from stead.config.errors import BadInputError, SteadError

DONE, FAILED, BAD_INPUT, WAITING = 0, 1, 2, 3


def main() -> None:
    gc.set_threshold(100_000)  # Imports make millions of lasting objects, which it would walk again and again.
    logging.getLogger().addHandler(logging.NullHandler())  # Libraries log tracebacks of what Stead reports itself.
    try:
        _dispatch()
    except (SteadError, OSError) as error:
        from stead.cli.output import plain

        print(f"Error: {plain(str(error))}", file=sys.stderr)
        sys.exit(BAD_INPUT if isinstance(error, BadInputError) else FAILED)
    except KeyboardInterrupt:  # While the commands are imported. Once one runs, Typer ends it in the same way.
        sys.exit(130)


def _dispatch() -> None:
    if sys.argv[1:3] == ["bench", "play"]:  # Given many times a task, so it goes round Typer and the other commands.
        from stead.cli.play import play

        play(sys.argv[3:])
    else:
        from stead.cli.app import app

        app(prog_name="stead")
