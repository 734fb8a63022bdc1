"""Clearing what errands hold of forgotten items. The journal and the audit log stay as they are."""

from stead.agent.errands import Errands, Recalled
from stead.guard.evidence import RECALLED
from stead.guard.journal import Journal
from stead.memory.forgetting import Forgotten
from stead.store import tables
from stead.store.database import Store

ERASED = "(forgotten)"


def erase(store: Store, forgotten: Forgotten) -> None:
    ids = {item.id for item in forgotten.items.values()}
    for id in forgotten.shown_in:
        for each in (id, *(part.id for part in Errands(store).latest(parent=id))):
            _unshow(store, each, ids)
    for errand in filter(None, map(Errands(store).get, forgotten.drawn_on_by)):
        if errand.status in ("done", "failed"):
            _blank(store, errand.id, request=errand.id in forgotten.said_in)
            for part in Errands(store).latest(parent=errand.id):
                _blank(store, part.id, request=True)
                Errands(store).set_options(part.id, part.options.model_copy(update={"words": ()}))


def _unshow(store: Store, errand: str, ids: set[str]) -> None:
    for row in store.select(tables.events, errand=errand):
        if row.event["kind"] == "recalled":
            event = Recalled.model_validate(row.event).without(ids)
            store.update(tables.events, {"event": event.model_dump(mode="json")}, errand=errand, number=row.number)
    for row in store.select(tables.results, errand=errand):
        if row.call["connector"] == RECALLED and row.call["tool"] in ids:
            store.update(tables.results, {"result": {"text": ""}}, errand=errand, number=row.number)


def _blank(store: Store, errand: str, *, request: bool) -> None:
    """The results of its writes stay, since undoing them needs those."""
    written = {entry.write.handle for entry in Journal(store).of(errand)}
    for row in store.select(tables.results, errand=errand):
        if row.number not in written:
            store.update(
                tables.results,
                {"result": {"text": ""}, "call": row.call | {"arguments": {}}},
                errand=errand,
                number=row.number,
            )
    for table in (tables.events, tables.questions, tables.permits):
        store.delete(table, errand=errand)
    store.update(tables.errands, {"reply": ERASED} | ({"request": ERASED} if request else {}), id=errand)
