"""Keeping a user who is not an administrator away from this host and its networks.

The check is made as each connection opens, and the connection goes to the address that was checked. So neither a
redirect nor a name that resolves differently the second time gets round it.
"""

import socket
import ssl
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import anyio
import httpcore2
import httpx2

from stead.config.errors import BadInputError, NotAllowedError

_NAT64 = ip_network("64:ff9b::/96")


class PrivateAddressError(NotAllowedError):
    def __init__(self, host: str) -> None:
        super().__init__(f"{host} is on this machine or a private network, which only an administrator can reach.")


def http_client(*, private: bool, **options: Any) -> httpx2.AsyncClient:
    """Without `private` it raises `PrivateAddressError` for such a destination, and uses none of the host's proxies."""
    return httpx2.AsyncClient(transport=None if private else _PublicTransport(), verify=_tls(), **options)


def parse_address(url: str) -> httpx2.URL:
    with suppress(httpx2.InvalidURL, ValueError):
        parsed = httpx2.URL(url)
        is_plain = parsed.host and b"%" not in parsed.raw_host and 0 < (parsed.port or 80) < 65536
        if parsed.scheme in ("http", "https") and is_plain:
            return parsed
    raise BadInputError("An address starts with http:// or https:// and names a host.")


async def check_public(url: str) -> None:
    """An early refusal, for when an address is saved. A name that does not resolve yet is left to `http_client`."""
    with suppress(OSError, UnicodeError):
        await _public_addresses(parse_address(url).raw_host.decode())


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(inner)
        if address.is_site_local:
            return False
    return address.is_global and not address.is_multicast and not address.is_reserved


async def resolve(host: str) -> list[str]:
    return list(dict.fromkeys(found[4][0] for found in await anyio.getaddrinfo(host, 0, type=socket.SOCK_STREAM)))


async def _public_addresses(host: str) -> list[str]:
    addresses = await resolve(host)
    if not all(is_public(ip_address(address)) for address in addresses):
        raise PrivateAddressError(host)
    return addresses


class _PublicNetwork(httpcore2.AsyncNetworkBackend):
    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore2.AsyncNetworkStream:
        try:
            with anyio.fail_after(timeout):
                *earlier, last = await _public_addresses(host)
        except (OSError, ValueError) as error:
            raise httpcore2.ConnectError(f"The name {host} cannot be resolved") from error
        network = httpcore2.AnyIOBackend()
        for address in earlier:
            with suppress(httpcore2.ConnectError, httpcore2.ConnectTimeout):
                return await network.connect_tcp(address, port, timeout, local_address, socket_options)
        return await network.connect_tcp(last, port, timeout, local_address, socket_options)


class _PublicTransport(httpx2.AsyncHTTPTransport):
    def __init__(self) -> None:
        self._pool = httpcore2.AsyncConnectionPool(_tls(), max_connections=100, network_backend=_PublicNetwork())


@cache
def _tls() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
