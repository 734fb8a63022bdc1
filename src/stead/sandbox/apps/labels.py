"""Gmail's labels, which are its view of a mail's folder and flags."""

from collections.abc import Iterable
from dataclasses import replace

from stead.sandbox.records import Folder, Mail
from stead.sandbox.session import Session

PLACES = {"TRASH": "Trash", "SPAM": "Junk", "DRAFT": "Drafts", "SENT": "Sent", "INBOX": "INBOX"}
"""Labels that stand for a folder. A mail that has several is in the first one's."""
CATEGORIES = ("FORUMS", "UPDATES", "PERSONAL", "PROMOTIONS", "SOCIAL")
SYSTEM = ("CHAT", *PLACES, "IMPORTANT", *(f"CATEGORY_{name}" for name in CATEGORIES), "STARRED", "UNREAD")

_LABEL_OF = {folder: label for label, folder in PLACES.items()}


def of(mail: Mail) -> list[str]:
    """The names of all the mail's labels."""
    place = [] if mail.folder == "Archive" else [_LABEL_OF.get(mail.folder, mail.folder)]
    return [*place, *mail.labels, *["UNREAD"] * (not mail.seen), *["STARRED"] * mail.flagged]


def names(session: Session) -> dict[str, str]:
    """The name of each of the account's labels, by id."""
    made = {folder.id: folder.name for folder in session.children(Folder, session.account.id)}
    return {label: label for label in SYSTEM} | made


def changed(session: Session, mail: Mail, add: Iterable[str], remove: Iterable[str]) -> Mail:
    """The mail with labels added and removed by id. Unknown ids do nothing."""
    known = names(session)
    added, removed = ([known[id] for id in ids if id in known] for ids in (add, remove))
    if {"TRASH", "SPAM", "INBOX"} & set(added):
        removed += [place for place in ("TRASH", "SPAM", "INBOX") if place not in added]
    return labelled(mail, [name for name in (*of(mail), *added) if name not in removed])


def labelled(mail: Mail, labels: list[str]) -> Mail:
    """The mail with just these labels, by name."""
    place = next((label for label in PLACES if label in labels), "")
    rest = tuple(name for name in dict.fromkeys(labels) if name not in (place, "UNREAD", "STARRED"))
    folder = PLACES.get(place, "Archive")
    return replace(mail, folder=folder, labels=rest, seen="UNREAD" not in labels, flagged="STARRED" in labels)
