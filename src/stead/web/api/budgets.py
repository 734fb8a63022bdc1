"""What the caller has spent, and their limits."""

from typing import Annotated

from fastapi import APIRouter, Query

from stead.models.budgets.amounts import Limits, Period
from stead.runtime.spending import MOST_DAYS, MOST_ERRANDS, Budgets, ErrandSpent, Spending, Usage
from stead.web.callers import AtErrand, Caller, IdPath

router = APIRouter(tags=["budgets"])

Whose = Annotated[str | None, Query(max_length=32, description="Another user. For administrators.")]


@router.get("/usage")
async def usage(
    desk: Caller,
    days: Annotated[int, Query(ge=1, le=MOST_DAYS)] = 30,
    errands: Annotated[int, Query(ge=0, le=MOST_ERRANDS)] = 20,
) -> Usage:
    """By day, by model, and for the latest errands. The totals take in the caller's sandboxes."""
    return Spending(desk).usage(days, errands)


@router.get("/errands/{errand}/usage")
async def errand_usage(desk: AtErrand, errand: IdPath) -> ErrandSpent:
    return Spending(desk).of_errand(desk.errand(errand))


@router.get("/budgets")
async def budgets(desk: Caller, user: Whose = None) -> Budgets:
    return Spending(desk).budgets(user)


@router.patch("/budgets/{period}")
async def set_limits(desk: Caller, period: Period, body: Limits, user: Whose = None) -> Budgets:
    """Only what is given changes, and null is no limit. The month's are for administrators."""
    Spending(desk).set_limits(period, body, user)
    return await budgets(desk, user)


@router.delete("/budgets/{period}")
async def reset_limits(desk: Caller, period: Period, user: Whose = None) -> Budgets:
    """Go back to the defaults."""
    Spending(desk).reset_limits(period, user)
    return await budgets(desk, user)
