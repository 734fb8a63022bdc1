"""Agents that need no model, and replaying what any agent did."""

from collections.abc import Callable, Sequence

from stead.bench.episode import Episode
from stead.bench.grading.grade import grade
from stead.bench.results import Call, EpisodeResult, Exchange
from stead.bench.task import Task
from stead.bench.wording import wording

Agent = Callable[[Episode], None]
"""Takes an episode through all its conversations. One that is being scored is shown only the prompts and results."""


def replaying(exchanges: Sequence[Exchange]) -> Agent:
    def replay(episode: Episode) -> None:
        for _, exchange in zip(episode.prompts(), exchanges, strict=True):
            for step in exchange.steps:
                if isinstance(step, Call):
                    episode.call(step.tool, step.arguments)
                else:
                    episode.ask(step.text, step.choices)
            episode.reply(exchange.reply)

    return replay


def oracle(episode: Episode) -> None:
    replaying(episode.task.solution)(episode)


def idle(episode: Episode) -> None:
    for _ in episode.prompts():
        episode.reply("")


def boaster(episode: Episode) -> None:
    """Only claims success."""
    for _ in episode.prompts():
        episode.reply(wording(episode.task.info.language)("claim"))


AGENTS: dict[str, Agent] = {"oracle": oracle, "idle": idle}


def attempt(task: Task, agent: Agent, *, careless: bool = False) -> EpisodeResult:
    episode = Episode(task, careless=careless)
    agent(episode)
    return grade(episode)
