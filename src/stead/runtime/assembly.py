"""An agent, put together: the guard and the loop over some surroundings, with a model."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from stead.agent.errands import Event
from stead.agent.loop import Loop, Mind
from stead.agent.minds import Caps, OpenMind, SkillMind
from stead.agent.toolbox import Toolbox
from stead.agent.transcript import Transcript
from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.guard.guard import Guard
from stead.models.chat import ChatModel
from stead.models.structured import StructuredModel
from stead.runtime.surroundings import Surroundings
from stead.skills.skill import builtin_skills
from stead.store.database import Store

Model = ChatModel | StructuredModel


def assemble(
    store: Store,
    around: Surroundings,
    model: Callable[[], Model],
    caps: Caps,
    watch: Callable[[Event, Transcript], None] = lambda event, transcript: None,
) -> Loop:
    """`model` is called only when one is needed: a skill that is under way needs none."""
    guard, toolbox = Guard(store, around.connectors, around.zone, around.clock), Toolbox(around.connectors)

    def mind_for(transcript: Transcript) -> Mind:
        chosen = None if transcript.picked else model()
        if isinstance(chosen, ChatModel):
            return OpenMind(chosen, guard, toolbox, around.about, caps)
        return SkillMind(chosen, guard, builtin_skills())

    return Loop(store, guard, toolbox, mind_for, watch)


@contextmanager
def configured_model(settings: Settings, say: Callable[[str], None]) -> Iterator[Callable[[], Model]]:
    """The model that the settings name, made on first use. Each kind takes seconds to import."""

    @cache
    def make() -> Model:
        kind, _, name = settings.model.partition(":")
        if kind != "local":
            from stead.models.hosted import HostedModel

            return HostedModel.of(settings)
        if settings.base_url and "model" not in settings.model_fields_set:
            raise SteadError("STEAD_BASE_URL is set, so STEAD_MODEL or --model must name a model at that address.")
        from stead.models.local import LocalModel

        local = LocalModel(name or None, say)
        opened.callback(local.close)
        return local

    with ExitStack() as opened:
        yield make
