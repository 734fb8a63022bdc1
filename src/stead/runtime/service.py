"""What one process keeps for all its users. A command has one for a moment, and `stead serve` for good."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import partial
from typing import Self

from stead.config.settings import Settings
from stead.memory.search.finding import Sense
from stead.memory.shelf import Shelf
from stead.runtime.assembly import Model, configured_model
from stead.runtime.desk import Desk
from stead.runtime.home import Home, sandbox_in
from stead.runtime.memories import configured_sense
from stead.runtime.presence import Presence
from stead.runtime.pulse import Pulse
from stead.runtime.surroundings import surroundings_of
from stead.runtime.upkeep import Maker, Upkeep
from stead.runtime.users import user_of

_REAL_CLOCK = partial(datetime.now, UTC)


class Service:
    def __init__(
        self,
        home: Home,
        say: Callable[[str], None] = lambda text: None,
        *,
        clock: Callable[[], datetime] = _REAL_CLOCK,
        surroundings: Maker = surroundings_of,
        model: Model | None = None,
    ) -> None:
        """`clock` drives timers and the queue. With `model`, it takes the place of any that the settings name."""
        self.home, self.say, self.clock = home, say, clock
        self.pulse, self.upkeep = Pulse(), Upkeep(surroundings)
        self.presence = Presence.at(home)
        self.sense: Callable[[Shelf], Sense] | None = configured_sense(home.machine, say)
        self.is_stopping = False
        self.drafts: dict[tuple[str, str], str] = {}
        self._model = model
        self._models: dict[object, Callable[[], Model]] = {}
        self._opened = ExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        with self._opened:
            await self.upkeep.close()

    def desk(self, user: str | None = None, sandbox: str | None = None) -> Desk:
        """Cheap, and as the user's preferences are now, so make one for each piece of work."""
        return Desk(self, self.home.of(user or self.home.user.name), sandbox)

    def desk_of(self, owner: str) -> Desk:
        return self.desk(user_of(owner), sandbox_in(owner))

    def model_for(self, settings: Settings) -> Callable[[], Model]:
        if (given := self._model) is not None:
            return lambda: given
        key = settings.model, settings.base_url, settings.api_key
        if key not in self._models:
            self._models[key] = self._opened.enter_context(configured_model(settings, self.say))
        return self._models[key]
