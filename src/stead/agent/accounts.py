"""What the journal says happened, in the user's language."""

from collections.abc import Sequence

from stead.config.texts import Texts
from stead.connectors.paths import leaves
from stead.guard.journal import Entry
from stead.guard.labels import one_line


def account_of(entries: Sequence[Entry], texts: Texts) -> str:
    """Of a call that was made more than once, only the last time counts."""
    lines = [line_of(entry, texts) for entry in _last_tries(entries)]
    is_dry_run = any(entry.status == "planned" for entry in entries)
    return "\n".join([texts("dry_run")] * is_dry_run + lines) or texts("nothing")


def doubts_about(entries: Sequence[Entry], texts: Texts) -> str:
    """What a reply must not leave out, whatever the model says."""
    doubtful = [entry for entry in _last_tries(entries) if entry.status == "unknown" or entry.write.unseen]
    return "\n".join(line_of(entry, texts) for entry in doubtful)


def line_of(entry: Entry, texts: Texts) -> str:
    write = entry.write
    targets = ", ".join(target.label for target in write.targets)
    key = "sent" if entry.status == "done" and write.addressed else entry.status
    line = texts(key, app=write.app, targets=targets, what=f"{write.does} ({targets})" if targets else write.does)
    if entry.status != "planned":
        return f"{line} {texts('unseen')}" if write.unseen else line
    shown = [
        f"  {'.'.join(map(str, place))}: {one_line(str(value), 2000)}" for place, value in leaves(write.call.arguments)
    ]
    return "\n".join([line, *shown, *([f"  {texts('would_ask')} {write.note}"] if write.note else [])])


def _last_tries(entries: Sequence[Entry]) -> list[Entry]:
    return list({entry.write.call.digest: entry for entry in entries}.values())
