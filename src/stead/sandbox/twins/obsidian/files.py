"""Listing, reading and writing notes."""

from pathlib import PurePosixPath
from typing import Annotated, Literal

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Document
from stead.sandbox.schemas import Schema, doc
from stead.sandbox.session import Session
from stead.sandbox.twins.obsidian import notes
from stead.sandbox.twins.obsidian.server import FilePath, dumped, explained, twin

NOTE_NAMES = {"daily": "%Y-%m-%d", "weekly": "%G-W%V", "monthly": "%Y-%m", "quarterly": "%Y-Q{}", "yearly": "%Y"}


@twin.tool()
def obsidian_list_files_in_vault(session: Session) -> str:
    """List the notes and folders at the vault's root. A folder's name ends with `/`."""
    return dumped(_entries(session, ""))


@twin.tool()
def obsidian_list_files_in_dir(
    session: Session, dirpath: Annotated[str, doc("From the vault's root, with no `/` at the end.")]
) -> str:
    """List the notes and folders directly in a folder."""
    entries = _entries(session, f"{dirpath.strip('/')}/".lstrip("/"))
    if not entries:
        raise RefusedError("not_found", "folder", dirpath)
    return dumped(entries)


@twin.tool()
def obsidian_get_file_contents(session: Session, filepath: FilePath) -> str:
    """Read a note, as one JSON string."""
    return dumped(documents.read(session, _inside(filepath)).text)


@twin.tool()
def obsidian_batch_get_file_contents(session: Session, filepaths: list[FilePath]) -> str:
    """Read several notes, each under its path. One that is missing does not fail the call."""
    return "".join(f"# {path}\n\n{_text_or_error(session, path)}\n\n---\n\n" for path in filepaths)


@twin.tool()
def obsidian_get_frontmatter(session: Session, filepath: FilePath) -> str:
    """Read a note's front matter as JSON."""
    return dumped(notes.front_matter(documents.read(session, _inside(filepath)).text))


@twin.tool()
def obsidian_get_periodic_note(
    session: Session,
    period: Literal["daily", "weekly", "monthly", "quarterly", "yearly"],
    type: Literal["content", "metadata"] = "content",
) -> str:
    """Read the note for today, or this week, month, quarter or year. `metadata` adds its path and tags."""
    name = session.now.strftime(NOTE_NAMES[period]).format((session.now.month + 2) // 3) + ".md"
    for note in session.all(Document):
        if note.id.rpartition("/")[2] == name and not note.trashed and documents.sees(session, note):
            return note.text if type == "content" else dumped(notes.as_data(note))
    raise worded("Error 40461: Periodic note does not exist for the specified period.")


@twin.tool()
def obsidian_append_content(session: Session, filepath: FilePath, content: str) -> str:
    """Add text at the end of a note, on a new line. A missing note is made, with its folders."""
    _write(session, filepath, content, keep=True)
    return f"Successfully appended content to {filepath}"


@twin.tool()
def obsidian_put_content(session: Session, filepath: FilePath, content: str) -> str:
    """Make a note, or replace all of one that exists, with no warning."""
    _write(session, filepath, content, keep=False)
    return f"Successfully uploaded content to {filepath}"


@twin.tool()
def obsidian_patch_content(
    session: Session,
    filepath: FilePath,
    operation: notes.Operation,
    target_type: Literal["heading", "block", "frontmatter"],
    target: Annotated[str, doc("A heading without #, or `Outer::Inner`; a block id without ^; or a field's name.")],
    content: str,
) -> str:
    """Add to or replace what is under a heading, in a block or in a front matter field that exists."""
    note = documents.writable(session, _inside(filepath))
    documents.edit(session, note, text=notes.patched(note.text, operation, target_type, target, content))
    return f"Successfully patched content in {filepath}"


def _with_default(schema: Schema) -> Schema:
    """`confirm` is required, and has a default all the same."""
    schema["properties"]["confirm"]["default"] = False
    return schema


@twin.tool(adjust=_with_default)
def obsidian_delete_file(session: Session, filepath: FilePath, confirm: Annotated[bool, doc("Must be true.")]) -> str:
    """Delete a note."""
    if not confirm:
        raise worded("confirm must be set to true to delete a file")
    session.remove(documents.writable(session, _inside(filepath)))
    return f"Successfully deleted {filepath}"


def _inside(path: str) -> str:
    """The server puts the path in a URL as it is, so `#` and `?` end it."""
    path = path.partition("#")[0].partition("?")[0]
    if not path or path.endswith("/"):
        raise worded("Error 40510: Request method is valid only for file paths, not directories.")
    if {"", ".", ".."} & set(path.split("/")):
        raise worded("Error 40021: The path is outside the vault.")
    return path


def _entries(session: Session, folder: str) -> list[str]:
    inside = (note for note in session.all(Document) if note.id.startswith(folder) and not note.trashed)
    parts = (note.id[len(folder) :].partition("/") for note in inside if documents.sees(session, note))
    return sorted({name + slash for name, slash, _ in parts})


def _text_or_error(session: Session, path: str) -> str:
    try:
        return documents.read(session, _inside(path)).text
    except RefusedError as refusal:
        return f"Error reading file: {explained(refusal)}"


def _write(session: Session, filepath: str, content: str, *, keep: bool) -> None:
    path = _inside(filepath)
    if session.get(Document, path) is None:
        documents.create(session, PurePosixPath(path).stem, content, id=path)
        return
    note = documents.writable(session, path, trashed=True)
    kept = notes.ended(note.text) if keep and not note.trashed else ""
    documents.edit(session, note, text=kept + content, trashed=False)
