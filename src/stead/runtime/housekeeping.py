"""What a service tidies for itself, whoever its users are."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

from stead.runtime import durable
from stead.runtime.service import Service
from stead.store.database import StoreError

EVERY_SECONDS = 300
IDLE_SECONDS = 1800
"""A connector that has not been used for so long is closed, and started again when it is needed."""
WORKFLOWS_KEPT = timedelta(days=7)

log = logging.getLogger(__name__)


async def keep_house(service: Service) -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        await service.upkeep.close_idle(IDLE_SECONDS)
        try:
            service.presence.tidy()
            await durable.drop_before(datetime.now(UTC) - WORKFLOWS_KEPT)
        except (StoreError, OSError) as error:
            log.warning("tidying failed", extra={"error": str(error)})
