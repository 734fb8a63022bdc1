"""Where the commands write: results to standard output, and everything else to standard error."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]

_CONTROLS = {code: "\ufffd" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"} | {13: ""}


def plain(text: str) -> str:
    """Text with no control characters, so that nothing an app or a model wrote can drive the terminal."""
    return text.translate(_CONTROLS)


def show(text: str) -> None:
    print(plain(text), flush=True)


def note(text: str) -> None:
    typer.secho(plain(text), err=True, dim=True)


def show_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str), flush=True)


def show_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)
