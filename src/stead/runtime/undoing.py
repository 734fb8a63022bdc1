"""`stead undo`, put together."""

from filelock import AsyncFileLock

from stead.agent.errands import Errand, Options
from stead.agent.undo import Undone, undo
from stead.config.errors import BadInputError
from stead.runtime.desk import Desk
from stead.store.tables import gateway_errands


async def undo_errand(desk: Desk, id: str) -> list[Undone]:
    """Its parts' writes too. It may be a gateway's."""
    if held := desk.store.select(gateway_errands, id=id):
        errand = Errand(id, held[0].at, held[0].request, Options(), "done", "")
    else:
        errand = desk.errands.root_of(desk.errand(id))
    if desk.is_worked_on(errand.id):
        raise BadInputError(f"The errand {id} is still running. Cancel it first: stead cancel {id}")
    async with AsyncFileLock(desk.home.settings.home / "locks" / "undo.lock"), desk.guard(hosted=False) as guard:
        return await undo(errand, guard)
