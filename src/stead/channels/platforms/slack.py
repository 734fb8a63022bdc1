"""Slack, by Socket Mode."""

import asyncio
import html
import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from stead.channels import interface as chat
from stead.channels.interface import Bot, Channel, Event, File, Handler, Limits, Place, Pressed, Rows, Said
from stead.channels.platforms import SECRETS

CONNECT_SECONDS = 60
_LINK = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_QUOTE = re.compile(r"^&gt;.*\n?", re.MULTILINE)
_MAY_HAVE_WORKED = ("internal_error", "fatal_error")
_TO_TRY_AGAIN = ("service_unavailable", "invalid_auth", "token_revoked", "token_expired", "missing_scope")

_silent = logging.Logger("slack", logging.CRITICAL + 1)
"""The library logs whole requests, and the socket's address with its ticket."""


class Slack(Channel):
    secrets = SECRETS["slack"]
    public_address = "https://slack.com"
    limits = Limits(text=3000, label=36, gap=1.0)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Bot]:
        """The library's own retries are off, since they would post again after a lost reply."""
        self._web = AsyncWebClient(self.values["bot_token"], f"{self.address}/api/", retry_handlers=[], logger=_silent)
        with _translated():
            me = await self._web.auth_test()
            self._socket_address = (await self._web.apps_connections_open(app_token=self.values["app_token"]))["url"]
        self._me = me["user_id"]
        yield Bot(f"{me['team_id']} {self._me}", f"@{me['user']}")

    async def receive(self, handle: Handler) -> None:
        async def listen(_: object, request: SocketModeRequest) -> None:
            if event := self._event_in(request):
                await handle(event)
            await socket.send_socket_mode_response({"envelope_id": request.envelope_id})

        socket = SocketModeClient(self.values["app_token"], _silent, self._web, auto_reconnect_enabled=False)
        socket.wss_uri = self._socket_address
        socket.socket_mode_request_listeners.append(listen)
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await socket.connect()  # type: ignore[no-untyped-call]
            while await socket.is_connected() or socket.connect_operation_lock.locked():  # noqa: ASYNC110
                await asyncio.sleep(1)
        finally:
            await socket.close()  # type: ignore[no-untyped-call]

    async def send(self, to: Place, text: str, key: str) -> str:
        return await self.ask(to, text, (), key)

    async def ask(self, to: Place, text: str, buttons: Rows, key: str) -> str:
        quiet: dict[str, Any] = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
        with _translated():
            sent = await self._web.chat_postMessage(
                channel=to.chat, thread_ts=to.thread or None, **quiet, **_message(text, buttons)
            )
        return f"{to.chat}:{sent['ts']}"

    async def close(self, to: Place, message: str, text: str) -> None:
        with _translated():
            await self._web.chat_update(channel=to.chat, ts=message.split(":")[1], **_message(text, ()))

    async def fetch(self, file: File) -> bytes:
        """The token goes with the request, so it goes only to Slack."""
        url, own = URL(file.handle), URL(self.address)
        if (url.scheme, url.port) != (own.scheme, own.port) or url.host not in (own.host, f"files.{own.host}"):
            raise chat.RefusedError(f"{file.name} is not stored in Slack.")
        headers = {"Authorization": f"Bearer {self.values['bot_token']}"}
        async with aiohttp.request("GET", url, headers=headers, allow_redirects=False, proxy=self._web.proxy) as got:
            if got.status != 200:
                raise chat.RefusedError(f"Slack did not hand over {file.name}. The app needs the scope files:read.")
            return await got.read()

    def _event_in(self, request: SocketModeRequest) -> Event | None:
        payload = request.payload
        if payload.get("type") == "block_actions":
            action, person = payload["actions"][0], payload["user"]["id"]
            return Pressed(f"{person} {action['action_ts']}", person, action["action_id"], _time(action["action_ts"]))
        event = payload.get("event", {})
        is_direct = event.get("type") == "message" and event.get("channel_type") == "im"
        is_typed = "user" in event and "bot_id" not in event and event.get("subtype") in (None, "file_share")
        return self._said(event) if is_typed and (is_direct or event["type"] == "app_mention") else None

    def _said(self, event: dict[str, Any]) -> Said:
        channel, thread, is_group = event["channel"], event.get("thread_ts"), not event["channel"].startswith("D")
        text = event.get("text", "").replace(f"<@{self._me}>", "")
        shared = [each.get("text", "") for each in event.get("attachments", ())]
        files = [
            (f.get("url_private_download", ""), f.get("name", "file"), f.get("size", 0)) for f in event.get("files", ())
        ]
        return Said(
            id=f"{channel}:{event['ts']}",
            person=event["user"],
            place=Place(channel, (thread or event["ts"]) if is_group else ""),
            text=_as_typed(_QUOTE.sub("", text)),
            at=_time(event["ts"]),
            group=is_group,
            quoted=_as_typed("\n".join([*_QUOTE.findall(text), *shared])).strip(),
            reply_to=f"{channel}:{thread}" if thread else "",
            files=tuple(File(*each) for each in files),
        )


def _message(text: str, buttons: Rows) -> dict[str, Any]:
    """The blocks are what is shown, and `text` is for the notification."""
    rows = [[{"type": "button", "action_id": each.id, "text": _plain(each.label)} for each in row] for row in buttons]
    blocks = [{"type": "section", "text": _plain(text)}, *({"type": "actions", "elements": row} for row in rows)]
    return {"text": html.escape(text[:300], quote=False), "blocks": blocks, "parse": "none"}


def _plain(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": text, "emoji": False}


def _as_typed(text: str) -> str:
    """Without the markup that Slack puts around addresses, channels and people."""

    def shown(link: re.Match[str]) -> str:
        target, label = link[1], link[2]
        if target.startswith(("#", "@")):
            return target[0] + label if label else target
        return target.removeprefix("mailto:") if not label or target.startswith(("http", "mailto:")) else label

    return html.unescape(_LINK.sub(shown, text))


def _time(stamp: str) -> datetime:
    return datetime.fromtimestamp(float(stamp), UTC)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except aiohttp.ClientConnectorError as error:
        raise chat.UnreachableError(str(error)) from error
    except SlackApiError as error:
        response = error.response
        status = getattr(response, "status_code", 500)
        if status == 429:
            raise chat.RateLimitedError(float(response.headers.get("Retry-After", 30))) from error
        if status >= 500 or (why := response.get("error")) in _MAY_HAVE_WORKED:
            raise
        raise (chat.UnreachableError if why in _TO_TRY_AGAIN else chat.RefusedError)(f"Slack said: {why}") from error
