"""What the journal says happened, in the user's language."""

from collections.abc import Sequence

from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.connectors.paths import leaves
from stead.guard.journal import Entry, Journal
from stead.guard.labels import one_line


def writes_of(transcript: Transcript, journal: Journal) -> list[Entry]:
    """An errand's, with its parts'. A part's are those that it made, or asked for and found done already."""
    errand, entries = transcript.errand, journal.of(transcript.errand.whole)
    if errand.parent is None:
        return entries
    done = [outcome.handle for _, outcome in transcript.made if outcome.status == "done" and outcome.handle]
    return [entry for entry in entries if entry.write.part == errand.id or entry.write.handle in done]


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
