"""Version 1 of the HTTP API. Routes are `async`, so that they run beside the errands and not in threads."""

from fastapi import APIRouter

from stead.web.api import budgets, channels, connectors, errands, schedules, suggestions, users, watches
from stead.web.errors import Failure

router = APIRouter(responses={"4XX": {"model": Failure}, 422: {"model": Failure}})
router.include_router(errands.router)
router.include_router(users.router)
router.include_router(budgets.router)
router.include_router(schedules.router)
router.include_router(watches.router)
router.include_router(connectors.router)
router.include_router(channels.router)
router.include_router(suggestions.router)
