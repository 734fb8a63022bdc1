"""The steps that call no tool and hold no others."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from stead.config import when
from stead.guard.labels import one_line
from stead.skills import steps
from stead.skills.finding import Finder
from stead.skills.running.calling import connector_called, data_of
from stead.skills.running.needs import Ask, Finish, Place, Scope, Stop, Write
from stead.skills.searching import Ranker
from stead.skills.skill import is_shipped

MOST_OPTIONS = 8
MOST_WRITINGS = 5
MAX_PHRASE_CHARS = 300
MAX_QUESTION_CHARS = 4_000
MAX_SEARCHED_CHARS = 5_000
FIND_COST = 20_000
USUAL_MEETING = timedelta(minutes=30)


async def take(step: steps.Step, here: Place) -> Any:
    match step:
        case steps.Time():
            return _time(step, here)
        case steps.Find():
            return await _find(step, here)
        case steps.Search():
            return _search(here.value(step.search) or "", here.items(step.among))
        case steps.Changes():
            lines = [str(line) for line in here.items(step.changes)]
            source, run = str(here.value(step.of)), here.run
            return run.snapshots.compare(here.within[-1].name, source, lines, run.context.errand, run.now)
        case steps.Choose():
            return _choose(step, here)
        case steps.Confirm():
            return _confirm(step, here)
        case steps.Write():
            return _write(step, here)


def _time(step: steps.Time, here: Place) -> dict[str, str]:
    words, run = str(here.value(step.time))[:MAX_PHRASE_CHARS], here.run
    if step.to != "moment":
        span = when.period(words, run.now, past=step.to == "past period")
    else:
        lasting = str(here.value(step.lasting) or "")[:MAX_PHRASE_CHARS]
        length = when.duration(lasting) if lasting else USUAL_MEETING
        if length is None:
            raise run.give_up("unclear_time", words=lasting)
        span = (start, start + length) if (start := when.moment(words, run.now)) else None
    if span is None:
        raise run.give_up("unclear_moment" if step.to == "moment" else "unclear_time", words=words)
    return {name: time.isoformat(timespec="seconds") for name, time in zip(("start", "end"), span, strict=True)}


async def _find(step: steps.Find, here: Place) -> list[Scope]:
    phrase, run = str(here.value(step.find) or "")[:MAX_PHRASE_CHARS], here.run
    run.meter.spend(FIND_COST)
    addressees = await run.guard.directories.named_by(phrase)
    within = connector_called(name, run).name if (name := here.filled(step.connector)) else ""
    finder = await Finder.of(run.guard, run.context, addressees, str(here.filled(step.by)), within)
    if finder.by != "address" and not within and not finder.senders:
        raise run.give_up("no_such_app", app=finder.app) if finder.app else run.give_up("no_app")
    topic = str(here.value(step.topic) or "")[:MAX_SEARCHED_CHARS]
    found = [await finder.likeliest(addressee, topic) for addressee in addressees]
    if missing := [addressee.phrase for addressee, entry in zip(addressees, found, strict=True) if not entry]:
        raise run.give_up("nobody", phrase=missing[0])
    if not found:
        raise run.give_up("nobody", phrase=phrase)
    return [data_of(entry, run) for entry in found if entry]


def _choose(step: steps.Choose, here: Place) -> Scope | None:
    items: list[Scope] = here.items(step.choose)[:MOST_OPTIONS]
    if len(items) < 2:
        return items[0] if items else None
    labels = list(map(_label, items))
    labels = [f"{label} ({at})" if labels.count(label) > 1 else label for at, label in enumerate(labels, 1)]
    answer = _answer(step.ask, labels, here)
    if answer in labels:
        return items[labels.index(answer)]
    if len(typed := _search(answer, items)) != 1:
        raise here.run.give_up("no_such_choice", words=answer)
    return typed[0]


def _label(item: Scope) -> str:
    facts = one_line(item.get("name") or item.get("text") or ""), item.get("connector"), (item.get("at") or "")[:16]
    return one_line(" · ".join(filter(None, (*facts[:2], facts[2].replace("T", " ")))), 200)


def _confirm(step: steps.Confirm, here: Place) -> bool:
    yes = here.run.texts("yes")
    if _answer(step.confirm, [yes], here).lower() not in (yes.lower(), "yes", "y"):
        raise Stop(Finish(""))
    return True


def _answer(wording: steps.Wording, options: Sequence[str], here: Place) -> str:
    """A question from someone else's skill says so, and cannot pass for one of the guard's."""
    skill, text = here.within[-1], here.worded(wording)[:MAX_QUESTION_CHARS]
    if not is_shipped(skill):
        text = here.run.texts("skill_asks", skill=skill.name, text=text)
    outcome = here.outcome(Ask(here.key, text, tuple(options)))
    if outcome.status != "done":
        raise Stop(Finish(""))
    return outcome.text


def _write(step: steps.Write, here: Place) -> str:
    run = here.run
    run.writings, run.wary = run.writings + 1, True
    if run.writings > MOST_WRITINGS:
        raise run.breach("too_many_writings", skill=here.within[-1].name, most=MOST_WRITINGS)
    instruction = str(here.filled(step.write))[:MAX_QUESTION_CHARS]
    return here.outcome(Write(here.key, instruction, str(here.filled(step.material) or ""))).text


def _search(query: str, items: Sequence[Scope]) -> list[Scope]:
    """Those that match at least half as well as the best one."""
    fields = ("name", "name", "about", "text")
    texts = [" ; ".join(item.get(field) or "" for field in fields)[:MAX_SEARCHED_CHARS] for item in items]
    ranked = Ranker(texts).rank(query[:MAX_PHRASE_CHARS])
    return [items[index] for index, score in ranked if score >= ranked[0][1] / 2]
