"""Tasks. One that is made with no members is on nobody's list, not even its maker's."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from stead.sandbox.apps import todos
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Todo
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.task_shapes import (
    CHANGEABLE,
    ChangedTask,
    Member,
    NewTask,
    Reminder,
    shown,
    with_fields,
    with_reminders,
)
from stead.sandbox.twins.lark.values import Json, Number, PageToken, made_with, page, whole

KEY_LASTS = timedelta(minutes=5)


class TaskPath(TypedDict):
    task_guid: str


class Params(TypedDict, total=False):
    user_id_type: Annotated[str, doc("`open_id`, the default, `union_id` or `user_id`.")]


class ListParams(TypedDict, total=False):
    page_size: Number
    page_token: PageToken
    completed: bool
    type: Annotated[str, doc("Only `my_tasks`.")]
    user_id_type: str


class Patch(TypedDict):
    task: NotRequired[ChangedTask]
    update_fields: Annotated[list[str], doc("The fields to change. One that `task` leaves out is cleared.")]


class NewMembers(TypedDict):
    members: list[Member]
    client_token: NotRequired[str]


class NewReminders(TypedDict):
    reminders: list[Reminder]


@endpoint("task_v2_task_create")
def create_task(session: Session, data: NewTask, params: Params) -> Json:
    """Make a task. Name yourself as an assignee if it should be on your own list."""
    kind, key = people.id_type(params), data.get("client_token", "")
    whole(len(key), 10 if key else 0, 100)
    todo = made_with(session, session.children(Todo, session.account.id), key, KEY_LASTS)
    return {"task": shown(todo or todos.save(session, replace(_new(session, data, kind), key=key)), kind)}


@endpoint("task_v2_task_get")
def get_task(session: Session, params: Params, path: TaskPath) -> Json:
    """Get one task."""
    return {"task": shown(todos.read(session, path["task_guid"]), people.id_type(params))}


@endpoint("task_v2_task_list", "user")
def list_tasks(session: Session, params: ListParams) -> Json:
    """List the tasks assigned to you, newest first. Needs `useUAT`."""
    kind, done = people.id_type(params), params.get("completed")
    if params.get("type", "my_tasks") != "my_tasks":
        raise RefusedError("invalid", "type")
    mine = [todo for todo in reversed(todos.assigned(session)) if done in (None, todo.done is not None)]
    found, paging = page(mine, params, usual=50, most=100)
    return {"items": [shown(todo, kind) for todo in found], **paging}


@endpoint("task_v2_task_patch")
def change_task(session: Session, data: Patch, params: Params, path: TaskPath) -> Json:
    """Change the fields of a task that `update_fields` names. To complete it, set `completed_at`."""
    kind, todo, names = people.id_type(params), todos.editable(session, path["task_guid"]), data["update_fields"]
    if not names or not set(names) <= set(CHANGEABLE):
        raise RefusedError("invalid", "update_fields")
    return {"task": shown(todos.save(session, with_fields(todo, data.get("task", {}), names)), kind)}


@endpoint("task_v2_task_delete")
def delete_task(session: Session, path: TaskPath) -> Json:
    """Delete a task for good."""
    todos.delete(session, path["task_guid"])
    return {}


@endpoint("task_v2_task_addMembers")
def add_members(session: Session, data: NewMembers, params: Params, path: TaskPath) -> Json:
    """Add up to 50 assignees or followers to a task."""
    kind, todo = people.id_type(params), todos.editable(session, path["task_guid"])
    whole(len(data["members"]), 1, 500)
    return {"task": shown(todos.save(session, _with_members(session, todo, data["members"], kind)), kind)}


@endpoint("task_v2_task_addReminders")
def add_reminders(session: Session, data: NewReminders, params: Params, path: TaskPath) -> Json:
    """Add a reminder to a task that has a due time and no reminder yet."""
    kind, todo = people.id_type(params), todos.editable(session, path["task_guid"])
    return {"task": shown(todos.save(session, with_reminders(todo, data["reminders"])), kind)}


def _new(session: Session, data: NewTask, kind: str) -> Todo:
    if data.get("tasklists") or data.get("custom_fields"):
        raise RefusedError("not_found", "tasklists")  # a world has none, and custom fields belong to one
    todo = with_fields(todos.blank(session), data, (*CHANGEABLE, "origin"))
    todo = _with_members(session, todo, data.get("members", []), kind)
    return with_reminders(todo, data["reminders"]) if data.get("reminders") else todo


def _with_members(session: Session, todo: Todo, members: list[Member], kind: str) -> Todo:
    wanted = dict.fromkeys((m["role"], m["id"], "app_id" if m.get("type") == "app" else kind) for m in members)
    if len(wanted) > 50 or any(role not in ("assignee", "follower") for role, _, _ in wanted):
        raise RefusedError("invalid", "members")
    found = [(role, people.find(session, id, id_kind).id) for role, id, id_kind in wanted]
    assignees, followers = ([id for role, id in found if role == each] for each in ("assignee", "follower"))
    return todos.with_members(session, todo, assignees, followers)
