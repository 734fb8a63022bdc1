"""Changing `policy.toml` for the user, keeping their comments and order."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import tomlkit
from filelock import FileLock

from stead.connectors.policy import Level, Policy, Standing, load_policy

_NEW = f"""\
# What Stead may do with each connector. `stead policy explain` shows what follows from it.
version = 1

# A public post that holds one of these words gets a warning.
{tomlkit.dumps({"watch_words": list(Policy().watch_words)})}"""


def set_allow(path: Path, connector: str, allow: Level) -> None:
    set_grant(path, connector, allow=allow)


def set_grant(path: Path, connector: str, **changes: str | bool | None) -> None:
    """Those that are None stay as they are."""
    with _editing(path) as document:
        connectors = document.setdefault("connectors", tomlkit.table(is_super_table=True))
        given = {key: value for key, value in changes.items() if value is not None}
        connectors.setdefault(connector, tomlkit.table()).update(given)


def add_standing(path: Path, standing: Standing) -> None:
    with _editing(path) as document:
        document.setdefault("standing", tomlkit.aot()).append(standing.model_dump(exclude_defaults=True))


def drop_permissions(path: Path, connector: str) -> None:
    """A later connector of that name inherits this one's restrictions, and none of its permissions."""
    with _editing(path) as document:
        connectors = document.get("connectors", {})
        connectors.get(connector, {}).pop("allow", None)
        if connector in connectors and not connectors[connector]:
            del connectors[connector]
        standing = document.get("standing", [])
        for index in reversed(range(len(standing))):
            if standing[index]["connector"] == connector:
                del standing[index]


@contextmanager
def _editing(path: Path) -> Iterator[tomlkit.TOMLDocument]:
    with FileLock(path.with_suffix(".lock")):
        load_policy(path)
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else _NEW)
        yield document
        draft = path.with_suffix(".draft")
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
