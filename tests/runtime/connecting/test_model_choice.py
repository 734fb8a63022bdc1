import pytest

from stead.config.errors import BadInputError, NotAllowedError
from stead.connectors.vault import VaultError
from stead.runtime.connecting.model_choice import choose_model
from stead.runtime.users import Preferences
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.anyio

KEY = "the-models-key"


def key_of(settings):
    return settings.api_key and settings.api_key.get_secret_value()


@pytest.mark.server
async def test_a_model_is_saved_with_its_key_only_once_it_has_answered(home, bos, stored):
    with endpoint(script := Script(401, "OK")) as address:
        refused = await choose_model(home, "m", base_url=address, key="mistyped")
        assert (refused.ok, "refused the key" in refused.detail, home.of("user").settings.model) == (
            False,
            True,
            "local",
        )
        assert (await choose_model(home, "m", base_url=address, key=KEY)).ok
    assert f"Bearer {KEY}" in script.requests[-1]["headers"].values()
    assert (key_of(home.of("user").settings), key_of(home.of("bo").settings), KEY in stored()) == (KEY, None, False)


async def test_a_key_goes_only_to_the_provider_that_it_is_for(home):
    await choose_model(home, "openai:a", key=KEY, test=False)
    chosen = home.of("user")
    assert [key_of(chosen.settings_for(model)) for model in ("openai:b", "anthropic:b")] == [KEY, None]
    home.prefer(Preferences(base_url="https://elsewhere.test/v1"))
    assert key_of(home.of("user").settings) is None


async def test_a_lost_key_is_reported_where_the_model_is_needed_and_nowhere_else(home):
    await choose_model(home, "openai:a", key=KEY, test=False)
    home.vault.sealer.key_path.unlink()
    opened = home.of("user")
    with pytest.raises(VaultError, match="missing or has changed"):
        opened.settings_for(None)


@pytest.mark.parametrize(
    "choice", [{"model": "gpt"}, {"model": "a:b", "key": "two words"}, {"model": "m", "base_url": "https://u:p@a.test"}]
)
async def test_a_wrong_choice_is_refused(home, choice):
    with pytest.raises(BadInputError):
        await choose_model(home, test=False, **choice)


async def test_another_user_needs_an_administrator(bos):
    with pytest.raises(NotAllowedError):
        await choose_model(bos.home, "local")
