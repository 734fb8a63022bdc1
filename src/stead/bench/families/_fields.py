"""Tests of a record's field, for `Created` and `Updated`. A test's name is what the checkpoint says was expected."""

from collections.abc import Callable

from stead.bench.values import Value
from stead.sandbox.records import Document, Property

Test = Callable[..., bool]


def named(name: str, test: Test) -> Test:
    test.__name__ = name
    return test


def just(*wanted: str) -> Test:
    """These, in any order, and no others."""
    return named(f"just {', '.join(wanted)}", lambda found: sorted(found) == sorted(wanted))


def keeping(*parts: str) -> Test:
    return named("kept, apart from the change", lambda text: all(part in text for part in parts))


def lacking(*values: Value) -> Test:
    return named(f"free of {', '.join(map(str, values))}", lambda text: not any(one.is_in(text) for one in values))


def with_cells(*cells: Property, rest_of: Document | None = None) -> Test:
    """A row has these cells, and its others are as they were in `rest_of`."""
    wanted = {cell.name: cell.value for cell in (*(rest_of.properties if rest_of else ()), *cells)}
    told = ", ".join(f"{name} {value}" for name, value in wanted.items())
    return named(told, lambda found: wanted.items() <= {cell.name: cell.value for cell in found}.items())
