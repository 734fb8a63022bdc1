"""The connectors that a user has added."""

import re
import shlex
from urllib.parse import urlsplit

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.store import tables
from stead.store.database import Store

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*")
MAX_NAME = 32


class ConnectorSpec(Data):
    name: str
    profile: str = ""
    writable: bool = False
    command: tuple[str, ...] = ()
    folder: str = ""
    """Where the command runs."""
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}

    def summary(self) -> dict[str, str]:
        allow = "write" if self.writable else "read"
        return {"name": self.name, "profile": self.profile, "allow": allow, "server": self._where()}

    def _where(self) -> str:
        """The command or address, without the parts that tend to hold secrets."""
        if self.url:
            parts = urlsplit(self.url)
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        words = [re.sub(r"^([\w-]+=).+", r"\1…", word, flags=re.DOTALL) for word in self.command]
        secret = [bool(re.fullmatch(r"-.*(token|key|secret|password)|-s", word, re.IGNORECASE)) for word in words]
        return shlex.join("…" if index and secret[index - 1] else word for index, word in enumerate(words))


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

    def remove(self, name: str) -> None:
        self._store.delete(tables.connectors, name=self.get(name).name)
