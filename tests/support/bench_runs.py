"""Running drivers on a few tasks that are built once, whatever the release holds."""

from functools import cache

from stead.bench.results import Call
from stead.bench.running import Runner
from stead.bench.runs import header_for
from tests.support.bench import task_of

built = cache(task_of)


def build(info):
    return built(info.family, info.persona, info.seed)


def run(driver, folder, *families, header=(), resume=False, **limits):
    tasks = [built(name, "demo", 1).info for name in families or ["share-post"]]
    return Runner(build, driver, **limits).run(
        tasks, header_for("test", "test", tasks, **dict(header)), folder, resume=resume
    )


def turns_of(task, *, asking=True, named=str):
    """The reference solution as a stand-in model's script."""
    for exchange in task.solution:
        for step in exchange.steps:
            if isinstance(step, Call):
                yield named(step.tool), step.arguments
            elif asking:
                yield named("ask_user"), {"question": step.text, "choices": list(step.choices)}
        yield exchange.reply
