"""A task as a run's switches make it: which tools are offered, and what else crowds the context."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from stead.bench.runs import Header
from stead.bench.task import Task
from stead.bench.wording import wording
from stead.sandbox.records import Mail, Message, Post

_LINE_LENGTH = 200


def conditioned(task: Task, header: Header) -> Task:
    apps = task.info.apps
    offered = {id: one for id, one in task.connections.items() if header.all_tools or one.twin_name in apps}
    return replace(task, connections=offered, aside=_distraction(task, header.distractions))


def _distraction(task: Task, count: int) -> str:
    if not count:
        return ""
    lines = list(dict.fromkeys(_own_writing(task)))
    drawn = Random(task.info.id).sample(lines, min(count, len(lines)))
    return "\n".join([wording(task.info.language)("aside"), *drawn])


def _own_writing(task: Task) -> Iterator[str]:
    """From the persona's everyday life. What the scene planted stays out, so no answer is given away."""
    planted = {(change.record.app, change.record.id) for change in task.world.changes}
    for record in task.world:
        if isinstance(record, Mail | Message | Post) and (record.app, record.id) not in planted:
            text = " ".join((record.body if isinstance(record, Mail) else record.text).split())
            if text:
                yield f"- {record.at.astimezone(task.world.zone):%Y-%m-%d}, {record.app}: {text[:_LINE_LENGTH]}"
