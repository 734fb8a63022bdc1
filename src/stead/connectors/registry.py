"""The connectors that a user has added."""

import re
import shlex
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.config.secrets import is_secret_name
from stead.store import tables
from stead.store.database import Store

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*")
MAX_NAME = 32


class ConnectorSpec(Data):
    name: str
    profile: str = ""
    command: tuple[str, ...] = ()
    folder: str = ""
    """Where the command runs."""
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}

    def secrets(self) -> list[str]:
        """The secrets in its command, address and headers."""
        address = urlsplit(self.url)
        named = [*(word.partition("=")[::2] for word in self.command), *parse_qsl(address.query)]
        named += [(option, value) for option, value in pairwise(self.command) if re.fullmatch(r"-[\w-]+", option)]
        tokens = [value.split()[-1] for value in self.headers.values() if value.strip()]
        return [*(value for name, value in named if value and is_secret_name(name)), *tokens, address.password or ""]

    @property
    def where(self) -> str:
        """Its command or address, fit to be shown."""
        if self.url:
            address = urlsplit(self.url)
            return f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
        words = (re.sub(r"^([\w-]+=).+", r"\1…", word, flags=re.DOTALL) for word in self.command)
        return shlex.join("…" if word in self.secrets() else word for word in words)


class Registry:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[ConnectorSpec]:
        rows = self._store.select(tables.connectors, tables.connectors.c.name)
        return [ConnectorSpec.model_validate(row.spec) for row in rows]

    def get(self, name: str) -> ConnectorSpec:
        specs = {spec.name: spec for spec in self.all()}
        if name not in specs:
            raise BadInputError(f"There is no connector {name!r}. You have: {', '.join(specs) or 'none'}.")
        return specs[name]

    def add(self, spec: ConnectorSpec) -> None:
        if not _NAME.fullmatch(spec.name) or len(spec.name) > MAX_NAME:
            raise BadInputError(
                f"A connector's name starts with a letter and has up to {MAX_NAME} letters, digits, and single - or _."
            )
        if bool(spec.command) == bool(spec.url):
            raise BadInputError("Give either a command after `--` or an address with --url.")
        if spec.url and not re.match(r"https?://[^/\s]+", spec.url):
            raise BadInputError("--url takes an http:// or https:// address.")
        with self._store.database.transaction():
            if self._store.select(tables.connectors, name=spec.name):
                raise BadInputError(f"There is already a connector {spec.name!r}. Remove it first.")
            self._store.insert(tables.connectors, name=spec.name, spec=spec.model_dump(mode="json"))

    def replace(self, spec: ConnectorSpec) -> None:
        self._store.update(tables.connectors, {"spec": spec.model_dump(mode="json")}, name=spec.name)

    def remove(self, name: str) -> None:
        with self._store.database.transaction():
            self._store.delete(tables.connectors, name=self.get(name).name)
            self._store.delete(tables.pins, connector=name)
