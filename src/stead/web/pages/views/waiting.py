"""What waits for the user."""

from stead.agent.errands import Errand
from stead.runtime.desk import Desk
from stead.runtime.reports import all_waiting
from stead.runtime.suggestions import open_suggestions

MOST_WAITING, MOST_RESULTS, LOOKED_THROUGH = 100, 15, 100


def count_waiting(desk: Desk, seen: str) -> int:
    """`seen` is the latest result that this browser has been shown."""
    unseen = [*(errand.id for errand in results_for(desk)), seen]
    return len(all_waiting(desk.store, MOST_WAITING)) + len(open_suggestions(desk)) + unseen.index(seen)


def results_for(desk: Desk) -> list[Errand]:
    """Errands that ended with nobody there, the latest first."""
    ended = (errand for errand in desk.errands.latest(LOOKED_THROUGH) if errand.status in ("done", "failed"))
    return [errand for errand in ended if errand.options.unattended][:MOST_RESULTS]
