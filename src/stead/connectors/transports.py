"""How a connector's MCP client is opened: a child process on stdio, or streamable HTTP."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

import httpx2
from mcp import Client
from mcp.client.oauth import OAuthError
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from stead.config.secrets import Secrets, is_secret_name
from stead.connectors.addresses import http_client
from stead.connectors.profile import Profile
from stead.connectors.registry import ConnectorSpec
from stead.connectors.server_log import server_log

if TYPE_CHECKING:
    from stead.connectors.oauth import SignIn

# What any program needs to find its files and reach the network. A child gets these, the SDK's few, and its own.
COMMON_VARIABLES = (
    *("STEAD_HOME", "LANG", "LC_*", "TZ", "TMPDIR", "XDG_*"),
    *("SSL_CERT_*", "*_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "*_PROXY", "*_proxy"),
)


def client_of(server: Any) -> Client:
    """A result is not checked against its output schema: a write that happened must not look as if it had failed."""
    return Client(server, validate_tool_results=False, cache=None)


def environment_of(spec: ConnectorSpec, profile: Profile, apart: Path | None) -> dict[str, str]:
    """The host's variables are the first user's. Another's connector is kept `apart`, with that folder as its HOME,
    since servers save their sign-ins there. A preset has all its secrets in the vault, and takes none of the host's.
    """
    if apart:
        return dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(apart)) | spec.env
    wanted = (*COMMON_VARIABLES, *(() if spec.preset else profile.env))
    return {name: value for name, value in os.environ.items() if any(fnmatchcase(name, w) for w in wanted)} | spec.env


def secrets_of(spec: ConnectorSpec, environment: dict[str, str]) -> Secrets:
    return Secrets([*(value for name, value in environment.items() if is_secret_name(name)), *spec.secrets()])


def signs_in(spec: ConnectorSpec) -> bool:
    """Whether it is left to OAuth to say who the user is."""
    return bool(spec.url) and "authorization" not in map(str.lower, spec.headers) and not httpx2.URL(spec.url).userinfo


@asynccontextmanager
async def over_http(spec: ConnectorSpec, sign_in: "SignIn | None" = None) -> AsyncIterator[Client]:
    auth, hook = (sign_in.auth, sign_in.observe) if sign_in else (None, _notice_refusal)
    options = {"headers": spec.headers, "timeout": None, "auth": auth, "event_hooks": {"response": [hook]}}
    async with (
        http_client(private=spec.private, **options) as http,
        client_of(streamable_http_client(spec.url, http_client=http, keep_open_on_network_error=True)) as client,
    ):
        yield client


async def _notice_refusal(response: httpx2.Response) -> None:
    """The SDK would report it like a lost reply, though nothing was carried out."""
    if response.status_code == httpx2.codes.UNAUTHORIZED:
        raise OAuthError("its server refused the secret that it was given (HTTP 401)", reason="secret_refused")


@asynccontextmanager
async def over_stdio(spec: ConnectorSpec, environment: dict[str, str], log: Path) -> AsyncIterator[Client]:
    command, *arguments = spec.command
    folder = spec.folder if Path(spec.folder).is_dir() else None  # noqa: ASYNC240
    parameters = StdioServerParameters(command=command, args=arguments, env=environment, cwd=folder or None)
    unlogged = secrets_of(spec, environment)
    unlogged.add(value for value in spec.env.values() if re.fullmatch(r"[^\s/~]\S{9,}", value))  # Whatever its name.
    with server_log(log, unlogged) as errors:
        async with client_of(stdio_client(parameters, errors)) as client:
            yield client
