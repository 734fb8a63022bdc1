"""Generated twins as apps of a persona. Their files are under `personas/<persona>/twins/` in the home folder."""

from pathlib import Path

from stead.sandbox.learned.format import read_blueprint
from stead.sandbox.learned.state import State
from stead.sandbox.records import Account, Connection
from stead.sandbox.world import World

TWIN_SUFFIX, PROFILE_SUFFIX = ".twin.yaml", ".profile.yaml"


def twins_folder(home: Path, persona: str) -> Path:
    return home.resolve() / "personas" / persona / "twins"


def with_joined(world: World, home: Path, persona: str) -> World:
    """The world with the persona's generated twins, as they are at their start."""
    paths = sorted(twins_folder(home, persona).glob(f"*{TWIN_SUFFIX}"))
    if not paths:
        return world
    world = world.fork()
    for path in paths:
        join(world, path)
    return world.fork()


def join(world: World, path: Path) -> Connection:
    """Give the user an account and a connector in the twin's app, and fill it."""
    twin, user = read_blueprint(path), world.user
    profile = path.with_name(path.name.removesuffix(TWIN_SUFFIX) + PROFILE_SUFFIX)
    app = twin.name
    world.put(Account(app=app, id=user.id, parent=user.id, at=world.now, name=user.name, handle=app))
    State(twin.kinds, world, app).load(twin.start)
    return world.put(Connection(app=app, id=app, parent=user.id, at=world.now, twin=str(path), profile=str(profile)))
