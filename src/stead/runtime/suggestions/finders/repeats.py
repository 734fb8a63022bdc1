"""An errand that the user asks for so regularly that a schedule could."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from statistics import median

from stead.agent.errands import Errand
from stead.config.texts import Texts
from stead.runtime.suggestions.cues import topic_of
from stead.runtime.suggestions.records import Evidence, Need
from stead.runtime.suggestions.scene import QUOTE_CHARS, Scene, short

BACK = timedelta(days=100)
ALIKE = 0.7
"""The share of their terms that two requests must have in common."""
SPREAD_MINUTES = 180
FRIDAY = 4


@dataclass(frozen=True)
class _Rhythm:
    times: int
    """How many runs show it."""
    gap: timedelta
    """The longest between two of them."""
    cron: str
    """Its three fields for the day."""
    said: str


def find(scene: Scene) -> Iterator[Need]:
    scheduled = list(map(topic_of, scene.scheduled))
    for topic, group in _groups(scene):
        runs = list({errand.at.astimezone(scene.now.tzinfo).date(): errand for errand in group}.items())
        rhythm = _rhythm([day for day, _ in runs], scene.texts)
        if rhythm and scene.now.date() - runs[-1][0] <= rhythm.gap and not any(_alike(topic, t) for t in scheduled):
            yield from _need(group[0], [errand for _, errand in runs[-rhythm.times :]], rhythm, scene)


def _groups(scene: Scene) -> list[tuple[set[str], list[Errand]]]:
    """Only what the user typed, and that stood by itself and succeeded."""
    groups: list[tuple[set[str], list[Errand]]] = []
    for errand in sorted(scene.errands, key=lambda each: each.at):
        options = errand.options
        if errand.said and errand.at > scene.now - BACK and not (options.follows or options.dry_run or options.files):
            topic = topic_of(errand.said)
            if group := next((group for other, group in groups if _alike(topic, other)), None):
                group.append(errand)
            else:
                groups.append((topic, [errand]))
    return groups


def _alike(one: set[str], other: set[str]) -> bool:
    return len(one & other) > ALIKE * len(one | other)


def _rhythm(days: Sequence[date], texts: Texts) -> _Rhythm | None:
    last, gaps = days[-1], [(later - day).days for day, later in pairwise(days)]
    if gaps[-2:] == [7, 7]:
        said = texts("every_week", day=texts("weekdays").split()[last.weekday()])
        return _Rhythm(3, timedelta(days=7), f"* * {last.isoweekday() % 7}", said)
    if len(gaps) >= 2 and all(26 <= gap <= 33 for gap in gaps[-2:]):
        day = min(last.day, 28)
        return _Rhythm(3, timedelta(days=33), f"{day} * *", texts("every_month", day=day))
    steps = [(day.weekday(), gap) for day, gap in zip(days, gaps, strict=False)][-3:]
    if len(steps) < 3 or not all(gap == 1 or (weekday, gap) == (FRIDAY, 3) for weekday, gap in steps):
        return None
    if any(day.weekday() > FRIDAY for day in days[-4:]):
        return _Rhythm(4, timedelta(days=1), "* * *", texts("every_day"))
    return _Rhythm(4, timedelta(days=3), "* * 1-5", texts("every_weekday"))


def _need(first: Errand, runs: Sequence[Errand], rhythm: _Rhythm, scene: Scene) -> Iterator[Need]:
    times = [run.at.astimezone(scene.now.tzinfo) for run in runs]
    minutes = [at.hour * 60 + at.minute for at in times]
    if max(minutes) - min(minutes) > SPREAD_MINUTES:
        return
    (hour, minute), request = divmod(int(median(minutes)) // 15 * 15, 60), runs[-1].said
    quotes = (short(run.said, QUOTE_CHARS) for run in runs)
    yield Need(
        kind="repeat",
        key=first.id,
        title=scene.texts("title_repeat", days=rhythm.said, time=f"{hour:02}:{minute:02}", what=short(request)),
        language=scene.texts.language,
        due=times[-1] + BACK,
        evidence=tuple(
            Evidence(source="", id=r.id, at=at, quote=q) for r, at, q in zip(runs, times, quotes, strict=True)
        ),
        subject=short(first.said),
        request=request,
        cron=f"{minute} {hour} {rhythm.cron}",
    )
