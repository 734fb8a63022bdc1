import socket

import anyio
import pytest


@pytest.fixture
def sealed_off(monkeypatch):
    """Whatever address or command a request names, nothing is reached and nothing is started."""

    def unreachable(*given, **more):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    async def refused(*given, **more):
        unreachable()

    monkeypatch.setattr(socket, "getaddrinfo", unreachable)
    monkeypatch.setattr(socket.socket, "connect", unreachable)
    monkeypatch.setattr(anyio, "open_process", refused)
