"""The five rules. Each yields its concerns about a call, or raises `RefusedError`."""

from stead.guard.case import Case, Concern
from stead.guard.rules.granted import granted
from stead.guard.rules.known import known
from stead.guard.rules.meant import meant
from stead.guard.rules.once import once
from stead.guard.rules.safe import safe


def review(case: Case, *, chosen: bool = False) -> list[Concern]:
    """A call with no concerns may pass. `chosen` leaves out doubts about targets, for a question that settles them."""
    concerns = [*granted(case), *known(case)]
    if case.effect not in ("read", "change"):
        concerns += meant(case, chosen=chosen)
    if case.effect != "read":
        concerns += safe(case)
        concerns += once(case)
    return concerns
