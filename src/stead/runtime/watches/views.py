"""A watch as the commands and the API give it: without what it has seen."""

from datetime import datetime

from pydantic import BaseModel, Field

from stead.runtime.watches.book import Watch
from stead.runtime.watches.sources import Source


class WatchView(BaseModel):
    id: str
    source: Source
    instruction: str
    state: str = Field(
        description="`on`, `paused`, `failing` or `capped`. A follow-up ends as `answered`, `reminded` or `asked`."
    )
    trouble: str = Field(description="Why it is failing.")
    minutes: int
    checked: datetime | None
    next: datetime | None
    last: str | None = Field(description="The latest errand that it started.")


def watch_view(watch: Watch) -> WatchView:
    return WatchView(**dict(watch), state=watch.state)
