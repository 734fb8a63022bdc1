"""A folder or zip of Markdown notes, such as an Obsidian vault."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from stead.config.errors import BadInputError
from stead.sandbox.importing.files import open_tree
from stead.sandbox.importing.source import UNDATED, Context, Options, Source
from stead.sandbox.records import Document, Record

_DATED = re.compile(r"\A--- *\n(?:(?!---).*\n)*?(?:created|date): *[\"']?(\d{4}-\d\d-\d\d)")


def read(path: Path, options: Options) -> Source:
    tree = open_tree(path)
    files = {name: file for name, file in tree.items() if name.suffix.lower() == ".md"}
    if not files:
        raise BadInputError(
            f"{path} has no Markdown notes, nor a Slack export's users.json. Name other files one by one."
        )
    # A zipped vault sits in one folder of its own.
    wrapped = path.is_file() and len({name.parts[0] for name in files}) == 1 and len(next(iter(files)).parts) > 1
    notes = {PurePosixPath(*name.parts[wrapped:]): file.text(options.encoding) for name, file in files.items()}
    others = len(tree) - len(files)
    unread = [f"{path}: files that are not Markdown were not read ({others:,}). Name an export by its own path."]
    return Source(records=lambda context: _records(notes, context), notes=unread if others else [])


def _records(notes: dict[PurePosixPath, str], context: Context) -> Iterator[Record]:
    account = context.ledger.id("obsidian", "account", "me", UNDATED)
    yield from context.login("obsidian", account)
    for name, text in notes.items():
        path = PurePosixPath(normalize("NFC", str(name.with_suffix(".md"))))
        at = context.local(_written(path.stem, text))
        yield Document(app="obsidian", id=str(path), at=at, title=path.stem, text=text.rstrip() + "\n", owner=account)


def _written(title: str, text: str) -> datetime:
    """From the front matter or a daily note's name. A file's own time changes whenever it is copied."""
    dated = _DATED.match(text)
    with suppress(ValueError):
        if (time := datetime.fromisoformat(dated[1] if dated else title[:10])).year in range(1970, 2200):
            return time
    return UNDATED
