"""A message's `content`: a JSON string whose shape turns on `msg_type`. The world keeps its words as plain text."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Message
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.values import Json, details, digest

TEXT_BYTES = 150 * 1024
RICH_BYTES = 30 * 1024

_MENTION = re.compile(r'<at user_id="([\w-]{1,64})">[^<]{0,200}</at>')


def read(session: Session, kind: str, content: str) -> tuple[str, Json]:
    """The words, and what else must be kept to hand the message back."""
    if len(content.encode(errors="replace")) > (TEXT_BYTES if kind == "text" else RICH_BYTES):
        raise RefusedError("too_long", "content")
    body = _parsed(content)
    if kind == "text" and isinstance(body.get("text"), str):
        return _with_mentions(session, body["text"])
    if kind == "post" and (post := _in_one_language(body)):
        body = post
    elif not (kind == "interactive" and body) and not _shares(kind, body):
        # Images, files, sound and stickers need the key of an upload, which none of these tools makes.
        raise RefusedError("invalid", "content")
    return "\n".join(_words(body)) or f"[{kind}]", {"msg_type": kind, "content": as_json(body)}


def shown(message: Message) -> Json:
    """Its `msg_type`, `body` and `mentions`."""
    kept = details(message)
    kind, content = kept.get("msg_type", "text"), kept.get("content") or as_json({"text": message.text})
    if message.attachments and not message.text:
        file = {"file_key": f"file_v3_{digest(message.id, 32)}", "file_name": message.attachments[0].name}
        kind, content = "file", as_json(file)
    mentions = {"mentions": kept["mentions"]} if kept.get("mentions") else {}
    return {"msg_type": kind, "body": {"content": content}} | mentions


def _parsed(content: str) -> Json:
    try:
        body = from_json(content, allow_inf_nan=False)
    except (ValueError, TypeError):
        body = None
    if not isinstance(body, dict):
        raise RefusedError("invalid", "content")
    return body


def _shares(kind: str, body: Json) -> bool:
    return kind in ("share_chat", "share_user") and isinstance(body.get(f"{kind.removeprefix('share_')}_id"), str)


def _in_one_language(body: Json) -> Json | None:
    """Rich text is sent under language codes, and read back without one."""
    return next(
        (post for post in body.values() if isinstance(post, dict) and isinstance(post.get("content"), list)), None
    )


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            is_text = isinstance(item, str) and item.strip() and key in ("title", "text", "content", "href")
            yield from [item] if is_text else _words(item)


def _with_mentions(session: Session, text: str) -> tuple[str, Json]:
    """A mention is sent as a tag, and read back as `@_user_1` with an entry in `mentions`."""
    ids = list(dict.fromkeys(_MENTION.findall(text)))[:200]
    known = [(id, account) for id in ids if (account := people.look_up(session, id, "open_id"))]
    mentions = {
        id: {"key": f"@_user_{place}", "id": id, "id_type": "open_id", "name": account.name}
        for place, (id, account) in enumerate(known, 1)
    }
    keys = {"all": "@_all"} | {id: mention["key"] for id, mention in mentions.items()}
    names = {"all": "@all"} | {id: f"@{account.name}" for id, account in known}
    keyed, named = _untagged(text, keys), _untagged(text, names)
    return named, {"content": as_json({"text": keyed}), "mentions": list(mentions.values())} if keyed != text else {}


def _untagged(text: str, by_id: dict[str, str]) -> str:
    return _MENTION.sub(lambda tag: by_id.get(tag[1], tag[0]), text)
