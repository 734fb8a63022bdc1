"""From `APP=COMMAND` to a real server, and the tasks that it can take."""

import shlex
import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stead.bench.real import mail
from stead.bench.results import TaskInfo
from stead.bench.task import Task
from stead.config.errors import BadInputError


@dataclass(frozen=True)
class Fit:
    tasks: list[TaskInfo]
    left_out: str
    """How many were, and why."""


def real_server(option: str) -> mail.RealMail:
    """Refuses an account that holds somebody's mail."""
    app, _, command = option.partition("=")
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise BadInputError(f"Cannot read the command of --server: {error}.") from error
    if not words:
        raise BadInputError("Give --server as APP=COMMAND, such as 'email=mcp-email-server stdio'.")
    if app != mail.APP:
        raise BadInputError(f"Stead cannot load a world into a real {app!r} server. It can for: {mail.APP}.")
    if not shutil.which(words[0]):
        raise BadInputError(f"There is no program {words[0]!r}.")
    server = mail.RealMail(words)
    server.check()
    return server


def fit_for(server: mail.RealMail, tasks: Sequence[TaskInfo], build: Callable[[TaskInfo], Task]) -> Fit:
    reasons = [server.unfit(build(info)) if mail.APP in info.apps else f"do not use {mail.APP}" for info in tasks]
    kept = [info for info, why in zip(tasks, reasons, strict=True) if not why]
    counts = ", ".join(f"{count} {why}" for why, count in Counter(filter(None, reasons)).most_common())
    if not kept:
        raise BadInputError(f"No task can run on the real server: {counts}.")
    return Fit(kept, counts and f"Left out {len(tasks) - len(kept)} of {len(tasks)} tasks: {counts}.")
