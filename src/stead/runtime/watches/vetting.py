"""What can be refused of a source before anything is read. It is asked again at each look, since rights change."""

import json
from pathlib import Path

from stead.connectors.addresses import parse_address
from stead.runtime.desk import Desk
from stead.runtime.watches.sources import App, Log, Page, Polled, SourceError

MAX_ARGUMENT_CHARS = 10_000


def vet(source: Polled, desk: Desk) -> None:
    if not (words := " ".join(value for _, value in source if isinstance(value, str))).replace("\t", "").isprintable():
        raise SourceError("unprintable", ascii(words))
    if isinstance(source, App):
        _vet_app(source, desk)
    elif isinstance(source, Log):
        _vet_log(source, desk)
    else:
        parse_address(source.url)
        if isinstance(source, Page) and source.selector:
            _vet_selector(source.selector)


def _vet_app(source: App, desk: Desk) -> None:
    connector = desk.around.connectors.get(source.connector)
    if connector is None:
        raise SourceError("no_connector", source.connector)
    try:
        size = len(json.dumps(source.arguments, allow_nan=False, ensure_ascii=False).encode())
    except ValueError as error:
        raise SourceError("bad_arguments") from error
    if size > MAX_ARGUMENT_CHARS:
        raise SourceError("bad_arguments")
    # A server with no profile shows what its tools do only once it has started.
    if connector.profile.tools and connector.profile.tool(source.tool).effect_of(source.arguments) != "read":
        raise SourceError("not_a_read", source.tool)


def _vet_log(source: Log, desk: Desk) -> None:
    import regex

    desk.home.require_admin("watch a file on this machine")
    if not Path(source.path).is_absolute():
        raise SourceError("relative_path", source.path)
    try:
        regex.compile(source.pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise SourceError("bad_pattern", error) from error


def _vet_selector(selector: str) -> None:
    import soupsieve

    try:
        soupsieve.compile(selector)
    except (soupsieve.SelectorSyntaxError, NotImplementedError, RecursionError, ValueError) as error:
        raise SourceError("bad_selector", selector) from error
