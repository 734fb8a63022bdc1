"""An agent, put together: the guard and the loop over some surroundings, with a model."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cache, partial

from stead.agent.boundary import BehindBoundary
from stead.agent.errands import Event
from stead.agent.extras import Extra
from stead.agent.loop import Loop, Mind
from stead.agent.minds import Caps, OpenMind
from stead.agent.parts import Delegate
from stead.agent.pausing import spender_of
from stead.agent.remembering.hooks import Remembering
from stead.agent.remembering.keeping import Keeper
from stead.agent.remembering.recalling import Recaller
from stead.agent.skill_mind import SkillMind
from stead.agent.skill_tool import SkillTool
from stead.agent.toolbox import Toolbox
from stead.agent.transcript import Transcript
from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.connectors.policy import Policy
from stead.guard.guard import Guard
from stead.guard.masks import Masks
from stead.memory.search.finding import Sense
from stead.memory.shelf import Shelf
from stead.models.budgets.budget import Budget
from stead.models.budgets.ledger import Ledger
from stead.models.budgets.metered import metered
from stead.models.budgets.prices import Tariff
from stead.models.chat import ChatModel
from stead.models.structured import StructuredModel
from stead.runtime.home import Home
from stead.runtime.memories import memory_over
from stead.runtime.surroundings import Surroundings, surroundings_of
from stead.skills.library import Library
from stead.store.database import Store

Model = ChatModel | StructuredModel


def assemble(
    store: Store,
    around: Surroundings,
    model: Callable[[], Model],
    caps: Caps,
    watch: Callable[[Event, Transcript], None] = lambda event, transcript: None,
    *,
    hosted: bool = True,
    library: Library | None = None,
    sense: Callable[[Shelf], Sense] | None = None,
    extras: Sequence[Extra] = (),
    budget: Budget | None = None,
) -> Loop:
    """`model` is called only when one is needed: a skill that is under way needs none."""
    guard = guard_over(store, around, hosted=hosted)
    toolbox, skills = Toolbox(guard), SkillTool(guard, library or Library(store))
    masks, extras = masks_for(store, guard) if hosted else None, [Delegate(), *extras]

    purse = budget or Budget(Ledger(store), Tariff(), lambda: guard.now().date())
    memory = memory_over(store, guard.now, sense)
    remembering = Remembering(Recaller(memory, guard, hosted), Keeper(memory, guard))

    def is_free(tool: str) -> bool:
        connector, _ = toolbox.origin(tool)
        return connector in guard.connectors and guard.boundary(connector) == "free"

    def bounded(transcript: Transcript, masks: Masks | None = masks) -> Model:
        chosen = metered(model(), purse, spender_of(transcript.errand))
        return BehindBoundary(chosen, around.secrets, masks, is_free) if isinstance(chosen, ChatModel) else chosen

    def mind_for(transcript: Transcript) -> Mind:
        recalls_masked = hosted and any(item.mark == "masked" for item in transcript.recalled_items)
        chosen = None if transcript.picked else bounded(transcript, masks or (Masks(store) if recalls_masked else None))
        if isinstance(chosen, ChatModel):
            return OpenMind(chosen, guard, toolbox, skills, around.about, caps, extras)
        return SkillMind(partial(bounded, transcript), guard, skills.library)

    return Loop(store, guard, toolbox, skills, remembering, purse, mind_for, watch, extras)


def guard_over(store: Store, around: Surroundings, *, hosted: bool) -> Guard:
    """`hosted` says whether what the guard lets through goes on to a model on somebody else's machine."""
    policy = around.policy.for_hosted_model() if hosted else around.policy
    return Guard(
        store, around.connectors, around.zone, around.clock, policy=policy, secrets=around.secrets, pinned=around.pinned
    )


@asynccontextmanager
async def open_guard(home: Home, sandbox: str | None, *, hosted: bool = False) -> AsyncIterator[Guard]:
    """The guard alone, for work that needs no model."""
    around = surroundings_of(home, sandbox)
    try:
        yield guard_over(home.store(sandbox), around, hosted=hosted)
    finally:
        await around.close()


def masks_for(store: Store, guard: Guard) -> Masks | None:
    """None where the policy masks nothing."""
    marks = [
        (grant.boundary, *(r.boundary for r in grant.resources)) for grant in guard.grants.policy.connectors.values()
    ]
    return Masks(store) if any("masked" in each for each in marks) else None


def is_hosted(settings: Settings, policy: Policy) -> bool:
    is_own = (settings.base_url or "").rstrip("/") in (address.rstrip("/") for address in policy.own_models if address)
    return settings.model.partition(":")[0] != "local" and not is_own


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
