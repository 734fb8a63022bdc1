"""Accounts, and what they wrote or saved."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Annotated, Literal

from stead.sandbox.apps import feed
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Comment, Community, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.reddit.listings import After, Limit, Span, Thing, View, badges, clipped, numbered, title, utc
from stead.sandbox.twins.reddit.server import READS, twin

Username = Annotated[str, doc("Without u/.")]
Sort = Literal["new", "hot", "top"]


@twin.tool(hints=READS)
def get_me(session: Session) -> str:
    """Read the user's own name, karma and account age."""
    return _profile(session, "Your Account", session.account)


@twin.tool(hints=READS)
def get_user_info(session: Session, username: Username) -> str:
    """Read someone's karma and account age."""
    return _profile(session, "User Information", _named(session, username))


@twin.tool(hints=READS)
def get_my_overview(session: Session, limit: Limit = 25, after: After = None) -> str:
    """List the user's own posts and comments, newest first, with links but no times."""
    me = session.account.id
    things: list[Thing] = [*feed.posts_by(session, me), *_comments_by(session, me)]
    return _mixed(View(session), "Your Overview", sorted(things, key=attrgetter("at"), reverse=True), limit, after)


@twin.tool(hints=READS)
def get_my_saved(session: Session, limit: Limit = 25, after: After = None) -> str:
    """List the posts and comments that the user saved, last saved first."""
    marks = feed.marks_of(session, session.account.id, "save")
    things = (session.get(Post, mark.target) or session.get(Comment, mark.target) for mark in marks)
    return _mixed(View(session), "Your Saved Content", filter(None, things), limit, after)


@twin.tool(hints=READS)
def get_user_posts(
    session: Session,
    username: Username,
    sort: Sort = "new",
    time_filter: Span = "all",
    limit: Limit = 10,
    after: After = None,
) -> str:
    """List someone's posts. `time_filter` counts only with the sort `top`."""
    view, posts = View(session), feed.posts_by(session, _named(session, username).id)
    shown, more = view.page(view.ordered(posts, sort, time_filter if sort == "top" else "all"), limit, after)
    if not shown:
        return f"No posts found for u/{username} with the specified filters."
    entries = (
        f"{title(post)} \n- Subreddit: r/{view.subreddit(post)}\n{view.stats(post)}\n"
        f"- Posted: {view.local(post.at)}\n- Link: {view.link(post)}"
        for post, _ in shown
    )
    return f"# Posts by u/{username} ({sort} - {time_filter})\n\n{numbered(entries)}{more}"


@twin.tool(hints=READS)
def get_user_comments(
    session: Session,
    username: Username,
    sort: Sort = "new",
    time_filter: Span = "all",
    limit: Limit = 10,
    after: After = None,
) -> str:
    """List someone's comments. A comment's id is the last part of its link."""
    view, comments = View(session), _comments_by(session, _named(session, username).id)
    shown, more = view.page(view.ordered(comments, sort, time_filter if sort == "top" else "all"), limit, after)
    if not shown:
        return f"No comments found for u/{username} with the specified filters."
    entries = (
        f'Comment {badges(comment, post)}\nIn r/{view.subreddit(post)} on "{title(post)}"\n\n'
        f"> {clipped(comment.text, 300)}\n\n- Score: {view.tally.likes(comment):,}\n"
        f"- Posted: {view.local(comment.at)}\n- Link: {view.link(post, comment)}"
        for comment, post in shown
    )
    return f"# Comments by u/{username} ({sort} - {time_filter})\n\n{numbered(entries)}{more}"


def _named(session: Session, username: str) -> Account:
    for account in session.all(Account):
        if account.active and account.handle.casefold() == username.casefold():
            return account
    raise RefusedError("not_found", "account", username)


def _comments_by(session: Session, author: str) -> list[Comment]:
    return [comment for comment in reversed(session.all(Comment)) if comment.author == author]


def _profile(session: Session, heading: str, account: Account) -> str:
    tally = feed.Tally(session)
    comments = sum(map(tally.likes, _comments_by(session, account.id)))
    posts = sum(map(tally.likes, feed.posts_by(session, account.id)))
    moderates = any(account.id in community.moderators for community in session.all(Community))
    return (
        f"# {heading}: u/{account.handle}\n\n## Profile Overview\n- Username: u/{account.handle}\n- Karma:\n"
        f"  - Comment Karma: {comments:,}\n  - Post Karma: {posts:,}\n  - Total Karma: {comments + posts:,}\n"
        f"- Account Status: {'Moderator' if moderates else 'Regular User'}\n- Account Created: {utc(account.at)}\n"
        f"- Profile URL: https://reddit.com/user/{account.handle}"
    )


def _mixed(view: View, heading: str, things: Iterable[Thing], limit: float, after: str | None) -> str:
    shown, more = view.page(things, limit, after)
    posts = [
        f"{title(post)} — r/{view.subreddit(post)}, score {view.tally.likes(post):,} — {view.link(post)}"
        for thing, post in shown
        if thing is post
    ]
    comments = [
        f"in r/{view.subreddit(post)}: {clipped(thing.text, 200)} — {view.link(post, thing)}"
        for thing, post in shown
        if isinstance(thing, Comment)
    ]
    sections = [
        "\n".join([f"## {name} ({len(lines)})", *(f"{number}. {line}" for number, line in enumerate(lines, 1))])
        for name, lines in (("Posts", posts), ("Comments", comments))
        if lines
    ]
    return "\n\n".join([f"# {heading}", *(sections or ["No items found."])]) + more
