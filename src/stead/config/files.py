"""Reading a YAML file into a typed value, with errors that name the file, the line and the cause."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from stead.config.errors import BadInputError

MAX_FILE_BYTES = 2_000_000
MAX_DEPTH = 40


class Data(BaseModel):
    """A value read from a data file: frozen, and with no unknown keys, so that a misspelt one is noticed."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


M = TypeVar("M", bound=BaseModel)


def read_yaml(path: Path, model: type[M]) -> M:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInputError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes.")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    return parse_yaml(text, model, source=str(path))


def parse_yaml(text: str, model: type[M], *, source: str) -> M:
    try:
        _check_shape(text, source)
        return model.model_validate(yaml.load(text, yaml.CSafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInputError(f"{source}, line {line}: {error.problem}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        line = _line_of(yaml.compose(text, yaml.CSafeLoader), fault["loc"])
        where = ".".join(map(str, fault["loc"])) or "the file"
        raise BadInputError(f"{source}, line {line}: {where}: {fault['msg']}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise BadInputError(f"{source}: {error}") from error


def _check_shape(text: str, source: str) -> None:
    """Refuse deep nesting before anything is built from it."""
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise BadInputError(f"{source} is nested more than {MAX_DEPTH} levels deep.")


def _line_of(node: yaml.Node | None, location: tuple[int | str, ...]) -> int:
    for part in location:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == part), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
    return node.start_mark.line + 1 if node else 1
