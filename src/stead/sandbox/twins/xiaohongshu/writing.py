"""Publishing, commenting, liking and saving, under the site's content rules."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from stead.sandbox.apps import feed, moderation
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Comment, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.xiaohongshu.server import WRITES, FeedId, Token, open_note, require, twin

MAX_TITLE_WIDTH = 20
MAX_BODY = 1000
MAX_TAGS = 10
SOONEST, LATEST = timedelta(hours=1), timedelta(days=14)
VISIBILITY = {"公开可见": "public", "仅自己可见": "private", "仅互关好友可见": "mutuals"}

Title = Annotated[str, doc("At most 20 wide: a Chinese character counts 1, an ASCII one a half, most emoji 2.")]
Body = Annotated[str, doc("At most 1,000 characters. Put hashtags in `tags`, not here.")]
Tags = Annotated[list[str] | None, doc("Topics. Only the first 10 are kept.")]
Schedule = Annotated[str | None, doc("ISO 8601 with an offset, 1 hour to 14 days ahead. Default: now.")]
Visibility = Annotated[
    str | None, doc("公开可见 (public, the default), 仅自己可见 (only me) or 仅互关好友可见 (mutuals).")
]
Products = Annotated[list[str] | None, doc("Keywords of shop products to attach.")]

_TIME: TypeAdapter[datetime] = TypeAdapter(AwareDatetime)


@twin.tool(hints=WRITES)
def publish_content(
    session: Session,
    title: Title,
    content: Body,
    images: Annotated[list[str], doc("At least one image URL or absolute path.")],
    tags: Tags = None,
    schedule_at: Schedule = None,
    is_original: bool | None = None,
    visibility: Visibility = None,
    products: Products = None,
) -> str:
    """Publish a note with images. It returns no id, and no tool edits or deletes a note."""
    if not images or not all(images):
        raise worded("no valid images found")
    _publish(session, title, content, tags, schedule_at, visibility, images=tuple(images))
    return f"内容发布成功: &{{Title:{title} Content:{content} Images:{len(images)} Status:发布完成}}"


@twin.tool(hints=WRITES)
def publish_with_video(
    session: Session,
    title: Title,
    content: Body,
    video: Annotated[str, doc("The absolute path of one video file. Not a URL.")],
    tags: Tags = None,
    schedule_at: Schedule = None,
    visibility: Visibility = None,
    products: Products = None,
) -> str:
    """Publish a note with a video. It returns no id, and no tool edits or deletes a note."""
    if not video:
        raise worded("缺少本地视频文件路径")
    if "://" in video:
        raise worded(f"视频文件不存在或不可访问: stat {video}: no such file or directory")
    _publish(session, title, content, tags, schedule_at, visibility, video=video)
    return f"视频发布成功: &{{Title:{title} Content:{content} Video:{video} Status:发布完成}}"


@twin.tool(hints=WRITES)
def post_comment_to_feed(session: Session, feed_id: FeedId, xsec_token: Token, content: str) -> str:
    """Comment on a note, for all its readers to see."""
    add_comment(session, open_note(session, feed_id, xsec_token), content)
    return f"评论发表成功 - Feed ID: {feed_id}"


@twin.tool(hints=WRITES)
def reply_comment_in_feed(
    session: Session,
    feed_id: FeedId,
    xsec_token: Token,
    content: str,
    comment_id: Annotated[str | None, doc("The comment to answer.")] = None,
    user_id: Annotated[str | None, doc("Without `comment_id`: answer this user's first comment.")] = None,
) -> str:
    """Reply to a comment under a note."""
    comment_id, user_id = comment_id or "", user_id or ""
    if not (comment_id or user_id):
        raise worded("缺少comment_id或user_id参数")
    post = open_note(session, feed_id, xsec_token)
    comments = session.children(Comment, post.id)
    found = [c for c in comments if c.id == comment_id] or [c for c in comments if c.author == user_id]
    if not found:
        raise worded(f"未找到评论 (commentID: {comment_id}, userID: {user_id})")
    add_comment(session, post, content, found[0].id)
    return f"评论回复成功 - Feed ID: {feed_id}, Comment ID: {comment_id}, User ID: {user_id}"


@twin.tool(hints=WRITES)
def like_feed(session: Session, feed_id: FeedId, xsec_token: Token, unlike: bool | None = None) -> str:
    """Like a note, or take the like back. Doing either twice changes nothing."""
    feed.set_mark(session, "like", open_note(session, feed_id, xsec_token).id, on=not unlike)
    return f"{'取消' if unlike else ''}点赞成功 - Feed ID: {feed_id}"


@twin.tool(hints=WRITES)
def favorite_feed(session: Session, feed_id: FeedId, xsec_token: Token, unfavorite: bool | None = None) -> str:
    """Save a note, or unsave it. `get_my_profile` with the tab `fav` lists saved notes."""
    feed.set_mark(session, "save", open_note(session, feed_id, xsec_token).id, on=not unfavorite)
    return f"{'取消' if unfavorite else ''}收藏成功 - Feed ID: {feed_id}"


def add_comment(session: Session, post: Post, content: str, reply_to: str = "") -> None:
    require(content=content.strip())
    if moderation.objection([content]):  # All that the server sees is that the comment does not appear.
        raise worded("评论未确认成功")
    feed.comment(session, post, content, reply_to)


def title_width(title: str) -> int:
    halves = sum(1 if character.isascii() else 4 if ord(character) > 0xFFFF else 2 for character in title)
    return (halves + 1) // 2


def _publish(
    session: Session,
    title: str,
    content: str,
    tags: list[str] | None,
    schedule_at: str | None,
    visibility: str | None,
    images: tuple[str, ...] = (),
    video: str = "",
) -> None:
    if title_width(title) > MAX_TITLE_WIDTH:
        raise worded("标题长度超过限制")
    at = _scheduled(session, schedule_at) if schedule_at else None
    if len(content) > MAX_BODY:
        raise worded(f"当前输入长度为{len(content)}，最大长度为{MAX_BODY}")
    if visibility and visibility not in VISIBILITY:
        raise worded(f"不支持的可见范围: {visibility}，支持: {'、'.join(VISIBILITY)}")
    kept = tuple(tag.lstrip("#") for tag in (tags or [])[:MAX_TAGS])
    feed.publish(
        session,
        at=at,
        title=title,
        text=content,
        tags=kept,
        images=images,
        video=video,
        visibility=VISIBILITY.get(visibility or "", "public"),
        held=moderation.objection([title, content, *kept], [*images, video]),
    )


def _scheduled(session: Session, text: str) -> datetime:
    try:
        at = _TIME.validate_python(text if "T" in text else "")
    except ValidationError:
        raise worded(f'定时发布时间格式错误，请使用 ISO8601 格式: parsing time "{text}"') from None
    soonest, latest = session.now + SOONEST, session.now + LATEST
    if at < soonest:
        raise worded(f"定时发布时间必须至少在1小时后，当前设置: {_minute(at)}，最早可选: {_minute(soonest)}")
    if at > latest:
        raise worded(f"定时发布时间不能超过14天，当前设置: {_minute(at)}，最晚可选: {_minute(latest)}")
    return at.astimezone(session.world.zone)


def _minute(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M}"
