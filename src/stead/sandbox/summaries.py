"""A line about each persona. Counting records means building the world, so lines are cached by what they come from."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from stead.sandbox.bulk import in_bulk
from stead.sandbox.library import imported_path, load_persona, persona_names
from stead.sandbox.storage import Stored, parse_versioned, write_atomically

VERSION = 1
PACKAGE = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    name: str
    title: str
    language: str
    timezone: str
    records: int


class _Cache(Stored):
    format: Literal["stead-personas"] = "stead-personas"
    version: int = VERSION
    by_digest: dict[str, Summary] = {}


def summaries(home: Path) -> list[Summary]:
    path = home / "cache" / "personas.json"
    known, found = _read(path), {}
    generator = _digest(b"", (file for file in (PACKAGE / "personas").rglob("*") if file.suffix in (".py", ".yaml")))
    for persona in persona_names(home):
        key = _digest(generator + persona.encode(), filter(Path.is_file, [imported_path(home, persona)])).hex()
        found[key] = known.get(key) or _summary(home, persona)
    if found != known:
        with suppress(OSError):  # A home that cannot be written can still be listed.
            write_atomically(path, _Cache(by_digest=found).model_dump_json().encode())
    return list(found.values())


def _read(path: Path) -> dict[str, Summary]:
    try:
        return parse_versioned(path.read_bytes(), _Cache, VERSION).by_digest
    except (OSError, ValueError):
        return {}


def _digest(start: bytes, files: Iterable[Path]) -> bytes:
    digest = blake2b(start, digest_size=16)
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.digest()


@in_bulk()
def _summary(home: Path, persona: str) -> Summary:
    world = load_persona(home, persona)
    user, identity = world.user, world.identity
    return Summary(persona, user.name, user.title, identity.language, identity.timezone, sum(1 for _ in world))
