"""What a new user is offered: personas to try, and errands that would work with what is connected."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from stead.config.files import read_yaml
from stead.runtime.desk import Desk
from stead.sandbox.library import BUILT_IN, persona_names
from stead.web.pages.views.grants import level_of

_NEEDS = {
    "share": {"my_posts", "send"},
    "agenda": {"events"},
    "mail": {"unread_mail"},
    "saved": {"saved_posts"},
    "tasks": {"tasks"},
    "remember": set(),
}
MOST_STARTERS = 4


def starters_for(desk: Desk) -> list[str]:
    """Each is the end of a text's key."""
    around, can = desk.around, set[str]()
    for name, connector in around.connectors.items():
        level = level_of(around, name)
        can |= {a for a in connector.profile.actions if level == "write" or (level == "read" and a != "send")}
    return [key for key, needs in _NEEDS.items() if needs <= can][:MOST_STARTERS]


@dataclass(frozen=True)
class Persona:
    id: str
    language: str
    summary: str


class _Heading(BaseModel):
    language: str
    summary: str


def personas_for(desk: Desk, language: str) -> list[Persona]:
    """The user's language first, and in it the demo."""
    found = [_persona(name) for name in persona_names(desk.home.settings.home)]
    return sorted(found, key=lambda each: (each.language != language, not each.id.startswith("demo")))


@cache
def _persona(name: str) -> Persona:
    """From the top of its file, since building every world would take seconds."""
    path: Path = BUILT_IN / f"{name}.yaml"
    heading = read_yaml(path, _Heading) if path.is_file() else _Heading(language="", summary="")
    return Persona(name, heading.language, heading.summary)
