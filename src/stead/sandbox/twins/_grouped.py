"""For a tool with too many arguments to list in a signature."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from stead.sandbox.session import Session
from stead.sandbox.twin import Reply

Arguments = TypeVar("Arguments")


def grouped(function: Callable[[Session, Arguments], Reply | str]) -> Callable[..., Reply | str]:
    """Make the fields of the function's second parameter, a dataclass, the tool's arguments."""
    first, second = inspect.signature(function).parameters.values()

    def tool(session: Session, /, **values: Any) -> Reply | str:
        return function(session, second.annotation(**values))

    fields = inspect.signature(second.annotation).parameters.values()
    tool.__signature__ = inspect.Signature([first, *fields])  # type: ignore[attr-defined]
    tool.__name__, tool.__doc__ = function.__name__, function.__doc__
    return tool
