"""`policy.toml`: what each connector may do, what may reach a hosted model, and standing permissions."""

import re
import tomllib
from collections.abc import Iterable
from datetime import date
from fnmatch import translate
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.connectors.entities import Entity

Level = Literal["none", "read", "write"]
Boundary = Literal["free", "masked", "local"]
LEVELS: tuple[Level, ...] = ("none", "read", "write")
BOUNDARIES: tuple[Boundary, ...] = ("free", "masked", "local")


def matches(patterns: Iterable[str], values: Iterable[str]) -> bool:
    """Shell patterns, in any case, and with or without a channel's `#`."""
    wanted = _any_of(tuple(patterns))
    return any(wanted.fullmatch(value.casefold().removeprefix("#")) for value in values if value)


@lru_cache(maxsize=4096)
def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    plain = [pattern.casefold().removeprefix("#") for pattern in patterns]
    return re.compile("|".join([*map(re.escape, plain), *map(translate, plain)]) if plain else "(?!)")


def names_of(entity: Entity) -> tuple[str, ...]:
    return entity.id, entity.name, entity.address, *entity.handles


class Resource(Data):
    """A chat, person, folder, calendar or document, and whatever it holds."""

    match: str
    kind: str | None = None
    allow: Level = "write"
    """It can narrow the connector's grant, and never widen it."""
    boundary: Boundary = "free"

    def covers(self, entity: Entity) -> bool:
        return self.kind in (None, entity.kind) and matches([self.match], names_of(entity))


class Grant(Data):
    allow: Level | None = None
    """Left out, it is `read`; in a sandbox, `write`."""
    confirm: bool = False
    boundary: Boundary = "free"
    only_tools: tuple[str, ...] = ("*",)
    deny_tools: tuple[str, ...] = ()
    resources: tuple[Resource, ...] = ()
    """The first that covers an entry counts."""

    def has_tool(self, tool: str) -> bool:
        return self.allow != "none" and matches(self.only_tools, [tool]) and not matches(self.deny_tools, [tool])

    def resource(self, entity: Entity) -> Resource | None:
        return next((resource for resource in self.resources if resource.covers(entity)), None)

    @property
    def strictest_boundary(self) -> Boundary:
        return max((self.boundary, *(resource.boundary for resource in self.resources)), key=BOUNDARIES.index)


class Standing(Data):
    """Leave to write to certain targets without a question, for work that runs with nobody there."""

    connector: str
    tools: tuple[str, ...] = ("*",)
    targets: tuple[str, ...]
    until: date

    def covers(self, connector: str, tool: str, target: Entity, today: date) -> bool:
        in_scope = connector == self.connector and matches(self.tools, [tool])
        return in_scope and today <= self.until and matches(self.targets, names_of(target))


class Policy(Data):
    version: Literal[1] = 1
    watch_words: tuple[str, ...] = ("confidential", "internal only", "password", "机密", "内部资料", "保密", "密码")
    """A public post that holds one of these gets a warning."""
    own_models: tuple[str, ...] = ()
    """Values of STEAD_BASE_URL that are the user's own machines, and so not hosted."""
    connectors: dict[str, Grant] = {}
    standing: tuple[Standing, ...] = ()

    def grant(self, connector: str) -> Grant:
        return self.connectors.get(connector, _NO_LIMITS)

    def for_hosted_model(self) -> "Policy":
        """To a hosted model, what is local only is not granted at all."""

        def narrowed(grant: Grant) -> Grant:
            resources = [
                r.model_copy(update={"allow": "none"}) if r.boundary == "local" else r for r in grant.resources
            ]
            allow = "none" if grant.boundary == "local" else grant.allow
            return grant.model_copy(update={"allow": allow, "resources": tuple(resources)})

        return self.model_copy(
            update={"connectors": {name: narrowed(grant) for name, grant in self.connectors.items()}}
        )


_NO_LIMITS = Grant()


def load_policy(path: Path) -> Policy:
    """A policy that cannot be read stops everything: guessing at it could grant too much."""
    try:
        return _parsed(path.read_text(encoding="utf-8-sig") if path.exists() else "")
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInputError(f"{path}: {error}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInputError(f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error


@lru_cache(maxsize=256)
def _parsed(text: str) -> Policy:
    """The file is read at each use, so that an edit holds at once."""
    return Policy.model_validate(tomllib.loads(text))
