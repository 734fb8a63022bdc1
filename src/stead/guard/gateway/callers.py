"""Who may use the gateway's port. Every account on the machine can reach loopback, and a caller can answer forms."""

import os
import socket
import sys
from collections.abc import Iterator
from hmac import compare_digest
from pathlib import Path

import anyio
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
Address = tuple[str, int]


def can_tell_accounts() -> bool:
    """Linux lists who owns each socket."""
    return TABLES[0].exists()


def only_the_user(app: ASGIApp, token: str | None) -> ASGIApp:
    """With a token, whoever has it. Without one, the user's own programs, where the system tells whose a caller is."""

    async def admit(scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await _refusal(scope, token) if scope["type"] == "http" else None
        await (refusal or app)(scope, receive, send)

    return admit


async def _refusal(scope: Scope, token: str | None) -> PlainTextResponse | None:
    if token:
        given = Headers(scope=scope).get("authorization", "")
        if not compare_digest(given.encode("latin-1"), f"Bearer {token}".encode()):
            return PlainTextResponse("Send the header `Authorization: Bearer` with STEAD_GATEWAY_TOKEN.", 401)
    elif can_tell_accounts():
        owner = await anyio.to_thread.run_sync(_owner_of, scope["client"], scope["server"])
        if owner != os.getuid():
            return PlainTextResponse("This gateway serves only the account that started it.", 403)
    return None


def _owner_of(client: Address, server: Address) -> int | None:
    """The account that holds the client's end of a connection. A closed socket has no inode, and shows as root's."""
    ends = list(zip(_spellings(client), _spellings(server), strict=True))
    rows = (line.split() for table in TABLES if table.exists() for line in table.read_text().splitlines()[1:])
    return next((int(row[7]) for row in rows if (row[1], row[2]) in ends and row[9] != "0"), None)


def _spellings(address: Address) -> Iterator[str]:
    """As the two tables write it: a program may reach an IPv4 address from an IPv6 socket."""
    host, port = address
    for packed in (socket.inet_aton(host), socket.inet_pton(socket.AF_INET6, f"::ffff:{host}")):
        words = (int.from_bytes(packed[at : at + 4], sys.byteorder) for at in range(0, len(packed), 4))
        yield "".join(f"{word:08X}" for word in words) + f":{port:04X}"
