"""What a process does once, done by a service before its first errand."""

from contextlib import suppress
from importlib import import_module

from stead.config.errors import SteadError
from stead.guard.directories import Directories
from stead.runtime.desk import Desk


def warm(desk: Desk) -> None:
    """No connector is started. A model or a skill that cannot be used is reported by the errand that needs it."""
    import_module("jsonschema")
    _ = Directories(desk.around.connectors, desk.around.zone).patterns
    with suppress(SteadError):
        desk.service.model_for(desk.home.settings)()
    with suppress(SteadError):
        desk.home.library(desk.sandbox).offered()
