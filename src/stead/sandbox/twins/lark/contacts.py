"""The organisation's directory. No call searches it by name, and outside guests are not in it."""

import re
from typing import Annotated, Literal, Required

from typing_extensions import TypedDict

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.people import IdParams
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import Json, Number, PageToken, digest, page, seconds, whole

ROOT = "0"


class Lookup(TypedDict, total=False):
    emails: list[str]
    mobiles: Annotated[list[str], doc("With + and the country code, outside mainland China.")]
    include_resigned: bool


class UserParams(IdParams, total=False):
    department_id_type: Literal["department_id", "open_department_id"]


class DepartmentParams(UserParams, total=False):
    department_id: Required[Annotated[str, doc("From a user's `department_ids`. The root is 0.")]]
    page_size: Number
    page_token: PageToken


class UserPath(TypedDict):
    user_id: str


@endpoint("contact_v3_user_batchGetId", "app")
def find_ids(session: Session, data: Lookup, params: IdParams) -> Json:
    """Find colleagues' ids by mail address or mobile number, up to 50 of each. An entry with no id matched nobody."""
    emails, mobiles = data.get("emails", []), data.get("mobiles", [])
    whole(max(len(emails), len(mobiles)), 0, 50)
    staff = [account for account in _staff(session) if account.active or data.get("include_resigned")]
    by_email = {people.email(session, account).lower(): account for account in staff}
    by_mobile = {_dialled(_mobile(session, account)): account for account in staff if mobiles}
    found = [{"email": email} | _hit(by_email, email.lower(), params) for email in emails]
    return {"user_list": found + [{"mobile": mobile} | _hit(by_mobile, _dialled(mobile), params) for mobile in mobiles]}


@endpoint("contact_v3_user_get")
def get_user(session: Session, params: UserParams, path: UserPath) -> Json:
    """Get a colleague's name, contact details, job title, department and manager."""
    account = people.find(session, path["user_id"], people.id_type(params))
    if account not in _staff(session):
        raise RefusedError("forbidden", "account", account.id)
    return {"user": _user(session, account, params)}


@endpoint("contact_v3_user_findByDepartment")
def list_department(session: Session, params: DepartmentParams) -> Json:
    """List the people directly in one department, without those in the departments under it."""
    wanted = params["department_id"]
    members = [account for account in _staff(session) if _department(session, account, params) == wanted]
    if session.account.role == "guest" or not (members or wanted == ROOT):
        raise RefusedError("forbidden", "department", wanted)
    found, paging = page([account for account in members if account.active], params, usual=10, most=50)
    return paging | {"items": [_user(session, account, params) for account in found]}


def _staff(session: Session) -> list[Account]:
    """A guest has no directory of this organisation."""
    if session.account.role == "guest":
        return []
    return [account for account in chat.accounts(session) if account.role not in ("guest", "bot")]


def _hit(index: dict[str, Account], key: str, params: IdParams) -> Json:
    if key and (account := index.get(key)):
        return {"user_id": people.id_as(account.id, people.id_type(params)), "status": _status(account)}
    return {}


def _user(session: Session, account: Account, params: UserParams) -> Json:
    person = session.person(account)
    managers = session.children(Account, person.manager) if person and person.manager else ()
    return {
        **{kind: people.id_as(account.id, kind) for kind in ("union_id", "user_id", "open_id")},
        "name": account.name,
        "nickname": person.nicknames[0] if person and person.nicknames else "",
        "email": people.email(session, account),
        "mobile": _mobile(session, account),
        "status": _status(account),
        "department_ids": [_department(session, account, params)],
        "leader_user_id": people.id_as(managers[0].id, people.id_type(params)) if managers else "",
        "join_time": int(seconds(account.at)),
        "is_tenant_manager": account.role in ("owner", "admin"),
        "description": account.bio,
        "job_title": person.title if person else "",
    }


def _status(account: Account) -> Json:
    return {"is_frozen": False, "is_resigned": not account.active, "is_activated": True, "is_exited": False}


def _department(session: Session, account: Account, params: UserParams) -> str:
    """Each team is a department under the root."""
    person = session.person(account)
    if not (person and person.team):
        return ROOT
    own_id = params.get("department_id_type") == "department_id"
    return digest(person.team, 16) if own_id else f"od-{digest(f'open/{person.team}', 32)}"


def _mobile(session: Session, account: Account) -> str:
    person = session.person(account)
    return _dialled(person.phone) if person else ""


def _dialled(number: str) -> str:
    digits = re.sub(r"[^0-9+]", "", number)
    return f"+86{digits}" if digits and not digits.startswith("+") else digits
