"""The steps that call tools: held to what the skill declares, and then handed to the guard."""

from collections.abc import Mapping, Sequence
from typing import Any

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.profile import ActionName
from stead.connectors.results import Result
from stead.guard.actions import call_for
from stead.guard.calls import Call, Outcome
from stead.guard.evidence import Sighting
from stead.guard.labels import one_line
from stead.skills import steps
from stead.skills.declared import connector_for
from stead.skills.running.dictation import is_own_message
from stead.skills.running.needs import Finish, MakeCalls, Place, Run, Scope, Stop

CALL_COST = 1_000


async def call(step: steps.Do | steps.CallTool, here: Place) -> Any:
    """An action gives the entities that its results name. A tool gives its result, or with `for` a list of them."""
    run = here.run
    places = [here] if not step.over else _places(here.items(step.over), here)
    inputs = [place.filled(step.inputs) for place in places]
    calls = {
        place.at(name).key: made
        for place, given in zip(places, inputs, strict=True)
        for name, made in (await _calls(step, given, run)).items()
    }
    writing = any(_writes(made, run) for made in calls.values())
    for skill in here.within:
        if not (skill.program and skill.program.allows(step.tool, writing=writing)):
            raise run.breach("undeclared_write" if writing else "undeclared", skill=skill.name, tool=step.tool)
    approve = writing and await _needs_consent(step, inputs, here)
    seen = _made(calls, run, approve=approve, needs_all=writing or isinstance(step, steps.CallTool))
    if isinstance(step, steps.Do):
        return [entity for sighting in seen for entity in await _entities(sighting, run)]
    results = [await _result(sighting, run) for sighting in seen]
    return results if step.over else results[0]


def connector_called(name: str, run: Run) -> Connector:
    if connector := connector_for(name, run.guard.connectors):
        return connector
    raise run.give_up("no_connector", app=name)


def data_of(entity: Entity, run: Run) -> Scope:
    times = {"at": entity.at, "end": entity.end}
    return entity.as_data() | {name: at.astimezone(run.now.tzinfo).isoformat() for name, at in times.items() if at}


def _places(items: Sequence[Any], here: Place) -> list[Place]:
    here.run.meter.spend(CALL_COST * len(items))
    return [here.at(index, here.scope | {"it": item, "index": index}) for index, item in enumerate(items)]


async def _calls(step: steps.Do | steps.CallTool, inputs: Scope, run: Run) -> dict[str, Call]:
    if isinstance(step, steps.CallTool):
        name, _, tool = step.tool.partition("__")
        return {"call": Call(connector=connector_called(name, run).name, tool=tool, arguments=inputs)}
    home = next((value.get("connector") for value in inputs.values() if isinstance(value, dict)), None)
    able = [c for c in run.guard.connectors.values() if step.tool in c.profile.actions and home in (None, c.name)]
    if step.tool in steps.WRITING_ACTIONS:
        made = call_for(max(able, key=lambda connector: connector.writable), step.tool, inputs) if able else None
        if made is None:
            raise run.give_up("no_app")
        return {"write": made}
    if not able and home is None:
        raise run.give_up("no_app")
    return {key: made for each in able for key, made in (await _reads(each, step.tool, inputs, run, home)).items()}


async def _reads(
    connector: Connector, action: ActionName, inputs: Scope, run: Run, home: str | None
) -> dict[str, Call]:
    """A read that is about no one entity goes to each of the connector's accounts."""
    ways = [inputs]
    if home is None and any("{{ account }}" in way.args.values() for way in connector.profile.actions[action]):
        directory = run.guard.directories.of[connector.name]
        await directory.refresh()
        ways = [inputs | {"account": account.id} for account in directory.of_kind("account")]
        if not ways:
            run.gaps.append(
                run.texts("unread_app", app=connector.name, why=one_line(directory.gaps.get("account", "")))
            )
    calls = (call_for(connector, action, given) for given in ways)
    return {f"{connector.name}{index}": made for index, made in enumerate(calls) if made}


def _writes(made: Call, run: Run) -> bool:
    return run.guard.connectors[made.connector].profile.tool(made.tool).effect_of(made.arguments) != "read"


async def _needs_consent(step: steps.Do | steps.CallTool, inputs: Sequence[Scope], here: Place) -> bool:
    """A wary run may send unasked only what the user dictated. The guard sees to it that they named the addressee."""
    if step.approve if isinstance(step.approve, bool) else here.value(step.approve):
        return True
    if not here.run.wary or step.tool != "send":
        return here.run.wary
    directories, request = here.run.guard.directories, here.run.context.words[0]
    wording = await directories.read([request])
    return not all(is_own_message(request, given, wording, directories.patterns.shapes) for given in inputs)


def _made(calls: Mapping[str, Call], run: Run, *, approve: bool, needs_all: bool) -> list[Sighting]:
    """An action that reads several apps goes on without one that fails, and the reply says so."""
    outcomes = {key: run.outcomes[key] for key in calls if key in run.outcomes}
    troubles = {calls[key].connector: outcome for key, outcome in outcomes.items() if outcome.status != "done"}
    none_worked = len(outcomes) == len(calls) and all(outcome.status != "done" for outcome in outcomes.values())
    if troubles and (needs_all or none_worked):
        raise _ending(next(iter(troubles.values())), run)
    if left := {key: made for key, made in calls.items() if key not in outcomes}:
        raise run.hand_over(MakeCalls(left, approve), len(left))
    run.gaps += [run.texts("unread_app", app=app, why=one_line(out.text, 200)) for app, out in troubles.items()]
    sightings = run.guard.evidence(run.context.errand).sightings
    done = [(calls[key], out) for key, out in outcomes.items() if out.status == "done"]
    return [sightings.get(out.handle or 0) or _unseen(made, out) for made, out in done]


def _unseen(made: Call, outcome: Outcome) -> Sighting:
    """A write whose reply was lost, and which was confirmed by reading back."""
    return Sighting(made, Result(made.arguments, outcome.text), (), wrote=True)


def _ending(outcome: Outcome, run: Run) -> Stop:
    return Stop(Finish("")) if outcome.status == "declined" else run.give_up("trouble", why=one_line(outcome.text, 400))


async def _result(sighting: Sighting, run: Run) -> Scope:
    scope = sighting.result.scope
    return {"text": scope["text"], "result": scope["result"], "entities": await _entities(sighting, run)}


async def _entities(sighting: Sighting, run: Run) -> list[Scope]:
    """A mail also tells whether its sender is someone whom the user knows."""
    directories = run.guard.directories
    if any(entity.kind == "mail" and entity.author for entity in sighting.entities):
        await directories.refresh()
    return [
        data_of(entity, run) | {"known": any(entry.vouched for entry in directories.at_address(entity.author))}
        for entity in sighting.entities
    ]
