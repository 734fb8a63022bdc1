"""The benchmark's own sentences, in the task's language."""

from functools import cache

from stead.config.texts import Language, Texts


@cache
def wording(language: Language) -> Texts:
    return Texts(__file__, language)
