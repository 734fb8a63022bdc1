"""Rule 1. Do the grants allow this tool, and each resource that the call touches?"""

from collections.abc import Iterator

from stead.connectors import paths
from stead.connectors.entities import Entity
from stead.connectors.expressions import evaluate
from stead.guard.calls import RefusedError
from stead.guard.case import Case, Concern

LONGEST_ID = 300


def granted(case: Case) -> Iterator[Concern]:
    grant = case.grants.policy.grant(case.call.connector)
    if why := case.grants.why_not(case.connector, case.call.tool, case.effect):
        raise RefusedError("granted", why)
    if grant.resources:
        _resources(case)
    for limit in case.tool.limits:
        if evaluate(limit.when, {"args": case.call.arguments}):
            raise RefusedError("granted", f"The app would not take this: {limit.say}")
    if case.effect != "read" and (grant.confirm or case.connector.is_guessed):
        yield Concern("granted", "confirm" if grant.confirm else "guessed")


def _resources(case: Case) -> None:
    """Without the directory nothing tells a restricted id from another, so nothing passes."""
    if gaps := case.directory.gaps:
        raise RefusedError("granted", f"The policy's resources cannot be checked: {next(iter(gaps.values()))}")
    written = [aim.entity for aim in case.aims if aim.target.role != "mention"]
    for entity in written:
        own = Entity(
            connector=case.call.connector, kind=entity.kind, id=entity.id, name=entity.name, address=entity.address
        )
        if {case.grants.level(entity), case.grants.level(own)} != {"write"}:
            raise RefusedError("granted", "The user's policy does not grant writing to that target.")
    for value in _identifiers(case):
        seen = [entity for entity in case.evidence.identified(value) if entity.connector == case.call.connector]
        listed = [*case.directory.identified(value), *seen]
        if not all(map(case.grants.shows, listed or [Entity(connector=case.call.connector, kind="", id=value)])):
            raise RefusedError("granted", f"The user's policy does not grant {value}.")


def _identifiers(case: Case) -> set[str]:
    """A read has no declared targets, so any short argument may name one."""
    values = (str(value) for _, value in paths.leaves(case.call.arguments) if isinstance(value, str | int))
    return {value for value in values if 0 < len(value) <= LONGEST_ID} if case.effect == "read" else set()
