"""From an agent's name to its driver. Each kind is imported only when it is asked for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from stead.bench.agents import AGENTS
from stead.bench.driving.trial import Driver, directly
from stead.config.errors import BadInputError
from stead.config.settings import Settings

WITH_A_MODEL = ("plain", "stead")


@contextmanager
def driver_for(
    agent: str | None, command: str | None, settings: Settings, say: Callable[[str], None]
) -> Iterator[Driver]:
    if (agent and command) or not (agent or command):
        raise BadInputError("Give either --agent or --agent-cmd.")
    if agent in WITH_A_MODEL:
        with _with_model(agent, settings, say) as driver:
            yield driver
    elif command:
        from stead.bench.driving.program import Program

        yield Program(command)
    else:
        yield _in_python(agent or "")


def _in_python(agent: str) -> Driver:
    if agent in AGENTS:
        return directly(AGENTS[agent])
    if ":" not in agent:
        known = ", ".join([*AGENTS, *WITH_A_MODEL])
        raise BadInputError(f"There is no agent {agent!r}. Give one of {known}, or a callable as FILE.py:NAME.")
    from stead.bench.driving.function import Function

    return Function.named(agent)


@contextmanager
def _with_model(agent: str, settings: Settings, say: Callable[[str], None]) -> Iterator[Driver]:
    from stead.agent.minds import Caps
    from stead.bench.driving.own import Stead
    from stead.bench.driving.plain import drive_plain
    from stead.connectors.policy import Policy
    from stead.runtime.assembly import configured_model, is_hosted

    with configured_model(settings, say) as model:
        if agent == "plain":
            yield partial(drive_plain, model(), settings.max_steps)
        else:
            yield Stead(model(), Caps(settings.max_steps, settings.max_tokens), is_hosted(settings, Policy()))
