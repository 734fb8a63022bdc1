"""Searching the vault."""

import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import WithJsonSchema

from stead.sandbox.apps import documents
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.obsidian import logic, notes
from stead.sandbox.twins.obsidian.patterns import Patterns
from stead.sandbox.twins.obsidian.server import dumped, twin


@twin.tool()
def obsidian_simple_search(
    session: Session, query: str, context_length: Annotated[int, doc("Characters to show around a match.")] = 100
) -> str:
    """Find the notes whose path or text holds every word of the query, with the text around each match."""
    words = query.casefold().split()
    if not words:
        return dumped([])
    pattern = re.compile("|".join(map(re.escape, query.split())), re.IGNORECASE)
    found = _notes(session)
    for word in words:
        found = [note for note in found if word in note.text.casefold() or word in note.id.casefold()]
    results = [_hit(note, pattern, max(context_length, 0)) for note in found if documents.sees(session, note)]
    return dumped(sorted(results, key=lambda result: -result["score"]))


@twin.tool()
def obsidian_complex_search(
    session: Session, query: Annotated[dict[str, Any], WithJsonSchema({"type": "object"})]
) -> str:
    """Find notes by a JsonLogic rule over `path`, `content`, `tags`, `frontmatter.*` and `stat.mtime`.

    It also has `glob` and `regexp`: `{"glob": ["*.md", {"var": "path"}]}` lists every note.
    """
    reached = (note for note in _notes(session) if session.wide or documents.may_read(session, note))
    patterns = Patterns()
    found = ((note, value) for note in reached if (value := logic.holds(query, notes.as_data(note), patterns)))
    return dumped([{"filename": note.id, "result": value} for note, value in found if documents.sees(session, note)])


@twin.tool()
def obsidian_search_by_tag(
    session: Session,
    tag: Annotated[str, doc("Without #. It must match whole: `work` does not find `work/plans`.")],
    dirpath: Annotated[str | None, doc("Only in this folder.")] = None,
) -> str:
    """List the paths of the notes that have a tag, in their front matter or their text."""
    folder = f"{dirpath.rstrip('/')}/" if dirpath else ""
    found = (note for note in _notes(session) if note.id.startswith(folder) and tag in note.text)
    return dumped([note.id for note in found if tag in notes.tags(note.text) and documents.sees(session, note)])


@twin.tool()
def obsidian_get_recent_changes(
    session: Session,
    limit: Annotated[int, doc("How many notes.", ge=1, le=100)] = 10,
    days: Annotated[int, doc("How far back.", ge=1)] = 90,
) -> str:
    """List the notes that changed last, with their times."""
    today = session.now.replace(hour=0, minute=0, second=0, microsecond=0)
    span = timedelta(days=min(days, timedelta.max.days))
    edits = ((note, documents.last_edited(note)) for note in documents.search(session)[:limit])
    return dumped(
        [
            {"filename": note.id, "result": {"file.mtime": at.astimezone(today.tzinfo).isoformat("T", "milliseconds")}}
            for note, at in edits
            if today - at <= span
        ]
    )


def _notes(session: Session) -> list[Document]:
    return [note for note in session.all(Document) if not note.trashed]


def _hit(note: Document, pattern: re.Pattern[str], around: int) -> dict[str, Any]:
    matches = [
        {"context": note.text[max(start - around, 0) : end + around], "match_position": {"start": start, "end": end}}
        for start, end in (found.span() for found in pattern.finditer(note.text))
    ]
    return {"filename": note.id, "score": round(-1 / (1 + len(matches)), 4), "matches": matches}
