"""An owner's memory, put together with what it needs from the layers beside and above it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from stead.agent.remembering.erasing import erase
from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.memory.memory import Memory
from stead.memory.search.finding import Sense
from stead.memory.shelf import Shelf
from stead.runtime.home import Home
from stead.store.database import Store


def memory_over(store: Store, now: Callable[[], datetime], sense: Callable[[Shelf], Sense] | None = None) -> Memory:
    return Memory(store, now, sense=sense, erase=partial(erase, store))


def open_memory(home: Home, sandbox: str | None, say: Callable[[str], None]) -> Memory:
    """A sandbox's goes by its own clock."""
    now: Callable[[], datetime] = partial(datetime.now, home.settings.timezone)
    if sandbox:
        from stead.sandbox.state import Sandbox

        world = Sandbox.open(home.settings.home, sandbox).world
        now = partial(world.now.astimezone, world.zone)
    return memory_over(home.store(sandbox), now, configured_sense(home.settings, say))


def configured_sense(settings: Settings, say: Callable[[str], None]) -> Callable[[Shelf], Sense] | None:
    def make(shelf: Shelf) -> Sense:
        try:
            from stead.memory.meaning.encoder import Encoder
        except ImportError as error:
            raise SteadError(
                "STEAD_EMBEDDINGS needs the extra: pip install '.[embeddings]' in Stead's folder."
            ) from error
        from stead.memory.meaning.sense import ModelSense

        reranker = None if settings.rerank_model == "none" else Encoder(settings.rerank_model, say)
        return ModelSense(shelf, settings.embedding_model, Encoder(settings.embedding_model, say), reranker, say)

    return make if settings.embeddings else None
