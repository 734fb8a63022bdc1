"""From a saved connector to one that can be called."""

from functools import partial
from typing import NoReturn

from stead.config.settings import Settings
from stead.connectors.connector import Connector, Timeouts
from stead.connectors.inferring import infer_profile
from stead.connectors.oauth import SignIn
from stead.connectors.profile import NO_PROFILE, load_profile
from stead.connectors.registry import ConnectorSpec, Entry, Registry
from stead.connectors.transports import environment_of, over_http, over_stdio, secrets_of, signs_in
from stead.connectors.vault import Vault, VaultError
from stead.runtime.home import Home
from stead.store.database import USER


def saved_connector(home: Home, entry: Entry, *, writable: bool = False) -> Connector:
    """One whose secrets cannot be read fails when it is called, and the others go on working."""
    try:
        spec = Registry(home.store()).spec(entry.name, home.vault)
    except VaultError as error:
        profile = load_profile(entry.profile) if entry.profile else NO_PROFILE
        return Connector(entry.name, profile, partial(_fail, str(error)), writable=writable)
    return connect(spec, home.settings, writable=writable, vault=home.vault)


def connect(
    spec: ConnectorSpec, settings: Settings, *, writable: bool = False, vault: Vault | None = None
) -> Connector:
    """`vault` is its owner's, for its sign-in."""
    profile = load_profile(spec.profile) if spec.profile else NO_PROFILE
    log = settings.home / "logs" / f"{spec.name}.log"
    apart = settings.home / "servers" if vault and vault.store.owner != USER else None
    if apart:
        apart.mkdir(mode=0o700, exist_ok=True)
    environment = environment_of(spec, profile, apart)
    secrets = secrets_of(spec, environment)
    sign_in = SignIn(spec, vault, writable, secrets) if vault and signs_in(spec) else None
    return Connector(
        spec.name,
        profile,
        partial(over_http, spec, sign_in) if spec.url else partial(over_stdio, spec, environment, log),
        writable=writable,
        timeouts=Timeouts(settings.start_timeout, settings.call_timeout),
        log=None if spec.url else log,
        secrets=secrets,
        guess=None if spec.profile else partial(infer_profile, spec.name),
    )


def _fail(why: str) -> NoReturn:
    raise VaultError(why)
