import pytest
from pydantic import SecretStr

from stead.config.errors import BadInputError, NotAllowedError
from stead.config.settings import load_settings
from stead.connectors.vault import VaultError
from stead.runtime.connecting.model_choice import choose_model
from stead.runtime.home import Home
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


def hosted_by(home, **settings):
    return Home.over(home.machine.model_copy(update={"api_key": SecretStr("the-hosts"), **settings}), home.database)


@pytest.mark.parametrize("user", ["user", "bo"])
async def test_the_hosts_key_goes_to_no_other_provider_whoever_picks_it(home, bos, user):
    host = hosted_by(home, model="openai:a")
    picks = ("openai:b", "anthropic:b")
    assert [key_of(host.of(user).settings_for(model)) for model in picks] == ["the-hosts", None]
    for choice, key in (
        (Preferences(base_url="https://elsewhere.test/v1"), None),
        (Preferences(model="anthropic:b", base_url=""), None),
        (Preferences(model="openai:b"), "the-hosts"),
    ):
        home.users.prefer(user, choice)
        assert key_of(host.of(user).settings) == key_of(host.of(user).settings_for(None)) == key


async def test_a_key_that_was_set_with_no_model_goes_only_to_the_first_users_own_pick(home, bos):
    host = hosted_by(home)
    assert [key_of(host.of(user).settings_for("openai:a")) for user in ("user", "bo")] == ["the-hosts", None]
    await choose_model(host, "anthropic:b", test=False)
    assert key_of(host.of("user").settings) is None


@pytest.mark.server
async def test_an_address_is_not_tried_with_the_hosts_key(home):
    with endpoint(script := Script("OK")) as address:
        await choose_model(hosted_by(home, model="openai:a"), "m", base_url=address)
    assert "the-hosts" not in str(script.requests[0]["headers"])


def test_a_key_does_not_follow_a_model_that_overrides_its_own(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text('model = "openai:a"\napi_key = "saved"')
    assert [key_of(load_settings(home=tmp_path, model=m)) for m in ("openai:b", "anthropic:b")] == ["saved", None]
    monkeypatch.setenv("STEAD_MODEL", "anthropic:b")
    assert key_of(load_settings(home=tmp_path)) is None
    monkeypatch.setenv("STEAD_API_KEY", "set")
    assert [key_of(load_settings(home=tmp_path, model=m)) for m in (None, "openai:b")] == ["set", None]
