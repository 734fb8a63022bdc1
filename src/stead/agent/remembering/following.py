"""Whether a request continues the last errand's conversation."""

import re
from datetime import timedelta

from stead.agent.errands import Errands
from stead.agent.prompts import prompts

SOON_AFTER = timedelta(minutes=15)


def conversation_for(request: str, errands: Errands, *, asked: bool | None, origin: str = "") -> str | None:
    """Where the user has not said, a request continues if it comes soon after the last and refers back to something.

    A wrong guess costs only tokens, since the guard never takes an earlier turn for naming an addressee.
    """
    last = next(iter(errands.latest(1, origin=origin)), None)
    if last is None or asked is False:
        return None
    refers_back = re.search(prompts().memory.refers_back, request, re.IGNORECASE)
    follows = asked or (refers_back and errands.age(last.id) < SOON_AFTER)
    return (last.options.follows or last.id) if follows else None
