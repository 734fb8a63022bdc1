"""The sentences of a chain, in the task's language."""

from stead.bench.kit import Scene
from stead.config.texts import Texts


def say(s: Scene, key: str, /, **slots: object) -> str:
    text = Texts(__file__, s.language)(key, **slots)
    return s.t(text, text)
