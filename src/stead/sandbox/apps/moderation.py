"""A stand-in for a platform's review of new content. The rules are in `moderation.yaml`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml

_NOT_A_LETTER = re.compile(r"[\W_]+")


class Rules(Data):
    version: Literal[1]
    banned_words: dict[str, tuple[str, ...]]
    """By the reason for the ban."""
    flagged_images: dict[str, tuple[str, ...]]
    """Parts of a file's name or URL. The sandbox has no pixels to look at."""


@cache
def rules() -> Rules:
    return read_yaml(Path(__file__).with_suffix(".yaml"), Rules)


def objection(texts: Iterable[str], images: Iterable[str] = ()) -> str:
    """Why the content may not be shown, or nothing."""
    found = _first(rules().banned_words, texts) or _first(rules().flagged_images, images)
    return found or ""


def _first(banned: dict[str, tuple[str, ...]], texts: Iterable[str]) -> str | None:
    plain = "\n".join(map(_plain, texts))
    return next((f"{reason}: {word}" for reason, words in banned.items() for word in words if word in plain), None)


def _plain(text: str) -> str:
    """Spaces, punctuation, emoji, case and full-width letters do not hide a word."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold())
