"""The servers that Stead knows: how each is started, and what it must be told."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.errors import BadInputError, NotFoundError
from stead.config.files import Data, read_yaml
from stead.config.texts import Language
from stead.connectors.profile import Request
from stead.connectors.registry import ConnectorSpec

Wording = dict[Language, str]

_HOLE = re.compile(r"\{(\w+)\}")


class Field(Data):
    name: str
    """The variable that the server reads, unless the preset has a `{name}` for it elsewhere."""
    label: Wording
    help: Wording
    """What it is, and where to get it."""
    secret: bool = False
    optional: bool = False
    default: str = ""
    path: bool = False
    """It names a file or folder of the host."""
    pattern: str = ".+"


class Preset(Data):
    id: str
    """Also the name of its profile."""
    title: Wording
    about: Wording
    """What must be set up first."""
    link: str
    """The server's own instructions."""
    marks: tuple[str, ...]
    """What shows that a command or an address is this server's."""
    command: tuple[str, ...] = ()
    url: str = ""
    env: dict[str, str] = {}
    headers: dict[str, str] = {}
    fields: tuple[Field, ...] = ()
    proof: Request | None = None
    """A harmless read that fails unless the app has accepted the secret."""

    @property
    def needs_admin(self) -> bool:
        return bool(self.command)

    def spec(self, name: str, given: Mapping[str, str]) -> ConnectorSpec:
        known = [field.name for field in self.fields]
        if given.keys() - known:
            raise BadInputError(f"{self.id} takes only: {', '.join(known) or 'nothing'}.")
        values = {field.name: _value(field, given.get(field.name, "")) for field in self.fields}
        placed = _HOLE.findall(" ".join([*self.command, self.url, *self.headers.values()]))
        return ConnectorSpec(
            name=name,
            profile=self.id,
            preset=self.id,
            command=tuple(word.format_map(values) for word in self.command),
            url=self.url.format_map(values),
            env=_filled(self.env, values)
            | {key: value for key, value in values.items() if value and key not in placed},
            headers=_filled(self.headers, values),
        )


class _File(Data):
    version: Literal[1]
    presets: tuple[Preset, ...]


@cache
def presets() -> dict[str, Preset]:
    return {preset.id: preset for preset in read_yaml(Path(__file__).with_name("presets.yaml"), _File).presets}


def preset_named(id: str) -> Preset:
    if id not in presets():
        raise NotFoundError(f"There is no preset {id[:80]!r}. There are: {', '.join(presets())}.")
    return presets()[id]


def recognise(spec: ConnectorSpec) -> str:
    """The profile of the known server that this starts or reaches, if any. The first mark in it counts."""
    text = " ".join([*spec.command, spec.url])[:2_000].replace("\\", "/")
    marked = ((re.search(rf"(?<![\w-]){mark}(?![\w-])", text), p.id) for p in presets().values() for mark in p.marks)
    return min(((found.start(), id) for found, id in marked if found), default=(0, ""))[1]


def _value(field: Field, given: str) -> str:
    value = given.strip() or field.default
    if not value and not field.optional:
        raise BadInputError(f"{field.name} is needed. {field.help['en']}")
    if value and not re.fullmatch(field.pattern, value):
        raise BadInputError(f"That does not look like {field.name}. {field.help['en']}")
    return _existing(field, value) if value and field.path else value


def _existing(field: Field, value: str) -> str:
    try:
        return str(Path(value).expanduser().resolve(strict=True))
    except (OSError, ValueError, RuntimeError) as error:
        raise BadInputError(f"{field.name}: this machine has no {value[:200]!r}.") from error


def _filled(templates: Mapping[str, str], values: Mapping[str, str]) -> dict[str, str]:
    """Without those that an empty field would fill."""
    whole = {key: text for key, text in templates.items() if all(map(values.get, _HOLE.findall(text)))}
    return {key: text.format_map(values) for key, text in whole.items()}
