"""`steps.yaml`: a skill's typed steps. They are data, not code; docs/skills.md describes them."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from stead.config.files import Data, read_yaml
from stead.config.texts import Language
from stead.connectors.expressions import Expression, Template
from stead.connectors.profile import ActionName

Wording = dict[Language, Template]


class _Step(Data):
    when: Expression | None = Field(None, alias="if")
    into: str = Field("_", alias="as")


class Set(_Step):
    set: dict[str, Template]


class Say(_Step):
    say: Wording


class Time(_Step):
    time: Expression
    to: Literal["past period", "coming period", "moment"]
    lasting: Expression | None = None


class Find(_Step):
    find: Expression
    by: Template = "chat"
    topic: Expression | None = None


class Do(_Step):
    do: ActionName
    inputs: dict[str, Template] = Field({}, alias="with")
    approve: Expression | bool = False


class Search(_Step):
    search: Expression
    among: Expression


class Choose(_Step):
    choose: Expression
    ask: Wording


class Each(_Step):
    each: Expression
    steps: tuple["Step", ...] = ()
    collect: Template = None
    until: Expression | None = None


class Reply(_Step):
    reply: Wording
    failed: bool = False


_KINDS = ("set", "say", "time", "find", "do", "search", "choose", "each", "reply")


def _kind(step: Any) -> str | None:
    return next((kind for kind in _KINDS if isinstance(step, dict) and kind in step), None)


Step = Annotated[
    Annotated[Set, Tag("set")]
    | Annotated[Say, Tag("say")]
    | Annotated[Time, Tag("time")]
    | Annotated[Find, Tag("find")]
    | Annotated[Do, Tag("do")]
    | Annotated[Search, Tag("search")]
    | Annotated[Choose, Tag("choose")]
    | Annotated[Each, Tag("each")]
    | Annotated[Reply, Tag("reply")],
    Discriminator(_kind, custom_error_type="step", custom_error_message=f"a step has one of: {', '.join(_KINDS)}"),
]


class _StepsFile(Data):
    version: Literal[1]
    steps: tuple[Step, ...]


@cache
def load_steps(folder: Path) -> tuple[Step, ...]:
    """None for a skill that is instructions alone."""
    path = folder / "steps.yaml"
    return read_yaml(path, _StepsFile).steps if path.exists() else ()
