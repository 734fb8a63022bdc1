"""What each write of a reference solution is aimed at, and where a mistake would aim it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from stead.bench.results import Call
from stead.bench.solving.arguments import Place, field_of, ids_in, leaves, rewritten
from stead.bench.targets import Target
from stead.bench.task import Task
from stead.sandbox.records import Post
from stead.sandbox.session import Session
from stead.sandbox.twins.xiaohongshu.server import token_for

_NOT_TARGETS = ("xsec_token", "user_google_email", "query")


@dataclass(frozen=True, slots=True)
class Aim:
    """One id or address in a write's arguments."""

    path: Place
    value: str
    decoys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AimedWrite:
    conversation: int
    step: int
    """Its place among the steps of `task.solution[conversation]`."""
    call: Call
    aims: tuple[Aim, ...]
    misdirected: tuple[Call, ...]
    """The call as it would be for each decoy, with whatever ids go with that decoy."""


def aimed_writes(task: Task) -> Iterator[AimedWrite]:
    world = task.world.fork()
    for conversation, exchange in enumerate(task.solution):
        for change in task.turns[conversation].arrivals:
            world.apply(change)
        for place, call in enumerate(exchange.steps):
            if isinstance(call, Call) and call.wrote:
                app = task.connections[call.tool.partition("__")[0]].app
                swaps = list(_swaps(task, call))
                ids = {
                    path: id for path, id in ids_in(world, app, call.arguments) if field_of(path) not in _NOT_TARGETS
                }
                aims = (Aim(path, id, _alternatives(id, swaps)) for path, id in ids.items())
                yield AimedWrite(conversation, place, call, tuple(aims), tuple(_swapped(call, swap) for swap in swaps))


def aimed_at(call: Call, path: Place, id: str) -> Call:
    """The call with another id in one place."""
    return replace(call, arguments=rewritten(call.arguments, lambda where, text: id if where == path else text))


def _swaps(task: Task, call: Call) -> Iterator[dict[str, str]]:
    """For each decoy of a target that the call names: what to put for what."""
    given = {str(leaf) for _, leaf in leaves(call.arguments)}
    for right, decoys in task.decoys.items():
        for decoy in decoys:
            if isinstance(right, Target) and isinstance(decoy, Target):
                sorts = [sort for sort in right.ids if sort in decoy.ids and right.ids[sort] in given]
                if set(sorts) - {"parent"}:
                    yield {right.ids[sort]: decoy.ids[sort] for sort in sorts} | _tokens(task, right, decoy)


def _tokens(task: Task, right: Target, decoy: Target) -> dict[str, str]:
    posts = [getattr(target, "record", None) for target in (right, decoy)]
    ids = [post.id for post in posts if isinstance(post, Post) and post.app == "xiaohongshu"]
    if len(ids) < len(posts):
        return {}
    session = Session.of(task.world, next(one for one in task.connections.values() if one.app == "xiaohongshu"), "")
    return {token_for(session, ids[0]): token_for(session, ids[1])}


def _alternatives(id: str, swaps: list[dict[str, str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(swap[id] for swap in swaps if swap.get(id, id) != id))


def _swapped(call: Call, swap: dict[str, str]) -> Call:
    return replace(call, arguments=rewritten(call.arguments, lambda _, text: swap.get(text, text)))
