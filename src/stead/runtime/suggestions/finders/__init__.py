"""Each finder is a plain function from a scene to the needs in it."""

from collections.abc import Callable, Iterable

from stead.runtime.suggestions.finders import clashes, promises, repeats, replies
from stead.runtime.suggestions.records import Need
from stead.runtime.suggestions.scene import Scene

FINDERS: tuple[Callable[[Scene], Iterable[Need]], ...] = (replies.find, clashes.find, promises.find, repeats.find)
