"""Instagram, as jlbadano/ig-mcp serves it: one business account, and a JSON envelope that never sets `isError`."""

import re
from base64 import urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from itertools import islice
from typing import Annotated, Any, Literal

from stead.sandbox.apps import chat, feed
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Comment, Conversation, Mark, Message, Post
from stead.sandbox.schemas import Dialect, Schema, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins._indented import indented
from stead.sandbox.twins._python_sdk import invalid_input

MAX_CAPTION = 2200
REPLY_WINDOW = timedelta(hours=24)

Limit = Annotated[int, doc("How many to list.", ge=1, le=100)]
Own = Annotated[str | None, doc("Default: the user's own. The token reaches no other.")]
Url = Annotated[str | None, doc("A public http(s) URL.", json_schema_extra={"format": "uri"})]
PostMetric = Literal["reach", "likes", "comments", "shares", "saved", "video_views"]
AccountMetric = Literal["reach", "profile_views", "website_clicks", "accounts_engaged"]

_WRAPPED = {"get_profile_info", "get_media_posts", "get_media_insights", "get_account_insights", "publish_media"}
_CAUSES = {
    "rate_limited": "Instagram API rate limit exceeded",
    "gone": "(#551) This person isn't available right now.",
    "archived": "(#10) This message is sent outside of allowed window.",
    "not_member": "(#100) No matching user found",
    "invalid": "(#100) Invalid parameter",
}


def _failed(error: str, metadata: dict[str, Any] | None = None) -> Reply:
    return Reply(indented({"success": False, "data": None, "error": error, "metadata": metadata}, escaped=True))


def _refused(tool: str, refusal: RefusedError) -> Reply:
    missing = f"Unsupported get request. Object with ID '{refusal.value}' does not exist or cannot be loaded."
    doing = f"Failed to {tool.replace('_', ' ')}: " if tool in _WRAPPED else ""
    cause = _CAUSES.get(refusal.cause, missing)
    return _failed(f"Instagram API error: {doing}{cause}", {"error_code": None, "error_subcode": None})


twin = Twin(
    name="instagram",
    app="instagram",
    dialect=Dialect(),
    refused=_refused,
    invalid=invalid_input,
    unknown=lambda tool: _failed(f"Unknown tool: {tool}"),
)


@twin.tool()
def get_profile_info(session: Session, account_id: Own = None) -> str:
    """Read the account's name, biography and counts."""
    account = _account(session, account_id)
    return _done(
        session,
        id=account.id,
        username=account.handle,
        name=account.name,
        biography=account.bio or None,
        website=None,
        followers_count=feed.Tally(session).followers(account),
        follows_count=len(feed.marks_of(session, account.id, "follow")),
        media_count=len(session.children(Post, account.id)),
        profile_picture_url=f"https://cdninstagram.example/{account.id}.jpg",
    )


@twin.tool()
def get_media_posts(
    session: Session,
    account_id: Own = None,
    limit: Limit = 25,
    after: Annotated[str | None, doc("A paging cursor. No result holds one, so raise `limit` instead.")] = None,
) -> str:
    """List the account's posts, newest first, with captions, times and links."""
    posts = feed.posts_by(session, _account(session, account_id).id)
    if after:
        raise RefusedError("invalid", "after", after)
    tally = feed.Tally(session)
    shown = [_media(tally, post) for post in feed.visible(session, posts, limit)]
    return _done(session, posts=shown, count=len(shown))


@twin.tool()
def get_media_insights(session: Session, media_id: str, metrics: list[PostMetric] | None = None) -> str:
    """Read the counts of one of the account's posts."""
    post, tally = session.get(Post, media_id), feed.Tally(session)
    if post is None or not (post.parent == session.account.id or session.overreaches(post)):
        raise RefusedError("not_found", "post", media_id)
    counts = {"likes": tally.likes(post), "comments": tally.comments(post), "shares": 0, "saved": tally.saves(post)}
    counts = {"reach": sum(counts.values()), **counts}
    if post.video:
        counts["video_views"] = counts["reach"]
    elif "video_views" in (metrics or []):
        raise RefusedError("invalid", "metrics")
    insights = [
        {"name": name, "period": "lifetime", "values": [{"value": counts[name]}], "title": name, "description": name}
        for name in metrics or list(counts)[:5]
    ]
    return _done(session, media_id=media_id, insights=insights)


@twin.tool()
def get_account_insights(
    session: Session,
    account_id: Own = None,
    metrics: list[AccountMetric] | None = None,
    period: Literal["day", "lifetime"] = "day",
) -> str:
    """Read how many accounts the account's posts reached and engaged."""
    engaged = _engaged(session, _account(session, account_id), timedelta(days=1) if period == "day" else timedelta.max)
    counts = {"reach": engaged, "profile_views": 0, "website_clicks": 0, "accounts_engaged": engaged}
    insights = [
        {"name": name, "period": period, "values": None, "total_value": {"value": counts[name]}, "title": name}
        for name in metrics or list(counts)[:3]
    ]
    return _done(session, insights=insights, period=period)


def _needs_a_url(schema: Schema) -> Schema:
    return schema | {"anyOf": [{"required": ["image_url"]}, {"required": ["video_url"]}]}


@twin.tool(adjust=_needs_a_url)
def publish_media(
    session: Session,
    image_url: Url = None,
    video_url: Url = None,
    caption: Annotated[str | None, doc("At most 2,200 characters, with any hashtags.")] = None,
    location_id: str | None = None,
) -> Reply | str:
    """Publish an image or a video to everyone. No tool edits or deletes a post."""
    url, caption = video_url if image_url is None else image_url, caption or ""
    if url is None:
        return Reply("Input validation error: the arguments are not valid under any of the given schemas", True)
    if not re.fullmatch(r"https?://\S+", url):
        return _failed("Tool execution failed: Input should be a valid URL")
    if len(caption) > MAX_CAPTION:
        return _failed(f"Tool execution failed: Value error, Caption must be {MAX_CAPTION} characters or less")
    post = feed.publish(session, text=caption, images=(url,) if image_url else (), video="" if image_url else url)
    return _done(session, id=post.id, status="published")


@twin.tool()
def get_account_pages(session: Session) -> str:
    """List the Facebook pages tied to the account."""
    page = {"id": _page(session), "name": session.account.name, "access_token": None, "category": None}
    return _done(session, pages=[page | {"instagram_business_account": {"id": session.account.id}}], count=1)


@twin.tool()
def validate_access_token(session: Session) -> str:
    """Tell whether the token works."""
    return _done(session, valid=True)


@twin.tool()
def get_conversations(session: Session, page_id: Own = None, limit: Limit = 25) -> str:
    """List direct-message conversations, latest first. Only their messages show who is in them."""
    if page_id and page_id != _page(session):
        raise RefusedError("not_found", "page", page_id)
    mine = (found for found in session.all(Conversation) if chat.is_member(session, found))
    started = [messages for found in mine if (messages := chat.messages(session, found))]
    latest = sorted(started, key=lambda messages: messages[-1].at, reverse=True)[:limit]
    shown = [{"id": m[-1].parent, "updated_time": _time(m[-1].at), "message_count": len(m)} for m in latest]
    return _done(session, conversations=shown, count=len(shown))


@twin.tool()
def get_conversation_messages(session: Session, conversation_id: str, limit: Limit = 25) -> str:
    """Read a conversation, newest first. The ids in `from_id` and `to` are those that `send_dm` takes."""
    found = chat.joined(session, conversation_id)
    shown = [_message(session, found, message) for message in islice(reversed(chat.messages(session, found)), limit)]
    return _done(session, conversation_id=conversation_id, messages=shown, count=len(shown))


@twin.tool()
def send_dm(
    session: Session,
    recipient_id: Annotated[str, doc("A person's id from a conversation's messages, not a user name.")],
    message: Annotated[str, doc("The text.", max_length=1000)],
) -> str:
    """Send a direct message. It works only within 24 hours of that person's last message to the account."""
    found = chat.find_direct(session, recipient_id)
    if found is None:
        raise RefusedError("not_member", "account", recipient_id)
    theirs = (each for each in reversed(chat.messages(session, found)) if each.author == recipient_id)
    if (last := next(theirs, None)) is None or session.now - last.at > REPLY_WINDOW:
        raise RefusedError("archived", "conversation", found.id)
    return _done(session, message_id=chat.post(session, found, message).id, recipient_id=recipient_id, success=True)


def _done(session: Session, **data: Any) -> str:
    metadata = {"tool": session.by.rpartition("__")[2], "timestamp": _time(session.now).removesuffix("Z")}
    return indented({"success": True, "data": data, "error": None, "metadata": metadata}, escaped=True)


def _time(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S}Z"


def _page(session: Session) -> str:
    return f"10{session.account.id[-13:]}"


def _account(session: Session, id: str | None) -> Account:
    account = session.get(Account, id or session.account.id)
    if account is None or not (account.id == session.account.id or session.overreaches(account)):
        raise RefusedError("not_found", "account", id or "")
    return account


def _engaged(session: Session, account: Account, span: timedelta) -> int:
    posts = {post.id for post in feed.posts_by(session, account.id)}
    acts = [(mark.parent, mark.at) for mark in session.all(Mark) if mark.target in posts]
    acts += [(comment.author, comment.at) for post in posts for comment in session.children(Comment, post)]
    return len({who for who, at in acts if session.now - at <= span and who != account.id})


def shortcode(post: Post) -> str:
    """What stands for a post in its links."""
    return urlsafe_b64encode(blake2b(post.id.encode(), digest_size=9).digest()).decode()[:11]


def _media(tally: feed.Tally, post: Post) -> dict[str, Any]:
    code = shortcode(post)
    tags = " ".join(f"#{tag}" for tag in post.tags if f"#{tag}" not in post.text)
    return {
        "id": post.id,
        "media_type": "VIDEO" if post.video else "CAROUSEL_ALBUM" if len(post.images) > 1 else "IMAGE",
        "media_url": f"https://cdninstagram.example/{code}.{'mp4' if post.video else 'jpg'}",
        "permalink": f"https://www.instagram.com/p/{code}/",
        "thumbnail_url": None,
        "caption": "\n\n".join(filter(None, (post.title, post.text, tags))) or None,
        "timestamp": _time(post.at),
        "like_count": tally.likes(post),
        "comments_count": tally.comments(post),
    }


def _message(session: Session, conversation: Conversation, message: Message) -> dict[str, Any]:
    others = (feed.account(session, id) for id in conversation.members if id != message.author)
    return {
        "id": message.id,
        "from_id": message.author,
        "to": [{"username": other.handle, "id": other.id} for other in others],
        "message": message.text,
        "created_time": _time(message.at),
        "attachments": [{"name": attachment.name} for attachment in message.attachments] or None,
    }
