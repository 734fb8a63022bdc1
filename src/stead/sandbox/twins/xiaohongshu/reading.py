"""Feeds, search, notes and profiles."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from operator import attrgetter
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict

from stead.sandbox.apps import feed
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Account, Comment, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins._indented import indented
from stead.sandbox.twins.xiaohongshu.server import OPEN, READS, FeedId, Token, open_note, require, token_for, twin
from stead.sandbox.twins.xiaohongshu.shapes import Shapes, avatar

T = TypeVar("T")
Test = Callable[[Post], bool]

FEED_SIZE = 20
PROFILE_SIZE = 30
FIRST_COMMENTS = 10
SPANS = {"不限": timedelta.max, "一天内": timedelta(days=1), "一周内": timedelta(days=7), "半年内": timedelta(days=183)}
TABS: dict[str, feed.MarkKind | None] = {"note": None, "fav": "save", "liked": "like"}

Tab = Annotated[str | None, doc("`note` (the default) for their own notes, `fav` for saved ones, or `liked`.")]


class Filters(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sort_by: Annotated[str | None, doc("综合 (default), 最新, 最多点赞, 最多评论 or 最多收藏.")] = None
    note_type: Annotated[str | None, doc("不限 (default), 视频 or 图文.")] = None
    publish_time: Annotated[str | None, doc("不限 (default), 一天内, 一周内 or 半年内.")] = None
    search_scope: Annotated[str | None, doc("不限 (default), 已看过, 未看过 or 已关注.")] = None
    location: Annotated[str | None, doc("不限 (default), 同城 or 附近.")] = None


@twin.tool(hints=READS, dialect=OPEN)
def check_login_status(session: Session) -> str:
    """Tell whether an account is logged in, and its name."""
    return f"✅ 已登录\n用户名: {session.account.name}\n\n你可以使用其他功能了。"


@twin.tool(hints=READS, dialect=OPEN)
def get_login_qrcode(session: Session) -> str:
    """Get a QR code to log in with, unless an account is logged in already."""
    return "你当前已处于登录状态"


@twin.tool(hints=READS, dialect=OPEN)
def list_feeds(session: Session) -> str:
    """List the notes on the home page, each with the `id` and `xsecToken` that other tools need. No paging."""
    others = (post for post in reversed(session.all(Post)) if post.parent != session.account.id)
    return _listing(Shapes(session), feed.visible(session, others, FEED_SIZE))


@twin.tool(hints=READS)
def search_feeds(session: Session, keyword: str, filters: Filters | None = None) -> str:
    """Search notes by keyword. Gives titles, ids and tokens, but no text or time. No paging."""
    if not keyword.strip():
        raise worded("缺少关键词参数")
    filters, shapes = filters or Filters(), Shapes(session)
    order = _option(filters.sort_by, _orders(shapes.tally, keyword))
    tests = _tests(session, filters)
    found = [post for post in feed.matching(session, keyword) if all(test(post) for test in tests)]
    return _listing(shapes, feed.visible(session, sorted(found, key=order, reverse=True), FEED_SIZE))


@twin.tool(hints=READS)
def get_feed_detail(
    session: Session,
    feed_id: FeedId,
    xsec_token: Token,
    load_all_comments: Annotated[bool | None, doc("Go past the first 10 comments.")] = None,
    limit: Annotated[int | None, doc("With `load_all_comments`: how many comments. Default 20.")] = None,
    click_more_replies: Annotated[bool | None, doc("With `load_all_comments`: unfold replies.")] = None,
    reply_limit: Annotated[int | None, doc("Leave folded a comment with more replies than this. Default 10.")] = None,
    scroll_speed: Annotated[str | None, doc("slow, normal or fast.")] = None,
) -> str:
    """Read a note: its text, time (Unix milliseconds), counts and comments."""
    post, shapes = open_note(session, feed_id, xsec_token), Shapes(session)
    threads = _threads(session, post)
    shown = threads[: _positive(limit, 20) if load_all_comments else FIRST_COMMENTS]
    unfold = _positive(reply_limit, 10) if load_all_comments and click_more_replies else 0
    comments = {
        "list": [shapes.comment(top, replies, unfold if len(replies) <= unfold else 1) for top, *replies in shown],
        "cursor": shown[-1][0].id if shown else "",
        "hasMore": len(shown) < len(threads),
    }
    return indented({"feed_id": feed_id, "data": {"note": shapes.note(post), "comments": comments}})


@twin.tool(hints=READS)
def user_profile(
    session: Session,
    user_id: Annotated[str, doc("A `userId` from a listing.")],
    xsec_token: Annotated[str, doc("The token of the note or notification where the user appeared.")],
    tab: Tab = None,
) -> str:
    """Read someone's profile and latest notes. What they saved or liked is hidden."""
    require(user_id=user_id, xsec_token=xsec_token)
    account = session.get(Account, user_id)
    if account is None or not _leads_to(session, xsec_token, account):
        raise worded("user.userPageData.value not found in __INITIAL_STATE__")
    return _profile(session, account, tab)


@twin.tool(hints=READS)
def get_my_profile(session: Session, tab: Tab = None) -> str:
    """Read the user's own profile with their latest notes, saved notes or liked notes, newest first."""
    return _profile(session, session.account, tab)


def _listing(shapes: Shapes, posts: list[Post]) -> str:
    return indented({"feeds": shapes.cards(posts), "count": len(posts)})


def _positive(number: int | None, default: int) -> int:
    return number if number and number > 0 else default


def _option(given: str | None, options: Mapping[str, T]) -> T:
    """The first option is the default."""
    if given and given not in options:
        raise worded(f'未知的选项 "{given}"，可选：{" / ".join(options)}')
    return options[given or next(iter(options))]


def _orders(tally: feed.Tally, keyword: str) -> dict[str, Callable[[Post], float]]:
    return {
        "综合": lambda post: keyword.casefold() in post.title.casefold(),
        "最新": lambda post: post.at.timestamp(),
        "最多点赞": tally.likes,
        "最多评论": tally.comments,
        "最多收藏": tally.saves,
    }


def _tests(session: Session, filters: Filters) -> list[Test]:
    def seen(post: Post) -> bool:
        return any(feed.marked(session, kind, post.id) for kind in ("seen", "like", "save"))

    def near(post: Post) -> bool:
        person = session.person(session.account)
        return bool(person and post.place and post.place in person.address)

    span = _option(filters.publish_time, SPANS)
    kinds: dict[str, Test] = {"不限": bool, "视频": lambda post: bool(post.video), "图文": lambda post: not post.video}
    scopes: dict[str, Test] = {
        "不限": bool,
        "已看过": seen,
        "未看过": lambda post: not seen(post),
        "已关注": lambda post: feed.marked(session, "follow", post.parent),
    }
    places: dict[str, Test] = {"不限": bool, "同城": near, "附近": near}
    return [
        lambda post: session.now - post.at <= span,
        _option(filters.note_type, kinds),
        _option(filters.search_scope, scopes),
        _option(filters.location, places),
    ]


def _threads(session: Session, post: Post) -> list[list[Comment]]:
    """Each comment on the note with its replies. The site shows two levels, however deep they go."""
    threads: list[list[Comment]] = []
    for depth, comment in feed.thread(session, post, attrgetter("at")):
        if depth == 0:
            threads.append([])
        threads[-1].append(comment)
    return threads


def _leads_to(session: Session, token: str, account: Account) -> bool:
    """Whether it is the token of the account, of one of its notes, or of a note that it commented on."""
    if any(token == token_for(session, record.id) for record in (account, *feed.posts_by(session, account.id))):
        return True
    return any(token == token_for(session, c.parent) for c in session.all(Comment) if c.author == account.id)


def _tab(session: Session, account: Account, tab: str | None) -> list[Post]:
    kind = _option(tab, TABS)
    if kind is None:
        return feed.visible(session, feed.posts_by(session, account.id), PROFILE_SIZE)
    marks = feed.marks_of(session, account.id, kind) if account.id == session.account.id else []
    return feed.visible(session, (session.get(Post, mark.target) for mark in marks), PROFILE_SIZE)


def _profile(session: Session, account: Account, tab: str | None) -> str:
    shapes = Shapes(session)
    praise = sum(shapes.tally.likes(post) + shapes.tally.saves(post) for post in feed.posts_by(session, account.id))
    counts = (
        ("follows", "关注", len(feed.marks_of(session, account.id, "follow"))),
        ("fans", "粉丝", shapes.tally.followers(account)),
        ("interaction", "获赞与收藏", praise),
    )
    about = {"gender": 0, "ipLocation": "", "desc": account.bio, "nickname": account.name, "redId": account.handle}
    return indented(
        {
            "userBasicInfo": about | dict.fromkeys(("imageb", "images"), avatar(account.id)),
            "interactions": [{"type": type, "name": name, "count": str(count)} for type, name, count in counts],
            "feeds": shapes.cards(_tab(session, account, tab)),
        }
    )
