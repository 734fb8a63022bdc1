"""Patterns for the ways in which people and models say things, from `cues.yaml`. They match `plain` text."""

import re
from functools import cache
from pathlib import Path

from pydantic import RootModel

from stead.config.files import read_yaml
from stead.config.texts import Language


@cache
def _cues() -> dict[str, dict[Language, str]]:
    return read_yaml(Path(__file__).with_name("cues.yaml"), RootModel[dict[str, dict[Language, str]]]).root


@cache
def cue(name: str, before: str = "", after: str = "") -> re.Pattern[str]:
    """Either language's wording, between two further patterns. English matches whole words only."""
    english, chinese = (re.sub(r"\|\s+", "|", _cues()[name][language]) for language in ("en", "zh"))
    return re.compile(rf"{before}(?:(?<![a-z])(?:{english})(?![a-z])|{chinese}){after}")
