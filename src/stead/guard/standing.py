"""Standing permissions. They settle who may get a write, and nothing about what it holds."""

from datetime import date

from stead.connectors.entities import Entity
from stead.guard.case import Case, Concern

ABOUT_THE_AUDIENCE = (
    "unbound",
    "vague",
    "not_named",
    "which_thing",
    "many",
    "guest",
    "guests",
    "outsider",
    "stranger",
    "public",
)


def is_covered(concern: Concern, case: Case, today: date) -> bool:
    """They hold only where nobody is there to ask. Otherwise "the group" would pass for any group that has one."""
    if not (case.context.unattended and concern.aim and concern.what in ABOUT_THE_AUDIENCE):
        return False
    target, call = concern.aim.entity, case.call
    if not target.vouched:  # A stranger chooses their own name.
        target = Entity(connector=target.connector, kind=target.kind, id=target.id, address=target.address)
    return any(standing.covers(call.connector, call.tool, target, today) for standing in case.grants.policy.standing)
