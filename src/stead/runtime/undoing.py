"""`stead undo`, put together."""

from stead.agent.errands import Errands
from stead.agent.undo import Undone, undo
from stead.runtime.assembly import open_guard
from stead.runtime.home import Home
from stead.store import tables


async def undo_errand(home: Home, id: str) -> list[Undone]:
    sandbox = home.sandbox_of(tables.errands, id)
    errand = Errands(home.store(sandbox)).get(id)
    assert errand is not None
    with home.working_on(id):
        async with open_guard(home, sandbox) as guard:
            return await undo(errand, guard)
