"""Reading posts and their comments."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Literal

from stead.sandbox.apps import feed
from stead.sandbox.records import Comment, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply
from stead.sandbox.twins.reddit.listings import (
    After,
    Limit,
    PostId,
    Span,
    Subreddit,
    View,
    badges,
    clipped,
    numbered,
    title,
    utc,
)
from stead.sandbox.twins.reddit.server import READS, thrown, twin

Within = Annotated[str | None, doc("A subreddit's name, without r/. Default: all that the user can see.")]
_OPERATOR = re.compile(r"\b(author|subreddit):(\S+)")


@twin.tool(hints=READS)
def get_reddit_post(session: Session, subreddit: Subreddit, post_id: PostId) -> str:
    """Read one post with its time and link. Text past 300 characters is cut."""
    view, post = View(session), feed.read(session, post_id.removeprefix("t3_"))
    content = post.link or post.text
    return (
        f"# Post from r/{view.subreddit(post)}\n\n## Post Details\n- Title: {title(post)}\n- Type: {kind(post)}\n"
        f"- Author: u/{view.author(post)}\n\n## Content\n{clipped(content, 297) if len(content) > 300 else content}\n\n"
        f"## Stats\n- Score: {view.tally.likes(post):,}\n- Upvote Ratio: 100.0%\n"
        f"- Comments: {view.tally.comments(post):,}\n\n## Metadata\n- Posted: {utc(post.at)}\n"
        f"- Flags: {'Edited' if post.edited else 'None'}\n- Flair: {post.tags[0] if post.tags else 'None'}\n\n"
        f"## Links\n- Full Post: {view.link(post)}\n- Short Link: https://redd.it/{post.id}"
    )


@twin.tool(hints=READS)
def get_top_posts(
    session: Session, subreddit: Within = None, time_filter: Span = "week", limit: Limit = 10, after: After = None
) -> str:
    """List the highest-scoring posts of a subreddit or the home feed."""
    if listed := _browse(session, subreddit, "top", time_filter, limit, after):
        return f"# Top Posts from {_place(subreddit, 'Home Feed')} ({time_filter})\n\n{listed}"
    return f"No posts found in {_place(subreddit, 'home feed')} for the specified time period."


@twin.tool(hints=READS)
def browse_subreddit(
    session: Session,
    subreddit: Within = None,
    sort: Literal["hot", "new", "top", "rising", "controversial"] = "hot",
    time_filter: Span = "week",
    limit: Limit = 10,
    after: After = None,
) -> str:
    """List the posts of a subreddit or the home feed. `time_filter` counts only with `top` and `controversial`."""
    timed = sort in ("top", "controversial")
    if listed := _browse(session, subreddit, sort, time_filter if timed else "all", limit, after):
        order = f"{sort}, {time_filter}" if timed else sort
        return f"# {sort} posts from {_place(subreddit, 'Home Feed')} ({order})\n\n{listed}"
    return f"No posts found in {_place(subreddit, 'home feed')}."


@twin.tool(hints=READS)
def search_reddit(
    session: Session,
    query: Annotated[str, doc("Words, and optionally `author:name` or `subreddit:name`.")],
    subreddit: Within = None,
    sort: Literal["relevance", "hot", "top", "new", "comments"] = "relevance",
    time_filter: Span = "all",
    limit: Limit = 10,
    type: Annotated[Literal["link", "sr", "user"], doc("Only `link` (posts) ever has results.")] = "link",
    after: After = None,
) -> Reply | str:
    """Search posts by their title and text."""
    if not query.strip():
        return thrown("search_reddit", "Search query cannot be empty")
    view, where = View(session), f" in r/{subreddit}" if subreddit else ""
    found = _within(session, subreddit, _search(view, query) if type == "link" else [])
    shown, more = view.page(view.ordered(found, sort, time_filter), limit, after)
    if not shown:
        return f'No results found for "{query}"{where}.'
    entries = (
        f"{title(post)} \n- Subreddit: r/{view.subreddit(post)}\n- Author: u/{view.author(post)}\n{view.stats(post)}\n"
        f"- Posted: {view.local(post.at)}\n- Link: {view.link(post)}"
        for post, _ in shown
    )
    order = f"Sorted by: {sort} | Time: {time_filter} | Type: {type}"
    return f'# Reddit Search Results for: "{query}"{where}\n\n{order}\n\n{numbered(entries)}{more}'


@twin.tool(hints=READS)
def get_post_comments(
    session: Session,
    post_id: PostId,
    subreddit: Subreddit,
    sort: Literal["best", "top", "new", "controversial", "old", "qa"] = "best",
    limit: Annotated[float, doc("How many comments.", ge=1, le=500)] = 100,
) -> str:
    """Read a post's comments, nested. It shows no comment ids: `get_user_comments` has those in its links."""
    view, post = View(session), feed.read(session, post_id.removeprefix("t3_"))

    def order(comment: Comment) -> float:
        return {"old": comment.at.timestamp(), "new": -comment.at.timestamp()}.get(sort, -view.tally.likes(comment))

    comments = [
        f"{'└─' * min(depth, 3)} **u/{view.author(comment)}**{' **[OP]**' * (comment.author == post.parent)}"
        f"{' *(edited)*' * bool(comment.edited)} ({view.tally.likes(comment):,} points)\n\n{comment.text}\n\n---"
        for depth, comment in islice(feed.thread(session, post, order), int(limit))
    ]
    return (
        f"# Comments for: {title(post)}\n\n**Post by u/{view.author(post)} in r/{view.subreddit(post)}**\n"
        f"- Score: {view.tally.likes(post):,} | Comments: {view.tally.comments(post):,}\n"
        f"- Posted: {view.local(post.at)}\n\n---\n\n"
    ) + ("\n\n".join(comments) or "No comments found for this post.")


@twin.tool(hints=READS)
def get_more_comments(
    session: Session, link_id: PostId, comment_ids: Annotated[list[str], doc("Without t1_.", min_length=1)]
) -> str:
    """Read certain comments of a post by their ids."""
    view, post = View(session), feed.read(session, link_id.removeprefix("t3_"))
    entries = [
        f"u/{view.author(comment)} {badges(comment, post)}\n> {clipped(comment.text, 300)}\n\n"
        f"- Score: {view.tally.likes(comment):,}\n- Link: {view.link(post, comment)}"
        for comment in session.children(Comment, post.id)
        if comment.id in comment_ids
    ]
    if not entries:
        return "No additional comments were returned for those ids."
    return f"# Expanded Comments ({len(entries)})\n\n{numbered(entries)}"


def kind(post: Post) -> str:
    return "Link Post" if post.link else "Text Post"


def _place(subreddit: str | None, home: str) -> str:
    return f"r/{subreddit}" if subreddit else home


def _within(session: Session, subreddit: str | None, posts: Iterable[Post]) -> Iterable[Post]:
    if not subreddit or subreddit.casefold() in ("all", "popular"):
        return posts
    community = feed.community_named(session, subreddit)
    return [post for post in posts if post.community == community.id]


def _search(view: View, query: str) -> list[Post]:
    found = feed.matching(view.session, _OPERATOR.sub("", query).replace('"', " "))
    for operator, name in _OPERATOR.findall(query):
        field = view.author if operator == "author" else view.subreddit
        found = [post for post in found if field(post).casefold() == name.casefold()]
    return found


def _browse(session: Session, subreddit: str | None, sort: str, span: Span, limit: float, after: str | None) -> str:
    view, posts = View(session), _within(session, subreddit, reversed(session.all(Post)))
    shown, more = view.page(view.ordered(posts, sort, span), limit, after)
    entries = (
        f"{title(post)}\n- Author: u/{view.author(post)}\n{view.stats(post)}\n"
        f"- Posted: {utc(post.at)}\n- Link: https://redd.it/{post.id}"
        for post, _ in shown
    )
    return numbered(entries) + more
