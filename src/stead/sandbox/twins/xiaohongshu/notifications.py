"""Notifications. They are not stored: they follow from other people's comments, likes, saves and follows."""

from datetime import timedelta
from typing import Annotated, Any

from stead.sandbox.apps import feed
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Comment, Mark, Post, mark_id
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins._indented import indented
from stead.sandbox.twins.xiaohongshu.server import OPEN, READS, WRITES, token_for, twin
from stead.sandbox.twins.xiaohongshu.writing import add_comment

TABS = ("mentions", "likes", "connections")
UNREAD_FOR = timedelta(days=2)
"""Older ones count as read on the phone."""
KINDS = {
    "comment": ("comment/item", "评论了你的笔记"),
    "reply": ("comment/comment", "回复了你的评论"),
    "like": ("liked/item", "赞了你的笔记"),
    "save": ("faved/item", "收藏了你的笔记"),
    "follow": ("follow/you", "开始关注你了"),
}

CommentId = Annotated[str, doc("A `comment_id` from `list_notifications`.")]


@twin.tool(hints=READS, dialect=OPEN)
def get_unread_count(session: Session) -> str:
    """Count the unread notifications in each tab, and leave them unread."""
    counts = {tab: _unread(session, tab, _events(session, tab)) for tab in TABS}
    return indented(counts | {"unread": sum(counts.values())})


@twin.tool(hints=READS)
def list_notifications(
    session: Session,
    tab: Annotated[str | None, doc("`mentions` (comments, the default), `likes` (and saves) or `connections`.")] = None,
    limit: Annotated[int | None, doc("Default 20.")] = None,
) -> str:
    """List a tab's notifications, newest first. This marks the tab as read."""
    name = (tab or "").strip().lower() or TABS[0]
    if name not in TABS:
        raise worded(f'未知的通知分区 "{tab}"，可选：{" / ".join(TABS)}')
    events = _events(session, name)
    if _unread(session, name, events):
        feed.set_mark(session, "seen", name, on=False)
        feed.set_mark(session, "seen", name)
    shown = events[: limit if limit and limit > 0 else 20]
    return indented({"tab": name, "filtered": 0, "items": [_item(session, event) for event in shown]})


@twin.tool(hints=WRITES)
def reply_notification(session: Session, comment_id: CommentId, content: str) -> str:
    """Reply to a comment from the notifications. The reply shows under the note."""
    comment = _notified(session, comment_id)
    add_comment(session, feed.read(session, comment.parent), content, comment.id)
    name = feed.account(session, comment.author).name
    return indented({"comment_id": comment.id, "nickname": name, "feed_id": comment.parent, "content": content})


@twin.tool(hints=WRITES)
def like_notification(session: Session, comment_id: CommentId, unlike: bool | None = None) -> str:
    """Like a comment from the notifications, or take the like back."""
    comment = _notified(session, comment_id)
    changed = feed.set_mark(session, "like", comment.id, on=not unlike)
    name = feed.account(session, comment.author).name
    return indented({"comment_id": comment.id, "nickname": name, "liked": not unlike, "skipped": not changed})


def _events(session: Session, tab: str) -> list[Comment | Mark]:
    me = session.account.id
    if tab == "mentions":
        return list(_comments_to_me(session))
    targets = {me} if tab == "connections" else {post.id for post in feed.posts_by(session, me)}
    return [m for m in reversed(session.all(Mark)) if m.target in targets and m.kind != "seen" and m.parent != me]


def _comments_to_me(session: Session) -> list[Comment]:
    me, comments = session.account.id, session.all(Comment)
    notes = {post.id for post in feed.posts_by(session, me)}
    mine = {comment.id for comment in comments if comment.author == me}
    return [
        comment
        for comment in reversed(comments)
        if (comment.parent in notes or comment.reply_to in mine)
        and comment.author != me
        and (post := session.get(Post, comment.parent))
        and feed.may_see(session, post)
    ]


def _notified(session: Session, comment_id: str) -> Comment:
    for comment in _comments_to_me(session):
        if comment.id == comment_id:
            return comment
    raise worded(f"未找到评论 {comment_id}")


def _unread(session: Session, tab: str, events: list[Comment | Mark]) -> int:
    seen = session.get(Mark, mark_id(session.account.id, "seen", tab))
    since = seen.at if seen else session.now - UNREAD_FOR
    return sum(event.at > since for event in events)


def _item(session: Session, event: Comment | Mark) -> dict[str, Any]:
    if isinstance(event, Comment):
        kind, who, note = "reply" if event.reply_to else "comment", event.author, event.parent
        about = {"comment_id": event.id, "comment_text": event.text}
    else:
        kind, who, note, about = event.kind, event.parent, event.target, {}
    if post := session.get(Post, note):
        about |= {"feed_id": post.id, "feed_xsec_token": token_for(session, post.id), "feed_title": post.title}
    time = int(event.at.timestamp())
    return {
        "id": str(time << 32 | int(token_for(session, event.id).encode()[2:6].hex(), 16)),
        "type": KINDS[kind][0],
        "title": KINDS[kind][1],
        "time": time,
        "from": {"user_id": who, "nickname": feed.account(session, who).name, "xsec_token": token_for(session, who)},
        "liked": feed.marked(session, "like", event.id),
        **about,
    }
