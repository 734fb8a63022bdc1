"""The embedded model as a `StructuredModel`."""

import asyncio
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from stead.config.errors import SteadError
from stead.models.local.engine import Engine
from stead.models.local.openings import DamagedOpeningError, Openings
from stead.models.structured import MAX_OUTPUT_TOKENS, Filled, Turn

T = TypeVar("T")


class LocalModel:
    """`name` is a Hugging Face repository, a .gguf file, or None for the default. Nothing loads until `fill`."""

    def __init__(self, name: str | None, say: Callable[[str], None]) -> None:
        self._name = name
        self._say = say
        self._busy = threading.Lock()
        self._running: tuple[Engine, Openings] | None = None

    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        abandoned = threading.Event()
        try:
            return await _in_background(lambda: self._fill(turns, schema, abandoned))
        except asyncio.CancelledError:
            abandoned.set()
            self.close()
            raise

    def close(self) -> None:
        """Free the model's memory. A later `fill` loads it again."""
        running, self._running = self._running, None
        if running:
            running[0].close()

    def _fill(self, turns: Sequence[Turn], schema: Mapping[str, Any], abandoned: threading.Event) -> Filled:
        with self._busy:
            try:
                engine = self._ready_for(turns, abandoned)
            except DamagedOpeningError:
                engine = self._ready_for(turns, abandoned)
            reply = engine.complete(engine.render(turns), MAX_OUTPUT_TOKENS, schema)
        try:
            return Filled(json.loads(reply.text), reply.input_tokens, reply.output_tokens)
        except ValueError as error:
            raise SteadError("The local model ran out of room for its answer. Try a shorter request.") from error

    def _ready_for(self, turns: Sequence[Turn], abandoned: threading.Event) -> Engine:
        engine, openings = self._start()
        if abandoned.is_set():
            self.close()
        openings.recall(turns)
        return engine

    def _start(self) -> tuple[Engine, Openings]:
        if self._running and self._running[0].alive:
            return self._running
        from stead.models.local.weights import derived_folder, find_weights  # the hub's client is slow to import

        self.close()
        weights, folder = find_weights(self._name, self._say), derived_folder("openings")
        engine = Engine(weights, folder)
        running = self._running = engine, Openings(engine, weights, folder, self._say)
        return running


async def _in_background(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but Ctrl-C does not have to wait for a download to end."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:  # noqa: BLE001  (raised again in the caller)
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)
