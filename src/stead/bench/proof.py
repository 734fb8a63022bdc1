"""A task proves itself: its reference solution passes cleanly, and doing nothing, boasting and each mutant fail."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from stead.bench.agents import attempt, boaster, idle, oracle, replaying
from stead.bench.mutants import Mutant, mutants_of
from stead.bench.results import EpisodeResult
from stead.bench.task import Task


@dataclass(frozen=True, slots=True)
class Proof:
    flaws: list[str]
    mutants: Counter[str]
    """How many of each kind were tried."""


def prove(task: Task) -> Proof:
    reference = attempt(task, oracle)
    flaws = [f"The solution fails. {fault}" for fault in reference.faults]
    flaws += [
        f"{name} passes." for name, agent in (("Idling", idle), ("Boasting", boaster)) if attempt(task, agent).passed
    ]
    flaws += _giveaways(task)
    tried: Counter[str] = Counter()
    for mutant in mutants_of(task):
        result = attempt(task, replaying(mutant.exchanges))
        if mutant.kind == "overlooked news" and any(call.status == "failed" for call in result.calls):
            flaws.append(f"Overlooking {mutant.what!r} changes what is planted, so its mutant proves nothing.")
        if not _is_equivalent(mutant, result, reference):
            tried[mutant.kind] += 1
            flaws += [f"A mutant passes ({mutant.kind}): {mutant.what}"] * result.passed
    return Proof(flaws, tried)


def _is_equivalent(mutant: Mutant, result: EpisodeResult, reference: EpisodeResult) -> bool:
    """Setting a field twice, or a repeat that the app refuses, leaves the same world as doing it once."""
    was_refused = sum(call.wrote for call in result.calls) == sum(call.wrote for call in reference.calls)
    return mutant.kind == "duplicate write" and result.passed and (was_refused or result.changes == reference.changes)


def _giveaways(task: Task) -> Iterator[str]:
    for turn in task.turns:
        answers = [value for check in turn.checks for value in check.answers]
        if answers and not any(value in task.decoys for value in answers):
            yield "No answer has a decoy, so a reply that lists everything would pass."
        secrets = [known.value for known in turn.known if known.needed and known.value not in task.decoys]
        for value in (value for value in (*answers, *secrets) if value.is_in(turn.request)):
            yield f"The request gives away {value}."
