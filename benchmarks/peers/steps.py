"""An agent's own time from one request to the model to the next, with one tool call in between."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from benchmarks.peers.commands import STEAD, Commands, Time, open_commands
from stead.sandbox import personas
from stead.sandbox.records import Account

KINDS = ("read", "first write", *("read", "write") * 4)
ERRANDS = 5
TWIN = ("sandbox", "serve", "demo", "slack")

_minutes = count(1)


def steps(folder: Path) -> Iterator[str]:
    colleague = next(one for one in personas.build("demo").all(Account, "slack")[5:] if one.role == "member")
    with open_commands(folder) as commands:
        measured = partial(_measured, commands, colleague)
        commands.other("connect", "add", "slack", "--profile", "slack", "--allow", "write", "--", str(STEAD), *TWIN)
        server = {"command": str(STEAD), "args": TWIN, "env": commands.environment}
        yield from measured("nanobot, one app", partial(commands.nanobot, slack=server), "mcp_slack_", errands=2)
        with commands.serving("--sandbox", "demo"):
            yield from measured("Stead, one app", commands.stead, "slack__")
            yield from measured("Stead, fourteen apps", partial(commands.stead, "--sandbox", "demo"), "slack__")


def _measured(
    commands: Commands, colleague: Account, name: str, run: Callable[..., Time], prefix: str, errands: int = ERRANDS
) -> Iterator[str]:
    model, times = commands.model, defaultdict(list)
    for _ in range(errands):
        model.turns = [*(_call(kind, prefix, colleague) for kind in KINDS), "Sent."]
        before = model.now()
        run(request=f"Tell {colleague.name} on Slack that I am late.")
        assert len(model.times) == len(model.turns) and _all_went_well(model.requests[-1]), model.requests[-1]
        for kind, (earlier, later) in zip(KINDS, pairwise(model.times), strict=True):
            times[kind].append(later - earlier)
        if model.watched:
            times[f"whole errand of {len(KINDS)} calls"].append(model.now() - before)
    for kind, time in zip(times, map(Time.median, times.values()), strict=True):
        yield f"{f'{name}: {kind}':<50}{time.wall * 1000:7.1f} ms wall {time.cpu * 1000:7.1f} ms CPU"


def _call(kind: str, prefix: str, colleague: Account) -> tuple[str, dict[str, str]]:
    if kind == "read":
        return f"{prefix}slack_get_user_profile", {"user_id": colleague.id}
    return f"{prefix}slack_post_message", {"channel_id": colleague.id, "text": f"I am {next(_minutes)} minutes late."}


def _all_went_well(request: dict) -> bool:
    return all('"ok":true' in message["content"] for message in request["messages"] if message["role"] == "tool")
