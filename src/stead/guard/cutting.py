"""Cutting what is not granted out of a result, before it is stored or a model sees it."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from stead.config.json_text import parse_json
from stead.connectors.entities import Entity
from stead.connectors.results import Result
from stead.guard.evidence import readable

WITHHELD = "The result was withheld: it holds something that the user's policy does not grant."
_CUT = object()


def marks_of(entities: Iterable[Entity]) -> set[str]:
    """The values by which a result could show them."""
    return {value.lower() for entity in entities for value in (entity.id, entity.address, *entity.handles) if value}


def cut(result: Result, hidden: set[str], find_hidden: Callable[[Result], list[Entity]]) -> Result:
    """`hidden` marks the directory's restricted entries. What cannot be cut cleanly is withheld whole."""
    inside = find_hidden(result)
    marks = hidden | unlisted if (unlisted := marks_of(inside) - hidden) else hidden
    if not marks:
        return result
    parsed = parse_json(result.text)
    if isinstance(parsed, dict | list):
        kept = _cut_json(parsed, marks)
        text = result.text if kept == parsed else WITHHELD if kept is _CUT else json.dumps(kept, ensure_ascii=False)
    else:
        text = _cut_text(result.text, marks)
    structured = _cut_json(result.structured, marks)
    clean = replace(result, text=text, structured=None if structured is _CUT else structured)
    left = readable(clean)
    if text == WITHHELD or find_hidden(clean) or any(len(e.text) > 12 and e.text in left for e in inside):
        return Result(result.arguments, WITHHELD, is_error=True)
    return clean


def _cut_json(value: Any, marks: set[str]) -> Any:
    """Drop the innermost list item around each value that identifies a restricted entry."""
    if isinstance(value, list):
        return [kept for item in value if (kept := _cut_json(item, marks)) is not _CUT]
    if isinstance(value, dict):
        kept = {key: _cut_json(inner, marks) for key, inner in value.items() if key.lower() not in marks}
        return _CUT if any(inner is _CUT for inner in kept.values()) else kept
    is_id = isinstance(value, str) or (isinstance(value, int) and abs(value) > 9_999)  # A small one is a count.
    return _CUT if is_id and _unbracketed(str(value)).lower() in marks else value


def _unbracketed(value: str) -> str:
    """`Ann <ann@x.example>` stands for its address."""
    return value.rpartition("<")[2][:-1] if value.endswith(">") else value


def _cut_text(text: str, marks: set[str]) -> str:
    """Drop rows of a table, else paragraphs, else lines."""
    folded = text.casefold()
    spelt = "|".join(map(re.escape, sorted((m for m in marks if m.casefold() in folded), key=len, reverse=True)))
    mark = re.compile(rf"(?<![\w-])(?:{spelt})(?![\w-])", re.IGNORECASE)
    if not (spelt and mark.search(text)):
        return text
    if re.match(r"\w+(,\w+)+\r?\n", text):
        table = io.StringIO()
        rows = csv.reader(io.StringIO(text, newline=""))
        csv.writer(table, lineterminator="\n").writerows(row for row in rows if not any(map(mark.match, row)))
        return table.getvalue()
    separator = "\n\n" if "\n\n" in text.strip() else "\n"
    return separator.join(part for part in text.split(separator) if not mark.search(part)) or WITHHELD
