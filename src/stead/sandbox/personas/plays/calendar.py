"""Events and to-dos."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import takewhile

from dateutil.rrule import rrulestr

from stead.sandbox.personas.cast import Actor
from stead.sandbox.personas.clock import DAY, HOUR, MINUTE, shift
from stead.sandbox.personas.stage import Stage
from stead.sandbox.personas.take import Play, Take
from stead.sandbox.records import Attendee, Calendar, Event, Todo
from stead.sandbox.records.calendar import Response

AHEAD = 21 * DAY
"""How far past now the calendar is filled."""
_RESPONSES: tuple[Response, ...] = ("accepted",) * 7 + ("needsAction", "tentative", "declined")


def calendar_of(stage: Stage, app: str, owner: Actor, name: str = "") -> str:
    """The id of a calendar, which is made on first use. With no name it is the primary one."""
    key = "calendar", app, owner.person.id, name
    if key not in stage.made:
        account = stage.account(app, owner)
        calendar = Calendar(
            app=app,
            id=account if app == "google-calendar" and not name else stage.new_id(app, "calendar"),
            parent=account,
            at=stage.founded,
            name=name or owner.person.name,
            timezone=owner.person.timezone,
            primary=not name,
        )
        stage.made[key] = stage.put(calendar).id
    return stage.made[key]


def event(take: Take) -> Play:
    """Books its time at once, so that steps with a fixed time get theirs before the others look for a gap."""
    stage, step = take.stage, take.step
    if step.people and not take.invite(take.named()):
        return iter(())
    organiser = take.author()
    guests = [take.actor("a"), *stage.dice.shuffled(take.pool)] if take.pool else []
    party = list(dict.fromkeys([organiser, *list(dict.fromkeys(guests))[: step.guests]]))
    if not step.hidden and stage.me not in party:
        party.append(stage.me)
    start = _all_day(take, party) if step.days else _book(take, party)
    if start is not None:
        _put_event(take, party, start)
    return iter(())


def _all_day(take: Take, party: Sequence[Actor]) -> int:
    """One that the user has alone is time away, and no meeting is put in it."""
    clock = take.stage.clock
    for day in (take.day + timedelta(offset) for offset in range(take.step.days * (len(party) == 1))):
        take.stage.busy.setdefault((party[0], day), []).append(clock.window(day, "work"))
    return clock.at(take.day)


def _length(take: Take) -> int:
    return (take.step.minutes or take.stage.persona.habits.meeting_minutes) * MINUTE


def _book(take: Take, party: Sequence[Actor]) -> int | None:
    stage, step, length = take.stage, take.step, _length(take)
    start = take.moment if step.time is not None else _gap(take, party, length)
    if start is None:
        return None
    for begins in _occurrences(take, start):
        for actor in party:
            moment = int(begins.timestamp())
            stage.busy.setdefault((actor, begins.date()), []).append((moment, moment + length))
    return start


def _gap(take: Take, party: Sequence[Actor], length: int) -> int | None:
    opens, closes = take.stage.clock.window(take.day, take.step.hours)
    closes -= HOUR * (take.step.hours != "work")
    taken = [span for actor in party for span in take.stage.busy.get((actor, take.day), ())]
    starts = range(opens, closes - length + 1, 30 * MINUTE)
    free = [start for start in starts if all(end <= start or start + length <= begin for begin, end in taken)]
    return take.stage.dice.pick(free) if free else None


def _occurrences(take: Take, start: int) -> list[datetime]:
    first, last = take.stage.clock.local(start), take.stage.clock.local(take.stage.clock.now + AHEAD)
    if not take.step.repeat:
        return [first]
    return list(takewhile(lambda begins: begins <= last, rrulestr(take.step.repeat, dtstart=first))) or [first]


def _put_event(take: Take, party: Sequence[Actor], start: int) -> None:
    stage, app, step, clock = take.stage, take.app, take.step, take.stage.clock
    notice = stage.dice.between(1, 6) * DAY
    at = clock.local(clock.fit(min(start, clock.now - 3 * DAY) - notice, step.hours))
    occurrences = _occurrences(take, start)
    made = Event(
        app=app,
        id=stage.new_id(app, "event", at),
        parent=calendar_of(stage, app, party[0], step.within),
        at=min(at, clock.local(start)),
        title=take.say(take.scene.title),
        start=occurrences[0],
        end=occurrences[0] + (timedelta(step.days) or timedelta(seconds=_length(take))),
        timezone=stage.persona.timezone,
        all_day=step.days > 0,
        organiser=stage.account(app, party[0]),
        attendees=tuple(_attendee(take, actor, party[0]) for actor in party) if party[1:] else (),
        description=take.say(take.scene.text).strip(),
        place=take.say(take.scene.place),
        recurrence=step.repeat,
        skipped=tuple(day for day in occurrences[1:] if day.date() < clock.today and stage.dice.chance(0.05)),
        private=step.private,
        busy=not step.days,
    )
    stage.put(made)
    if party[0] is stage.me:
        stage.log("create", made, made.at, step.topic)


def _attendee(take: Take, actor: Actor, organiser: Actor) -> Attendee:
    stage = take.stage
    who = actor.person.email if take.app == "google-calendar" else stage.account(take.app, actor)
    sure = actor in (organiser, stage.me) or take.step.day is not None
    return Attendee(who, "accepted" if sure else stage.dice.pick(_RESPONSES))


def todo(take: Take) -> Play:
    stage, app, clock = take.stage, take.app, take.stage.clock
    take.invite(take.named())
    yield take.moment
    at, maker = clock.local(take.moment), take.author()
    due = _due(take)
    done = clock.fit(max(clock.at(due) - DAY, take.moment + HOUR), "work")
    owner = stage.account(app, maker if take.step.hidden else stage.me)
    made = Todo(
        app=app,
        id=stage.new_id(app, "todo", at),
        parent=stage.account(app, maker),
        at=at,
        title=take.say(take.scene.title),
        description=take.say(take.scene.text).strip(),
        due=clock.local(clock.window(due, "work")[1]),
        assignees=(owner,),
        followers=(stage.account(app, take.actor("a")),) if take.pool else (),
        done=clock.local(done) if due < clock.today and done < clock.now and stage.dice.chance(0.9) else None,
    )
    stage.put(made)
    if maker is stage.me:
        stage.log("create", made, at, take.step.topic)


def _due(take: Take) -> date:
    if take.step.due is None:
        return shift(take.day, take.stage.dice.between(1, 10), "work")
    return shift(take.setting.start or take.stage.clock.today, take.step.due, take.step.hours)
