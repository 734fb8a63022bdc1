"""Listing and finding cards and their groups."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar
from zlib import crc32

from stead.sandbox.apps import contacts
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Contact
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.contacts.server import (
    ContactId,
    User,
    at_least_one,
    bare_nulls,
    brief,
    detailed,
    hints,
    log_in,
    twin,
)

Item = TypeVar("Item")

_ORDERS: dict[str, Callable[[Sequence[Contact]], Sequence[Contact]]] = {
    "LAST_MODIFIED_ASCENDING": lambda cards: cards,
    "LAST_MODIFIED_DESCENDING": lambda cards: cards[::-1],
    "FIRST_NAME_ASCENDING": lambda cards: sorted(cards, key=lambda card: card.name.lower()),
    "LAST_NAME_ASCENDING": lambda cards: sorted(cards, key=lambda card: card.name.lower().split()[::-1]),
}

tool = twin.tool(hints=hints(read=True), adjust=bare_nulls)


@tool
def list_contacts(
    session: Session,
    user_google_email: User,
    page_size: Annotated[int, doc("At most 1000.")] = 100,
    page_token: str | None = None,
    sort_order: Annotated[str | None, doc(f"One of {', '.join(_ORDERS)}.")] = None,
    request_sync_token: bool = False,
    sync_token: str | None = None,
) -> str:
    """List the saved contacts with their addresses and phone numbers."""
    session, size = log_in(session, user_google_email), at_least_one("page_size", page_size, 1000)
    if sort_order and (request_sync_token or sync_token):
        raise worded("sort_order is not supported when syncing contacts")
    if sync_token:  # none is ever given out
        return "Sync token expired. Start a new full sync with request_sync_token=true."
    if not (order := _ORDERS.get(sort_order or "LAST_MODIFIED_ASCENDING")):
        raise RefusedError("invalid", "order", sort_order or "")
    cards = order(contacts.cards(session))
    page, more = _page(cards, size, page_token)
    if not page:
        return f"No contacts found for {session.account.id}."
    return f"Contacts for {session.account.id} ({len(page)} of {len(cards)}):\n\n{_blocks(page)}{more}"


@tool
def search_contacts(
    session: Session,
    user_google_email: User,
    query: Annotated[str, doc("The start of a name, nickname, address or organisation, or part of a phone number.")],
    page_size: Annotated[int, doc("At most 30.")] = 30,
) -> str:
    """Find saved contacts."""
    session = log_in(session, user_google_email)
    found = contacts.search(session, query)[: at_least_one("page_size", page_size, 30)]
    if not found:
        return f"No contacts found matching '{query}' for {session.account.id}."
    return f"Search Results for '{query}' ({len(found)} found):\n\n{_blocks(found)}"


@tool
def get_contact(session: Session, user_google_email: User, contact_id: ContactId) -> str:
    """Read one contact, with the postal address, birthday and notes that listings leave out."""
    session = log_in(session, user_google_email)
    card = contacts.find(session, contact_id.removeprefix("people/"))
    return f"Contact Details for {session.account.id}:\n\n{detailed(card)}"


@tool
def list_contact_groups(
    session: Session, user_google_email: User, page_size: int = 100, page_token: str | None = None
) -> str:
    """List the contact groups (labels) with their ids and sizes."""
    session = log_in(session, user_google_email)
    page, more = _page(list(_groups(session).items()), at_least_one("page_size", page_size, 1000), page_token)
    if not page:
        return f"No contact groups found for {session.account.id}."
    groups = (f"- {name}\n  ID: {id}\n  Type: {_type(id)}\n  Members: {len(cards)}\n\n" for id, (name, cards) in page)
    return f"Contact Groups for {session.account.id}:\n\n{''.join(groups)}{more}"


@tool
def get_contact_group(session: Session, user_google_email: User, group_id: str, max_members: int = 100) -> str:
    """Read one group, with the contact ids of its members."""
    session, most = log_in(session, user_google_email), at_least_one("max_members", max_members, 1000)
    id = group_id.removeprefix("contactGroups/")
    if not (group := _groups(session).get(id)):
        raise RefusedError("not_found", "group", group_id)
    name, cards = group
    facts = f"Name: {name}\nID: {group_id}\nType: {_type(id)}\nTotal Members: {len(cards)}\n"
    members = f"\nMembers ({len(cards[:most])} shown):\n" + "".join(f"  - {card.id}\n" for card in cards[:most])
    return f"Contact Group Details for {session.account.id}:\n\n{facts}{members if cards else ''}"


def _groups(session: Session) -> dict[str, tuple[str, Sequence[Contact]]]:
    made = {f"{crc32(name.encode()):08x}": (name, cards) for name, cards in contacts.groups(session).items()}
    return {**made, "myContacts": ("myContacts", contacts.cards(session))}


def _type(group_id: str) -> str:
    return "SYSTEM_CONTACT_GROUP" if group_id == "myContacts" else "USER_CONTACT_GROUP"


def _blocks(cards: Sequence[Contact]) -> str:
    return "".join(f"{brief(card)}\n\n" for card in cards)


def _page(items: Sequence[Item], size: int, token: str | None) -> tuple[Sequence[Item], str]:
    """The items, and the line that leads to the next ones."""
    if not (match := re.fullmatch(r"Gg([0-9a-f]{8})", token or "Gg00000000")):
        raise RefusedError("invalid", "cursor", token or "")
    start = int(match[1], 16)
    end = start + size
    return items[start:end], f"Next page token: Gg{end:08x}" if end < len(items) else ""
