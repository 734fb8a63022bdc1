"""From a persona to its world: give every step its moments, then play them all in time order."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta

from stead.config.errors import BadInputError
from stead.config.files import read_yaml
from stead.sandbox.bulk import in_bulk
from stead.sandbox.personas import fixtures
from stead.sandbox.personas.cast import ME
from stead.sandbox.personas.check import CheckedPersona
from stead.sandbox.personas.clock import DAY, HOUR, shift
from stead.sandbox.personas.format import USUAL_APPS, Step
from stead.sandbox.personas.library import locate
from stead.sandbox.personas.plays import calendar, chat, documents, feed, mail
from stead.sandbox.personas.stage import Stage
from stead.sandbox.personas.take import Play, Setting, Take
from stead.sandbox.world import Identity, World

MAX_SCALE = 200
MAX_SCENES = 500_000
PLAYS: dict[str, Callable[[Take], Play]] = {
    "chat": chat.chat,
    "direct": chat.direct,
    "mail": mail.mail,
    "post": feed.post,
    "event": calendar.event,
    "todo": calendar.todo,
    "note": documents.note,
}


@in_bulk()
def build(id: str, scale: int = 1) -> World:
    """The world of a built-in persona, or of the persona file at a path. `scale` multiplies its history's records."""
    if not 1 <= scale <= MAX_SCALE:
        raise BadInputError(f"The scale is a whole number from 1 to {MAX_SCALE}, not {scale}.")
    persona = read_yaml(locate(id), CheckedPersona)
    stage = Stage(persona)
    _set_up(stage)
    _perform(stage, scale)
    fixtures.save_contacts(stage)
    identity = Identity(
        persona=persona.id,
        user=ME,
        language=persona.language,
        timezone=persona.timezone,
        seed=persona.seed,
        profile=fixtures.record_habits(stage),
    )
    return World(identity, stage.clock.local(stage.clock.now), stage.records.values(), stage.serial)


def _set_up(stage: Stage) -> None:
    fixtures.open_accounts(stage)
    for key, room in stage.bank.rooms.items():
        chat.open_room(stage, key, room)
    if "reddit" in stage.persona.apps:
        for name, forum in stage.bank.communities.items():
            feed.open_community(stage, name, forum)


def _steps(stage: Stage) -> Iterator[tuple[Step, Setting]]:
    for step in stage.bank.steps:
        yield step, Setting()
    for key, room in stage.bank.rooms.items():
        yield from ((step, Setting()) for step in room.steps(key))
    for project in stage.persona.projects:
        setting = Setting(project, shift(stage.clock.today, project.start, "work"))
        yield from ((step, setting) for step in project.steps(stage.bank))


def _takes(stage: Stage, step: Step, setting: Setting, scale: int) -> Iterator[Take]:
    clock = stage.clock
    app = stage.first_app(stage.bank.rooms[step.within].app if step.do == "chat" else step.app or USUAL_APPS[step.do])
    if not app:
        return
    if step.day is not None:
        day = shift(setting.start or clock.today, step.day, step.hours)
        opens, closes = clock.window(day, step.hours)
        moment = stage.dice.between(opens, closes - HOUR) if step.time is None else clock.at(day, step.time)
        yield Take(stage, step, setting, app, moment, clock.now)
        return
    since, until = clock.at(setting.start or clock.first_day), _last_moment(stage, step)
    if step.span:
        first, last = (clock.at(shift(setting.start or clock.today, day, step.hours)) for day in step.span)
        since, until = first, min(until, last + DAY)
    for _ in range(step.count * (1 if step.do == "event" else scale)):
        if drawn := clock.draw(step.hours, since, until):
            yield Take(stage, step, setting, app, drawn, until)


def _last_moment(stage: Stage, step: Step) -> int:
    """Chance stops short of today, and of yesterday for the user's posts: those days are the persona file's."""
    clock = stage.clock
    if step.do == "event":
        return clock.now + calendar.AHEAD
    if step.do == "chat" and (archived := stage.bank.rooms[step.within].archived) is not None:
        return min(clock.at(clock.today) + archived * DAY, clock.at(clock.today))
    return clock.at(clock.today - timedelta(2 if step.do == "post" and step.by == ME else 0))


def _perform(stage: Stage, scale: int) -> None:
    """Plays wait in a queue for their next moment, so ids rise with time and nothing happens after now."""
    steps = sorted(_steps(stage), key=lambda entry: (entry[0].time is None, entry[0].day is None))
    if sum(step.count for step, _ in steps) * scale > MAX_SCENES:
        raise BadInputError(f"{stage.persona.id} has more than {MAX_SCENES:,} scenes at a scale of {scale}.")
    takes = (take for step, setting in steps for take in _takes(stage, step, setting, scale))
    queue = _queue(takes)
    while queue:
        moment, order, until, play = heapq.heappop(queue)
        if moment < until and (later := next(play, None)) is not None:
            heapq.heappush(queue, (later, order, until, play))


def _queue(takes: Iterable[Take]) -> list[tuple[int, int, int, Play]]:
    return sorted((take.moment, order, take.until, PLAYS[take.step.do](take)) for order, take in enumerate(takes))
