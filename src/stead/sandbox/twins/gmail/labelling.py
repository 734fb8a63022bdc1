"""Labels, by which mail is also archived, starred, marked as read and put in the bin."""

from dataclasses import replace
from typing import Annotated, Literal

from stead.sandbox.apps import labels, mail
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Folder
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.gmail.server import check_labels, for_each, message, tool

LabelIds = Annotated[list[str] | None, doc("Ids from list_email_labels, not names.")]
InMessages = Literal["show", "hide"] | None
InList = Literal["labelShow", "labelShowIfUnread", "labelHide"] | None


@tool
def modify_email(
    session: Session,
    message_id: str,
    label_ids: Annotated[list[str] | None, doc("Added, unless addLabelIds is given.")] = None,
    add_label_ids: LabelIds = None,
    remove_label_ids: LabelIds = None,
) -> str:
    """Add and remove a mail's labels. Remove INBOX to archive it and UNREAD to mark it read; add STARRED or TRASH."""
    one = message(session, message_id)
    add, remove = (label_ids or []) if add_label_ids is None else add_label_ids, remove_label_ids or []
    if not (add or remove):
        raise worded("No label add or removes specified")
    check_labels(session, (*add, *remove))
    session.put(labels.changed(session, one, add, remove))
    return f"Email {message_id} labels updated successfully"


@tool
def batch_modify_emails(
    session: Session,
    message_ids: list[str],
    add_label_ids: LabelIds = None,
    remove_label_ids: LabelIds = None,
    batch_size: float = 50,
) -> str:
    """Add and remove labels on several mails, as modify_email does."""

    def modify(id: str) -> str:
        return modify_email(session, id, None, add_label_ids, remove_label_ids)

    return f"Batch label modification complete.\n{for_each(message_ids, modify, 'processed', 'process')}"


@tool
def list_email_labels(session: Session) -> str:
    """List the labels with their ids."""
    blocks = [f"ID: {id}\nName: {name}\n" for id, name in labels.names(session).items()]
    system, own = blocks[: len(labels.SYSTEM)], blocks[len(labels.SYSTEM) :]
    counts = f"Found {len(blocks)} labels ({len(system)} system, {len(own)} user):\n\n"
    return counts + "System Labels:\n" + "\n".join(system) + "\nUser Labels:\n" + "\n".join(own)


@tool
def create_label(
    session: Session, name: str, message_list_visibility: InMessages = None, label_list_visibility: InList = None
) -> str:
    """Make a label."""
    _check_name(session, name, "create")
    return f"Label created successfully:\n{_shown(mail.create_folder(session, name).id, name)}"


@tool
def get_or_create_label(
    session: Session, name: str, message_list_visibility: InMessages = None, label_list_visibility: InList = None
) -> str:
    """Give the id of the label with this name, making it if need be."""
    id = _id_of(session, name)
    if id is None:
        _check_name(session, name, "get or create")
        id = mail.create_folder(session, name).id
    found = labels.names(session)[id]
    # The real server says "found existing" of a label that it has just made, too.
    verb = "found existing" if found == name and id not in labels.SYSTEM else "created new"
    return f"Successfully {verb} label:\n{_shown(id, found)}"


@tool
def update_label(
    session: Session,
    id: str,
    name: str | None = None,
    message_list_visibility: InMessages = None,
    label_list_visibility: InList = None,
) -> str:
    """Rename a label."""
    label = _own(session, id, "Failed to update label: Invalid update request")
    if name and name != label.name:
        _check_name(session, name, "update", id)
        _relabel(session, label.name, [name])
        label = session.put(replace(label, name=name))
    return f"Label updated successfully:\n{_shown(id, label.name)}"


@tool
def delete_label(session: Session, id: str) -> str:
    """Delete a label. Its mails stay."""
    label = _own(session, id, f'Failed to delete label: Cannot delete system label with ID "{id}".')
    _relabel(session, label.name, [])
    session.remove(label)
    return f'Label "{label.name}" deleted successfully.'


def _shown(id: str, name: str) -> str:
    return f"ID: {id}\nName: {name}\nType: {'system' if id in labels.SYSTEM else 'user'}"


def _id_of(session: Session, name: str) -> str | None:
    return next((id for id, other in labels.names(session).items() if other.lower() == name.lower()), None)


def _check_name(session: Session, name: str, verb: str, own_id: str | None = None) -> None:
    if not name.strip() or name.upper() in (*labels.SYSTEM, *map(str.upper, mail.STANDARD_FOLDERS)):
        raise worded(f"Failed to {verb} label: Invalid label name")
    if _id_of(session, name) not in (None, own_id):
        raise worded(f"Failed to {verb} label: Label name exists or conflicts")


def _own(session: Session, id: str, if_system: str) -> Folder:
    if id in labels.SYSTEM:
        raise worded(if_system)
    label = session.get(Folder, id)
    if label is None or label.parent != session.account.id:
        raise worded(f'Label with ID "{id}" not found.')
    return label


def _relabel(session: Session, old: str, new: list[str]) -> None:
    for one in mail.mails(session):
        if old in (had := labels.of(one)):
            session.put(labels.labelled(one, [name for name in had if name != old] + new))
