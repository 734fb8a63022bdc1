"""Which account a served twin logs in to."""

from dataclasses import replace

from stead.config.errors import BadInputError
from stead.sandbox.records import Account, Connection, Person
from stead.sandbox.twins import load_twin
from stead.sandbox.world import World


def connections_of(world: World) -> list[Connection]:
    """The user's connectors."""
    return [record for app in world.apps(Connection) for record in world.all(Connection, app)]


def connect(world: World, name: str, *, who: str = "", wide: bool = False) -> Connection:
    """The user's connector of that name; or else the twin of that name, logged in to an account in its app."""
    connection = _own(world, name)
    accounts = _accounts(world, connection.app, who or world.identity.user)
    if not accounts:
        raise BadInputError(f"{who or world.user.name} has no active account in {connection.app}. {_hint(world)}")
    return _as(connection, accounts, wide)


def connect_all(world: World, *, who: str = "", wide: bool = False) -> list[Connection]:
    """The user's connectors. For someone else, those to the apps in which they have an account."""
    found = [
        _as(connection, accounts, wide)
        for connection in connections_of(world)
        if (accounts := _accounts(world, connection.app, who or world.identity.user))
    ]
    if not found:
        raise BadInputError(f"{who or world.user.name} has no active account in any connected app. {_hint(world)}")
    return found


def people(world: World) -> list[tuple[Person, list[Account]]]:
    """Whom a twin can log in as, with their active accounts. The user is first."""
    found = [
        (person, [a for app in world.apps(Account) for a in world.children(Account, app, person.id) if a.active])
        for person in sorted(world.all(Person, ""), key=lambda person: (person != world.user, person.name))
    ]
    return [(person, accounts) for person, accounts in found if accounts]


def _hint(world: World) -> str:
    return f"`stead sandbox people {world.identity.persona}` lists who has."


def _own(world: World, name: str) -> Connection:
    connections = connections_of(world)
    if named := [c for c in connections if c.id == name] or [c for c in connections if c.twin == name]:
        return named[0]
    app = load_twin(name).app
    account = next((c.parent for c in connections if c.app == app), "")
    return Connection(app=app, id=name, parent=account, at=world.now, twin=name)


def _as(connection: Connection, accounts: list[Account], wide: bool) -> Connection:
    if any(account.id == connection.parent for account in accounts):
        return replace(connection, wide=wide or connection.wide)
    return replace(connection, parent=accounts[0].id, wide=wide)


def _accounts(world: World, app: str, who: str) -> list[Account]:
    """The active accounts in the app of the person, or the one account, that `who` names."""
    accounts = [account for account in world.all(Account, app) if account.active]
    if exact := [account for account in accounts if who in (account.id, account.parent)]:
        return exact
    wanted = who.casefold()
    named = [p.id for p in world.all(Person, "") if wanted in (p.name.casefold(), p.email.casefold())]
    found = [a for a in accounts if a.parent in named or wanted in map(str.casefold, (a.handle, a.name, a.email))]
    if len(owners := dict.fromkeys(account.parent or account.id for account in found)) > 1:
        raise BadInputError(f"{who!r} fits several people in {app}. Give one of these ids: {', '.join(owners)}.")
    return found
