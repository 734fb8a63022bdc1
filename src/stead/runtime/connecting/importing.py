"""Taking over the servers that another MCP client was set up with."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain, count
from unicodedata import normalize

from pypinyin import lazy_pinyin

from stead.config.errors import BadInputError
from stead.connectors.policy import Level
from stead.connectors.registry import MAX_NAME, ConnectorSpec
from stead.connectors.vault import VaultError
from stead.runtime.connecting.connections import Connections
from stead.runtime.connecting.servers_file import Server, read_servers


@dataclass(frozen=True)
class Imported:
    given: str
    """Its name in the file."""
    name: str = ""
    """Empty if it was left out."""
    profile: str = ""
    note: str = ""


async def import_servers(
    connections: Connections,
    data: bytes | str,
    *,
    variables: Mapping[str, str] | None = None,
    folder: str = "",
    only: Collection[str] = (),
    allow: Level = "read",
    dry_run: bool = False,
) -> list[Imported]:
    """If any server cannot be added, none is, and the error names each. `variables` alone fill a `${NAME}`."""
    servers, have = read_servers(data), _specs_of(connections)
    if unknown := [name for name in only if name not in servers]:
        raise BadInputError(f"The file has no server {unknown[0][:80]!r}.")
    report, new, faults = [], [], []
    for given in [name for name in servers if not only or name in only]:
        try:
            server = Server.parse(servers[given])
            if server.is_off:
                report.append(Imported(given, note="It is switched off in the file."))
                continue
            spec = await connections.vetted(server.spec(_mended(given, have), variables or {}, folder))
        except BadInputError as error:
            faults.append(f"{given[:80]!r}: {error}")
            continue
        if twin := next((name for name, other in have.items() if other and _is_same(other, spec)), None):
            report.append(Imported(given, note=f"You have it already, as {twin}."))
            continue
        have[spec.name] = spec
        new.append(spec)
        report.append(Imported(given, spec.name, spec.profile, server.note))
    if faults:
        raise BadInputError("\n  ".join(["Nothing was imported. Mend these, or choose others with --only:", *faults]))
    if not dry_run:
        connections.save(new, allow)
    return report


def _specs_of(connections: Connections) -> dict[str, ConnectorSpec | None]:
    def opened(name: str) -> ConnectorSpec | None:
        try:
            return connections.registry.spec(name, connections.home.vault)
        except VaultError:
            return None

    return {entry.name: opened(entry.name) for entry in connections.registry.all()}


def _is_same(one: ConnectorSpec, other: ConnectorSpec) -> bool:
    return all(getattr(one, part) == getattr(other, part) for part in ("command", "env", "url", "headers"))


def _mended(given: str, taken: Collection[str]) -> str:
    """A name that a connector may have, and that none has yet."""
    spelt = normalize("NFKD", "-".join(lazy_pinyin(given[:200])))
    name = re.sub(r"[^A-Za-z0-9]{2,}|[^A-Za-z0-9_]", "-", re.sub("[\u0300-\u036f]", "", spelt)).strip("-_")
    name = (name if name[:1].isalpha() else f"mcp-{name}")[:MAX_NAME].rstrip("-_")
    numbered = (f"{name[: MAX_NAME - 4].rstrip('-_')}-{number}" for number in count(2))
    return next(free for free in chain([name], numbered) if free not in taken)
