"""Settings, from `STEAD_*` variables and then from `config.toml` in the home folder."""

import tomllib
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError
from tzlocal import get_localzone_name

from stead.config.errors import BadInputError

_Price = Annotated[float, Field(ge=0, le=100_000)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STEAD_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("stead"), description="The folder for all state.")
    database_url: SecretStr | None = Field(None, description="A PostgreSQL address, in place of SQLite in the home.")
    secret_key: SecretStr | None = Field(
        None, min_length=32, description="The key for saved secrets, in place of the keyring and `secret.key`."
    )

    user: str = Field("user", description="Whom the commands act for, in a home that has several users.")

    model: str = Field("local", description="`provider:name`, `local`, `local:NAME`, or a name at `base_url`.")
    base_url: str | None = Field(None, description="An OpenAI-compatible Chat Completions endpoint.")
    api_key: SecretStr | None = Field(None, description="The key for `base_url` or for the provider.")

    name: str = Field("", description="The user's name.")
    about: str = Field("", description="A few lines about the user, which the model sees in every errand.")
    timezone: ZoneInfo = Field(
        default_factory=lambda: ZoneInfo(get_localzone_name() or "UTC"), description="The user's time zone."
    )

    embeddings: bool = Field(False, description="Search memory by meaning too. Needs `stead[embeddings]`.")
    embedding_model: str = Field(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", description="A hub repository or a folder."
    )
    rerank_model: str = Field(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", description="A hub repository, a folder, or `none`."
    )

    gateway_token: SecretStr | None = Field(None, description="The bearer token that `stead gateway --port` requires.")

    token: SecretStr | None = Field(None, description="A token for the first user, besides those of `stead token`.")
    public_url: str | None = Field(None, description="The address at which others reach `stead serve`.")
    worker_slots: PositiveInt = Field(100, description="Errands that one worker runs at once.")
    max_running: PositiveInt = Field(10, description="Errands of one user that run at once. The rest wait their turn.")
    errand_timeout: PositiveFloat = Field(1800, description="Seconds for one run of an errand.")

    max_steps: PositiveInt = Field(40, description="Model requests in one run of an errand.")
    max_tokens: PositiveInt = Field(500_000, description="Tokens, read and written, in one run of an errand.")
    max_output_tokens: PositiveInt = Field(8_192, le=10**7, description="Tokens that one model request may write.")
    prices: dict[str, tuple[_Price, _Price]] = Field({}, description="By model: dollars a million tokens in, and out.")
    model_timeout: PositiveFloat = Field(300, description="Seconds to wait for one model request.")
    start_timeout: PositiveFloat = Field(30, description="Seconds to wait for a connector to start.")
    call_timeout: PositiveFloat = Field(60, description="Seconds to wait for one tool call.")

    @property
    def provider(self) -> str:
        """Where the model's requests go: an address, a provider's name, or `local`."""
        return (self.base_url or "").rstrip("/") or self.model.partition(":")[0]

    def key_for(self, other: "Settings") -> SecretStr | None:
        """This key, unless it was given for another provider than the other's."""
        return self.api_key if self.provider in ("local", other.provider) else None


def load_settings(**options: Any) -> Settings:
    """The settings, with command-line `options` first, then the environment, then the file."""
    given = {name: value for name, value in options.items() if value is not None}
    try:
        outer = Settings(**given)
        path = outer.home / "config.toml"
        saved = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
        settings = Settings(**saved | {name: getattr(outer, name) for name in outer.model_fields_set})
        return _with_its_own_key(settings, saved, given) if settings.api_key else settings
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadInputError(f"{path}: {error}.") from error
    except SettingsError as error:
        raise BadInputError(f"A setting is not valid JSON: {error}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        raise BadInputError(f"The setting {name} (STEAD_{name.upper()}) is wrong: {fault['msg']}.") from error


def _with_its_own_key(settings: Settings, saved: dict[str, Any], given: dict[str, Any]) -> Settings:
    """A key is for the model that was set beside it or beneath it, and not for one that overrides that."""
    environment = Settings()
    beside = saved | (environment.model_dump(exclude_unset=True) if environment.api_key else {})
    own = settings.model_copy(update={"model": beside.get("model", "local"), "base_url": beside.get("base_url")})
    return settings if "api_key" in given else settings.model_copy(update={"api_key": own.key_for(settings)})
