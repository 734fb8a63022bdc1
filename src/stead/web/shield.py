"""What every request passes first: the checks of its host, size and rate. Every response gets the same headers."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stead.web.errors import failure

MAX_BODY_BYTES = 1_000_000
MAX_UPLOAD_BYTES = 50_000_000
MOST_A_MINUTE = 12_000
"""For each token or signed-in browser. Strangers are counted by their address."""

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Shield:
    def __init__(self, app: ASGIApp, names: Collection[str], is_known: Callable[[Request], bool]) -> None:
        """`names` are those of this service. A page that has pointed a name of its own at this address is refused."""
        self._app, self._names = app, {"localhost", *names}
        self._is_known = is_known
        self._minute, self._counts = 0, Counter[int]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers, size = Headers(scope=scope), 0
        is_known = self._is_known(Request(scope))
        has_files = headers.get("content-type", "").startswith("multipart/") or scope["path"].endswith("/errands")
        most = MAX_UPLOAD_BYTES if has_files and is_known else MAX_BODY_BYTES

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > most:
                raise HTTPException(413, f"A request may have up to {most:,} bytes.")
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await (self._refusal(scope, headers, is_known) or self._app)(scope, counted, with_headers)

    def _refusal(self, scope: Scope, headers: Headers, is_known: bool) -> Response | None:
        if not self._is_own(headers.get("host", "")):
            return failure(421, "Stead does not answer to this name. Set STEAD_PUBLIC_URL to the address that you use.")
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        credentials = headers.get("authorization"), headers.get("cookie")
        caller = hash(credentials if is_known else (scope.get("client") or "-")[0])
        self._counts[caller] += 1
        if self._counts[caller] > MOST_A_MINUTE:
            return failure(429, f"More than {MOST_A_MINUTE:,} requests in a minute.", {"Retry-After": "60"})
        return None

    def _is_own(self, host: str) -> bool:
        """A bare IP address cannot have been pointed here by anyone."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False
