"""Signing in to an MCP server. The SDK runs the flow; here are where its tokens are kept and which scopes it asks."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Literal

import httpx2
from mcp.client import oauth

from stead.config.errors import BadInputError, SteadError
from stead.config.secrets import Secrets
from stead.connectors.addresses import http_client
from stead.connectors.registry import ConnectorSpec, secrets_prefix
from stead.connectors.vault import Vault

CALLBACK_PATH = "/oauth/{issuer_hash}/callback"
SignInState = Literal["not_authorized", "authorized", "expired"]

_WRITING = re.compile(
    r"(?<![a-z])(read-?)?(write|admin|create|update|delete|edit|modify|manage|send|compose|publish|full|rw)(?![a-z])",
    re.IGNORECASE,
)
_OFFLINE = "offline_access"


@dataclass(frozen=True)
class SignIn:
    spec: ConnectorSpec
    vault: Vault
    writable: bool = False
    secrets: Secrets = field(default_factory=Secrets)
    """Each token that is sent joins them, in case the server says it back."""

    @property
    def auth(self) -> oauth.UserAuth:
        """It refreshes its tokens, and never asks the user: a request that would need them fails."""
        return self._app.auth(self.spec.url, user_id=self.vault.store.owner, account=self.spec.name)

    async def observe(self, response: httpx2.Response) -> None:
        """Keep what a refused call lacked, for the next sign-in to ask."""
        if (
            token := response.request.headers.get("Authorization", "").removeprefix("Bearer ")
        ) not in self.secrets.values:
            self.secrets.add([token])
        challenge = oauth.Challenge.from_response(response, self.spec.url)
        if challenge and challenge.insufficient_scope:
            self.vault.put(self._wanted_name, " ".join(sorted({*self._wanted, *challenge.scopes})))

    async def begin(self, base: str, session: str) -> str:
        """The address for the user to open. `base` is the service's own, to which their browser comes back."""
        async with self._explained():
            back = base.rstrip("/") + CALLBACK_PATH
            begun = await self.auth.start_authorization(await self._challenge(), session_id=session, redirect_uri=back)
        return begun.url

    async def finish(self, callback: str, session: str) -> None:
        async with self._explained():
            await self._app.finish_authorization(callback, user_id=self.vault.store.owner, session_id=session)

    async def through_loopback(self, show: Callable[[str], Awaitable[object]]) -> None:
        async with self._explained():
            await oauth.authorize_in_browser(self.auth, await self._challenge(), open_url=show)

    async def state(self) -> SignInState:
        async with self._explained():
            return (await self.auth.status()).state

    async def end(self) -> bool:
        """Forget the tokens. True if the server has revoked them too."""
        self.vault.drop(self._wanted_name)
        async with self._explained():
            return await self.auth.delete_tokens()

    @property
    def _app(self) -> oauth.OAuthApp:
        return oauth.OAuthApp(
            "Stead",
            store=_InVault(self.vault, secrets_prefix(self.spec.name)),
            steps=_LeastScopes(self.writable, lambda: self._wanted),
            http_client_factory=partial(http_client, private=self.spec.private),
        )

    @property
    def _wanted_name(self) -> str:
        return secrets_prefix(self.spec.name) + ("oauth/scopes-to-write" if self.writable else "oauth/scopes-to-read")

    @property
    def _wanted(self) -> list[str]:
        return (self.vault.get(self._wanted_name) or "").split()

    async def _challenge(self) -> oauth.Challenge | None:
        """What the server says to a stranger names its authorization server and the scopes that it needs."""
        ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        accept = {"Accept": "application/json, text/event-stream"}
        async with (
            http_client(private=self.spec.private, timeout=30) as http,
            http.stream("POST", self.spec.url, json=ping, headers=accept, follow_redirects=True) as response,
        ):
            return oauth.Challenge.from_response(response, self.spec.url)

    @asynccontextmanager
    async def _explained(self) -> AsyncIterator[None]:
        try:
            yield
        except oauth.PreRegistrationRequiredError as error:
            raise SteadError(
                f"{error.issuer} lets no new app register itself. Make a token there, and add {self.spec.name} again "
                "with the header Authorization: Bearer TOKEN."
            ) from error
        except oauth.AuthorizationFailedError as error:
            raise BadInputError(f"The sign-in to {self.spec.name} was not completed: {error}. Begin again.") from error
        except oauth.OAuthError as error:
            raise SteadError(f"Cannot sign in to {self.spec.name}: {error}.") from error
        except httpx2.RequestError as error:
            raise SteadError(f"Cannot sign in to {self.spec.name}: {self.spec.where} does not answer.") from error


@dataclass(frozen=True)
class _InVault:
    """The SDK takes a lock with `compare_and_set` before it spends a refresh token, so workers spend each once."""

    vault: Vault
    prefix: str

    async def get(self, key: oauth.StoreKey, /) -> str | None:
        return self.vault.get(f"{self.prefix}oauth/{key}")

    async def compare_and_set(
        self, key: oauth.StoreKey, expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        return self.vault.swap(f"{self.prefix}oauth/{key}", expected, value, timedelta(seconds=ttl) if ttl else None)


class _LeastScopes(oauth.OAuthSteps):
    """The SDK asks what the challenge names or, if it names nothing, all that the server lists."""

    def __init__(self, writable: bool, wanted: Callable[[], list[str]]) -> None:
        self._writable, self._wanted = writable, wanted

    async def select_scopes(self, ctx: oauth.StepContext, discovery: oauth.Discovery, /) -> list[str]:
        scopes = await super().select_scopes(ctx, discovery)
        reading = [scope for scope in scopes if not _WRITING.search(scope)]
        if not self._writable and set(reading) - {_OFFLINE}:  # Asking for none would get the server's default.
            scopes = reading
        return list(dict.fromkeys([*scopes, *self._wanted()]))
