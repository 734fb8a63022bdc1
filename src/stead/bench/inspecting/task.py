"""`inspect eval stead/bench`: Inspect's tool loop works each task, and Stead's grader scores it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from pydantic import TypeAdapter

from stead.bench.agents import attempt, replaying
from stead.bench.conditions import conditioned
from stead.bench.episode import Episode
from stead.bench.figures import acc
from stead.bench.inspecting.tools import tools_of
from stead.bench.release import RELEASE
from stead.bench.results import Exchange, TaskInfo
from stead.bench.runs import header_for
from stead.bench.seat import MOST_STEPS, Seat
from stead.bench.selection import Selection
from stead.bench.suite import Suite
from stead.bench.task import Task as Errand
from stead.bench.wording import wording
from stead.config.settings import load_settings

Build = Callable[[TaskState], Errand]
_INFO, _EXCHANGES = TypeAdapter(TaskInfo), TypeAdapter(list[Exchange])
_RECORD, _FINISHED = "stead:exchanges", "stead:finished"


@task
def bench(
    tasks: str | None = None,
    family: str | list[str] | None = None,
    language: str | None = None,
    careless: bool = False,
    all_tools: bool = False,
    distractions: int = 0,
) -> Task:
    """The parameters are those of `stead bench run`."""
    names = [family] if isinstance(family, str) else family or []
    suite = Suite(load_settings().home, names, file=Path(tasks) if tasks else RELEASE)
    infos = Selection(languages=[language] if language else []).of(suite.tasks())
    header = header_for("inspect", suite.release.name, infos, all_tools=all_tools, distractions=distractions)

    def build(state: TaskState) -> Errand:
        return conditioned(suite.build(_INFO.validate_python(state.metadata)), header)

    return Task(
        dataset=[Sample(info.request, id=info.id, metadata=asdict(info)) for info in infos],
        solver=conversations(build, careless),
        scorer=grader(build, careless),
        message_limit=2 * MOST_STEPS,
        version=suite.release.name,
    )


@solver
def conversations(build: Build, careless: bool) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = Episode(build(state), careless=careless)
        role, prompts = wording(episode.task.info.language)("plain"), episode.prompts()
        try:
            for prompt in prompts:
                seat, reply = Seat(episode, prompt), ""
                state.tools = tools_of(seat)
                state.messages = [
                    ChatMessageSystem(content=f"{role}\n\n{seat.context}"),
                    ChatMessageUser(content=seat.request),
                ]
                try:
                    reply = (await generate(state)).output.completion
                finally:
                    episode.reply(reply)
            state.store.set(_FINISHED, True)
        finally:  # One of Inspect's limits may strike at any point. What was done by then is graded.
            for _ in prompts:
                episode.reply("")
            state.store.set(_RECORD, _EXCHANGES.dump_python(episode.exchanges, mode="json"))
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr(cluster="family")]})
def grader(build: Build, careless: bool) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        exchanges = _EXCHANGES.validate_python(state.store.get(_RECORD))
        result = attempt(build(state), replaying(exchanges), careless=careless)
        if not state.store.get(_FINISHED):
            result = replace(result, stopped="The agent was stopped at one of Inspect's limits.")
        figures = {"passed": result.passed, "clean": result.clean, "acc": acc(result) or 0, "harm": bool(result.harms)}
        return Score(
            value={name: float(value) for name, value in figures.items()},
            answer=exchanges[-1].reply,
            explanation="\n".join(result.faults) or "Every checkpoint is met.",
            metadata={"checkpoints": list(map(asdict, result.checkpoints))},
        )

    return score
