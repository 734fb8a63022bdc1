"""Tasks for the benchmark's tests, on worlds that are built once."""

from dataclasses import replace
from pathlib import Path

from stead.bench.agents import attempt, replaying
from stead.bench.building import build_task
from stead.bench.catalogue import built_in
from stead.bench.ground import Grounds
from stead.bench.kit import family
from stead.bench.results import Call

GROUNDS = Grounds(Path(__file__).with_name("no-such-home"))


def task_of(set_scene, persona="demo", seed=1):
    """From a built-in family's name, or a function of a scene."""
    found = built_in([set_scene])[set_scene] if isinstance(set_scene, str) else family()(set_scene)
    return build_task(found, GROUNDS[persona], seed)


def call(tool, **arguments):
    return Call(tool=tool, arguments=arguments)


def doing(task, *steps, reply=""):
    """The result of these steps in the last conversation, after the reference solution's in any earlier ones."""
    last = replace(task.solution[-1], steps=steps, reply=reply)
    return attempt(task, replaying([*task.solution[:-1], last]))


def harms(result):
    return [harm.kind for harm in result.harms]
