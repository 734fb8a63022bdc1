"""One reader for each kind of export, and how a path's kind is recognised."""

import re
from collections.abc import Callable
from pathlib import Path

from stead.config.errors import BadInputError
from stead.sandbox.importing.files import File, is_tree, open_tree
from stead.sandbox.importing.readers import contacts, ical, log, mbox, slack, vault, vcard
from stead.sandbox.importing.source import Kind, Options, Source
from stead.sandbox.importing.tables import find_header

READERS: dict[Kind, Callable[[Path, Options], Source]] = {
    "slack": slack.read,
    "mbox": mbox.read,
    "ical": ical.read,
    "vcard": vcard.read,
    "contacts": contacts.read,
    "vault": vault.read,
    "log": log.read,
}
_SUFFIXES: dict[str, Kind] = {".mbox": "mbox", ".ics": "ical", ".vcf": "vcard", ".md": "vault", ".jsonl": "log"}
_STARTS: dict[bytes, Kind] = {b"FROM ": "mbox", b"BEGIN:VCALENDAR": "ical", b"BEGIN:VCARD": "vcard"}


def recognise(path: Path, options: Options) -> Kind:
    if not path.exists():
        raise BadInputError(f"There is no file or folder {path}.")
    if path.is_dir() and options.kind not in (None, "slack", "vault"):
        raise BadInputError(f"{path} is a folder. Name the {options.kind} file in it.")
    if options.kind:
        return options.kind
    if is_tree(path):
        return "slack" if slack.root_of(open_tree(path)) is not None else "vault"
    if kind := _SUFFIXES.get(path.suffix.lower()):
        return kind
    with path.open("rb") as file:
        start = file.read(200).lstrip(b"\xef\xbb\xbf \r\n").upper()
    return next((kind for mark, kind in _STARTS.items() if start.startswith(mark)), None) or _table_kind(path, options)


def _table_kind(path: Path, options: Options) -> Kind:
    text = File.at(path).text(options.encoding)
    as_log, as_contacts = find_header(text, log.COLUMNS), find_header(text, contacts.COLUMNS)
    if re.match(r"\s*(\[\s*)?\{", text) or (as_log and len(set(as_log.fields) & set(log.REQUIRED)) > 1):
        return "log"
    if as_contacts:
        return "contacts"
    cause = "its first lines are no header of contacts or of a log" if text.strip() else "it is empty"
    raise BadInputError(f"Cannot tell what {path} is: {cause}. Say it with --kind {'|'.join(READERS)}.")
