"""How a connector's MCP client is opened: a child process on stdio, or streamable HTTP."""

import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from stead.config.secrets import Secrets, is_secret_name
from stead.connectors.profile import Profile
from stead.connectors.registry import ConnectorSpec
from stead.connectors.server_log import server_log

# What any program needs to find its files and reach the network. A child gets these, the SDK's few, and its own.
COMMON_VARIABLES = (
    *("STEAD_HOME", "LANG", "LC_*", "TZ", "TMPDIR", "XDG_*"),
    *("SSL_CERT_*", "*_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "*_PROXY", "*_proxy"),
)


def client_of(server: Any) -> Client:
    """A result is not checked against its output schema: a write that happened must not look as if it had failed."""
    return Client(server, validate_tool_results=False, cache=None)


def environment_of(spec: ConnectorSpec, profile: Profile) -> dict[str, str]:
    wanted = (*COMMON_VARIABLES, *profile.env)
    return {name: value for name, value in os.environ.items() if any(fnmatchcase(name, w) for w in wanted)} | spec.env


def secrets_of(spec: ConnectorSpec, profile: Profile) -> Secrets:
    named = [value for name, value in environment_of(spec, profile).items() if is_secret_name(name)]
    return Secrets([*named, *spec.secrets()])


def open_client(spec: ConnectorSpec, profile: Profile, log: Path) -> AbstractAsyncContextManager[Client]:
    return over_http(spec) if spec.url else _over_stdio(spec, profile, log)


@asynccontextmanager
async def over_http(spec: ConnectorSpec) -> AsyncIterator[Client]:
    async with (
        httpx2.AsyncClient(headers=spec.headers, timeout=None) as http,
        client_of(streamable_http_client(spec.url, http_client=http, keep_open_on_network_error=True)) as client,
    ):
        yield client


@asynccontextmanager
async def _over_stdio(spec: ConnectorSpec, profile: Profile, log: Path) -> AsyncIterator[Client]:
    command, *arguments = spec.command
    folder = spec.folder if Path(spec.folder).is_dir() else None  # noqa: ASYNC240
    parameters = StdioServerParameters(
        command=command, args=arguments, env=environment_of(spec, profile), cwd=folder or None
    )
    with server_log(log, secrets_of(spec, profile)) as errors:
        async with client_of(stdio_client(parameters, errors)) as client:
            yield client
