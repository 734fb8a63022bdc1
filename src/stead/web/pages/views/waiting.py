"""What waits for the user."""

from stead.runtime.desk import Desk
from stead.runtime.reports import all_waiting
from stead.runtime.suggestions import open_suggestions

MOST_WAITING = 100


def count_waiting(desk: Desk) -> int:
    return len(all_waiting(desk.store, MOST_WAITING)) + len(open_suggestions(desk))
