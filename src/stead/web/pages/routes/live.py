"""One stream for each open page. It says when to look again, and passes on replies as they are written."""

import asyncio
from collections.abc import AsyncIterable

from fastapi.sse import EventSourceResponse, ServerSentEvent

from stead.runtime.desk import Desk
from stead.runtime.pulse import POLL_SECONDS
from stead.store.changes import Changes
from stead.web.pages.routing import page_router
from stead.web.pages.views.glimpse import sandbox_of
from stead.web.pages.visits import Visitor, user_at

router = page_router()

BUSY_SECONDS = 0.1
MOST_FOLLOWED = 20


@router.get("/live", response_class=EventSourceResponse)
async def live(visit: Visitor) -> AsyncIterable[ServerSentEvent]:
    """It begins with a `change`, which covers whatever happened while the page was not listening."""
    desk, seen, counts, drafts = visit.desk, None, dict[str, int](), dict[str, str]()
    while user_at(visit.request, afresh=True) and not desk.service.is_stopping:
        running = [errand.id for errand in desk.errands.latest(MOST_FOLLOWED, status="running")]
        counts = {id: (before := counts.get(id, 0)) + len(desk.errands.events(id, before)) for id in running}
        if (state := (Changes(desk.store).last(), counts, _sandbox_changes(desk))) != seen:
            seen = state
            yield ServerSentEvent(event="change", data="")
        sent, drafts = drafts, {id: desk.draft(id) for id in running}
        for id, text in drafts.items():
            if text != sent.get(id, ""):
                yield ServerSentEvent(event="draft", data={"id": id, "text": text})
        await (asyncio.sleep(BUSY_SECONDS) if running else desk.service.pulse.wait(desk.store.owner, POLL_SECONDS))
    yield ServerSentEvent(event="change", data="")


def _sandbox_changes(desk: Desk) -> int:
    """Another agent may be at work in the same sandbox."""
    sandbox = sandbox_of(desk)
    return len(sandbox.world.changes) if sandbox else 0
