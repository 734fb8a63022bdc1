"""Stand-ins for Telegram, Slack and Lark on loopback, after their API documentation and their libraries' source.

Each refuses a wrong secret or a message past its limits, and asserts that what it is sent would be shown as plain text.
"""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

from aiohttp import WSMsgType, web

from tests.support.chats import GROUP, Platform


@asynccontextmanager
async def listening(platform):
    failures = []

    @web.middleware
    async def remember_failures(request, handler):
        try:
            return await handler(request)
        except (AssertionError, LookupError) as error:
            failures.append(error)
            raise

    app = web.Application(middlewares=[remember_failures])
    app.add_routes(platform.routes())
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    platform.address = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield platform
    finally:
        await runner.cleanup()
    assert not failures


def _units(text):
    return len(text.encode("utf-16-le")) // 2


class Telegram(Platform):
    kind, values = "telegram", {"token": "4242:telegram-secret-token"}
    BOT = {"id": 4242, "is_bot": True, "first_name": "Stead", "username": "stead_bot"}

    def __init__(self, world):
        super().__init__(world)
        self.updates, self.answered, self.offset, self.changed = [], [], 0, asyncio.Condition()

    def routes(self):
        return [web.post("/bot{token}/{method}", self._call), web.get("/file/bot{token}/{path}", self._file)]

    def message(self, person, text, *, group=False, reply_to="", picture=None, forwarded="", **more):
        message = self._message(next(self.numbers), GROUP if group else person, self._user(person)) | more
        message["caption" if picture else "text"] = forwarded or "@stead_bot " * group + text
        if picture:
            sizes = [(self.keep(b"small"), 90), (self.keep(picture), 1280)]
            message["photo"] = [{"file_id": id, "file_unique_id": id, "width": n, "height": n} for id, n in sizes]
        if reply_to:
            message["reply_to_message"] = self._message(int(reply_to), person, self.BOT) | {"text": "…"}
        if forwarded:
            message["forward_origin"] = {"type": "hidden_user", "date": 1, "sender_user_name": "Maya"}
            return [*self.message(person, text), {"message": message}]
        return [{"message": message}]

    def press(self, person, posted, button):
        query = {"id": uuid4().hex, "from": self._user(person), "chat_instance": "1", "data": button}
        return [{"callback_query": query | {"message": self._message(int(posted.id), posted.chat, self.BOT)}}]

    async def push(self, updates):
        async with self.changed:
            self.updates += [update | {"update_id": next(self.numbers)} for update in updates]
            self.changed.notify_all()
            await self.changed.wait_for(lambda: not self.updates)

    def _user(self, person):
        return {"id": int(person), "is_bot": False, "first_name": "Maya", "username": "maya"}

    def _message(self, id, chat, sender):
        place = {"id": -int(chat), "type": "supergroup"} if chat == GROUP else {"id": int(chat), "type": "private"}
        return {"message_id": id, "date": int(self.world.now.timestamp()), "chat": place, "from": sender}

    async def _call(self, request):
        if request.match_info["token"] != self.values["token"]:
            return self._error(401, "Unauthorized")
        method, given = request.match_info["method"], await request.post()
        if method == "sendMessage" and (pause := self.limited()):
            return self._error(429, f"Too Many Requests: retry after {pause}", parameters={"retry_after": pause})
        if _units(given.get("text", "")) > 4096:
            return self._error(400, "Bad Request: message is too long")
        return web.json_response({"ok": True, "result": await self._result(method, given)})

    async def _result(self, method, given):
        match method:
            case "getMe":
                return self.BOT
            case "getUpdates":
                async with self.changed:
                    self.updates = [each for each in self.updates if each["update_id"] >= int(given.get("offset", 0))]
                    self.changed.notify_all()
                    return list(await self.changed.wait_for(lambda: self.updates))
            case "getFile":
                return {"file_id": given["file_id"], "file_unique_id": "u", "file_path": given["file_id"]}
            case "answerCallbackQuery":
                self.answered.append(given["callback_query_id"])
                return True
        chat = given["chat_id"].lstrip("-")
        if method == "sendMessage":
            self.post(id := next(self.numbers), chat, *self._read(given))
        else:
            assert method == "editMessageText"
            self.edit(id := int(given["message_id"]), *self._read(given))
        return self._message(id, chat, self.BOT)

    def _read(self, given):
        text, rows = given["text"], json.loads(given.get("reply_markup", "{}")).get("inline_keyboard", [])
        code = {each["offset"] for each in json.loads(given.get("entities", "[]")) if each["type"] == "code"}
        assert "parse_mode" not in given and json.loads(given["link_preview_options"])["is_disabled"]
        assert {_units(text[: each.start()]) for each in re.finditer(r"\B@\w", text)} <= code
        assert all(len(each["callback_data"].encode()) <= 64 for row in rows for each in row)
        return text, {each["text"]: each["callback_data"] for row in rows for each in row}

    async def _file(self, request):
        assert request.match_info["token"] == self.values["token"]
        return web.Response(body=self.files[request.match_info["path"]])

    def _error(self, code, description, **more):
        return web.json_response({"ok": False, "error_code": code, "description": description, **more}, status=code)


class _WithSocket(Platform):
    """An event is sent on each new socket until it has been acknowledged."""

    def __init__(self, world):
        super().__init__(world)
        self.socket, self.unacknowledged = None, {}

    async def push(self, event):
        id, done = uuid4().hex, asyncio.Event()
        self.unacknowledged[id] = event, done
        if self.socket is not None:
            with suppress(ConnectionError):
                await self._send(id, event)
        await done.wait()

    async def _serve_socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.socket = socket
        for id, (event, _) in list(self.unacknowledged.items()):
            await self._send(id, event)
        async for frame in socket:
            if frame.type != WSMsgType.ERROR and (id := self._acknowledged(frame.data)) in self.unacknowledged:
                self.unacknowledged.pop(id)[1].set()
        return socket

    @property
    def _socket_address(self):
        return self.address.replace("http", "ws") + "/socket?ticket=secret-ticket&device_id=1&service_id=7"


class Slack(_WithSocket):
    kind, values = "slack", {"bot_token": "xoxb-slack-secret", "app_token": "xapp-slack-secret"}

    def routes(self):
        files = web.get("/files-pri/{key}", self._file)
        return [web.post("/api/{method}", self._call), web.get("/socket", self._serve_socket), files]

    def message(self, person, text, *, group=False, reply_to="", picture=None, forwarded=""):
        event = {"type": "message", "channel_type": "im", "channel": f"D{person}", "text": text}
        if group:
            event = {"type": "app_mention", "channel": f"C{GROUP}", "text": f"<@UBOT> {text}"}
        event |= {"user": f"U{person}", "ts": self._stamp()} | ({"thread_ts": reply_to} if reply_to else {})
        if picture:
            file = {"name": "cat.jpg", "url_private_download": f"{self.address}/files-pri/{self.keep(picture)}"}
            event |= {"subtype": "file_share", "files": [file | {"size": len(picture)}]}
        if forwarded:
            event["attachments"] = [{"is_share": True, "author_name": "Maya", "text": forwarded}]
        return "events_api", {"type": "event_callback", "event_id": f"Ev{next(self.numbers)}", "event": event}

    def press(self, person, posted, button):
        action = {"type": "button", "action_id": button, "block_id": "b", "action_ts": self._stamp()}
        return "interactive", {"type": "block_actions", "user": {"id": f"U{person}"}, "actions": [action]}

    async def _send(self, id, event):
        await self.socket.send_json({"envelope_id": id, "type": event[0], "payload": event[1]})

    def _acknowledged(self, data):
        return json.loads(data)["envelope_id"]

    def _stamp(self):
        return f"{int(self.world.now.timestamp())}.{next(self.numbers):06}"

    async def _call(self, request):
        method = request.match_info["method"]
        if not self._has(request, "app_token" if method == "apps.connections.open" else "bot_token"):
            return web.json_response({"ok": False, "error": "invalid_auth"})
        if method == "auth.test":
            return web.json_response({"ok": True, "team_id": "T1", "user_id": "UBOT", "user": "stead"})
        if method == "apps.connections.open":
            return web.json_response({"ok": True, "url": self._socket_address})
        if pause := self.limited():
            limited = {"ok": False, "error": "ratelimited"}
            return web.json_response(limited, status=429, headers={"Retry-After": str(pause)})
        return web.json_response(self._write(method, await request.json()))

    def _write(self, method, given):
        [section, *rows] = given["blocks"]
        buttons = {each["text"]["text"]: each["action_id"] for row in rows for each in row["elements"]}
        if len(text := section["text"]["text"]) > 3000 or any(len(label) > 75 for label in buttons):
            return {"ok": False, "error": "invalid_blocks"}
        assert section["text"]["type"] == "plain_text" and "<" not in given["text"]
        if method == "chat.postMessage":
            assert not (given["mrkdwn"] or given["unfurl_links"] or given["unfurl_media"])
            self.post(stamp := self._stamp(), given["channel"][1:], text, buttons)
        else:
            assert method == "chat.update"
            self.edit(stamp := given["ts"], text, buttons)
        return {"ok": True, "channel": given["channel"], "ts": stamp}

    async def _file(self, request):
        assert self._has(request, "bot_token")
        return web.Response(body=self.files[request.match_info["key"]])

    def _has(self, request, token):
        return request.headers.get("Authorization") == f"Bearer {self.values[token]}"


class Lark(_WithSocket):
    kind = "lark"

    def __init__(self, world):
        super().__init__(world)
        self.values = {"app_id": f"cli_{uuid4().hex}", "app_secret": "lark-secret"}  # The library keeps tokens by id.
        self.others, self.keys = {}, {}

    def routes(self):
        messages = "/open-apis/im/v1/messages"
        return [
            web.post("/open-apis/auth/v3/tenant_access_token/internal", self._token),
            web.post("/callback/ws/endpoint", self._endpoint),
            web.get("/socket", self._serve_socket),
            web.get("/open-apis/bot/v3/info", self._me),
            web.post(messages, self._write),
            web.post(messages + "/{parent}/reply", self._write),
            web.patch(messages + "/{id}", self._write),
            web.get(messages + "/{id}", self._get),
            web.get(messages + "/{id}/resources/{key}", self._file),
        ]

    def message(self, person, text, *, group=False, reply_to="", picture=None, forwarded=""):
        kind, content = "text", {"text": "@_user_1 " * group + text}
        if picture:
            lines = [[{"tag": "text", "text": text}], [{"tag": "img", "image_key": self.keep(picture)}]]
            kind, content = "post", {"title": "", "content": lines}
        if forwarded:
            self.others[reply_to := f"om_{next(self.numbers)}"] = forwarded
        message = {"message_id": f"om_{next(self.numbers)}", "message_type": kind, "content": json.dumps(content)}
        message |= {"chat_id": f"oc_{GROUP if group else person}", "chat_type": "group" if group else "p2p"}
        message |= {"create_time": self._stamp(1_000)} | ({"parent_id": reply_to} if reply_to else {})
        message |= {"mentions": [{"key": "@_user_1", "id": {"open_id": "ou_bot"}, "name": "Stead"}]} if group else {}
        sender = {"sender_id": {"open_id": f"ou_{person}"}, "sender_type": "user"}
        return self._event("im.message.receive_v1", 1_000, sender=sender, message=message)

    def press(self, person, posted, button):
        action, context = {"tag": "button", "value": {"id": button}}, {"open_message_id": posted.id}
        operator = {"open_id": f"ou_{person}"}
        return self._event("card.action.trigger", 1_000_000, operator=operator, action=action, context=context)

    def _event(self, kind, ticks, **event):
        header = {"event_id": uuid4().hex, "event_type": kind, "create_time": self._stamp(ticks)}
        return {"schema": "2.0", "header": header, "event": event}

    def _stamp(self, ticks):
        return str(int(self.world.now.timestamp() * ticks))

    async def _send(self, id, event):
        from lark_oapi.ws.pb.pbbp2_pb2 import Frame

        frame = Frame(SeqID=1, LogID=1, service=7, method=1, payload=json.dumps(event).encode())
        for key, value in {"type": "event", "message_id": id, "trace_id": id, "sum": "1", "seq": "0"}.items():
            frame.headers.add(key=key, value=value)
        await self.socket.send_bytes(frame.SerializeToString())

    def _acknowledged(self, data):
        from lark_oapi.ws.pb.pbbp2_pb2 import Frame

        frame = Frame.FromString(data)
        assert frame.method == 0 or json.loads(frame.payload)["code"] == 200
        return {each.key: each.value for each in frame.headers}.get("message_id")

    async def _token(self, request):
        if json.loads(await request.read()) != self.values:
            return web.json_response({"code": 10014, "msg": "app secret invalid"})
        return web.json_response({"code": 0, "msg": "ok", "tenant_access_token": "t-tenant", "expire": 7200})

    async def _endpoint(self, request):
        assert await request.json() == {"AppID": self.values["app_id"], "AppSecret": self.values["app_secret"]}
        return web.json_response({"code": 0, "data": {"URL": self._socket_address}})

    async def _me(self, request):
        return self._done(request, bot={"open_id": "ou_bot", "app_name": "Stead"})

    async def _write(self, request):
        if pause := self.limited():
            limited = {"code": 99991400, "msg": "request trigger frequency limit"}
            return web.json_response(limited, status=429, headers={"x-ogw-ratelimit-reset": str(pause)})
        if len(await request.read()) > 30_000:
            return web.json_response({"code": 230025, "msg": "The content is too long."}, status=400)
        given = await request.json()
        card = json.loads(given["content"])
        [body, *rows] = card["elements"]
        assert request.content_type == "application/json" and body["text"]["tag"] == "plain_text"
        shown = body["text"]["content"], {b["text"]["content"]: b["value"]["id"] for r in rows for b in r["actions"]}
        if id := request.match_info.get("id"):
            assert card["config"]["update_multi"]
            self.edit(id, *shown)
        elif not (id := self.keys.get(given["uuid"])):
            is_reply = "parent" in request.match_info
            assert is_reply or request.query["receive_id_type"] == "chat_id"
            self.keys[given["uuid"]] = id = f"om_{next(self.numbers)}"
            self.post(id, GROUP if is_reply else given["receive_id"][3:], *shown)
        return self._done(request, data={"message_id": id})

    async def _get(self, request):
        id = request.match_info["id"]
        item = {"message_id": id, "msg_type": "text", "body": {"content": json.dumps({"text": self.others[id]})}}
        return self._done(request, data={"items": [item]})

    async def _file(self, request):
        assert request.query["type"] == "image" and request.headers["Authorization"] == "Bearer t-tenant"
        return web.Response(body=self.files[request.match_info["key"]], content_type="image/jpeg")

    def _done(self, request, **body):
        assert request.headers["Authorization"] == "Bearer t-tenant"
        return web.json_response({"code": 0, "msg": "success", **body})
