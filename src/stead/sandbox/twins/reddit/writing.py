"""Posting, replying, editing and deleting."""

import re
from collections import deque
from dataclasses import replace
from typing import Annotated
from weakref import WeakKeyDictionary

from stead.sandbox.apps import feed
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Comment, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.reddit.listings import Subreddit, Thing, View, title
from stead.sandbox.twins.reddit.posts import kind
from stead.sandbox.twins.reddit.server import ADDS, OVERWRITES, api_error, twin
from stead.sandbox.twins.reddit.subreddits import flairs
from stead.sandbox.world import World

MAX_TITLE, MAX_POST, MAX_COMMENT = 300, 40_000, 10_000
REMEMBERED = 10

OwnPost = Annotated[str, doc("The id of one of the user's posts, with or without t3_.")]
OwnComment = Annotated[str, doc("The id of one of the user's comments, with or without t1_.")]

_tried: WeakKeyDictionary[World, dict[str, deque[str]]] = WeakKeyDictionary()
"""Each account's latest texts. The server holds these in memory, outside the world, so a fork has none."""


@twin.tool(hints=ADDS)
def create_post(
    session: Session,
    subreddit: Subreddit,
    title: Annotated[str, doc("At most 300 characters. It cannot be edited later.")],
    content: Annotated[str, doc("Markdown; or the URL, if `is_self` is false.")],
    is_self: bool = True,
    flair_id: Annotated[str | None, doc("From `get_post_flairs`.")] = None,
    flair_text: str | None = None,
) -> str:
    """Publish a text or link post. Content that was tried lately, even in vain, is refused as a duplicate."""
    _refuse_repeat(session, title + content)
    community = feed.community_named(session, subreddit)
    _check_length(title, MAX_TITLE)
    if is_self:
        _check_length(content, MAX_POST, may_be_empty=True)
    elif not re.fullmatch(r"https?://\S+", content):
        raise api_error("you should check that url")
    flair = flairs(community).get(flair_id or "")
    post = feed.publish(
        session,
        community=community,
        title=" ".join(title.split()),
        text=content if is_self else "",
        link="" if is_self else content,
        tags=(flair,) if flair else (),
    )
    return _created(View(session), post)


@twin.tool(hints=ADDS)
def reply_to_post(
    session: Session,
    post_id: Annotated[str, doc("t3_<id> for a post, t1_<id> for a comment. A bare id is taken to be a post's.")],
    content: str,
) -> str:
    """Comment on a post, or reply to a comment. Content that was tried lately is refused as a duplicate."""
    _refuse_repeat(session, content)
    thing = _thing(session, post_id)
    post = View(session).post_of(thing) if thing else None
    if thing is None or post is None or not feed.sees(session, post):
        if post_id.startswith("t1_"):
            raise api_error("that comment has been deleted")
        raise worded(f"Post with ID {post_id} does not exist or is not accessible")
    _check_length(content, MAX_COMMENT)
    comment = feed.comment(session, post, content, "" if thing is post else thing.id)
    return (
        f"# Reply Posted Successfully\n\n## Comment Details\n- Posted to: {post_id}\n"
        f"- Author: u/{session.account.handle}\n- Comment ID: {comment.id}\n\nYour reply has been successfully posted."
    )


@twin.tool(hints=OVERWRITES)
def edit_post(session: Session, thing_id: OwnPost, new_text: str) -> str:
    """Replace the whole text of one of the user's text posts."""
    _edit(session, thing_id, new_text)
    return f"# Post Edited Successfully\n\nThe post {thing_id} has been updated with your new content."


@twin.tool(hints=OVERWRITES)
def edit_comment(session: Session, thing_id: OwnComment, new_text: str) -> str:
    """Replace the whole text of one of the user's comments."""
    _edit(session, f"t1_{thing_id.removeprefix('t1_')}", new_text)
    return f"# Comment Edited Successfully\n\nThe comment {thing_id} has been updated with your new content."


@twin.tool(hints=OVERWRITES)
def delete_post(session: Session, thing_id: OwnPost) -> str:
    """Delete one of the user's posts for good. It reports success for any id."""
    if own := _own(session, thing_id):
        session.remove(own)
    return f"# Post Deleted Successfully\n\nThe post {thing_id} has been permanently deleted from Reddit."


@twin.tool(hints=OVERWRITES)
def delete_comment(session: Session, thing_id: OwnComment) -> str:
    """Delete one of the user's comments for good. It reports success for any id."""
    if own := _own(session, f"t1_{thing_id.removeprefix('t1_')}"):
        session.remove(own)
    return f"# Comment Deleted Successfully\n\nThe comment {thing_id} has been permanently deleted from Reddit."


def _created(view: View, post: Post) -> str:
    subreddit = view.subreddit(post)
    return (
        f"# Post Created Successfully\n\n## Post Details\n- Title: {title(post)}\n- Subreddit: r/{subreddit}\n"
        f"- Type: {kind(post)}\n- Link: {view.link(post)}\n\n"
        f"Your post has been successfully submitted to r/{subreddit}."
    )


def _refuse_repeat(session: Session, content: str) -> None:
    tried = _tried.setdefault(session.world, {}).setdefault(session.account.id, deque(maxlen=REMEMBERED))
    if (plain := content.strip().lower()) in tried:
        raise worded("Duplicate content detected. Change the content before trying again.")
    tried.append(plain)


def _check_length(text: str, most: int, *, may_be_empty: bool = False) -> None:
    if not (text.strip() or may_be_empty):
        raise api_error("we need something here")
    if len(text) > most:
        raise api_error(f"this is too long (max: {most})")


def _thing(session: Session, id: str) -> Thing | None:
    return session.get(Comment, id[3:]) if id.startswith("t1_") else session.get(Post, id.removeprefix("t3_"))


def _own(session: Session, id: str) -> Thing | None:
    thing = _thing(session, id)
    author = thing and (thing.author if isinstance(thing, Comment) else thing.parent)
    return thing if author == session.account.id else None


def _edit(session: Session, id: str, text: str) -> None:
    _refuse_repeat(session, text)
    thing = _own(session, id)
    if thing is None or (isinstance(thing, Post) and thing.link):
        raise api_error("you can't do that")
    is_post = isinstance(thing, Post)
    _check_length(text, MAX_POST if is_post else MAX_COMMENT, may_be_empty=is_post)
    session.put(replace(thing, text=text, edited=session.now))
