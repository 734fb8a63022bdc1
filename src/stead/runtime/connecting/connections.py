"""One user's connectors: adding, testing, granting, signing in to and removing them."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stead.config.errors import BadInputError, SteadError
from stead.config.texts import Language
from stead.connectors import policy_file
from stead.connectors.addresses import check_public
from stead.connectors.inferring import profile_yaml
from stead.connectors.oauth import SignIn, SignInState
from stead.connectors.pins import Pins
from stead.connectors.policy import LEVELS, Boundary, Grant, Level, load_policy
from stead.connectors.profile import load_profile, profile_names
from stead.connectors.registry import ConnectorSpec, Entry, Registry, secrets_prefix
from stead.connectors.transports import signs_in
from stead.runtime.connecting.checkup import Checkup, check, started
from stead.runtime.connecting.presets import preset_named, recognise
from stead.runtime.home import Home
from stead.runtime.memories import open_memory
from stead.store.changes import Changes


@dataclass(frozen=True)
class Connection:
    """It holds no secret."""

    name: str
    profile: str
    allow: Level
    server: str
    preset: str
    is_remote: bool
    grant: Grant


@dataclass(frozen=True)
class Review:
    changed: dict[str, str]
    """Each new or changed tool, with its differences."""
    digest: str
    """Of the tools as they were shown. Accepting takes it, so that a server cannot slip in another change."""


@dataclass(frozen=True)
class Connections:
    home: Home
    at_host: bool = False
    """Whoever has a terminal on the host is an administrator, for whichever user they act."""

    @property
    def is_admin(self) -> bool:
        return self.at_host or self.home.user.admin

    @property
    def registry(self) -> Registry:
        return Registry(self.home.store())

    def all(self) -> list[Connection]:
        policy = load_policy(self.home.policy_path())
        return [_connection(entry, policy.grant(entry.name)) for entry in self.registry.all()]

    def get(self, name: str) -> Connection:
        return _connection(self.registry.get(name), load_policy(self.home.policy_path()).grant(name))

    async def add_preset(
        self, preset: str, values: Mapping[str, str], *, name: str = "", allow: Level = "read", replace: bool = False
    ) -> Connection:
        chosen = preset_named(preset)
        if chosen.needs_admin:
            self._require_admin("add a connector that starts a command on the host")
        return await self.add(chosen.spec(name or preset, values), allow=allow, replace=replace)

    async def add(self, spec: ConnectorSpec, *, allow: Level = "read", replace: bool = False) -> Connection:
        """With `replace`, one of that name keeps its pinned tools and its memory, and loses its secrets."""
        spec.check()
        if not spec.profile and spec.name in profile_names():
            spec = spec.model_copy(update={"profile": recognise(spec) or spec.name})
        spec = await self.vetted(spec)
        is_there = replace and any(entry.name == spec.name for entry in self.registry.all())
        if is_there:
            await self._sign_out_quietly(spec.name)
            self.home.vault.drop_under(secrets_prefix(spec.name) + "oauth/")
        self.save([spec], allow, is_new=not is_there)
        return self.get(spec.name)

    async def vetted(self, spec: ConnectorSpec) -> ConnectorSpec:
        """As it will be saved, if this user may have it."""
        if spec.command:
            self._require_admin("add a connector that starts a command on the host")
        spec.check()
        profile = spec.profile or recognise(spec)
        if profile and profile not in profile_names():
            self._require_admin(f"use a profile other than: {', '.join(profile_names())}")
            profile = _profile_file(profile)
        if not self.is_admin:
            await check_public(spec.url)
        return spec.model_copy(update={"profile": profile, "private": self.is_admin})

    def save(self, vetted: list[ConnectorSpec], allow: Level, *, is_new: bool = True) -> None:
        """All of them, or none."""
        load_policy(self.home.policy_path())
        with self.home.database.transaction():
            self.home.store().lock()
            for spec in vetted:
                if is_new:
                    self.registry.check_new(spec)
                self.registry.save(spec, self.home.vault)
            for spec in vetted:
                with self.home.editing_policy() as path:
                    policy_file.set_grant(path, spec.name, allow=allow)

    async def test(self, name: str, language: Language | None = None) -> Checkup:
        return await check(self.home, self.registry.get(name), language or self.home.user.preferences.language or "en")

    def grant(
        self, name: str, *, allow: Level | None = None, confirm: bool | None = None, boundary: Boundary | None = None
    ) -> Connection:
        """Only what is given changes."""
        if self.registry.get(name).private and allow and LEVELS.index(allow) > LEVELS.index(self.get(name).allow):
            self._require_admin("widen the grant of a connector that an administrator added")
        with self.home.editing_policy() as path:
            policy_file.set_grant(path, name, allow=allow, confirm=confirm, boundary=boundary)
        Changes(self.home.store()).note("connector", name)
        return self.get(name)

    async def review(self, name: str, *, accept: str = "") -> Review:
        """How its tools differ from those pinned. `accept` is the digest of a review that the user has agreed to."""
        async with started(self.home, self.registry.get(name)) as connector:
            tools = await connector.tools()
        pins = Pins(self.home.store())
        review = Review(pins.changed(name, tools), pins.digest(tools))
        if accept and accept != review.digest:
            raise BadInputError(f"The tools of {name} have changed again. Review them once more.")
        if accept:
            pins.accept(name, tools)
        return review

    async def remove(self, name: str) -> bool:
        """With its secrets, its permissions and what memory has from it. True if its server revoked a sign-in."""
        load_policy(self.home.policy_path())
        revoked = await self._sign_out_quietly(self.registry.get(name).name)
        with self.home.database.transaction():
            with self.home.editing_policy() as path:
                policy_file.drop_permissions(path, name)
            self.registry.remove(name, self.home.vault)
        open_memory(self.home, None, lambda text: None).forget_source(f"app:{name}")
        return revoked

    async def begin_sign_in(self, name: str, base: str, session: str) -> str:
        """The address for the user to open. Only the browser that holds `session` can finish, at `base`."""
        return await self._sign_in(name).begin(base, session)

    async def finish_sign_in(self, name: str, callback: str, session: str) -> None:
        await self._sign_in(name).finish(callback, session)
        Changes(self.home.store()).note("connector", name)

    async def sign_in_here(self, name: str, show: Callable[[str], Awaitable[object]]) -> None:
        """From a terminal: `show` is given an address to open, and this waits for the browser to come back."""
        await self._sign_in(name).through_loopback(show)

    async def sign_in_state(self, name: str) -> SignInState | None:
        """As saved, without asking the server. None where OAuth is not used, or its secrets cannot be read."""
        self.registry.get(name)
        with suppress(SteadError):
            return await self._sign_in(name).state()
        return None

    async def sign_out(self, name: str) -> bool:
        """True if the server has revoked the tokens too."""
        return await self._sign_in(name).end()

    async def profile_text(self, name: str) -> str:
        async with started(self.home, self.registry.get(name)) as connector:
            if connector.is_guessed:
                await connector.tools()
            return profile_yaml(connector.profile)

    def save_profile(self, name: str, text: str) -> Path:
        spec = self.registry.spec(self.registry.get(name).name, self.home.vault)
        path = (self.home.settings.home / "profiles" / f"{name}.yaml").resolve()
        if path.exists():
            raise BadInputError(f"{path} is there already, and may hold your corrections. Move it away first.")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        self.registry.save(spec.model_copy(update={"profile": str(path)}), self.home.vault)
        return path

    def _sign_in(self, name: str) -> SignIn:
        allow, spec = self.get(name).allow, self.registry.spec(name, self.home.vault)
        if not signs_in(spec):
            raise BadInputError(f"{name} has no sign-in: that is for an address that was given no secret of its own.")
        return SignIn(spec, self.home.vault, writable=allow == "write")

    async def _sign_out_quietly(self, name: str) -> bool:
        with suppress(SteadError):
            return await self.sign_out(name)
        return False

    def _require_admin(self, to: str) -> None:
        if not self.at_host:
            self.home.require_admin(to)


def _connection(entry: Entry, grant: Grant) -> Connection:
    return Connection(
        entry.name, entry.profile, grant.allow or "read", entry.where, entry.preset, entry.is_remote, grant
    )


def _profile_file(given: str) -> str:
    load_profile(given)
    return str(Path(given).resolve())
