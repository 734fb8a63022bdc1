"""A skill's folder: `SKILL.md` in the Agent Skills format, and optionally `arguments.yaml` beside it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationInfo, field_validator, model_validator

from stead.config.errors import BadInputError
from stead.config.files import MAX_FILE_BYTES, Data, parse_yaml, read_yaml

BUILTIN = Path(__file__).parent / "builtin"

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
    arguments: dict[ArgumentName, Argument] = {}
    examples: tuple[Example, ...] = ()

    @field_validator("examples")
    @classmethod
    def _mark_only_arguments(cls, examples: tuple[Example, ...], info: ValidationInfo) -> tuple[Example, ...]:
        for example in examples:
            if unknown := example.arguments.keys() - info.data.get("arguments", {}).keys():
                raise ValueError(f"{example.request!r} marks {min(unknown)!r}, which is not an argument")
        return examples


class _FrontMatter(Data):
    name: Annotated[str, StringConstraints(max_length=64, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    description: Words
    license: str | None = None
    compatibility: Annotated[str, StringConstraints(max_length=500)] | None = None
    metadata: dict[str, str] = {}
    allowed_tools: str | None = Field(None, alias="allowed-tools")


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    instructions: str
    folder: Path
    arguments: Mapping[str, Argument] = field(default_factory=dict, hash=False)
    examples: tuple[Example, ...] = field(default=(), hash=False, repr=False)

    def missing(self, given: Mapping[str, str]) -> list[str]:
        """The required arguments that `given` lacks."""
        return [name for name, argument in self.arguments.items() if argument.required and name not in given]


def load_skill(folder: Path) -> Skill:
    path = folder / "SKILL.md"
    parts = _FRONT_MATTER.match(_read(path))
    if not parts:
        raise BadInputError(f"{path}, line 1: it must open with a name and a description between two lines of ---.")
    head = parse_yaml(parts[1], _FrontMatter, source=str(path))
    if head.name != (expected := folder.resolve().name):
        line = next((n for n, text in enumerate(parts[1].splitlines(), 1) if text.startswith("name")), 1)
        raise BadInputError(f"{path}, line {line}: name: {head.name!r} must be the folder's name, {expected!r}.")
    beside = folder / "arguments.yaml"
    typed = read_yaml(beside, _ArgumentsFile) if beside.exists() else _ArgumentsFile(version=1)
    return Skill(head.name, head.description, parts[2].strip(), folder, typed.arguments, typed.examples)


@cache
def builtin_skills() -> tuple[Skill, ...]:
    return tuple(load_skill(path.parent) for path in sorted(BUILTIN.glob("*/SKILL.md")))


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInputError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
