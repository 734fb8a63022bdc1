"""Getting a page or a feed, within limits, and only if it has changed."""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus

import httpx2

from stead.connectors.addresses import http_client
from stead.runtime.watches.sources import Seen, SourceError

MAX_BYTES = 3_000_000
SECONDS = 30
MOST_REDIRECTS = 5

_CONDITIONS = {"If-None-Match": "etag", "If-Modified-Since": "last-modified"}


@dataclass(frozen=True)
class Fetched:
    body: bytes
    type: str
    charset: str | None
    conditions: dict[str, str]
    """The headers with which to ask whether it has changed since."""


async def fetch(url: str, seen: Seen | None, *, private: bool) -> Fetched | None:
    """None if the server says that nothing has changed."""
    headers = {"User-Agent": "Stead", **(seen["conditions"] if seen else {})}
    try:
        async with asyncio.timeout(SECONDS), http_client(private=private, headers=headers, timeout=None) as client:
            response = await _followed(client, client.build_request("GET", url))
            if seen and response.status_code == HTTPStatus.NOT_MODIFIED:
                return None
            return await _read(response)
    except TimeoutError:
        raise SourceError("too_slow", SECONDS) from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise SourceError("unreachable", str(error) or type(error).__name__) from error


async def _followed(client: httpx2.AsyncClient, request: httpx2.Request) -> httpx2.Response:
    """The client would read each redirect's body whole, however large."""
    for _ in range(MOST_REDIRECTS + 1):
        response = await client.send(request, stream=True)
        if response.next_request is None:
            return response
        await response.aclose()
        request = response.next_request
    raise SourceError("redirects")


async def _read(response: httpx2.Response) -> Fetched:
    if response.status_code != HTTPStatus.OK:
        raise SourceError("status", response.status_code)
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise SourceError("too_large", f"{MAX_BYTES:,}")
    given = {ask: response.headers.get(told, "") for ask, told in _CONDITIONS.items()}
    conditions = {ask: value for ask, value in given.items() if value and value.isascii()}
    return Fetched(bytes(body), response.headers.get("content-type", "").lower(), response.charset_encoding, conditions)
