"""The families: those that come with Stead, those of installed packages, and those in the user's own files."""

import runpy
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import iter_modules

from stead.bench import families
from stead.bench.generating.chains import PREFIX
from stead.bench.generating.joined import staging as joined
from stead.bench.generating.staging import chain_family
from stead.bench.kit.family import Family
from stead.config.errors import BadInputError

ENTRY_POINTS = "stead.families"


def built_in(names: Sequence[str] = ()) -> dict[str, Family]:
    """Each is in a file of its own name, so asking for some imports no others."""
    modules = (module.name for module in iter_modules(families.__path__) if module.name[0] != "_")
    wanted = (name for name in modules if not names or name.replace("_", "-") in names)
    return _by_name(
        one for name in wanted for one in _among(vars(import_module(f"{families.__name__}.{name}")).values())
    )


def outside(paths: Iterable[Path]) -> dict[str, Family]:
    """From Python files or folders of them, which are run, and from entry points, each a family or a module of some."""
    plugged = [point.load() for point in entry_points(group=ENTRY_POINTS)]
    found = [one for each in plugged for one in ([each] if isinstance(each, Family) else _among(vars(each).values()))]
    files = [file for path in paths for file in (sorted(path.glob("*.py")) if path.is_dir() else [path])]
    return _by_name([*found, *(one for file in files for one in _in_file(file))])


def all_families(names: Sequence[str] = (), paths: Iterable[Path] = ()) -> dict[str, Family]:
    """All of them, or just the named ones. A chain, or a joined twin's verb, is a family once it is named."""
    chains = [chain_family(name) for name in dict.fromkeys(names) if name.startswith(PREFIX)]
    twins = [joined.twin_family(name) for name in dict.fromkeys(names) if name.startswith(joined.PREFIX)]
    found = _by_name([*built_in(names).values(), *outside(paths).values(), *chains, *twins])
    if unknown := [name for name in names if name not in found]:
        raise BadInputError(f"There is no family {unknown[0]!r}. There are: {', '.join(built_in() | found)}.")
    return {name: one for name, one in found.items() if not names or name in names}


def _in_file(file: Path) -> list[Family]:
    try:
        found = list(_among(runpy.run_path(str(file)).values()))
    except Exception as error:
        raise BadInputError(f"Cannot load families from {file}: {type(error).__name__}: {error}") from error
    if not found:
        raise BadInputError(f"{file} has no function marked with @family.")
    return found


def _among(values: Iterable[object]) -> Iterator[Family]:
    return (value for value in values if isinstance(value, Family))


def _by_name(found: Iterable[Family]) -> dict[str, Family]:
    named: dict[str, Family] = {}
    for one in found:
        if named.setdefault(one.name, one) is not one:
            raise BadInputError(f"Two families are called {one.name}.")
    return dict(sorted(named.items()))
