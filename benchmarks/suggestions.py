"""Precision and recall of suggestions over a simulated week, through the service and its timers.

    python benchmarks/suggestions.py development|held-out [PERSONA]

A suggestion that rests on the persona's own records is right only if data/suggestions/labels.yaml says so.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from pydantic import RootModel
from suggestion_weeks import DAYS, Script, Week, week_of

from stead.config.files import read_yaml
from stead.config.settings import Settings
from stead.runtime.chores import CHORES
from stead.runtime.desk import Desk
from stead.runtime.home import Home
from stead.runtime.service import Service
from stead.runtime.suggestions import Suggestion, open_suggestions
from stead.runtime.surroundings import Surroundings, in_process
from stead.runtime.ticker import Ticker
from stead.runtime.timers import Timers
from stead.runtime.users import Preferences
from stead.sandbox.faults import Faults
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server

DATA = Path(__file__).parent / "data" / "suggestions"
KINDS = ("reply", "promise", "clash", "repeat")
HOURS = (9, 17)


async def play(week: Week, script: Script, folder: Path) -> list[Suggestion]:
    """All that the user was shown. They answer none, and the cap is lifted, so that it hides no mistake."""
    world = week.world
    logins = [one for app in world.apps(Connection) for one in world.all(Connection, app)]

    def surroundings(*_: object) -> Surroundings:
        twins = ((one.id, one.profile or one.twin, twin_server(world, one, Faults([]))) for one in logins)
        return Surroundings(in_process(twins), world.zone, lambda: world.now, world.user.name)

    home = Home.open(Settings(home=folder, model="none:none", timezone=world.zone))
    home.prefer(Preferences(suggestions_a_day=100))
    shown: dict[str, Suggestion] = {}
    async with Service(home, clock=lambda: world.now, surroundings=surroundings) as service:
        Timers(home.store()).set("suggest", "", week.start)
        for now in (week.start + timedelta(days=day, hours=hour) for day in range(DAYS) for hour in HOURS):
            _run_errands(service.desk(), week, script, now)
            week.move_to(now)
            await Ticker(service, CHORES).tick()
            shown = {each.id: each for each in open_suggestions(service.desk())} | shown
    return list(shown.values())


def _run_errands(desk: Desk, week: Week, script: Script, now: datetime) -> None:
    for number, case in enumerate(script.cases):
        for index, (day, clock, request) in enumerate(case.errands):
            id = f"e{number}x{index}"
            at = datetime.combine(week.start.date() + timedelta(days=day), clock, now.tzinfo)
            if at <= now and id not in week.planted:
                desk.errands.mark(desk.errands.create(request, at, id=id).id, "done")
                week.planted[id] = number


def score(week: Week, script: Script, shown: list[Suggestion], labels: dict[str, bool]) -> Counter[str]:
    needs = {number for number, case in enumerate(script.cases) if case.label in KINDS}
    counts = Counter(needs=len(needs), distractors=len(script.cases) - len(needs), shown=len(shown))
    for each in shown:
        number, *others = {week.planted.get(evidence.id) for evidence in each.evidence}
        if number is None or others:
            counts.update(unplanted=1, unplanted_right=labels.get(each.title, False))
            print(f"  unplanted, {labels.get(each.title, 'NOT LABELLED')}: {each.title}")
            print(*(f"      {e.source} {e.at:%a %d %H:%M} {e.quote}" for e in each.evidence), sep="\n")
        elif number in needs and script.cases[number].label == each.kind:
            needs.remove(number)
            counts.update(found=1)
        else:
            print(f"  wrong ({script.cases[number].label}): {each.title}")
    for case in (script.cases[number] for number in sorted(needs)):
        print(f"  missed {case.label}: {case.steps or case.events or case.errands}")
    return counts


def report(name: str, counts: Counter[str]) -> None:
    shown, found, needs = counts["shown"], counts["found"], counts["needs"]
    right = found + counts["unplanted_right"]
    print(f"{name}: precision {right}/{shown} = {right / shown:.0%}, recall {found}/{needs} = {found / needs:.0%}")
    print(f"  {dict(counts)}", flush=True)


def main(name: str, *only: str) -> None:
    scripts = read_yaml(DATA / f"{name}.yaml", RootModel[dict[str, Script]]).root
    labels = read_yaml(DATA / "labels.yaml", RootModel[dict[str, dict[str, bool]]]).root
    total: Counter[str] = Counter()
    for persona in only or scripts:
        week = week_of(persona, scripts[persona])
        with tempfile.TemporaryDirectory() as folder:
            began = time.process_time()
            shown = asyncio.run(play(week, scripts[persona], Path(folder)))
            each = (time.process_time() - began) / DAYS / len(HOURS)
        counts = score(week, scripts[persona], shown, labels.get(persona, {}))
        report(f"{persona} ({sum(1 for _ in week.world):,} records, {each:.1f} s of CPU a look)", counts)
        total += counts
    report("all", total)


if __name__ == "__main__":
    main(*sys.argv[1:])
