"""Twins: each gives the shared apps one real MCP server's tool names, schemas, envelopes, limits and errors.

A twin is a module or package here that is named for its app and has a `twin` attribute. Other packages add
theirs through the entry points `stead.twins`.
"""

from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import iter_modules

from stead.config.errors import BadInputError
from stead.sandbox.twin import Twin

ENTRY_POINTS = "stead.twins"


def twin_names() -> list[str]:
    """Of the built-in ones."""
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.name[0] != "_")


def load_twin(name: str) -> Twin:
    """A twin by its name, or a generated one by its file's path."""
    if name.endswith(".yaml"):
        from stead.sandbox.learned.engine import twin_of
        from stead.sandbox.learned.format import read_blueprint

        return twin_of(read_blueprint(Path(name)))
    if name not in twin_names():
        for point in entry_points(group=ENTRY_POINTS, name=name):
            added: Twin = point.load()
            return added
        raise BadInputError(f"There is no twin of {name!r}. There are twins of: {', '.join(twin_names())}.")
    twin: Twin = import_module(f"{__name__}.{name.replace('-', '_')}").twin
    return twin
