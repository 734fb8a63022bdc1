"""Lark's long connection. The library's client speaks the protocol, but its `start` takes over an event loop for good,
cannot be stopped, and acknowledges an event before an async handler has stored it. So its parts are driven from here.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs, urlsplit

import anyio.to_thread
import lark_oapi as lark
import websockets

CONNECT_SECONDS = 30


class Socket(lark.ws.Client):  # type: ignore[misc]
    def __init__(self, app: str, secret: str, address: str, handle: Callable[[Any], Awaitable[None]]) -> None:
        self._heard: list[Any] = []
        self._handle = handle
        events = lark.EventDispatcherHandler.builder("", "")
        events.register_p2_im_message_receive_v1(self._heard.append)
        events.register_p2_card_action_trigger(self._heard.append)
        super().__init__(app, secret, event_handler=events.build(), domain=address, auto_reconnect=False)

    async def run(self) -> None:
        async with asyncio.timeout(CONNECT_SECONDS):
            url = await anyio.to_thread.run_sync(self._get_conn_url, abandon_on_cancel=True)
        self._service_id = parse_qs(urlsplit(url).query)["service_id"][0]
        async with websockets.connect(url, proxy=None, logger=lark.logger) as self._conn:
            pinging = asyncio.create_task(self._ping_loop())
            try:
                async for frame in self._conn:
                    await self._handle_message(frame)
            finally:
                pinging.cancel()
                self._cache._cron.cancel()

    async def _write_message(self, data: bytes) -> None:
        """What follows an event is its acknowledgement. If the handler raises, none goes, and Lark sends it again."""
        if self._heard:
            await self._handle(self._heard.pop())
        await super()._write_message(data)
