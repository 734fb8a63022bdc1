"""Choosing a user's model, with its key, and trying it."""

import re
from dataclasses import dataclass

from pydantic import SecretStr

from stead.config.errors import BadInputError, SteadError
from stead.config.settings import Settings
from stead.connectors.addresses import parse_address
from stead.runtime.home import Home, model_key_name
from stead.runtime.users import Preferences

TEST_SECONDS = 60


@dataclass(frozen=True)
class ModelCheck:
    model: str
    ok: bool
    detail: str


async def choose_model(
    home: Home, model: str, *, base_url: str = "", key: str = "", test: bool = True, at_host: bool = False
) -> ModelCheck:
    """One that fails its test is not saved. With no `key`, the one saved for that provider or address stays."""
    if not at_host:
        home.require_admin("choose a model")
    model, base_url, key = model.strip(), base_url.strip(), key.strip()
    _check_choice(model, base_url, key)
    chosen = home.settings.model_copy(update={"model": model, "base_url": base_url})
    name = model_key_name(chosen)
    known = key or home.vault.get(name)
    chosen = chosen.model_copy(update={"api_key": SecretStr(known) if known else home.hosts_key_for(chosen)})
    checked = await check_model(chosen) if test else ModelCheck(model, True, "It was not tried.")
    if checked.ok:
        with home.database.transaction():
            home.users.prefer(home.user.name, Preferences(model=model, base_url=base_url))
            if key:
                home.vault.put(name, key)
    return checked


async def check_model(settings: Settings) -> ModelCheck:
    """A hosted model gets one request of a few words. A local one is not loaded, which would take minutes."""
    if settings.model.partition(":")[0] == "local":
        return ModelCheck(settings.model, True, "It runs on this machine, and is fetched when it is first needed.")
    from stead.models.chat import UserTurn
    from stead.models.hosted import HostedModel

    hurried = settings.model_copy(update={"model_timeout": min(settings.model_timeout, TEST_SECONDS)})
    try:
        await HostedModel.of(hurried).request("This is a test of the connection.", [UserTurn("Say OK.")], [])
    except SteadError as error:
        return ModelCheck(settings.model, False, str(error))
    return ModelCheck(settings.model, True, "It answered.")


def _check_choice(model: str, base_url: str, key: str) -> None:
    is_local = model.partition(":")[0] == "local"
    if not 0 < len(model) <= 500 or not model.isprintable() or not (is_local or base_url or ":" in model):
        raise BadInputError("A model is provider:name, such as anthropic:NAME, or local, or a name at an address.")
    if is_local and (base_url or key):
        raise BadInputError("The local model takes no address and no key.")
    if base_url and ((address := parse_address(base_url)).userinfo or address.query or len(base_url) > 2_000):
        raise BadInputError("Give the model's address without a password or a query, and its key by itself.")
    if not re.fullmatch("[!-~]{0,4000}", key):
        raise BadInputError("A key is one word of ASCII letters, digits and signs.")
