"""Records as Slack's web API writes them."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from stead.sandbox.apps import chat
from stead.sandbox.records import Account, Conversation, Message
from stead.sandbox.session import Session
from stead.sandbox.twins._slack_api import emoji_name, file_id

Json = dict[str, Any]

_author = attrgetter("author")


def channel(session: Session, group: Conversation) -> Json:
    return {
        "id": group.id,
        "name": group.name,
        "name_normalized": group.name,
        "is_channel": True,
        "is_private": group.private,
        "created": int(group.at.timestamp()),
        "is_archived": group.archived,
        "is_general": group.name == "general",
        "is_shared": group.external,
        "is_ext_shared": group.external,
        "is_member": chat.is_member(session, group),
        "topic": {"value": group.topic},
        "purpose": {"value": ""},
        "num_members": len(group.members),
    }


def profile(session: Session, account: Account) -> Json:
    person = session.person(account)
    fields = {
        "title": person.title if person else "",
        "phone": person.phone if person else "",
        "real_name": account.name,
        "display_name": account.handle,
        "status_text": account.bio,
    }
    return fields | ({"email": account.email} if account.email else {})


def user(session: Session, account: Account, team: str) -> Json:
    person = session.person(account)
    zone = ZoneInfo(person.timezone) if person else session.world.zone
    offset = session.now.astimezone(zone).utcoffset()
    return {
        "id": account.id,
        "team_id": team,
        "name": account.handle,
        "deleted": not account.active,
        "real_name": account.name,
        "tz": zone.key,
        "tz_offset": int(offset.total_seconds()) if offset else 0,
        "profile": profile(session, account),
        "is_admin": account.role in ("owner", "admin"),
        "is_owner": account.role == "owner",
        "is_restricted": account.role == "guest",
        "is_ultra_restricted": False,
        "is_bot": account.role == "bot",
    }


def message(said: Message, replies: Sequence[Message] = ()) -> Json:
    shape: Json = {"type": "message", "user": said.author, "text": said.text, "ts": said.id}
    if said.reply_to:
        shape["thread_ts"] = said.reply_to
    if replies:
        shape |= _thread(said, replies)
    if said.edited:
        shape["edited"] = {"user": said.author, "ts": f"{int(said.edited.timestamp())}.000000"}
    if said.pinned:
        shape["pinned_to"] = [said.parent]
    if said.attachments:
        shape["files"] = [
            {"id": file_id(said, place), "name": file.name, "mimetype": file.media_type, "size": file.size}
            for place, file in enumerate(said.attachments)
        ]
    if said.reactions:
        shape["reactions"] = [{"name": emoji_name(r.emoji), "users": r.by, "count": len(r.by)} for r in said.reactions]
    return shape


def _thread(first: Message, replies: Sequence[Message]) -> Json:
    authors = list(dict.fromkeys(map(_author, replies)))
    return {
        "thread_ts": first.id,
        "reply_count": len(replies),
        "reply_users_count": len(authors),
        "latest_reply": replies[-1].id,
        "reply_users": authors[:5],
    }
