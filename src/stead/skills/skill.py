"""A skill's folder: `SKILL.md` in the Agent Skills format, and optionally `arguments.yaml` and `steps.yaml`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import yaml
from pydantic import ConfigDict, Field, StringConstraints, ValidationInfo, field_validator, model_validator

from stead.config.errors import BadInputError
from stead.config.files import Data, M, parse_yaml
from stead.skills.bundle import read_folder

if TYPE_CHECKING:
    from stead.skills.steps import Program

BUILTIN = Path(__file__).parent / "builtin"
SHORT_HASH = 12
MAX_ARGUMENTS = 12
MAX_EXAMPLES = 100

_FRONT_MATTER = re.compile(r"(---[ \t]*\n.*?)^---[ \t]*$(.*)", re.DOTALL | re.MULTILINE)
_MARK = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1024)]
ArgumentName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]


class Argument(Data):
    """One thing that a skill needs to know. Its value is always a run of the user's own words."""

    description: Words
    type: Literal["text", "phrase", "time", "duration"] = "text"
    required: bool = False


class Example(Data):
    """A request with its arguments marked in place: `Tell [Ann](to) that [I am late](text)`."""

    request: Words
    arguments: dict[str, str]

    @model_validator(mode="before")
    @classmethod
    def _read_marks(cls, marked: object) -> object:
        if not isinstance(marked, str):
            raise ValueError("an example is one line of text; put it in quotes if it holds a colon")
        marks = _MARK.findall(marked)
        arguments = {name: value for value, name in marks}
        if len(arguments) < len(marks):
            raise ValueError("an argument is marked twice")
        return {"request": _MARK.sub(r"\1", marked), "arguments": arguments}


class _ArgumentsFile(Data):
    version: Literal[1]
    arguments: dict[ArgumentName, Argument] = Field({}, max_length=MAX_ARGUMENTS)
    examples: tuple[Example, ...] = Field((), max_length=MAX_EXAMPLES)

    @field_validator("examples")
    @classmethod
    def _mark_only_arguments(cls, examples: tuple[Example, ...], info: ValidationInfo) -> tuple[Example, ...]:
        for example in examples:
            if unknown := example.arguments.keys() - info.data.get("arguments", {}).keys():
                raise ValueError(f"{example.request!r} marks {min(unknown)!r}, which is not an argument")
        return examples


class _FrontMatter(Data):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Annotated[str, StringConstraints(max_length=64, pattern=r"^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$")]
    description: Words
    license: str | None = None
    compatibility: Annotated[str, StringConstraints(max_length=500)] | None = None
    metadata: dict[str, Any] | None = None
    allowed_tools: str | list[str] | None = Field(None, alias="allowed-tools")


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    instructions: str
    folder: Path
    """Where its files came from, for messages."""
    arguments: Mapping[str, Argument] = field(default_factory=dict, hash=False)
    examples: tuple[Example, ...] = field(default=(), hash=False, repr=False)
    allowed_tools: tuple[str, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict, hash=False, repr=False)

    def missing(self, given: Mapping[str, object]) -> list[str]:
        """The required arguments that `given` lacks."""
        return [name for name, argument in self.arguments.items() if argument.required and not given.get(name)]

    @cached_property
    def hash(self) -> str:
        return sha256(json.dumps(dict(self.files), sort_keys=True).encode()).hexdigest()

    @property
    def label(self) -> str:
        return label_of(self.name, self.hash)

    @cached_property
    def program(self) -> "Program | None":
        """None for a skill that is instructions alone."""
        from stead.skills.steps import Program

        text = self.files.get("steps.yaml")
        return None if text is None else _parse(text, Program, self.folder / "steps.yaml")

    @property
    def offered(self) -> bool:
        return not (self.program and self.program.inner)

    @property
    def signature(self) -> str:
        names = [name + "?" * (not argument.required) for name, argument in self.arguments.items()]
        return f"{self.name}({', '.join(names)})" if self.program else self.name

    def request_for(self, arguments: Mapping[str, str]) -> str:
        """The arguments alone. An example's wording is its author's, and must not pass for the user's own."""
        return " ".join([self.name, *(f"{name}={value}" for name, value in arguments.items())])

    def place_of(self, file: str, pattern: str) -> str:
        """The file, and its first line that has the pattern."""
        return _place(self.folder / file, self.files[file], pattern)


def label_of(name: str, hash: str) -> str:
    return f"{name}@{hash[:SHORT_HASH]}"


def parse_skill(files: Mapping[str, str], folder: Path, *, named: str | None = None) -> Skill:
    """`named` is the name of the folder that held the files, which the format wants to be the skill's."""
    path = folder / "SKILL.md"
    parts = _FRONT_MATTER.match(files.get("SKILL.md", ""))
    if not parts:
        raise BadInputError(f"{path}, line 1: it must open with a name and a description between two lines of ---.")
    head = _parse(parts[1], _FrontMatter, path)
    if named and head.name != named:
        place = _place(path, parts[1], "^name")
        raise BadInputError(f"{place}: name: {head.name!r} must be the folder's name, {named!r}.")
    typed = _parse(files.get("arguments.yaml", "version: 1"), _ArgumentsFile, folder / "arguments.yaml")
    tools = " ".join(head.allowed_tools) if isinstance(head.allowed_tools, list) else head.allowed_tools or ""
    allowed = tuple(tools.replace(",", " ").split())
    return Skill(head.name, head.description, parts[2].strip(), folder, typed.arguments, typed.examples, allowed, files)


def load_skill(folder: Path) -> Skill:
    return parse_skill(read_folder(folder).files, folder, named=folder.resolve().name)


@cache
def shipped_skills() -> dict[str, Skill]:
    return {path.parent.name: load_skill(path.parent) for path in sorted(BUILTIN.glob("*/SKILL.md"))}


def is_shipped(skill: Skill) -> bool:
    return skill.name in shipped_skills() and shipped_skills()[skill.name].hash == skill.hash


def builtin_skills() -> tuple[Skill, ...]:
    """Those of Stead's own skills that a model is offered."""
    return tuple(skill for skill in shipped_skills().values() if skill.offered)


def _parse(text: str, model: type[M], path: Path) -> M:
    """Aliases are refused, since a few lines of them can stand for gigabytes."""
    with suppress(yaml.YAMLError):  # `parse_yaml` words it.
        for event in yaml.parse(text, yaml.CSafeLoader):
            if isinstance(event, yaml.AliasEvent) and event.start_mark:
                raise BadInputError(f"{path}, line {event.start_mark.line + 1}: a skill may not use YAML aliases.")
    return parse_yaml(text, model, source=str(path))


def _place(path: Path, text: str, pattern: str) -> str:
    line = next((number for number, line in enumerate(text.split("\n"), 1) if re.search(pattern, line)), 1)
    return f"{path}, line {line}"
