"""Twins: each gives the shared apps one real MCP server's tool names, schemas, envelopes, limits and errors.

A twin is a module or package here that is named for its app and has a `twin` attribute.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from stead.config.errors import BadInputError
from stead.sandbox.twin import Twin


def twin_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.name[0] != "_")


def load_twin(name: str) -> Twin:
    """A built-in twin by its name, or a generated one by its file's path."""
    if name.endswith(".yaml"):
        from stead.sandbox.learned.engine import twin_of
        from stead.sandbox.learned.format import read_blueprint

        return twin_of(read_blueprint(Path(name)))
    if name not in twin_names():
        raise BadInputError(f"There is no twin of {name!r}. There are twins of: {', '.join(twin_names())}.")
    twin: Twin = import_module(f"{__name__}.{name.replace('-', '_')}").twin
    return twin
