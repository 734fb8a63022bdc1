"""The entities that a reply shows, whether as JSON, CSV, blocks of `Label: value`, or a folder's listing."""

import csv
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from stead.connectors.inferring.words import nouns
from stead.probe.exchange import Exchange
from stead.probe.exploring.tools import Probed
from stead.probe.words import WORDS, ends, has
from stead.sandbox.learned.state import FOLDER
from stead.sandbox.learned.values import as_text, with_defaults

FILE = "file"
MAX_SIGHTINGS = 500
_TAGGED = re.compile(r"\[(?P<tag>[A-Za-z]+)\] (?P<name>\S+(?: \S+)*).*")
_READS_A_FILE = frozenset({"read", "content"})
_BLOB = re.compile(r"\[\w+\]")
_LABELLED = re.compile(r"^[-* ]*([A-Za-z][A-Za-z _]{0,30}): ?(.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Sighting:
    kind: str
    key_fields: tuple[str, ...]
    fields: Mapping[str, Any]
    at: str = ""
    """Its place in the reply's data."""
    one: bool = False
    """Whether it is the reply's subject, and not one of a list."""
    source: str = ""
    """In a prose reply, the text that shows it."""
    context: tuple[tuple[str, str], ...] = ()
    """The arguments under which it was shown."""

    @property
    def key(self) -> str:
        return " ".join(as_text(self.fields.get(name, "")) for name in self.key_fields)

    @property
    def is_path(self) -> bool:
        return self.kind in (FILE, FOLDER) and self.key_fields == ("path",)


def sightings(tool: Probed, exchange: Exchange) -> list[Sighting]:
    if exchange.failed:
        return []
    arguments = with_defaults(exchange.args, tool.tool.schema)
    context = tuple((name, str(value)) for name, value in arguments.items() if type(value) in (str, int))
    path = next((value for name, value in context if ends(name, WORDS.paths)), None)
    found = _in_tree(tool, exchange, path) if path is not None else _in_reply(tool, exchange)
    return [replace(sighting, context=context) for sighting in islice(found, MAX_SIGHTINGS)]


def _in_reply(tool: Probed, exchange: Exchange) -> Iterator[Sighting]:
    if exchange.data is not None:
        yield from _in_data(exchange.data, tool.subject or "thing", "")
    elif tool.reads:
        yield from (_path(FOLDER, line, line) for line in exchange.text.splitlines() if _is_root(tool, line))
        for fields, source in _prose_rows(exchange.text):
            if key := _key_field(tool.subject, fields):
                yield Sighting(tool.subject or "thing", (key,), fields, source=source)


def _is_root(tool: Probed, line: str) -> bool:
    return not tool.needed and has(tool.name, WORDS.folders | {"root"}) and line.startswith("/")


def _in_data(value: Any, kind: str, at: str) -> Iterator[Sighting]:
    if isinstance(value, list):
        for row in (row for row in value if isinstance(row, dict)):
            key = _key_field(kind, row)
            if keys := (key,) if key else tuple(name for name, field in row.items() if isinstance(field, str)):
                yield Sighting(kind, keys, row, at)
    elif isinstance(value, dict):
        if (key := _key_field(kind, value)) and (key == "id" or not any(map(_is_rows, value.values()))):
            yield Sighting(kind, (key,), value, at, one=True)
            return
        for name, inner in value.items():
            noun = next((word for word in reversed(nouns(name)) if word not in WORDS.fillers), kind)
            yield from _in_data(inner, noun, f"{at}.{name}" if at else name)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _key_field(kind: str, row: Mapping[str, Any]) -> str | None:
    spelt = {" ".join(nouns(name)): name for name, value in row.items() if type(value) in (str, int)}
    wanted = ("id", f"{kind} id", "uid", "ts", "msg id", f"{kind} name", "key", "name", "slug")
    return next((spelt[words] for words in wanted if words in spelt), None)


def _prose_rows(text: str) -> Iterator[tuple[dict[str, str], str]]:
    lines = text.splitlines()
    if len(lines) > 1 and re.fullmatch(r"\w+(,\w+)+", lines[0]):
        for line in (line for line in lines[1:] if len(line) < csv.field_size_limit()):
            yield dict(zip(lines[0].split(","), next(csv.reader([line]), []), strict=False)), line
        return
    for block in re.split(r"\n\s*\n|\n(?=ID: )", text):
        pairs = _LABELLED.findall(block.replace(" | ", "\n"))
        yield {"_".join(label.lower().split()): value.strip() for label, value in pairs}, block


def _in_tree(tool: Probed, exchange: Exchange, path: str) -> Iterator[Sighting]:
    """A call that names a path either lists a folder or reads a file."""
    if not tool.reads or not path:
        return
    if exchange.data is not None and has(tool.name, WORDS.listing | {"tree"}):
        yield from _listed_as_data(exchange.data, path)
    elif has(tool.name, WORDS.listing):
        for line in exchange.text.splitlines():
            if tagged := _TAGGED.fullmatch(line):
                yield _child(path, tagged["name"], tagged["tag"], line)
            elif re.fullmatch(r"\S+", line):
                yield _child(path, line, "", line)
    elif has(tool.name, _READS_A_FILE) and len(exchange.args) == 1 and not _BLOB.fullmatch(exchange.text):
        yield Sighting(FILE, ("path",), {"path": path, "content": exchange.text}, one=True, source=exchange.text)


def _listed_as_data(data: Any, path: str) -> Iterator[Sighting]:
    at, rows = ("", data) if isinstance(data, list) else next((p for p in data.items() if type(p[1]) is list), ("", []))
    for row in rows:
        if isinstance(row, str):
            yield _child(path, row, "", row)
        elif isinstance(row, dict) and isinstance(row.get("name"), str):
            child = _child(path, row["name"], str(row.get("type")), "")
            plain = {name: value for name, value in row.items() if not isinstance(value, list | dict)}
            yield replace(child, fields=plain | dict(child.fields), at=at)


def _child(folder: str, name: str, tag: str, source: str) -> Sighting:
    is_folder = tag.lower() in WORDS.folders or name.endswith("/")
    return _path(FOLDER if is_folder else FILE, posixpath.join(folder, name.rstrip("/")), source)


def _path(kind: str, path: str, source: str) -> Sighting:
    return Sighting(kind, ("path",), {"path": path, "name": posixpath.basename(path)}, source=source)
