"""What Stead says to a user, in English or Chinese. Each package keeps its wording in a `texts.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import RootModel

from stead.config.files import read_yaml

Language = Literal["en", "zh"]

_HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")


def language_of(text: str) -> Language:
    return "zh" if len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text)) else "en"


@cache
def _load(path: Path) -> dict[str, dict[Language, str]]:
    """A package with many has a folder, `texts`, in place of the file."""
    files = sorted(path.with_suffix("").glob("*.yaml")) or [path]
    read = (read_yaml(file, RootModel[dict[str, dict[Language, str]]]).root for file in files)
    return {key: wording for texts in read for key, wording in texts.items()}


class Texts:
    def __init__(self, beside: str, language: Language) -> None:
        self._texts = _load(Path(beside).with_name("texts.yaml"))
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return self._texts[key][self.language].format(**values)

    def __contains__(self, key: str) -> bool:
        return key in self._texts
