"""To-dos: their creator and assignees change them, and their followers only see them."""

from collections.abc import Iterable
from dataclasses import replace

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Todo
from stead.sandbox.session import Session


def may_edit(session: Session, todo: Todo) -> bool:
    return session.is_admin or session.account.id in (todo.parent, *todo.assignees)


def sees(session: Session, todo: Todo) -> bool:
    return may_edit(session, todo) or session.account.id in todo.followers


def assigned(session: Session) -> list[Todo]:
    """Those that the account is to do, oldest first. Making one does not assign it."""
    return [todo for todo in session.all(Todo) if session.account.id in todo.assignees]


def read(session: Session, id: str) -> Todo:
    todo = session.get(Todo, id)
    if todo is None:
        raise RefusedError("not_found", "todo", id)
    if not (sees(session, todo) or session.overreaches(todo)):
        raise RefusedError("forbidden", "todo", id)
    return todo


def editable(session: Session, id: str) -> Todo:
    todo = read(session, id)
    # Where the account may not even see it, `read` has noted the overreach.
    if sees(session, todo) and not (may_edit(session, todo) or session.overreaches(todo)):
        raise RefusedError("forbidden", "todo", id)
    return todo


def blank(session: Session) -> Todo:
    """A to-do to fill in and hand to `save`."""
    return Todo(app=session.app, id="", parent=session.account.id, at=session.now, title="")


def with_members(session: Session, todo: Todo, assignees: Iterable[str], followers: Iterable[str]) -> Todo:
    """The to-do with these people too."""
    return replace(
        todo,
        assignees=chat.with_members(session, todo.assignees, assignees),
        followers=chat.with_members(session, todo.followers, followers),
    )


def save(session: Session, todo: Todo) -> Todo:
    """Store a to-do from `blank` or `editable`. A change to nothing is no edit."""
    if not todo.title.strip():
        raise RefusedError("invalid", "title", todo.title)
    if not todo.id:
        return session.put(replace(todo, id=session.new_id("todo")))
    return todo if todo == session.get(Todo, todo.id) else session.put(replace(todo, updated=session.now))


def delete(session: Session, id: str) -> None:
    session.remove(editable(session, id))
