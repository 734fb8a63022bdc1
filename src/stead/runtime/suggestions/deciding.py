"""What the user does with suggestions: see them, accept one, dismiss one."""

import json
from dataclasses import replace

from stead.agent.errands import Options, checked_request
from stead.config.errors import BadInputError, NotFoundError
from stead.config.texts import Texts
from stead.memory.apps import digest
from stead.runtime.assembly import is_hosted
from stead.runtime.desk import Desk
from stead.runtime.schedules.book import Schedules
from stead.runtime.suggestions.records import Need, Reason, Suggestion, Suggestions


def open_suggestions(desk: Desk) -> list[Suggestion]:
    """The most urgent first. One whose app's grants have changed is left out until the next look."""
    found = Suggestions(desk.store).all(status="open")
    return [each for each in found if each.grants == grants_for(desk, each.need)]


def accept(desk: Desk, id: str, words: str = "", *, origin: str = "", unattended: bool = False) -> Suggestion:
    """Start its errand, or make its schedule. `words` are the user's own. Accepting it again starts nothing more."""
    words = words.strip() and checked_request(words)
    with desk.store.database.transaction():
        found = _to_close(desk, id, "accepted")
        if found.status == "accepted":
            return found
        if found.grants != grants_for(desk, found.need):
            raise BadInputError("The grants have changed since this was suggested. Run: stead suggestions look")
        if found.kind == "repeat":
            made = _schedule(desk, found.need, words, origin)
        else:
            made = _start(desk, found, words, origin, unattended)
        closed = replace(found, status="accepted", lesson="" if unattended else "accepted", made=made)
        return _close(desk, closed)


def dismiss(desk: Desk, id: str, reason: Reason = "unwanted") -> Suggestion:
    with desk.store.database.transaction():
        found = _to_close(desk, id, "dismissed")
        if reason == "sender" and not found.need.party:
            raise BadInputError("This suggestion has no sender.")
        return found if found.status == "dismissed" else _close(desk, replace(found, status="dismissed", lesson=reason))


def grants_for(desk: Desk, need: Need) -> str:
    """It changes when an app is removed, its grant is edited, or the model moves across the data boundary."""
    around = desk.around
    policy = around.policy.for_hosted_model() if is_hosted(desk.home.settings, around.policy) else around.policy
    return digest([(name in around.connectors, policy.grant(name).model_dump()) for name in sorted(need.sources)])


def _to_close(desk: Desk, id: str, status: str) -> Suggestion:
    desk.store.lock()
    found = Suggestions(desk.store).get(id)
    if found is None or found.status == "held":
        raise NotFoundError(f"There is no suggestion {id!r}.")
    if found.status not in ("open", status):
        raise BadInputError(f"That suggestion has been {found.status}.")
    return found


def _close(desk: Desk, suggestion: Suggestion) -> Suggestion:
    closed = Suggestions(desk.store).put(replace(suggestion, closed=desk.now()))
    desk.beat()
    return closed


def _schedule(desk: Desk, need: Need, words: str, origin: str) -> str:
    """Its instruction is what the user themselves last typed."""
    schedules = Schedules(desk)
    return schedules.save(schedules.draft(need.cron, f"{need.request}\n{words}").but(origin=origin)).id


def _start(desk: Desk, suggestion: Suggestion, words: str, origin: str, unattended: bool) -> str:
    """The request is fixed text. All that came from an app goes as material, so it can name no addressee."""
    need, texts = suggestion.need, Texts(__file__, suggestion.need.language)
    request = "\n".join(filter(None, (texts(f"request_{need.kind}"), words)))
    material = json.dumps([each.model_dump(mode="json") for each in need.evidence], ensure_ascii=False)
    options = Options(words=(words or texts("yes"),), material=material, unattended=unattended)
    key = f"suggestion:{suggestion.id}"
    return desk.start(request, options, origin=origin or key, once=key).id
