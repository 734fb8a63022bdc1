"""Groups and their members. No call lists one-to-one chats."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from typing_extensions import TypedDict

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Conversation
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.people import IdParams, IdType
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import Json, Number, PageToken, details, made_with, packed, page, pick, whole

KEY_LASTS = timedelta(hours=10)

Allowed = Literal["all_members", "not_anyone"]
Who = Literal["only_owner", "all_members"]

# What a group is made with, and hands back, when its maker says nothing.
_SETTINGS = {
    "group_message_type": "chat",
    "join_message_visibility": "all_members",
    "leave_message_visibility": "only_owner",
    "membership_approval": "no_approval_required",
    "urgent_setting": "all_members",
    "video_conference_setting": "all_members",
    "edit_permission": "all_members",
    "hide_member_count_setting": "all_members",
}


class ChatPath(TypedDict):
    chat_id: str


class ListParams(IdParams, total=False):
    sort_type: Literal["ByCreateTimeAsc", "ByActiveTimeDesc"]
    page_token: PageToken
    page_size: Number


class SearchParams(IdParams, total=False):
    query: str
    page_token: PageToken
    page_size: Number


class MemberParams(TypedDict, total=False):
    member_id_type: IdType
    page_size: Number
    page_token: PageToken


class Invitation(TypedDict, total=False):
    id_list: list[str]


class InviteParams(TypedDict, total=False):
    member_id_type: Literal["open_id", "union_id", "user_id", "app_id"]
    succeed_type: Annotated[Number, doc("Unusable ids: 0 skips those who left, 1 skips all, 2 fails on any.")]


class Names(TypedDict, total=False):
    zh_cn: str
    en_us: str
    ja_jp: str


class Restrictions(TypedDict, total=False):
    status: bool
    screenshot_has_permission_setting: Allowed
    download_has_permission_setting: Allowed
    message_has_permission_setting: Allowed


class NewGroup(TypedDict, total=False):
    avatar: str
    name: str
    description: str
    i18n_names: Names
    owner_id: str
    user_id_list: Annotated[list[str], doc("Up to 50 people to invite.")]
    bot_id_list: list[str]
    group_message_type: Literal["chat", "thread"]
    chat_mode: str
    chat_type: Annotated[str, doc("`private`, the default, or `public`.")]
    join_message_visibility: str
    leave_message_visibility: str
    membership_approval: str
    restricted_mode_setting: Restrictions
    urgent_setting: Who
    video_conference_setting: Who
    edit_permission: Who
    hide_member_count_setting: Literal["all_members", "only_owner"]


class CreateParams(IdParams, total=False):
    set_bot_manager: bool
    uuid: Annotated[str, doc("With the same owner, it makes one group in ten hours.")]


@endpoint("im_v1_chat_list")
def list_groups(session: Session, params: ListParams) -> Json:
    """List the groups that you are in."""
    groups = [group for group in _groups(session) if chat.inside(session, group)]
    if params.get("sort_type") == "ByActiveTimeDesc":
        groups.sort(key=lambda group: _last_active(session, group), reverse=True)
    return _listing(session, groups, params)


@endpoint("im_v1_chat_search")
def search_groups(session: Session, params: SearchParams) -> Json:
    """Search your groups and the public ones, by their names and their members' names."""
    query = params.get("query", "").strip().casefold()
    usable = 0 < len(query) <= 64
    return _listing(session, [group for group in _groups(session) if usable and _fits(session, group, query)], params)


@endpoint("im_v1_chat_get")
def get_chat(session: Session, params: IdParams, path: ChatPath) -> Json:
    """Get a chat's name, owner, size and settings. Someone outside it gets only its name and size."""
    found = chat.conversation(session, path["chat_id"])
    summary, humans = _summary(session, found, params), len(_humans(session, found))
    counts = {"user_count": str(humans), "bot_count": str(len(found.members) - humans)}
    if not chat.inside(session, found):
        return pick(summary, ("avatar", "name", "chat_status")) | counts
    del summary["chat_id"]
    managers = [people.id_as(id, people.id_type(params)) for id in found.admins[1:]]
    return summary | _settings(found) | counts | {"user_manager_id_list": managers}


@endpoint("im_v1_chat_create", "app")
def create_group(session: Session, data: NewGroup, params: CreateParams) -> Json:
    """Make a group and invite people to it. You are in it too."""
    kind, me = people.id_type(params), session.account.id
    owner = people.find(session, data["owner_id"], kind).id if data.get("owner_id") else me
    owned = (g for g in _groups(session) if g.admins[:1] == (owner,) and chat.is_member(session, g))
    group = made_with(session, owned, params.get("uuid", ""), KEY_LASTS) or _new_group(session, data, params, owner)
    made = _summary(session, group, params) | _settings(group)
    del made["chat_status"]
    return made


@endpoint("im_v1_chatMembers_get")
def list_members(session: Session, params: MemberParams, path: ChatPath) -> Json:
    """List the people in a chat that you are in. Bots are left out."""
    members, kind = _humans(session, chat.joined(session, path["chat_id"])), people.id_type(params, "member_id_type")
    found, paging = page(members, params, usual=20, most=100)
    return {"items": [_member(session, account, kind) for account in found], **paging, "member_total": len(members)}


@endpoint("im_v1_chatMembers_create")
def invite(session: Session, data: Invitation, params: InviteParams, path: ChatPath) -> Json:
    """Add up to 50 people or bots to a group that you are in."""
    group, kind = chat.joined(session, path["chat_id"]), people.id_type(params, "member_id_type")
    mode, ids = whole(params.get("succeed_type", 0), 0, 2), data.get("id_list", [])
    whole(len(ids), 1, 50)
    found = {id: people.look_up(session, id, kind) for id in ids}
    unknown = [id for id, account in found.items() if account is None]
    gone = [id for id, account in found.items() if account and not account.active]
    if (unknown and mode != 1) or (gone and mode == 2):
        raise RefusedError("gone", "account")
    chat.invite(session, group, [account.id for account in found.values() if account and account.active])
    return {"invalid_id_list": gone, "not_existed_id_list": unknown, "pending_approval_id_list": []}


def _new_group(session: Session, data: NewGroup, params: CreateParams, owner: str) -> Conversation:
    users, bots, name = data.get("user_id_list", []), data.get("bot_id_list", []), data.get("name", "")
    whole(len(users), 0, 50)
    whole(len(bots), 0, 5)
    if data.get("chat_type", "private") not in ("private", "public") or data.get("chat_mode", "group") != "group":
        raise RefusedError("invalid", "chat_type")
    public = data.get("chat_type") == "public"
    if public and len(name) < 2:
        raise RefusedError("invalid", "name", name)
    invited = [people.find(session, id, people.id_type(params)) for id in users]
    invited += [people.find(session, id, "app_id") for id in bots]
    members = [owner, *(account.id for account in invited)]
    group = chat.create_group(
        session, name or "(no title)", members, topic=data.get("description", ""), private=not public
    )
    admins = tuple(dict.fromkeys((owner, session.account.id) if params.get("set_bot_manager") else (owner,)))
    kept = pick(data, ("i18n_names", "restricted_mode_setting", *_SETTINGS))
    return session.put(replace(group, admins=admins, key=params.get("uuid", ""), details=packed(kept)))


def _groups(session: Session) -> list[Conversation]:
    return [found for found in session.all(Conversation) if found.kind == "group" and chat.reaches(session, found)]


def _listing(session: Session, groups: Sequence[Conversation], params: ListParams | SearchParams) -> Json:
    found, paging = page(groups, params, usual=20, most=100)
    return {"items": [_summary(session, group, params) for group in chat.shown(session, found)], **paging}


def _last_active(session: Session, group: Conversation) -> datetime:
    messages = chat.messages(session, group)
    return messages[-1].at if messages else group.at


def _fits(session: Session, group: Conversation, query: str) -> bool:
    members = (people.name_of(session, id) for id in group.members) if chat.inside(session, group) else ()
    return any(query in name.casefold() for name in (group.name, *members))


def _humans(session: Session, found: Conversation) -> list[Account]:
    return [account for id in found.members if (account := session.get(Account, id)) and account.role != "bot"]


def _member(session: Session, account: Account, kind: str) -> Json:
    id, tenant = people.id_as(account.id, kind), people.tenant_key(session, account)
    return {"member_id_type": kind, "member_id": id, "name": account.name, "tenant_key": tenant}


def _summary(session: Session, found: Conversation, params: IdParams) -> Json:
    kind = people.id_type(params)
    owner = {"owner_id": people.id_as(found.admins[0], kind), "owner_id_type": kind} if found.admins else {}
    return {
        "chat_id": found.id,
        "avatar": "",
        "name": found.name,
        "description": found.topic,
        **owner,
        "external": chat.has_outsiders(session, found),
        "tenant_key": people.tenant_key(session),
        "chat_status": "dissolved_save" if found.archived else "normal",
    }


def _settings(found: Conversation) -> Json:
    if found.kind == "direct":
        return {"chat_mode": "p2p"}
    return {
        "chat_mode": "group",
        "chat_type": "private" if found.private or found.admin_only else "public",
        "add_member_permission": "only_owner" if found.read_only or found.admin_only else "all_members",
        "moderation_permission": "only_owner" if found.read_only else "all_members",
        **_SETTINGS,
        **details(found),
    }
