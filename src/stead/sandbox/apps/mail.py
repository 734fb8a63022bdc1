"""Mailboxes: folders, threads, and delivery between the accounts of a world, in either mail app.

Each account has its own copy of a mail, so nothing that one person does to theirs shows to another.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stead.sandbox.apps import labels, mail_search
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Address, Contact, Filter, Folder, Mail, Person
from stead.sandbox.session import Session

APPS = ("email", "gmail")
STANDARD_FOLDERS = ("Sent", "Drafts", "Archive", "Junk", "Trash", "INBOX")


def mails(session: Session) -> Sequence[Mail]:
    """The account's mail in every folder, oldest first."""
    return session.children(Mail, session.account.id)


def find(session: Session, id: str, folder: str | None = None) -> Mail | None:
    mail = session.get(Mail, id)
    return mail if mail and mail.parent == session.account.id and folder in (None, mail.folder) else None


def folders(session: Session) -> list[str]:
    made = (folder.name for folder in session.children(Folder, session.account.id))
    return list(dict.fromkeys((*made, *STANDARD_FOLDERS)))


def create_folder(session: Session, name: str) -> Folder:
    if name in folders(session):
        raise RefusedError("duplicate", "folder", name)
    id = session.new_id("folder")
    return session.put(Folder(app=session.app, id=id, parent=session.account.id, at=session.now, name=name))


def compose(session: Session, folder: str, **fields: Any) -> Mail:
    """A mail from the account, not yet stored or sent."""
    account, id = session.account, session.new_id("mail")
    mail = Mail(
        app=session.app,
        id=id,
        parent=account.id,
        at=session.now,
        folder=folder,
        sender=Address(account.id, account.name),
        message_id=f"<{int(session.now.timestamp())}.{id}@{_domain(account.id)}>",
        seen=True,
        **fields,
    )
    return mail if mail.thread or not mail.in_reply_to else replace(mail, thread=_thread(session, mail))


def refuses(session: Session, address: str) -> bool:
    """Whether the sender's server turns a recipient down: a closed account, or nobody at its own domain.

    It cannot know who exists at another domain, so mail to a made-up address there leaves and reaches nobody.
    """
    address = address.lower()
    if accounts := _accounts(session, address):
        return not any(account.active for account in accounts)
    if "@" not in address:
        return True
    return _domain(address) == _domain(session.account.id) and not _is_in_use(session, address)


def send(session: Session, mail: Mail) -> list[Address]:
    """Keep the sender's copy and give one to each recipient that has a mailbox here. Returns those refused."""
    recipients = (*mail.to, *mail.cc, *mail.bcc)
    refused = [recipient for recipient in recipients if refuses(session, recipient.email)]
    if len(refused) < len(recipients):
        session.put(mail)
    for address in dict.fromkeys(recipient.email.lower() for recipient in recipients):
        _deliver(session, address, mail)
    return refused


def receive(session: Session, mail: Mail, may_forward: bool = True) -> None:
    """Put a copy in the account's inbox, or where its filters say."""
    fresh = replace(mail, folder="INBOX", bcc=(), seen=False, flagged=False, answered=False, labels=())
    id, thread = session.new_id("mail"), _thread(session, mail)
    copy = replace(fresh, app=session.app, id=id, parent=session.account.id, thread=thread)
    rules = session.children(Filter, session.account.id)
    rules = [rule for rule in rules if any(mail_search.search(session, rule.query, [copy]))]
    for rule in rules:
        copy = labels.changed(session, copy, rule.add, rule.remove)
    session.put(copy)
    for address in dict.fromkeys(rule.forward for rule in rules if rule.forward and may_forward):
        _deliver(session, address, mail, may_forward=False)


def _deliver(session: Session, address: str, mail: Mail, may_forward: bool = True) -> None:
    for account in _accounts(session, address):
        if account.active:
            receive(replace(session, account=account), mail, may_forward)


def _accounts(session: Session, address: str) -> list[Account]:
    return [account for app in APPS if (account := session.world.get(Account, app, address))]


def _thread(session: Session, mail: Mail) -> str:
    """The account's thread that the mail answers, if it has one."""
    if not mail.in_reply_to:
        return ""
    earlier = (other for other in reversed(mails(session)) if other.message_id == mail.in_reply_to)
    return next((other.thread or other.id for other in earlier), "")


def _is_in_use(session: Session, address: str) -> bool:
    """Whether the world shows an address to be real, though it does not hold its mailbox."""
    for person in session.world.all(Person, ""):
        if person.email.lower() == address:
            return person.left is None or person.left > session.now
    if any(address in map(str.lower, card.emails) for card in session.world.all(Contact, "contacts")):
        return True
    received = (mail for mail in mails(session) if mail.sender.email != session.account.id)
    return any(one.email.lower() == address for mail in received for one in (mail.sender, *mail.to, *mail.cc))


def _domain(address: str) -> str:
    return address.rpartition("@")[2]
