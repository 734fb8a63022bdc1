"""A task's fields, as they come in and as they go out. Its times are in milliseconds."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, NotRequired, Required

from typing_extensions import TypedDict

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Todo
from stead.sandbox.schemas import doc
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.values import SITE, Json, Number, details, digest, from_milliseconds, milliseconds, packed

LONGEST_TEXT = 3000

# Handed back as they came. `due` is here for its `is_all_day`.
_KEPT = ("due", "start", "extra", "repeat_rule", "custom_complete", "mode", "is_milestone")
CHANGEABLE = ("summary", "description", "completed_at", *_KEPT)


class When(TypedDict, total=False):
    timestamp: Annotated[str, doc("Unix time in milliseconds.")]
    is_all_day: bool


class Translated(TypedDict, total=False):
    en_us: str
    zh_cn: str
    zh_hk: str
    zh_tw: str
    ja_jp: str
    fr_fr: str
    it_it: str
    de_de: str
    ru_ru: str
    th_th: str
    es_es: str
    ko_kr: str


class Link(TypedDict, total=False):
    url: str
    title: str


class Origin(TypedDict, total=False):
    platform_i18n_name: Translated
    href: Link


class Member(TypedDict):
    id: str
    type: NotRequired[str]
    role: Annotated[str, doc("`assignee` or `follower`.")]
    name: NotRequired[str]


class Completion(TypedDict, total=False):
    href: str
    tip: Translated


class Completions(TypedDict, total=False):
    pc: Completion
    ios: Completion
    android: Completion


class Placement(TypedDict, total=False):
    tasklist_guid: str
    section_guid: str


class Reminder(TypedDict):
    relative_fire_minute: Annotated[Number, doc("Minutes before it is due.")]


class FieldMember(TypedDict, total=False):
    id: str
    type: str
    name: str


class CustomField(TypedDict, total=False):
    guid: Required[str]
    number_value: str
    member_value: list[FieldMember]
    datetime_value: str
    single_select_value: str
    multi_select_value: list[str]
    text_value: str


class Source(TypedDict):
    token: str
    block_id: str


class _Fields(TypedDict, total=False):
    description: str
    due: When
    extra: str
    completed_at: Annotated[str, doc("When it was done, in milliseconds; 0 if it is not.")]
    repeat_rule: str
    custom_complete: Completions
    start: When
    mode: Number
    is_milestone: bool
    custom_fields: list[CustomField]


class _Title(TypedDict):
    summary: str


class _NewTitle(TypedDict, total=False):
    summary: str


class ChangedTask(_NewTitle, _Fields):
    pass


class NewTask(_Title, _Fields, total=False):
    origin: Origin
    members: list[Member]
    tasklists: list[Placement]
    client_token: Annotated[str, doc("10 to 100 characters. For five minutes, the same value makes one task.")]
    reminders: list[Reminder]
    docx_source: Source


def with_fields(todo: Todo, data: Mapping[str, Any], names: Iterable[str]) -> Todo:
    """Each named field takes its value from `data`, and is cleared if it has none there."""
    for name in names:
        todo = _with_field(todo, name, data.get(name))
    start = details(todo).get("start", {}).get("timestamp")
    if start and from_milliseconds(start, "start") > (todo.due or from_milliseconds(start, "start")):
        raise RefusedError("invalid", "start")
    return todo


def with_reminders(todo: Todo, reminders: list[Reminder]) -> Todo:
    """A task has at most one, and only if it has a due time."""
    minutes = [reminder["relative_fire_minute"] for reminder in reminders]
    if todo.due is None or "reminders" in details(todo) or len(minutes) != 1 or minutes[0] < 0 or minutes[0] % 1:
        raise RefusedError("invalid", "reminders")
    return _keeping(todo, "reminders", [{"id": str(int(digest(milliseconds(todo.at), 15), 16)), **reminders[0]}])


def shown(todo: Todo, kind: str) -> Json:
    roles = (("assignee", todo.assignees), ("follower", todo.followers))
    return {
        "guid": todo.id,
        "summary": todo.title,
        "description": todo.description,
        **({"due": {"timestamp": milliseconds(todo.due), "is_all_day": False}} if todo.due else {}),
        "creator": {"id": people.id_as(todo.parent, kind), "type": "user"},
        "members": [{"id": people.id_as(id, kind), "type": "user", "role": role} for role, ids in roles for id in ids],
        "completed_at": milliseconds(todo.done) if todo.done else "0",
        "created_at": milliseconds(todo.at),
        "updated_at": milliseconds(todo.updated or todo.at),
        "status": "done" if todo.done else "todo",
        "task_id": f"t{100_000 + int(digest(todo.id, 4), 16)}",
        "url": f"{SITE}/client/todo/detail?guid={todo.id}",
    } | details(todo)


def _with_field(todo: Todo, name: str, value: Any) -> Todo:
    if name in ("summary", "description") and len(value or "") > LONGEST_TEXT:
        raise RefusedError("too_long", name)
    match name:
        case "summary":
            if not (value or "").strip():
                raise RefusedError("invalid", name)
            return replace(todo, title=value)
        case "description":
            return replace(todo, description=value or "")
        case "completed_at":
            return replace(todo, done=None if value in (None, "", "0") else from_milliseconds(value, name))
        case "due":
            todo = replace(todo, due=from_milliseconds(value.get("timestamp", ""), name) if value else None)
            value = value if value and value.get("is_all_day") else None
    return _keeping(todo, name, value)


def _keeping(todo: Todo, name: str, value: Any) -> Todo:
    kept = details(todo) | {name: value}
    return replace(todo, details=packed({key: value for key, value in kept.items() if value}))
