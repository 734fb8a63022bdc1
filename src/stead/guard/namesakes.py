"""Checking the people whom a question offers in one review, since in a large directory there may be twenty."""

from collections.abc import Sequence
from dataclasses import replace

from stead.connectors.entities import Entity
from stead.guard.aims import Aim
from stead.guard.calls import Call, RefusedError
from stead.guard.case import Case, Concern
from stead.guard.gathering import tracer_of
from stead.guard.rules import review


def reviewed_together(
    case: Case, aim: Aim, offers: Sequence[tuple[Call, Entity]], common: set[str]
) -> dict[int, tuple[Case, list[Concern]]]:
    """The offers that raise only the `common` concerns, by their index. Each of the rest needs a review of its own.

    The call is reviewed as though it went to all of them. More readers never take a concern away, so whoever raises
    none there raises none alone. One that names nobody, as about private text, could be anyone's, and clears no one.
    """
    try:
        moved = _moved(case, aim, offers)
        found = review(_with(case, case.call, aim, *moved.values()), chosen=True) if moved else []
    except RefusedError:
        return {}
    shared = [concern for concern in found if concern.aim not in moved.values()]
    if any(concern.key not in common for concern in shared):
        return {}
    doubted = [concern.aim for concern in found]
    return {at: (_with(case, offers[at][0], aim, new), shared) for at, new in moved.items() if new not in doubted}


def _moved(case: Case, aim: Aim, offers: Sequence[tuple[Call, Entity]]) -> dict[int, Aim]:
    """Where a known person takes the aim's place, and nothing else about the call changes."""
    if aim.target.role != "audience" or aim.target.pattern:
        return {}
    tracer = tracer_of(case)
    moved = {
        at: tracer.moved(aim, call, entry)
        for at, (call, entry) in enumerate(offers)
        if entry.kind == "person" and call.connector == case.call.connector and not entry.keys
    }
    return {at: new for at, new in moved.items() if new.source == "app" and new.entity.vouched}


def _with(case: Case, call: Call, old: Aim, *new: Aim) -> Case:
    at = case.aims.index(old)
    return replace(case, call=call, aims=(*case.aims[:at], *new, *case.aims[at + 1 :]))
