"""Passing a model's text on while it is still being written."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str], None]
"""Given all the text so far."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
listener = _listener.get


@contextmanager
def passing_text_to(told: Listener | None) -> Iterator[None]:
    token = _listener.set(told)
    try:
        yield
    finally:
        _listener.reset(token)
