"""CSV as people save it: any usual separator, a title above the header, empty rows, headers in their own words."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from unicodedata import normalize

from stead.sandbox.importing.source import broken

SEPARATORS = ",;\t|"
MAX_ROWS_ABOVE_HEADER = 30
NO_VALUE = {"", "-", "n/a", "#n/a", "null"}
_TOTAL = re.compile(r"(grand )?totals?:?|合计|总计", re.I)
_FAILED_FORMULA = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|NUM!|ERROR!)")


class Columns:
    """The fields of a kind of table, each with a pattern for its headers in lower case, without spaces or marks."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._patterns = {field: re.compile(pattern) for field, pattern in patterns.items()}

    def field(self, header: str) -> str:
        header = normalize("NFKC", header).casefold()
        for spelling in (header, re.sub(r"\([^()]*\)", "", header)):
            bare = re.sub(r"[\W_]", "", spelling)
            if found := next((field for field, pattern in self._patterns.items() if pattern.fullmatch(bare)), ""):
                return found
        return ""


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, list[str]]
    """By field, the cells that are not empty. Several columns may be of one field."""

    @classmethod
    def of(cls, line: int, cells: Iterable[tuple[str, str]]) -> "Row":
        found: dict[str, list[str]] = {}
        for field, cell in cells:
            if field and cell.strip().casefold() not in NO_VALUE:
                found.setdefault(field, []).append(cell.strip())
        return cls(line, found)

    def all(self, field: str) -> list[str]:
        return self.cells.get(field, [])

    def __getitem__(self, field: str) -> str:
        """The field's first value, on one line."""
        return " ".join(next(iter(self.all(field)), "").split())


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    names: list[str]
    fields: list[str]


def find_header(text: str, columns: Columns) -> Header | None:
    """The early row, under any separator, that names the most fields."""
    best, most = None, 0
    for separator in SEPARATORS:
        for line, row in enumerate(islice(io.StringIO(text), MAX_ROWS_ABOVE_HEADER + 1), 1):
            names = next(csv.reader([row[:50_000]], delimiter=separator, skipinitialspace=True), [])
            fields = [columns.field(name) for name in names]
            if len(set(fields) - {""}) > most:
                best, most = Header(line, separator, names, fields), len(set(fields) - {""})
    return best


def read_rows(label: str, text: str, header: Header) -> tuple[list[Row], list[str]]:
    """The rows under a header, and a note of the columns that have values but no field."""
    rows = []
    unread: dict[str, None] = {}
    for line, cells in _cells(label, text, header):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if not filled or cells == header.names or _is_total(filled):
            continue
        _check_row(label, line, cells, header)
        rows.append(Row.of(line, zip(header.fields, cells, strict=False)))
        columns = zip(header.names, header.fields, cells, strict=False)
        unread |= {name.strip() or "(no header)": None for name, field, cell in columns if cell.strip() and not field}
    notes = [f"{label}: these columns were not read: {', '.join(unread)}."] if unread else []
    return [row for row in rows if row.cells], notes


def _cells(label: str, text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    below = (row.rstrip(" \n") + "\n" for row in islice(io.StringIO(text), header.line, None))
    reader = csv.reader(below, delimiter=header.separator, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise broken(label, line, f"a quotation mark is out of place or a cell is too long ({error})") from error


def _is_total(filled: list[str]) -> bool:
    return bool(_TOTAL.fullmatch(filled[0])) and not any(char.isalpha() for char in "".join(filled[1:]))


def _check_row(label: str, line: int, cells: list[str], header: Header) -> None:
    width = max(place for place, name in enumerate(header.names, 1) if name.strip())
    if any(cell.strip() for cell in cells[len(header.names) :]):
        cause = f"the row has more cells than the header. Put quotes around a value that holds {header.separator!r}"
        raise broken(label, line, cause)
    if len(cells) == 1 < width:
        raise broken(label, line, f"{cells[0]!r} is one cell, and the header has {width}")
    for field, cell in zip(header.fields, cells, strict=False):
        if field and _FAILED_FORMULA.fullmatch(cell.strip()):
            raise broken(label, line, f"{cell!r} is a spreadsheet's error, not a value")
