"""Making, changing and deleting a card."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stead.sandbox.apps import contacts
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Contact
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins._grouped import grouped
from stead.sandbox.twins.contacts.server import NO_YEAR, User, bare_nulls, detailed, hints, log_in, twin

Mode = Literal["merge", "replace", "remove"]


class _Typed(BaseModel, extra="forbid"):
    type: str | None = None


class Phone(_Typed):
    number: str | None = None
    value: str | None = None


class Email(_Typed):
    address: str | None = None
    value: str | None = None


class Job(_Typed):
    name: str | None = None
    title: str | None = None
    department: str | None = None
    job_description: str | None = Field(None, alias="jobDescription")


class Value(_Typed):
    value: str


class Relation(_Typed):
    person: str


class Custom(BaseModel, extra="forbid"):
    key: str
    value: str = ""


@dataclass(kw_only=True)
class Edit:
    user_google_email: User
    action: Literal["create", "update", "delete"]
    contact_id: Annotated[str | None, doc("For update and delete.")] = None
    given_name: str | None = None
    family_name: str | None = None
    phones: list[Phone] | None = None
    emails: list[Email] | None = None
    organizations: list[Job] | None = None
    nicknames: list[Value] | None = None
    urls: list[Value] | None = None
    user_defined: list[Custom] | None = None
    relations: list[Relation] | None = None
    notes: str | None = None
    address: str | None = None
    birthday: Annotated[str | None, doc("YYYY-MM-DD or MM-DD; `clear` removes it.")] = None
    phones_mode: Mode = "merge"
    emails_mode: Mode = "merge"
    organizations_mode: Mode = "merge"
    nicknames_mode: Mode = "merge"
    urls_mode: Mode = "merge"
    user_defined_mode: Mode = "merge"
    relations_mode: Mode = "merge"
    phone: str | None = None
    email: str | None = None
    organization: str | None = None
    job_title: str | None = None


@twin.tool(hints=hints(read=False), adjust=bare_nulls)
@grouped
def manage_contact(session: Session, edit: Edit) -> str:
    """Create, update or delete a contact. An update adds to a list unless its mode is `replace` or `remove`."""
    session = log_in(session, edit.user_google_email)
    user = session.account.id
    if edit.action == "create":
        _check_not_empty(edit)
        blank = Contact(app=session.app, id=session.new_id("contact"), parent=user, at=session.now, name="")
        return f"Contact Created for {user}:\n\n{detailed(session.put(_edited(blank, edit)))}"
    if not edit.contact_id:
        raise worded(f"contact_id is required for '{edit.action}' action.")
    card = contacts.find(session, edit.contact_id.removeprefix("people/"))
    if edit.action == "delete":
        session.remove(card)
        return f"Contact {edit.contact_id} has been deleted for {user}."
    _check_not_empty(edit)
    return f"Contact Updated for {user}:\n\n{detailed(session.put(_edited(card, edit)))}"


def _check_not_empty(edit: Edit) -> None:
    given = {name for name, value in vars(edit).items() if value is not None and not name.endswith("_mode")}
    if given <= {"user_google_email", "action", "contact_id"}:
        raise worded("At least one field (name, email, phone, etc.) must be provided.")


def _edited(card: Contact, edit: Edit) -> Contact:
    if edit.emails is not None or edit.email is not None:
        emails = [edit.email] if edit.emails is None else [one.address or one.value for one in edit.emails]
        card = replace(card, emails=_merged(card.emails, emails, edit.emails_mode))
    if edit.phones is not None or edit.phone is not None:
        phones = [edit.phone] if edit.phones is None else [one.number or one.value for one in edit.phones]
        card = replace(card, phones=_merged(card.phones, phones, edit.phones_mode))
    if edit.nicknames is not None:
        nicknames = _merged(card.nickname.split(", "), (one.value for one in edit.nicknames), edit.nicknames_mode)
        card = replace(card, nickname=", ".join(nicknames))
    if edit.birthday is not None:
        card = replace(card, birthday=_birthday(edit.birthday))
    notes, address = _given(edit.notes, card.notes), _given(edit.address, card.address)
    return replace(_employed(card, edit), name=_name(card, edit), notes=notes, address=address)


def _given(new: str | None, old: str) -> str:
    return old if new is None else new


def _merged(old: Iterable[str], new: Iterable[str | None], mode: Mode) -> tuple[str, ...]:
    had, given = ({value.lower(): value for value in values if value} for values in (old, new))
    if mode == "remove":
        return tuple(value for key, value in had.items() if key not in given)
    return tuple((given if mode == "replace" else had | given).values())


def _name(card: Contact, edit: Edit) -> str:
    """A Chinese name has its family name first, with no space."""
    chinese = _is_chinese(card.name)
    first, family = (card.name[1:], card.name[:1]) if chinese else card.name.partition(" ")[::2]
    first, family = _given(edit.given_name, first), _given(edit.family_name, family)
    return family + first if _is_chinese(family + first) else f"{first} {family}".strip()


def _is_chinese(name: str) -> bool:
    return all("一" <= character <= "鿿" for character in name)


def _employed(card: Contact, edit: Edit) -> Contact:
    """A card holds one job, the last one given."""
    jobs = edit.organizations
    if jobs is None and edit.organization is None and edit.job_title is None:
        return card
    name, title = (jobs[-1].name, jobs[-1].title) if jobs else (edit.organization, edit.job_title)
    if edit.organizations_mode == "merge":
        return replace(card, organisation=name or card.organisation, title=title or card.title)
    if edit.organizations_mode == "replace":
        return replace(card, organisation=name or "", title=title or "")
    return replace(card, organisation="", title="") if name == card.organisation else card


def _birthday(text: str) -> date | None:
    if text.strip().lower() in ("", "clear"):
        return None
    try:
        numbers = [int(part) for part in text.split("-")]
        year, month, day = [NO_YEAR, *numbers] if len(numbers) == 2 else numbers
        return date(year, month, day)
    except (ValueError, OverflowError):
        raise worded(f"Invalid birthday format '{text}'. Use 'YYYY-MM-DD' or 'MM-DD'.") from None
