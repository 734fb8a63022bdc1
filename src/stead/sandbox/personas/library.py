"""Finding and reading personas, and joining each to its banks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from stead.config.errors import BadInputError
from stead.config.files import read_yaml
from stead.sandbox.personas.format import Bank, Language, Persona, Scene
from stead.sandbox.personas.values import Word

BUILTIN = Path(__file__).parent / "builtin"
TEXT = Path(__file__).parent / "text"


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    language: str
    summary: str


def catalogue() -> list[Entry]:
    """The built-in personas, without building any."""
    return [read_yaml(path, Entry) for path in _builtin().values()]


def locate(id: str) -> Path:
    if id in _builtin():
        return _builtin()[id]
    if id.endswith((".yaml", ".yml")):
        return Path(id)
    raise BadInputError(f"There is no persona {id!r}. Give a .yaml file, or one of: {', '.join(_builtin())}.")


def _builtin() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in BUILTIN.glob("*.yaml")))


def languages() -> list[str]:
    return sorted(path.parent.name for path in TEXT.glob("*/language.yaml"))


def bank_names(language: str) -> list[str]:
    return sorted(path.stem for path in (TEXT / language).glob("*.yaml") if path.stem != "language")


@cache
def read_language(code: str) -> Language:
    return read_yaml(TEXT / code / "language.yaml", Language)


@cache
def read_bank(language: str, name: str) -> Bank:
    return read_yaml(TEXT / language / f"{name}.yaml", Bank)


def joined(persona: Persona) -> Bank:
    """A persona with all its banks. Scenes and steps add up; of two words or rooms with one name, the later wins."""
    banks = [*(read_bank(persona.language, name) for name in persona.banks), persona]
    words: dict[str, Word] = {name: word for bank in banks for name, word in bank.words.items()}
    return Bank.model_construct(
        version=1,
        words=words,
        scenes=_scenes(banks),
        stories={name: story for bank in banks for name, story in bank.stories.items()},
        crowds=tuple(crowd for bank in banks for crowd in bank.crowds),
        rooms={key: room for bank in banks for key, room in bank.rooms.items()},
        communities={name: forum for bank in banks for name, forum in bank.communities.items()},
        steps=tuple(step for bank in banks for step in bank.steps),
    )


def _scenes(banks: Sequence[Bank]) -> dict[str, tuple[Scene, ...]]:
    scenes: dict[str, tuple[Scene, ...]] = {}
    for bank in banks:
        for topic, more in bank.scenes.items():
            scenes[topic] = scenes.get(topic, ()) + more
    return scenes
