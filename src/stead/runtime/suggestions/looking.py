"""One look: read the apps, run the finders, withdraw what is no longer needed, and show what the day has room for."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from stead.config.texts import Texts, language_of
from stead.connectors.entities import Entity
from stead.guard.guard import Guard
from stead.runtime.desk import Desk
from stead.runtime.memories import memory_over
from stead.runtime.schedules.book import Schedules
from stead.runtime.suggestions.deciding import accept, grants_for
from stead.runtime.suggestions.finders import FINDERS
from stead.runtime.suggestions.learning import is_for_good, lessons
from stead.runtime.suggestions.pacing import Pace
from stead.runtime.suggestions.reading import read_apps
from stead.runtime.suggestions.records import Need, Suggestion, Suggestions
from stead.runtime.suggestions.scene import Scene
from stead.store.database import id_for

EVERY = timedelta(hours=1)
MOST_ERRANDS = 1_000
TEXT_KEPT, ROW_KEPT = timedelta(days=1), timedelta(days=120)
"""After a suggestion is closed. The row outlasts whatever a finder could find again."""


@dataclass(frozen=True)
class Looked:
    shown: list[Suggestion]
    held: int
    unread: dict[str, str]
    """The connectors that could not be read, and why. Their suggestions stay as they were."""


async def suggest(desk: Desk, id: str, now: datetime) -> datetime:
    """The standing chore. In quiet hours, or with a cap of nought, it reads nothing."""
    pace = Pace.of(desk)
    if pace.suggestions_a_day and not pace.is_quiet(desk.now()):
        await look(desk)
    return now + EVERY


async def look(desk: Desk) -> Looked:
    pace = Pace.of(desk)
    async with desk.guard() as guard:
        scene = await _scene(desk, guard)
        needs = {_id_of(desk, need): need for find in FINDERS for need in find(scene)}
        covered = {id for id, need in needs.items() if pace.reply_unasked and _is_covered(need, guard)}
    with desk.store.database.transaction():
        desk.store.lock()
        _bring_up_to_date(desk, needs, scene)
        shown = _show(desk, pace, set(needs))
        shown = [accept(desk, each.id, unattended=True) if each.id in covered else each for each in shown]
    desk.beat()
    return Looked(shown, len(Suggestions(desk.store).all(status="held")), scene.unread)


def _id_of(desk: Desk, need: Need) -> str:
    return id_for("s", ascii((desk.store.owner, need.kind, need.key)))


async def _scene(desk: Desk, guard: Guard) -> Scene:
    errands = desk.errands.latest(MOST_ERRANDS, status="done")
    scheduled = [schedule.instruction for schedule in Schedules(desk).all()]
    scene = Scene(desk.now(), Texts(__file__, "en"), errands=errands, scheduled=scheduled)
    await read_apps(scene, guard, memory_over(desk.store, guard.now))
    written = [*(errand.said for errand in errands[:20]), *(letter.text for letter in scene.letters if letter.mine)]
    scene.texts = Texts(__file__, desk.home.user.preferences.language or language_of(" ".join(written)))
    return scene


def _is_covered(need: Need, guard: Guard) -> bool:
    """Only a reply, to someone whom the app vouches for. They are matched by id or address, never by their name."""
    if need.kind != "reply":
        return False
    source, today = need.evidence[0].source, guard.now().date()
    tools = [action.tool for action in guard.connectors[source].profile.actions.get("send", ())]
    known = [entry for entry in guard.directories.of[source].identified(need.party) if entry.vouched]
    targets = [Entity(connector=source, kind=entry.kind, id=entry.id, address=entry.address) for entry in known]
    standing = guard.grants.policy.standing
    return any(each.covers(source, tool, target, today) for each in standing for tool in tools for target in targets)


def _bring_up_to_date(desk: Desk, needs: dict[str, Need], scene: Scene) -> None:
    book = Suggestions(desk.store)
    stored = {each.id: each for each in book.all()}
    for id, need in needs.items():
        old = stored.get(id, Suggestion(id, "held", need, ""))
        if not old.closed and (new := replace(old, need=need, grants=grants_for(desk, need))) != old:
            book.put(new)
    for each in stored.values():
        if each.closed:
            _tidy(book, each, scene.now - each.closed)
        elif each.id in needs or scene.is_blind_to(each.need):
            continue
        elif each.status == "held":
            book.drop(each.id)
        else:
            book.put(replace(each, status="withdrawn", closed=scene.now))


def _tidy(book: Suggestions, closed: Suggestion, age: timedelta) -> None:
    if age > ROW_KEPT and not is_for_good(closed):
        book.drop(closed.id)
    elif age > TEXT_KEPT and closed.evidence:
        unneeded = ("key", "title", "request", *(() if closed.lesson else ("party", "subject")))
        blank = closed.need.model_copy(update={"evidence": (), **dict.fromkeys(unneeded, "")})
        book.put(replace(closed, need=blank))


def _show(desk: Desk, pace: Pace, needed: set[str]) -> list[Suggestion]:
    now, book, learned = desk.now(), Suggestions(desk.store), lessons(desk)
    stored = book.all()
    today = sum(1 for each in stored if each.shown and each.shown.astimezone(now.tzinfo).date() == now.date())
    waiting = (each for each in stored if each.status == "held" and each.id in needed)
    wanted = [each for each in waiting if not any(lesson.holds_back(each.need) for lesson in learned)]
    room = max(0, pace.suggestions_a_day - today)
    return [book.put(replace(each, status="open", shown=now)) for each in wanted[:room]]
