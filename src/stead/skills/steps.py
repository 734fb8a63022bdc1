"""`steps.yaml`: a skill's typed steps, and the tools that it declares. They are data; docs/skills.md describes them."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, JsonValue, StringConstraints, Tag

from stead.config.files import Data
from stead.config.texts import Language
from stead.connectors.profile import ActionName
from stead.skills.expressions import check_expression, check_template

WRITING_ACTIONS: tuple[ActionName, ...] = ("send", "create_event", "publish")
_TOOL = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*__[\w./-]{1,128}")


def is_tool(name: str) -> bool:
    """Whether the name is an action's, or has the form `CONNECTOR__TOOL`."""
    return name in get_args(ActionName) or _TOOL.fullmatch(name) is not None


def _tool(name: str) -> str:
    if not is_tool(name):
        raise ValueError(f"{name!r} is neither CONNECTOR__TOOL nor one of: {', '.join(get_args(ActionName))}")
    return name


Expression = Annotated[str, AfterValidator(check_expression)]
Template = Annotated[JsonValue, AfterValidator(check_template)]
ToolName = Annotated[str, AfterValidator(_tool)]
Wording = Annotated[
    dict[Language, Template],
    BeforeValidator(lambda given: {"en": given} if isinstance(given, str) else given),
    Field(min_length=1),
]


class _Step(Data):
    when: Expression | None = Field(None, alias="if")
    into: str = Field("_", alias="as")
    optional: bool = False
    """If it fails, its value is null and the skill goes on."""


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
    connector: Template = Field(None, alias="in")


class Calling(_Step):
    inputs: dict[str, Template] = Field({}, alias="with")
    over: Expression | None = Field(None, alias="for")
    """One call for each item, `it`. One question can cover them all."""
    approve: Expression | bool = False


class Do(Calling):
    tool: ActionName = Field(alias="do")


class CallTool(Calling):
    tool: Annotated[str, StringConstraints(pattern=f"^{_TOOL.pattern}$")] = Field(alias="call")


class UseSkill(_Step):
    skill: str
    inputs: dict[str, Template] = Field({}, alias="with")


class Write(_Step):
    write: Template
    material: Template = Field("", alias="from")


class Search(_Step):
    search: Expression
    among: Expression


class Changes(_Step):
    changes: Expression
    of: Expression


class Choose(_Step):
    choose: Expression
    ask: Wording


class Confirm(_Step):
    confirm: Wording


class Branch(_Step):
    when: Expression = Field(alias="if")
    then: tuple["Step", ...]
    otherwise: tuple["Step", ...] = Field((), alias="else")


class Each(_Step):
    each: Expression
    steps: tuple["Step", ...] = ()
    collect: Template = None
    until: Expression | None = None


class Reply(_Step):
    reply: Wording
    value: Expression | None = None
    """What a skill that called this one gets, in place of the text."""
    failed: bool = False


_KINDS = "set say time find do call skill write search changes choose confirm then each reply".split()  # noqa: SIM905


def _kind(step: Any) -> str | None:
    return next((f"({kind})" for kind in _KINDS if isinstance(step, dict) and kind in step), None)


Step = Annotated[
    Annotated[Set, Tag("(set)")]
    | Annotated[Say, Tag("(say)")]
    | Annotated[Time, Tag("(time)")]
    | Annotated[Find, Tag("(find)")]
    | Annotated[Do, Tag("(do)")]
    | Annotated[CallTool, Tag("(call)")]
    | Annotated[UseSkill, Tag("(skill)")]
    | Annotated[Write, Tag("(write)")]
    | Annotated[Search, Tag("(search)")]
    | Annotated[Changes, Tag("(changes)")]
    | Annotated[Choose, Tag("(choose)")]
    | Annotated[Confirm, Tag("(confirm)")]
    | Annotated[Branch, Tag("(then)")]
    | Annotated[Each, Tag("(each)")]
    | Annotated[Reply, Tag("(reply)")],
    Discriminator(_kind, custom_error_type="step", custom_error_message=f"a step has one of: {', '.join(_KINDS)}"),
]


class Program(Data):
    version: Literal[1]
    inner: bool = False
    """It serves other skills, and no model is offered it."""
    reads: tuple[ToolName, ...] = ()
    writes: tuple[ToolName, ...] = ()
    steps: Annotated[tuple[Step, ...], Field(min_length=1)]

    def allows(self, tool: str, *, writing: bool) -> bool:
        return tool in self.writes or (tool in self.reads and not writing)

    @property
    def skills(self) -> list[str]:
        """The other skills that its steps run."""
        return list(dict.fromkeys(step.skill for step in walk(self.steps) if isinstance(step, UseSkill)))


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, on every branch."""
    for step in steps:
        yield step
        if isinstance(step, Each | Branch):
            yield from walk(step.steps if isinstance(step, Each) else (*step.then, *step.otherwise))
