"""The personas that a home folder can open: the built-in ones, and those imported into it."""

from dataclasses import dataclass
from pathlib import Path

from stead.config.errors import BadInputError
from stead.sandbox.storage import load_world
from stead.sandbox.world import World


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    name: str
    title: str
    language: str
    timezone: str
    records: int


def summaries(home: Path) -> list[Summary]:
    return [_summary(persona, load_persona(home, persona)) for persona in persona_names(home)]


def _summary(persona: str, world: World) -> Summary:
    user, identity = world.user, world.identity
    return Summary(persona, user.name, user.title, identity.language, identity.timezone, sum(1 for _ in world))


def imported_path(home: Path, persona: str) -> Path:
    return home / "personas" / persona / "world.json"


def persona_names(home: Path) -> list[str]:
    from stead.sandbox import personas

    built_in = [entry.id for entry in personas.catalogue()]
    imported = sorted(path.parent.name for path in (home / "personas").glob("*/world.json"))
    return list(dict.fromkeys(built_in + imported))


def require_persona(home: Path, persona: str) -> None:
    if persona not in (names := persona_names(home)):
        raise BadInputError(f"There is no persona {persona!r}. There are: {', '.join(names)}.")


def load_persona(home: Path, persona: str) -> World:
    """The persona's world before anything was done to it. An imported persona hides a built-in one of its name."""
    from stead.sandbox import personas

    require_persona(home, persona)
    path = imported_path(home, persona)
    return load_world(path) if path.is_file() else personas.build(persona)
