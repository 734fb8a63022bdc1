"""The personas that a home folder can open: the built-in ones, and those imported into it."""

from pathlib import Path

from stead.config.errors import BadInputError
from stead.sandbox.learned.joining import with_joined
from stead.sandbox.storage import load_world
from stead.sandbox.world import World

BUILT_IN = Path(__file__).parent / "personas" / "builtin"


def imported_path(home: Path, persona: str) -> Path:
    return home / "personas" / persona / "world.json"


def persona_names(home: Path) -> list[str]:
    built_in = sorted(path.stem for path in BUILT_IN.glob("*.yaml"))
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
    return with_joined(load_world(path) if path.is_file() else personas.build(persona), home, persona)
