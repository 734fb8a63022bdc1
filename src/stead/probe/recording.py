"""A recording: a server's tools, and the calls made to them, with secrets and personal details taken out."""

import secrets
from pathlib import Path
from typing import Literal, Self

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.connectors.connector import Tool
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer
from stead.probe.exploring.tools import Probed
from stead.probe.redacting import Redactor, Secrets, words_of
from stead.sandbox.learned.format import Definition
from stead.sandbox.storage import cause_of, parse_versioned, write_atomically

MAX_BYTES = 200_000_000


class Recording(Data):
    format: Literal["stead-recording"]
    version: Literal[1]
    random_seed: int
    stopped: str = ""
    definitions: dict[str, Definition]
    exchanges: tuple[Exchange, ...]

    @classmethod
    def of(cls, explorer: Explorer, key: bytes, random_seed: int, stopped: str) -> Self:
        tools, hider = [probed.tool for probed in explorer.all.values()], Secrets(explorer.link.spec)
        made = [exchange for exchange in explorer.link.exchanges if exchange.tool]
        shown = [e for e in made if not e.failed and (explorer.all[e.tool].reads or e.data)]
        seed = explorer.maker.seed
        certain = words_of([seed.values, seed.tools, *(e.data or e.text for e in shown if e.way == "valid")])
        # The reply to a spoilt read may hold an error, whose words are the server's and not the account's.
        doubtful = words_of([e.data or e.text for e in shown]) - words_of([e.text for e in made if e.failed])
        redactor = Redactor(key, hider, tools, certain | doubtful)
        definitions = {t.name: {"description": t.description, "input": t.schema, "hints": t.hints} for t in tools}
        return cls(
            format="stead-recording",
            version=1,
            random_seed=random_seed,
            stopped=redactor.value(stopped),
            definitions=hider.hidden_in(definitions),
            exchanges=tuple(map(redactor.exchange, made)),
        )

    def tools(self) -> dict[str, Probed]:
        return {name: Probed(Tool(name, d.description, d.input, d.hints)) for name, d in self.definitions.items()}

    def save(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(exclude_defaults=True, indent=1).encode())


def read_recording(path: Path) -> Recording:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES:,} bytes")
        recording = parse_versioned(path.read_bytes(), Recording, 1)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise BadInputError(f"{path} is not a recording that Stead can read: {cause_of(error)}") from error
    if strays := {exchange.tool for exchange in recording.exchanges} - recording.definitions.keys():
        raise BadInputError(f"{path} has calls to tools that it does not define: {', '.join(sorted(strays))}.")
    return recording


def masking_key(home: Path) -> bytes:
    """Kept, so that a word has one mask in a twin and in the calls that later test it."""
    path = home / "probe.key"
    if not path.is_file():
        write_atomically(path, secrets.token_bytes(32))
    return path.read_bytes()
