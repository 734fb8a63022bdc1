"""Drawing new tasks from a seed, and keeping those that prove themselves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import cycle
from random import Random

from stead.bench.building import build_task
from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.generating.chains import Graph
from stead.bench.generating.joined.staging import twin_families
from stead.bench.generating.staging import chain_family
from stead.bench.ground import Ground
from stead.bench.kit.family import Family
from stead.bench.proof import prove
from stead.bench.release import Release
from stead.bench.task import Task

PATIENCE = 100
"""After so many drops in a row, a way of making tasks has run dry."""
_SEEDS = 1000, 999_999
"""Above those of the release."""


@dataclass
class Batch:
    tasks: list[Task] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)
    """By the reason: `unfit`, `unproved` or `repeated`."""

    def offer(self, family: Family, ground: Ground, seed: int) -> str:
        """Keep the task, or say why not."""
        try:
            task = build_task(family, ground, seed)
            if any(task.info.request == kept.info.request for kept in self.tasks):
                return "repeated"
            if prove(task).flaws:
                return "unproved"
        except UnfitError:
            return "unfit"
        except BrokenTaskError:
            return "unproved"
        self.tasks.append(task)
        return ""

    def release(self) -> Release:
        """Its name follows from its tasks, since scores are comparable only under one name."""
        infos = tuple(task.info for task in self.tasks)
        mark = blake2b(" ".join(info.digest for info in infos).encode(), digest_size=4).hexdigest()
        return Release(name=f"generated-{mark}", tasks=infos)


def draw_batch(ground: Ground, families: Sequence[Family], seed: int, count: int, chains: float) -> Batch:
    """`chains` is the share to sample as chains. Joined twins, if there are any, get half of that share.

    It has fewer than `count` if the persona yields no more.
    """
    batch, dice, graph = Batch(), Random(f"{ground.persona}/{seed}"), Graph(ground)
    rota, twins = cycle(dice.sample(families, len(families))), twin_families(ground)
    patience = {
        "chain": PATIENCE * (chains > 0 and (graph.can_start or bool(twins))),
        "family": PATIENCE * (chains < 1),
    }
    sampled = 0
    while len(batch.tasks) < count and any(patience.values()):
        wanted, other = ("chain", "family") if sampled < chains * (len(batch.tasks) + 1) else ("family", "chain")
        way = wanted if patience[wanted] else other
        family = _sample(graph, twins, dice) if way == "chain" else next(rota)
        if why := batch.offer(family, ground, dice.randint(*_SEEDS)):
            batch.dropped[why] += 1
            patience[way] -= 1
        else:
            sampled += way == "chain"
            patience[way] = PATIENCE
    return batch


def _sample(graph: Graph, twins: Sequence[Family], dice: Random) -> Family:
    if twins and (not graph.can_start or dice.random() < 0.5):
        return dice.choice(twins)
    return chain_family(graph.sample(dice).name)
