"""How well a twin agrees with its server on calls that it was not made from."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, Self

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.probe.exchange import Exchange
from stead.probe.recording import Recording
from stead.probe.replaying import replay
from stead.probe.traversing import bucket_of, quotas
from stead.sandbox.learned.engine import Outcome
from stead.sandbox.learned.format import Blueprint

Pair = tuple[Exchange, Outcome]


class Score(Data):
    """A call that succeeds is the positive case."""

    accuracy: float
    precision: float
    recall: float
    f1: float
    likeness: float
    """The mean overlap (Dice) of the words of the two replies."""

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        counts = Counter((not real.failed, not twin.failed) for real, twin in pairs)
        right, missed, false = counts[True, True], counts[True, False], counts[False, True]
        return cls(
            accuracy=(right + counts[False, False]) / len(pairs),
            precision=right / (right + false or 1),
            recall=right / (right + missed or 1),
            f1=2 * right / (2 * right + missed + false or 1),
            likeness=sum(likeness(real.text, twin.reply.text) for real, twin in pairs) / len(pairs),
        )


class Fidelity(Data):
    version: Literal[1] = 1
    random_seed: int
    calls: dict[str, int]
    twin: Score
    schemas_only: Score
    disagreements: tuple[dict[str, object], ...]


def measure(twin: Blueprint, held_back: Recording, calls: int) -> Fidelity:
    bare = twin.model_copy(update={"kinds": {}, "tools": {}, "start": ()})
    pairs, tools = balanced(twin, held_back, calls), held_back.tools()
    if not pairs:
        raise BadInputError("No call was made to any tool that the twin has. Is it a twin of this server?")
    return Fidelity(
        random_seed=held_back.random_seed,
        calls=Counter(bucket_of(tools[real.tool], real) for real, _ in pairs),
        twin=Score.of(pairs),
        schemas_only=Score.of(balanced(bare, held_back, calls)),
        disagreements=tuple(
            {"tool": real.tool, "arguments": real.args, "server": real.text[:300], "twin": own.reply.text[:300]}
            for real, own in pairs
            if real.failed != own.failed
        ),
    )


def balanced(twin: Blueprint, held_back: Recording, calls: int) -> list[Pair]:
    """All calls are replayed. The last of each outcome are scored: by then the twin has had the most time to drift."""
    wanted, tools, chosen = quotas(calls), held_back.tools(), []
    for real, own in reversed(list(replay(twin, held_back))):
        if wanted[bucket := bucket_of(tools[real.tool], real)] > 0:
            wanted[bucket] -= 1
            chosen.append((real, own))
    return chosen[::-1]


def likeness(one: str, other: str) -> float:
    first, second = (Counter(re.findall(r"\w+", text)) for text in (one, other))
    total = first.total() + second.total()
    return 2 * (first & second).total() / total if total else 1
