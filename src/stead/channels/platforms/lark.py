"""Lark and Feishu, by their long connection."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import anyio.to_thread
import lark_oapi as lark
from lark_oapi.core.exception import ObtainAccessTokenException

from stead.channels import interface as chat
from stead.channels.interface import Bot, Channel, Event, File, Handler, Limits, Place, Pressed, Rows, Said
from stead.channels.platforms import SECRETS
from stead.channels.platforms.lark_socket import Socket

_MESSAGES = "/open-apis/im/v1/messages"
_RATE_LIMITED = (99991400, 230020, 11232)
_BAD_TOKEN = (99991661, 99991663)
_MENTION = re.compile(r"@_user_\d+")

lark.logger.disabled = True  # It prints the socket's address, with its ticket, on standard output.


class Lark(Channel):
    secrets = SECRETS["lark"]
    public_address = "https://open.larksuite.com"
    limits = Limits(text=3500, label=40, gap=0.25)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Bot]:
        app, secret = self.values["app_id"], self.values["app_secret"]
        self._client = lark.Client.builder().app_id(app).app_secret(secret).domain(self.address).timeout(30).build()
        me = json.loads(await self._call("GET", "/open-apis/bot/v3/info"))["bot"]
        self._me = me["open_id"]
        yield Bot(app, me["app_name"])

    async def receive(self, handle: Handler) -> None:
        async def pass_on(data: Any) -> None:
            if event := self._event_in(data):
                await handle(event)

        await Socket(self.values["app_id"], self.values["app_secret"], self.address, pass_on).run()

    async def send(self, to: Place, text: str, key: str) -> str:
        return await self.ask(to, text, (), key)

    async def ask(self, to: Place, text: str, buttons: Rows, key: str) -> str:
        body = {"msg_type": "interactive", "content": _card(text, buttons), "uuid": key}
        if to.thread:
            sent = await self._call("POST", f"{_MESSAGES}/{to.thread}/reply", body)
        else:
            sent = await self._call("POST", f"{_MESSAGES}?receive_id_type=chat_id", body | {"receive_id": to.chat})
        return str(json.loads(sent)["data"]["message_id"])

    async def close(self, to: Place, message: str, text: str) -> None:
        await self._call("PATCH", f"{_MESSAGES}/{message}", {"content": _card(text, ())})

    async def fetch(self, file: File) -> bytes:
        return await self._call("GET", f"{_MESSAGES}/{file.handle}", is_file=True)

    async def quoted(self, said: Said) -> str:
        """The event has only the id of what was replied to, or of a bundle of forwarded messages."""
        source = said.reply_to or (not said.text and not said.files and said.id)
        items = json.loads(await self._call("GET", f"{_MESSAGES}/{source}"))["data"]["items"] if source else []
        readable = [each for each in items if each["msg_type"] in ("text", "post") and each["message_id"] != said.id]
        return "\n".join(_text_in(json.loads(each["body"]["content"])) for each in readable)

    def _event_in(self, data: Any) -> Event | None:
        event, at = data.event, data.header.create_time
        if data.header.event_type == "card.action.trigger":
            return Pressed(data.header.event_id, event.operator.open_id, event.action.value.get("id", ""), _time(at))
        message, mentions = event.message, event.message.mentions or ()
        is_group = message.chat_type != "p2p"
        if event.sender.sender_type != "user" or (is_group and all(each.id.open_id != self._me for each in mentions)):
            return None
        names = {each.key: "" if each.id.open_id == self._me else f"@{each.name}" for each in mentions}
        content = json.loads(message.content) if message.message_type in ("text", "post", "image", "file") else {}
        return Said(
            id=message.message_id,  # An event that is pushed again may have a new id of its own.
            person=event.sender.sender_id.open_id,
            place=Place(message.chat_id, message.message_id if is_group else ""),
            text=_MENTION.sub(lambda key: names.get(key[0], key[0]), _text_in(content)),
            at=_time(message.create_time),
            group=is_group,
            reply_to=message.parent_id or "",
            files=_files_in(content, message.message_id),
        )

    async def _call(self, method: str, path: str, body: Any = None, *, is_file: bool = False) -> bytes:
        """Lark drops a second message with the same `uuid`, so whatever may have failed can be tried again."""
        request = lark.BaseRequest.builder().http_method(lark.HttpMethod[method]).uri(path).body(body)
        request.token_types({lark.AccessTokenType.TENANT})
        if body:
            request.headers({"Content-Type": "application/json; charset=utf-8"})
        try:
            raw = (await anyio.to_thread.run_sync(self._client.request, request.build(), abandon_on_cancel=True)).raw
        except (OSError, ObtainAccessTokenException) as error:
            raise chat.UnreachableError(str(error)) from error
        if not (is_file and raw.status_code == 200):
            _raise_if_failed(raw)
        return bytes(raw.content)


def _raise_if_failed(raw: Any) -> None:
    reply = json.loads(raw.content) if raw.content.startswith(b"{") else {"code": raw.status_code}
    if raw.status_code == 429 or reply["code"] in _RATE_LIMITED:
        headers = {name.lower(): value for name, value in raw.headers.items()}
        raise chat.RateLimitedError(float(headers.get("x-ogw-ratelimit-reset", 2)))
    if reply["code"]:
        can_pass = raw.status_code >= 500 or reply["code"] in _BAD_TOKEN
        raise (chat.UnreachableError if can_pass else chat.RefusedError)(
            f"Lark said: {reply.get('msg', reply['code'])}"
        )


def _card(text: str, buttons: Rows) -> str:
    """Even a reply is a card, since a text message would have its mentions and links read as markup."""
    rows = [
        [{"tag": "button", "text": _plain(each.label), "value": {"id": each.id}} for each in row] for row in buttons
    ]
    elements = [{"tag": "div", "text": _plain(text)}, *({"tag": "action", "actions": row} for row in rows)]
    return json.dumps({"config": {"update_multi": True}, "elements": elements}, ensure_ascii=False)


def _plain(text: str) -> dict[str, str]:
    return {"tag": "plain_text", "content": text}


def _text_in(content: dict[str, Any]) -> str:
    """Of a text message, or of a post, which is lines of pieces."""
    lines = ["".join(p.get("href") or p.get("text") or p.get("user_id", "") for p in line) for line in _lines(content)]
    return "\n".join(filter(None, [content.get("text"), content.get("title"), *lines]))


def _files_in(content: dict[str, Any], message: str) -> tuple[File, ...]:
    if "file_key" in content:
        return (File(f"{message}/resources/{content['file_key']}?type=file", content["file_name"]),)
    pieces = [content, *(piece for line in _lines(content) for piece in line)]
    keys = enumerate((piece["image_key"] for piece in pieces if "image_key" in piece), 1)
    return tuple(File(f"{message}/resources/{key}?type=image", f"picture-{number}.jpg") for number, key in keys)


def _lines(content: dict[str, Any]) -> list[list[dict[str, str]]]:
    return list(content.get("content", ()))


def _time(stamp: str | int) -> datetime:
    """In milliseconds, or for a button in microseconds."""
    return datetime.fromtimestamp(int(str(stamp)[:10]), UTC)
