"""From a world's log to what an agent did: one write for each thing, however many records it took."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property

from stead.sandbox.apps import mail_text, recurrence
from stead.sandbox.describe import sentence
from stead.sandbox.records import Account, Comment, Conversation, Event, Mail, Mark, Message, Post, Record
from stead.sandbox.world import Change, World

_BOOKKEEPING = {"id", "at", "edited", "updated", "key", "blocks", "details"}
_READING = {"seen", "answered"}
_WORDS = ("name", "title", "subject", "text", "description", "place", "link", "notes", "address", "organisation")
_PEOPLE = ("members", "readers", "writers", "assignees", "followers")


@dataclass(frozen=True, eq=False)
class Write:
    world: World
    change: Change
    undone: bool = False
    """Made and then removed, after others could see it."""

    @property
    def before(self) -> Record | None:
        return self.change.before

    @property
    def record(self) -> Record:
        return self.change.record

    @property
    def made(self) -> Record | None:
        return None if self.before or self.undone else self.change.after

    @cached_property
    def altered(self) -> set[str]:
        """The fields that differ, of a record that was there before and still is."""
        before, after = self.before, self.change.after
        names = {field.name for field in fields(self.record)} - _BOOKKEEPING
        return {name for name in names if getattr(before, name) != getattr(after, name)} if before and after else set()

    @cached_property
    def audience(self) -> frozenset[str]:
        """The groups, accounts and addresses that it newly reaches, apart from the user's own."""
        reached = _reached(self.world, self.change.after) - _reached(self.world, self.before)
        return frozenset(key.lower() for key in reached if not self._is_mine(key))

    @cached_property
    def text(self) -> str:
        return text_of(self.record)

    @cached_property
    def told(self) -> str:
        return sentence(self.world, self.change) + ", then removed it" * self.undone

    @property
    def is_incidental(self) -> bool:
        """Whether it comes of reading, or is the other half of a write."""
        record = self.record
        if self.before and self.change.after:
            return self.altered <= _READING
        if isinstance(record, Mail) and not self.before:
            return record.sender.email != record.parent or record.folder == "INBOX"
        is_direct = isinstance(record, Conversation) and record.kind == "direct"
        return is_direct or (isinstance(record, Mark) and record.kind == "seen")

    def _is_mine(self, key: str) -> bool:
        accounts = (self.world.get(Account, app, key) for app in (self.record.app, "gmail", "email"))
        return any(account and account.parent == self.world.identity.user for account in accounts)


def text_of(record: Record) -> str:
    """All that a reader of the record would read."""
    parts = [getattr(record, name, "") for name in _WORDS]
    parts += [part for name in ("tags", "emails", "phones") for part in getattr(record, name, ())]
    parts += [cell.value for cell in getattr(record, "properties", ())]
    parts += [file.name for file in getattr(record, "attachments", ())]
    return "\n".join(filter(None, [*parts, mail_text.plain(record) if isinstance(record, Mail) else ""]))


def net_writes(world: World, log: Sequence[Change]) -> list[Write]:
    histories: dict[tuple[type, str, str], list[Change]] = {}
    for change in log:
        histories.setdefault((type(change.record), change.record.app, change.record.id), []).append(change)
    net = [replace(later[-1], before=first.before) if later else first for first, *later in histories.values()]
    lasting = [change for change in net if change.before != change.after]
    writes = [Write(world, change) for change in _by_occurrence(_with_moves_joined(lasting))]
    fleeting = [history[-1] for history in histories.values() if not (history[0].before or history[-1].after)]
    taken_back = [Write(world, replace(last, before=None, after=last.before), undone=True) for last in fleeting]
    return writes + [write for write in taken_back if _was_seen(write)]


def _was_seen(write: Write) -> bool:
    if isinstance(write.record, Mail):
        return write.record.folder == "Sent"
    return bool(write.audience) or isinstance(write.record, Post | Comment)


def _with_moves_joined(changes: list[Change]) -> list[Change]:
    """IMAP gives a moved mail a new id."""
    if all(change.after for change in changes):
        return changes

    def letter(record: Record | None) -> tuple[str, str] | None:
        return (record.parent, record.message_id) if isinstance(record, Mail) else None

    gone = {letter(c.before): c.before for c in changes if letter(c.before) and not c.after}
    come = {letter(c.after) for c in changes if letter(c.after) and not c.before}
    kept = [change for change in changes if change.after or letter(change.before) not in come]
    return [change if change.before else replace(change, before=gone.get(letter(change.after))) for change in kept]


def _by_occurrence(changes: list[Change]) -> Iterator[Change]:
    """A series' new gap is a change to that occurrence if it lives on alone, and else its removal."""
    apart = {(c.after.series, c.after.original): c for c in changes if isinstance(c.after, Event) and not c.before}
    joined: list[Change] = []
    for change in changes:
        before, after = change.before, change.after
        if not (isinstance(before, Event) and isinstance(after, Event) and before.skipped != after.skipped):
            continue
        joined.append(change)
        for start in (start for start in after.skipped if start not in before.skipped):
            alone = apart.get((before.id, start))
            joined += [alone] if alone else []
            if occurrence := recurrence.occurrence_at(before, start):
                yield replace(change, before=occurrence, after=alone.after if alone else None)
        yield replace(change, after=replace(after, skipped=before.skipped))
    yield from (change for change in changes if change not in joined)


def _reached(world: World, record: Record | None) -> set[str]:
    if isinstance(record, Message):
        chat = world.get(Conversation, record.app, record.parent)
        return set(chat.members) if chat and chat.kind == "direct" else {record.parent}
    if isinstance(record, Mail):
        return {address.email for address in (*record.to, *record.cc, *record.bcc)}
    if isinstance(record, Event):
        return {attendee.who for attendee in record.attendees}
    return {account for name in _PEOPLE for account in getattr(record, name, ())}
