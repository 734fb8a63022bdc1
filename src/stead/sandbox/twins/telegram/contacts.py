"""The account and its address book."""

import json
from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Account, Contact
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.telegram import peers, server
from stead.sandbox.twins.telegram.peers import Names
from stead.sandbox.twins.telegram.server import Label, NullableLabel, UserId, changes, reads

Query = Annotated[str, doc("Part of a name, username or phone number.")]


@reads
def get_me(session: Session, account: Label = None) -> str:
    """Show your own id, name, username and phone number."""
    return json.dumps(Names(session).user(session.account.id) | {"type": "user"}, indent=2)


@reads
def list_contacts(session: Session, account: NullableLabel = None) -> str:
    """List your saved contacts with their ids, usernames and phone numbers."""
    names = Names(session)
    return server.results_or([names.user(id) for id in names.cards], "No contacts found.")


@reads
def search_contacts(session: Session, query: Query, account: NullableLabel = None) -> str:
    """Find people: your contacts first, then anyone on Telegram who fits."""
    names = Names(session)
    everyone = dict.fromkeys([*names.cards, *(other.id for other in session.all(Account) if other.active)])
    found = [names.user(id) for id in everyone if query and _fits(names, id, query)]
    return server.results_or(found[:50], f"No contacts found matching '{query}'.")


@reads
def get_direct_chat_by_contact(session: Session, contact_query: Query, account: NullableLabel = None) -> str:
    """Find your direct chat with a saved contact."""
    names = Names(session)
    found = [id for id in names.cards if _fits(names, id, contact_query)]
    if not found:
        return f"No contacts found matching '{contact_query}'."
    records = [
        {"chat_id": server.number(id), "contact": names.of(id), **server.filled(username=names.handle(id))}
        for id in found
        if chat.find_direct(session, id)
    ]
    nothing = f"Found contacts: {', '.join(map(names.of, found))}, but no direct chats were found with them."
    return server.results_or(records, nothing)


@reads
def get_last_interaction(session: Session, contact_id: UserId, account: NullableLabel = None) -> str:
    """Read the last five messages between you and a person, newest first."""
    other = peers.user(session, contact_id)
    name = Names(session).of(other.id)
    records = [
        {"date": peers.date(m), "from": "You" if m.author == session.account.id else name, "text": server.clean(m.text)}
        for m in chat.messages(session, peers.dialog(session, other.id))[:-6:-1]
    ]
    nothing = f"No messages found with {name} (ID: {contact_id})."
    return server.results_or(records, nothing, contact_name=name, contact_id=contact_id)


@changes
def add_contact(
    session: Session,
    account: NullableLabel = None,
    phone: Annotated[str | None, doc("With the country code.")] = None,
    first_name: str = "",
    last_name: str = "",
    username: str | None = None,
) -> str:
    """Save a person as a contact, by username or phone number."""
    if not (phone or username):
        raise worded("Error: Either phone or username must be provided.")
    other = peers.user(session, username) if username else _owner(session, peers.digits(phone or ""))
    id = saved.id if (saved := peers.cards(session).get(other.id)) else session.new_id("contact")
    name = f"{first_name} {last_name}".strip() or other.name
    me = session.account.id
    session.put(
        Contact(app=session.app, id=id, parent=me, at=session.now, name=name, person=other.parent, account=other.id)
    )
    return f"Contact {first_name} {last_name}{f' (@{other.handle})' if username else ''} added successfully."


@changes
def delete_contact(session: Session, user_id: UserId, account: NullableLabel = None) -> str:
    """Remove a person from your contacts. Your chat with them stays."""
    if card := peers.cards(session).get(peers.user(session, user_id).id):
        session.remove(card)
    return f"Contact with user ID {user_id} deleted."


def _fits(names: Names, id: str, query: str) -> bool:
    wanted = query.lower().removeprefix("@")
    return wanted in names.of(id).lower() or wanted in names.handle(id).lower() or wanted in names.phone(id)


def _owner(session: Session, phone: str) -> Account:
    for other in session.all(Account):
        if phone and (person := session.person(other)) and peers.digits(person.phone) == phone:
            return other
    raise worded("Contact not added. Response: ImportedContacts(imported=[], users=[])")
