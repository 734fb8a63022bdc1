"""A person's three ids, and their tenant. The world stores the open id; the other two follow from it."""

from collections.abc import Mapping
from typing import Any, Literal

from typing_extensions import TypedDict

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account
from stead.sandbox.session import Session
from stead.sandbox.twins.lark.values import Number, PageToken, digest

IdType = Literal["open_id", "union_id", "user_id"]


class IdParams(TypedDict, total=False):
    user_id_type: IdType


class PagedParams(IdParams, total=False):
    page_token: PageToken
    page_size: Number


def id_type(params: Mapping[str, Any], name: str = "user_id_type") -> str:
    kind: str = params.get(name) or "open_id"
    if kind not in ("open_id", "union_id", "user_id", "app_id"):
        raise RefusedError("invalid", "field")
    return kind


def id_as(account: str, kind: str) -> str:
    if kind == "open_id" or not account:
        return account
    prefix, width = {"union_id": ("on_", 32), "user_id": ("", 8), "app_id": ("cli_", 16)}[kind]
    return prefix + digest(f"{kind}/{account}", width)


def look_up(session: Session, id: str, kind: str) -> Account | None:
    """By one kind of id, or by `email`. An id of another kind finds nobody."""
    if kind == "email":
        return next((a for a in chat.accounts(session) if id and email(session, a).lower() == id.lower()), None)
    found = next((account for account in chat.accounts(session) if id_as(account.id, kind) == id), None)
    return None if found and kind == "app_id" and found.role != "bot" else found


def find(session: Session, id: str, kind: str) -> Account:
    if found := look_up(session, id, kind):
        return found
    raise RefusedError("not_found", kind, id)


def email(session: Session, account: Account) -> str:
    person = session.person(account)
    return account.email or (person.email if person else "")


def name_of(session: Session, id: str) -> str:
    account = session.get(Account, id)
    return account.name if account else id


def tenant_key(session: Session, account: Account | None = None) -> str:
    """The workspace's. An outside guest has that of their own organisation."""
    if account is None or account.role != "guest":
        return digest(f"tenant/{session.world.identity.persona}", 16)
    person = session.person(account)
    return digest(f"guest/{person.organisation if person and person.organisation else account.id}", 16)
