"""A stand-in for Slack's web API over a world, on loopback. It shares no code with the twins or the chat rules.

It answers plain HTTP, and also CONNECT, which it never forwards: it ends the TLS itself and answers as slack.com.
"""

import json
import ssl
import subprocess
from base64 import b64encode
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from stead.sandbox.records import Account, Conversation, Message, Person, Reaction, Workspace

EMOJI = {"+1": "👍", "thumbsup": "👍", "rocket": "🚀", "eyes": "👀", "tada": "🎉"}


class SlackError(Exception):
    pass


def paged(items, args, name_of):
    names = [b64encode(name_of(item).encode()).decode() for item in items] + [""]
    if args.get("cursor") and args["cursor"] not in names:
        raise SlackError("invalid_cursor")
    start = names.index(args["cursor"]) if args.get("cursor") else 0
    size = int(float(args.get("limit", 0)))
    end = min(start + (size if size > 0 else 100), len(items))
    return items[start:end], names[end]


class Slack:
    """Each public method is one of Slack's. A user's token reads public channels without joining; a bot's does not."""

    def __init__(self, world, me, user_token):
        self.world, self.me, self.user_token = world, me, user_token
        self.team = world.all(Workspace, "slack")[0].id
        self.admin = world.get(Account, "slack", me).role == "admin"

    def answer(self, method, args):
        name = method.replace(".", "_").lower()
        if not hasattr(self, name):
            return {"ok": False, "error": "unknown_method"}
        logged = len(self.world.changes)
        try:
            answer = {"ok": True, **getattr(self, name)(args)}
        except SlackError as error:
            return {"ok": False, "error": str(error)}
        if len(self.world.changes) > logged:
            self.world.advance(timedelta(seconds=1))
        return answer

    def _visible(self):
        chats = self.world.all(Conversation, "slack")
        return [c for c in chats if self.me in c.members or (not c.private and (self.admin or not c.admin_only))]

    def _channel(self, id, member=False, open=False):
        chat = next((c for c in self._visible() if c.id == id), None)
        if not chat:
            raise SlackError("channel_not_found")
        if (member or not self.user_token) and self.me not in chat.members:
            raise SlackError("not_in_channel")
        if open and chat.archived:
            raise SlackError("is_archived")
        return chat

    def _messages(self, chat):
        return list(self.world.children(Message, "slack", chat.id))

    def _message(self, chat, ts, error):
        for message in self._messages(chat):
            if message.id == ts:
                return message
        raise SlackError(error)

    def _message_json(self, m):
        out = {"type": "message", "ts": m.id, "user": m.author, "text": m.text}
        if replies := [r for r in self.world.children(Message, "slack", m.parent) if r.reply_to == m.id]:
            users = list(dict.fromkeys(r.author for r in replies))
            out.update(thread_ts=m.id, reply_count=len(replies), latest_reply=replies[-1].id)
            out.update(reply_users=users, reply_users_count=len(users))
        names = {emoji: name for name, emoji in reversed(EMOJI.items())}
        optional = {
            "thread_ts": m.reply_to,
            "pinned_to": m.pinned and [m.parent],
            "reactions": [{"name": names[r.emoji], "count": len(r.by), "users": list(r.by)} for r in m.reactions],
            "files": [
                {"id": f"F{m.id.replace('.', '')}{n}", "name": a.name, "mimetype": a.media_type, "size": a.size}
                for n, a in enumerate(m.attachments)
            ],
        }
        return out | {key: value for key, value in optional.items() if value}

    def _channel_json(self, c):
        if c.kind == "direct":
            return {"id": c.id, "is_im": True, "user": next(id for id in c.members if id != self.me)}
        return {
            "id": c.id,
            "name": c.name,
            "name_normalized": c.name,
            "created": int(c.at.timestamp()),
            "is_channel": True,
            "is_general": c.name == "general",
            "is_archived": c.archived,
            "is_private": c.private,
            "is_member": self.me in c.members,
            "is_shared": c.external,
            "is_ext_shared": c.external,
            "num_members": len(c.members),
            "topic": {"value": c.topic},
            "purpose": {"value": ""},
        }

    def _user_json(self, a):
        person = self.world.get(Person, "", a.parent)
        profile = {"real_name": a.name, "display_name": a.handle, "email": a.email, "status_text": a.bio}
        return {
            "id": a.id,
            "team_id": self.team,
            "name": a.handle,
            "real_name": a.name,
            "deleted": not a.active,
            "tz": person.timezone,
            "tz_offset": 0,
            "profile": profile | {"title": person.title, "phone": person.phone},
            **{f"is_{role}": a.role == role for role in ("admin", "owner", "bot")},
            "is_restricted": a.role == "guest",
            "is_ultra_restricted": False,
        }

    def _window(self, messages, args):
        oldest, latest = float(args.get("oldest") or 0), float(args.get("latest") or "inf")
        found = [m for m in messages if oldest < float(m.id) < latest]
        found, cursor = paged(found, args, lambda m: "next_ts:" + m.id.replace(".", ""))
        more = {"response_metadata": {"next_cursor": cursor}} if cursor else {}
        return {"messages": [self._message_json(m) for m in found], "has_more": bool(cursor), **more}

    def auth_test(self, args):
        return {
            "url": "https://acme.slack.com/",
            "team": "Acme",
            "team_id": self.team,
            "user_id": self.me,
            "user": "me",
        }

    def client_userboot(self, args):
        return {"ims": []}

    def users_list(self, args):
        found, cursor = paged(self.world.all(Account, "slack"), args, lambda a: f"user:{a.id}")
        return {"members": [self._user_json(a) for a in found], "response_metadata": {"next_cursor": cursor}}

    def users_profile_get(self, args):
        if account := self.world.get(Account, "slack", args["user"]):
            return {"profile": self._user_json(account)["profile"]}
        raise SlackError("user_not_found")

    def users_info(self, args):
        id = args.get("user") or args["users"]
        if account := self.world.get(Account, "slack", id):
            return {"user": self._user_json(account), "users": [self._user_json(account)]}
        raise SlackError("user_not_found")

    def files_info(self, args):
        for message in (m for chat in self._visible() for m in self._messages(chat)):
            for file, stored in zip(self._message_json(message).get("files", []), message.attachments, strict=True):
                if file["id"] == args["file"]:
                    self.download_next = stored.text.encode() or bytes(stored.size)
                    return {"file": file | {"url_private_download": "https://files.slack.com/download"}}
        raise SlackError("file_not_found")

    def conversations_list(self, args, mine=False):
        types = args.get("types", "public_channel").split(",")
        chats = [
            c
            for c in self._visible()
            if ("im" if c.kind == "direct" else "private_channel" if c.private else "public_channel") in types
            and not (c.archived and args.get("exclude_archived") == "true")
            and (self.me in c.members or not mine)
        ]
        found, cursor = paged(chats, args, lambda c: f"team:{c.id}")
        return {"channels": [self._channel_json(c) for c in found], "response_metadata": {"next_cursor": cursor}}

    def users_conversations(self, args):
        return self.conversations_list(args, mine=True)

    def conversations_history(self, args):
        return self._window([m for m in self._messages(self._channel(args["channel"]))[::-1] if not m.reply_to], args)

    def conversations_replies(self, args):
        chat = self._channel(args["channel"])
        asked = self._message(chat, args["ts"], "thread_not_found")
        return self._window(
            [m for m in self._messages(chat) if (m.reply_to or m.id) == (asked.reply_to or asked.id)], args
        )

    def _membership(self, args):
        chat = self._channel(args["channel"], open=True)
        if chat.kind == "direct":
            raise SlackError("method_not_supported_for_channel_type")
        return chat, tuple(id for id in chat.members if id != self.me)

    def conversations_join(self, args):
        chat, others = self._membership(args)
        if self.me not in chat.members:
            chat = self.world.put(replace(chat, members=(*others, self.me)))
        return {"channel": self._channel_json(chat)}

    def conversations_leave(self, args):
        chat, others = self._membership(args)
        if chat.name == "general":
            raise SlackError("cant_leave_general")
        if self.me not in chat.members:
            return {"not_in_channel": True}
        self.world.put(replace(chat, members=others))
        return {}

    def _destination(self, to):
        if person := self.world.get(Account, "slack", to):
            if not person.active:
                raise SlackError("user_disabled")
            known = [c for c in self._visible() if c.kind == "direct" and to in c.members]
            fields = {"app": "slack", "at": self.world.now, "kind": "direct", "private": True, "members": (self.me, to)}
            return known[0] if known else Conversation(id=self.world.new_id("slack", "direct"), **fields)
        return self._channel(next((c.id for c in self._visible() if c.name == to.lstrip("#")), to), True, True)

    def chat_postmessage(self, args):
        chat = self._destination(args["channel"])
        first = args.get("thread_ts") and self._message(chat, args["thread_ts"], "thread_not_found")
        text = args.get("text") or " ".join(texts(json.loads(args.get("blocks", "[]"))))
        if not text.strip():
            raise SlackError("no_text")
        if chat.read_only and not self.admin:
            raise SlackError("restricted_action_read_only_channel")
        self.world.put(chat)
        fields = {"author": self.me, "text": text[:40_000], "reply_to": (first.reply_to or first.id) if first else ""}
        ts = self.world.new_id("slack", "message")
        message = self.world.put(Message(app="slack", id=ts, parent=chat.id, at=self.world.now, **fields))
        return {"channel": chat.id, "ts": ts, "message": self._message_json(message)}

    def reactions_add(self, args, add=True):
        chat = self._channel(args["channel"], open=True)
        if args["name"] not in EMOJI:
            raise SlackError("invalid_name")
        message = self._message(chat, args["timestamp"], "message_not_found")
        users = {reaction.emoji: list(reaction.by) for reaction in message.reactions}
        these = users.setdefault(EMOJI[args["name"]], [])
        if (self.me in these) == add:
            raise SlackError("already_reacted" if add else "no_reaction")
        (these.append if add else these.remove)(self.me)
        self.world.put(replace(message, reactions=tuple(Reaction(e, tuple(by)) for e, by in users.items() if by)))
        return {}

    def reactions_remove(self, args):
        return self.reactions_add(args, add=False)

    def _fits(self, term, chat, m):
        key, _, value = term.partition(":")
        day, value = datetime.fromtimestamp(float(m.id), UTC).date().isoformat(), value.strip("<@#>")
        tests = {
            "in": value in (chat.name, chat.id) or (chat.kind == "direct" and value in chat.members),
            "from": m.author == value,
            "with": value in chat.members,
            "is": "thread_ts" in self._message_json(m),
            "before": day < value,
            "after": day > value,
            "on": day == value,
            "during": day == value,
        }
        return tests.get(key, term.lower() in m.text.lower())

    def search_messages(self, args):
        terms = args.get("query", "").split()
        if not terms:
            raise SlackError("no_query")
        found = [(c, m) for c in self._visible() for m in self._messages(c) if all(self._fits(t, c, m) for t in terms)]
        found.sort(key=lambda pair: pair[1].id, reverse=True)
        count, page = min(int(args.get("count", 0)), 100) or 20, int(args.get("page", 1))
        matches = [self._match_json(c, m) for c, m in found[(page - 1) * count : page * count]]
        pagination = {"total_count": len(found), "page": page, "per_page": count, "page_count": -(-len(found) // count)}
        return {"messages": {"matches": matches, "total": len(found), "pagination": pagination}}

    search_all = search_messages

    def _match_json(self, c, m):
        link = f"https://workspace.slack.example/archives/{c.id}/p{m.id.replace('.', '')}"
        channel = {"id": c.id, "name": c.name or self._channel_json(c)["user"]}
        link += f"?thread_ts={m.reply_to}" if m.reply_to else ""
        return {"type": "message", "ts": m.id, "user": m.author, "text": m.text, "channel": channel, "permalink": link}


def texts(block):
    if isinstance(block, dict) and isinstance(block.get("text"), str):
        yield block["text"]
    elif isinstance(block, dict | list):
        for inner in block.values() if isinstance(block, dict) else block:
            yield from texts(inner)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_CONNECT(self):
        self.send_response(200)
        self.end_headers()
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.setup()
        self.close_connection = False

    def do_POST(self):
        url = urlsplit(self.path)
        body = b"".join(self._body()).decode()
        args = dict(parse_qsl(url.query)) | (json.loads(body) if body.startswith("{") else dict(parse_qsl(body)))
        method = url.path.rpartition("/")[2]
        slack = self.server.slack
        answer = slack.download_next if method == "download" else json.dumps(slack.answer(method, args)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def do_GET(self):
        self.do_POST()

    def _body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            yield self.rfile.read(int(self.headers.get("Content-Length", 0)))
            return
        while chunk := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]:
            yield chunk

    def log_message(self, *_):
        pass


@contextmanager
def serving(slack, folder):
    """Yields the address. The throw-away certificate is `folder / "cert.pem"`."""
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=slack.com -keyout key.pem -out cert.pem"
    names = "subjectAltName=DNS:slack.com,DNS:*.slack.com"
    subprocess.run([*request.split(), "-addext", names], cwd=folder, check=True, capture_output=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.slack, server.tls = slack, ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.tls.load_cert_chain(folder / "cert.pem", folder / "key.pem")
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
