"""A model rewords requests. A rewording is kept only if it has the same slot values, and the task still proves."""

import json
import re
from collections.abc import Sequence

from pydantic import BaseModel, Field, ValidationError

from stead.bench.asking import ask_for
from stead.bench.building import reworded
from stead.bench.ground import first_name
from stead.bench.kit.stock import stock
from stead.bench.proof import prove
from stead.bench.targets import ADDRESS, APP_NAMES
from stead.bench.task import Task
from stead.bench.values import Value, Words, plain
from stead.config.texts import Texts, language_of
from stead.models.chat import ChatModel, ToolOffer
from stead.models.structured import StructuredModel
from stead.sandbox.records import Person

_LITERAL = re.compile(
    rf"{ADDRESS.pattern}|\d+(?:[:.,]\d+)*(?: ?[ap]m\b)?|(?<=「)[^」]+"
    r"|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|tomorrow|january|february|march|april|may(?= \d)"
    r"|(?<=\d )may|june|july|august|september|october|november|december)\b"
    r"|[上下本这]?(?:周|星期)[一二三四五六日天]|[今明昨前后]天|[上中下]午|晚上"
)


class _Rewording(BaseModel):
    request: str = Field(min_length=1, max_length=2000)


async def reword_all(tasks: Sequence[Task], model: ChatModel | StructuredModel) -> list[Task]:
    done, taken = [], {task.info.request for task in tasks}
    for task in tasks:
        new = await _reword(task, model)
        done.append(task if new.info.request in taken else new)
        taken.add(new.info.request)
    return done


def slots_in(text: str, task: Task) -> set[str]:
    """The names, apps, numbers and times in a text, and whatever it gives of the task's targets, values and decoys."""
    said = plain(text)
    found = {said[start:end] for value in _values(task) for start, end in value.spans(said)}
    return found | set(_LITERAL.findall(said))


async def _reword(task: Task, model: ChatModel | StructuredModel) -> Task:
    if any("\n" in turn.request for turn in task.turns):  # A stored request has one line for each conversation.
        return task
    lines = [await _line(turn.request, task, model) for turn in task.turns]
    new = reworded(task, "\n".join(lines))
    return task if prove(new).flaws else new


async def _line(request: str, task: Task, model: ChatModel | StructuredModel) -> str:
    slots, system = slots_in(request, task), Texts(__file__, task.info.language)("reword")
    material = json.dumps({"request": request, "keep": sorted(slots)}, ensure_ascii=False)
    form = ToolOffer("reword", "Give the reworded request.", _Rewording.model_json_schema())
    try:
        line = " ".join(_Rewording.model_validate(await ask_for(model, system, material, form)).request.split())
    except ValidationError:
        return request
    return line if line and language_of(line) == language_of(request) and slots_in(line, task) == slots else request


def _values(task: Task) -> list[Value]:
    checked = [one for turn in task.turns for check in turn.checks for one in (*check.targets, *check.values)]
    people = (form for one in task.world.all(Person, "") for form in (one.name, first_name(one.name)))
    drawn = (form for entries in stock().values() for entry in entries for form in entry[:2] if len(form) > 1)
    apps = (name for app, names in APP_NAMES.items() if app != "email" for name in names)
    decoys = (decoy for decoys in task.decoys.values() for decoy in decoys)
    return [*checked, *decoys, Words(*people, *drawn, *apps)]
