"""How the server fails, and the tokens without which it opens nothing."""

from base64 import urlsafe_b64encode
from hashlib import blake2b
from typing import Annotated

from pydantic import ValidationError

from stead.sandbox.apps import feed
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Post
from stead.sandbox.schemas import Dialect, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin

READS = {"readOnlyHint": True}
WRITES = {"destructiveHint": True}
OPEN = Dialect()
"""For the tools that have no arguments, and ignore any."""

FeedId = Annotated[str, doc("A note's `id`, from a listing.")]
Token = Annotated[str, doc("The `xsecToken` that the listing gave with that note.")]

_DOING = {
    "list_feeds": "获取Feeds列表",
    "search_feeds": "搜索Feeds",
    "get_feed_detail": "获取Feed详情",
    "user_profile": "获取用户主页",
    "get_my_profile": "获取我的主页",
    "publish_content": "发布",
    "publish_with_video": "发布",
    "post_comment_to_feed": "发表评论",
    "reply_comment_in_feed": "回复评论",
    "like_feed": "点赞",
    "favorite_feed": "收藏",
    "get_unread_count": "获取未读数",
    "list_notifications": "获取通知列表",
    "reply_notification": "回复",
    "like_notification": "点赞",
}
_CAUSES = {
    ("not_found", "post"): "笔记不可访问: 笔记不存在",
    ("forbidden", "post"): "笔记不可访问: 私密笔记",
    ("archived", "post"): "未找到评论输入框，该帖子可能不支持评论或网页端不可访问",
}


def _refused(tool: str, refusal: RefusedError) -> Reply:
    cause = _CAUSES.get((refusal.cause, refusal.what), "笔记不可访问: 当前笔记暂时无法浏览")
    if refusal.cause == "rate_limited":  # The server knows of no rate limit: the page just never loads.
        cause = "context deadline exceeded"
    return Reply(
        f"{_DOING.get(tool, '操作')}失败: {refusal.value if refusal.what == 'words' else cause}", is_error=True
    )


def _invalid(tool: str, error: ValidationError) -> Reply:
    fault = error.errors()[0]
    where = "/".join(map(str, fault["loc"]))
    return Reply(f'invalid params: validating "arguments": validating /properties/{where}: {fault["msg"]}', True)


twin = Twin(
    name="xiaohongshu",
    app="xiaohongshu",
    dialect=Dialect(closed=True),
    refused=_refused,
    invalid=_invalid,
    unknown=lambda tool: Reply(f'unknown tool "{tool}"', is_error=True),
)


def require(**arguments: str) -> None:
    for name, value in arguments.items():
        if not value:
            raise worded(f"缺少{name}参数")


def token_for(session: Session, id: str) -> str:
    """It cannot be told from the id, so a caller must have seen it in a result."""
    digest = blake2b(f"xsec/{session.world.identity.seed}/{id}".encode(), digest_size=32).digest()
    return "AB" + urlsafe_b64encode(digest).decode()


def open_note(session: Session, feed_id: str, xsec_token: str) -> Post:
    require(feed_id=feed_id, xsec_token=xsec_token)
    if session.get(Post, feed_id) and xsec_token != token_for(session, feed_id):
        raise RefusedError("forbidden", "token", xsec_token)
    return feed.read(session, feed_id)
