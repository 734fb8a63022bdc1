"""The connectors that a user has added. How each is started or reached may hold secrets, so it is in the vault."""

import re
import shlex
from itertools import pairwise
from urllib.parse import parse_qsl, unquote, urlsplit

from stead.config.errors import BadInputError, NotFoundError
from stead.config.files import Data
from stead.config.secrets import is_secret_name
from stead.connectors.addresses import parse_address
from stead.connectors.vault import Vault, VaultError
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Store, new_id

MAX_NAME = 32
MAX_CONNECTORS = 200
MAX_SPEC_CHARS = 50_000

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*")
_URL = re.compile(r"\b[a-z][a-z0-9+]{1,20}://[^\s\[\]]+", re.ASCII)
_HEADER = re.compile(r"([\w-]+):\s*(?:\w+ )?([^\s/]\S*)")
_OPAQUE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w=+-]{24,}", re.ASCII)


class ConnectorSpec(Data):
    name: str
    profile: str = ""
    command: tuple[str, ...] = ()
    folder: str = ""
    """Where the command runs."""
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}
    preset: str = ""
    private: bool = True
    """Whether its address may be on this host or a private network."""

    def secrets(self) -> list[str]:
        """The secrets in its command, address and headers, and in any address among its variables."""
        named = [word.partition("=")[::2] for word in self.command]
        named += [(option, value) for option, value in pairwise(self.command) if re.fullmatch(r"-[\w-]+", option)]
        named += [(header[1], header[2]) for word in self.command if (header := _HEADER.fullmatch(word))]
        tokens = [value.split()[-1] for value in self.headers.values() if value.strip()]
        urls = _URL.findall(" ".join([self.url, *self.command, *self.env.values()]))
        found = [value for name, value in named if is_secret_name(name)]
        return [value for value in (*found, *tokens, *(part for url in urls for part in _secrets_in(url))) if value]

    @property
    def where(self) -> str:
        """Its command or address, fit to be shown and stored. It hides whatever might be a secret."""
        if self.url:
            address = parse_address(self.url)
            path = "/".join("…" if _OPAQUE.fullmatch(part) else part for part in address.path.split("/"))
            return f"{address.scheme}://{address.netloc.decode()}{path.rstrip('/')}"
        secrets = self.secrets()
        return shlex.join([*self.command[:1], *(_shown(word, secrets) for word in self.command[1:])])

    def check(self) -> None:
        if not _NAME.fullmatch(self.name) or len(self.name) > MAX_NAME:
            raise BadInputError(
                f"A connector's name starts with a letter and has up to {MAX_NAME} letters, digits, and single - or _."
            )
        if bool(self.command) == bool(self.url):
            raise BadInputError("Give either a command after `--` or an address with --url.")
        pairs = (*self.env.items(), *self.headers.items())
        text = "".join([*self.command, self.folder, self.url, self.profile, *map("".join, pairs)])
        if len(text) > MAX_SPEC_CHARS or re.search("[\0\ud800-\udfff]", text):
            raise BadInputError(f"A connector's settings are plain text, of up to {MAX_SPEC_CHARS:,} characters.")
        if self.url:
            parse_address(self.url)
        if not all(re.fullmatch(r"[^=\s]+", name) for name in self.env):
            raise BadInputError("A variable's name has no space and no =.")
        if not all(re.fullmatch(r"[\w-]+", n, re.ASCII) and re.fullmatch("[ -~]*", v) for n, v in self.headers.items()):
            raise BadInputError("A header is one line of ASCII, and its name has only letters, digits, - and _.")


def _secrets_in(url: str) -> list[str]:
    try:
        address = urlsplit(url)
    except ValueError:
        return []
    named = [value for name, value in parse_qsl(address.query) if is_secret_name(name)]
    password = address.password or ""
    return [*named, password, unquote(password), *filter(_OPAQUE.fullmatch, address.path.split("/"))]


def _shown(word: str, secrets: list[str]) -> str:
    if assigned := re.fullmatch(r"([\w-]+=)[^=].*", word, re.DOTALL):
        return assigned[1] + "…"
    is_risky = _OPAQUE.fullmatch(word) or word.startswith("{") or any(secret in word for secret in secrets)
    return "…" if is_risky else word


class Entry(Data):
    """What may be known of a connector without opening the vault."""

    name: str
    profile: str = ""
    preset: str = ""
    where: str = ""
    is_remote: bool = False
    private: bool = True
    """An administrator added it, so it may reach the host."""
    revision: str = ""
    """It changes with the secrets, so that a running service starts the connector anew."""


def secrets_prefix(connector: str) -> str:
    return f"connector/{connector}/"


class Registry:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Entry]:
        rows = self._store.select(tables.connectors, tables.connectors.c.name)
        return [Entry.model_validate(row.spec, extra="ignore") for row in rows]

    def get(self, name: str) -> Entry:
        entries = {entry.name: entry for entry in self.all()}
        if name not in entries:
            raise NotFoundError(f"There is no connector {name[:80]!r}. You have: {', '.join(entries) or 'none'}.")
        return entries[name]

    def spec(self, name: str, vault: Vault) -> ConnectorSpec:
        """One that was added before there was a vault is moved there now."""
        if (text := vault.get(secrets_prefix(name) + "spec")) is not None:
            return ConnectorSpec.model_validate_json(text)
        for row in self._store.select(tables.connectors, name=name):
            if "revision" not in row.spec:
                self.save(spec := ConnectorSpec.model_validate(row.spec), vault)
                return spec
        raise VaultError(f"The vault has nothing for {name}. Add it again, with --replace.")

    def check_new(self, spec: ConnectorSpec) -> None:
        spec.check()
        names = [entry.name for entry in self.all()]
        if spec.name in names:
            raise BadInputError(f"There is already a connector {spec.name!r}. Replace it, or remove it first.")
        if len(names) >= MAX_CONNECTORS:
            raise BadInputError(f"A user can have up to {MAX_CONNECTORS} connectors.")

    def save(self, spec: ConnectorSpec, vault: Vault) -> None:
        shown = spec.model_dump(include={"name", "profile", "preset", "private"})
        entry = Entry(**shown, where=spec.where, is_remote=bool(spec.url), revision=new_id(""))
        with self._store.database.transaction():
            self._store.put(tables.connectors, {"spec": entry.model_dump()}, name=spec.name)
            Changes(self._store).note("connector", spec.name)
            vault.put(secrets_prefix(spec.name) + "spec", spec.model_dump_json())

    def remove(self, name: str, vault: Vault) -> None:
        with self._store.database.transaction():
            self._store.delete(tables.connectors, name=self.get(name).name)
            self._store.delete(tables.pins, connector=name)
            Changes(self._store).note("connector", name)
            vault.drop_under(secrets_prefix(name))
