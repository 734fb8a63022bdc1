"""Making a generated twin one of a persona's apps."""

from pathlib import Path

from stead.config.errors import BadInputError
from stead.connectors.connector import Tool
from stead.connectors.inferring import infer_profile, profile_yaml
from stead.connectors.profile import load_profile
from stead.sandbox.learned.format import read_blueprint
from stead.sandbox.learned.joining import PROFILE_SUFFIX, TWIN_SUFFIX, join, twins_folder
from stead.sandbox.library import require_persona
from stead.sandbox.state import Sandbox, sandbox_names
from stead.sandbox.storage import write_atomically
from stead.sandbox.twins import twin_names


def join_persona(home: Path, persona: str, file: Path, profile: Path | None = None) -> Path:
    """Returns where the persona's copy of the twin is. Joining again replaces that copy, and keeps the state."""
    require_persona(home, persona)
    twin = read_blueprint(file)
    tools = [Tool(name, each.description, each.input, each.hints) for name, each in twin.definitions.items()]
    guarded = load_profile(str(profile)) if profile else infer_profile(twin.name, tools)
    path = twins_folder(home, persona) / f"{twin.name}{TWIN_SUFFIX}"
    is_new, was_open = not path.exists(), persona in sandbox_names(home)
    sandbox = Sandbox.open(home, persona)
    taken = {*twin_names(), *(name for found in sandbox.connections for name in (found.id, found.app))}
    if is_new and twin.name in taken:
        raise BadInputError(f"{twin.name!r} is the name of another app. Change `name` in {file}.")
    write_atomically(path.with_name(f"{twin.name}{PROFILE_SUFFIX}"), profile_yaml(guarded).encode())
    write_atomically(path, file.read_bytes())
    if not was_open:
        sandbox.reset()
    elif is_new:
        with sandbox.transaction() as world:
            join(world, path)
    return path
