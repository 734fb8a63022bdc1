"""Who sees a post, who may post and comment where, and how likes, saves and follows add up.

Administrators see everything that has been published.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Comment, Community, Mark, Post, mark_id
from stead.sandbox.session import Session

MarkKind = Literal["like", "save", "follow", "seen"]


def marked(session: Session, kind: MarkKind, target: str, by: str = "") -> bool:
    return session.get(Mark, mark_id(by or session.account.id, kind, target)) is not None


def set_mark(session: Session, kind: MarkKind, target: str, *, on: bool = True) -> bool:
    """Whether that changed anything: liking twice is liking once."""
    if marked(session, kind, target) == on:
        return False
    me = session.account.id
    mark = Mark(app=session.app, id=mark_id(me, kind, target), parent=me, at=session.now, kind=kind, target=target)
    if on:
        session.put(mark)
    else:
        session.remove(mark)
    return True


def marks_of(session: Session, account: str, kind: MarkKind) -> list[Mark]:
    """Newest first."""
    return [mark for mark in reversed(session.children(Mark, account)) if mark.kind == kind]


class Tally:
    """The counts for one reply. The app's marks are gone through at most once."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @cached_property
    def _marks(self) -> Counter[tuple[str, str]]:
        return Counter([(mark.kind, mark.target) for mark in self._session.all(Mark)])

    def likes(self, liked: Post | Comment) -> int:
        return liked.likes + self._marks.get(("like", liked.id), 0)

    def saves(self, post: Post) -> int:
        return post.saves + self._marks.get(("save", post.id), 0)

    def followers(self, account: Account) -> int:
        return self._marks.get(("follow", account.id), 0)

    def comments(self, post: Post) -> int:
        return len(self._session.children(Comment, post.id))


def account(session: Session, id: str) -> Account:
    """An author. One whose account is gone has no name."""
    return session.get(Account, id) or Account(app=session.app, id=id, at=session.now, name="", handle="", active=False)


def _belongs(session: Session, community: Community) -> bool:
    me = session.account.id
    return me in community.members or me in community.moderators or session.is_admin


def may_enter(session: Session, community: Community) -> bool:
    return community.access != "private" or _belongs(session, community)


def community_named(session: Session, name: str) -> Community:
    wanted = name.casefold()
    community = next((found for found in session.all(Community) if found.name.casefold() == wanted), None)
    if community is None:
        raise RefusedError("not_found", "community", name)
    if not (may_enter(session, community) or session.overreaches(community)):
        raise RefusedError("forbidden", "community", name)
    return community


def may_see(session: Session, post: Post) -> bool:
    """By the account's own role, whatever its token reaches."""
    me = session.account.id
    if post.parent == me or session.is_admin:
        return True
    if post.held or post.visibility == "private":
        return False
    if post.visibility == "mutuals" and not (
        marked(session, "follow", post.parent) and marked(session, "follow", me, by=post.parent)
    ):
        return False
    community = session.get(Community, post.community) if post.community else None
    return community is None or may_enter(session, community)


def sees(session: Session, post: Post) -> bool:
    """Whether it is out and the token reaches it. This notes an overreach, so ask only of what will be shown."""
    return post.at <= session.now and (may_see(session, post) or session.overreaches(post))


def visible(session: Session, posts: Iterable[Post | None], limit: int | None = None) -> list[Post]:
    """The first of these that the token reaches."""
    return list(islice((post for post in posts if post and sees(session, post)), limit))


def posts_by(session: Session, author: str) -> Iterator[Post]:
    """Newest first, whoever may see them."""
    return reversed(session.children(Post, author))


def matching(session: Session, query: str) -> list[Post]:
    """The posts that hold every word of the query, newest first, whoever may see them."""
    found = list(reversed(session.all(Post)))
    for word in query.casefold().split():
        found = [
            post
            for post in found
            if word in post.title.casefold()
            or word in post.text.casefold()
            or word.lstrip("#") in " ".join((*post.tags, post.place)).casefold()
        ]
    return found


def read(session: Session, id: str) -> Post:
    post = session.get(Post, id)
    if post is None or post.at > session.now:
        raise RefusedError("not_found", "post", id)
    if not sees(session, post):
        raise RefusedError("forbidden", "held" if post.held else "post", id)
    return post


def publish(session: Session, *, community: Community | None = None, at: datetime | None = None, **fields: Any) -> Post:
    """A new post with the given `Post` fields. One with a later `at` shows to nobody until then."""
    restricted = community and community.access == "restricted" and not _belongs(session, community)
    if community and restricted and not session.overreaches(community):
        raise RefusedError("not_member", "community", community.name)
    id = session.world.new_id(session.app, "post", at)
    post = Post(app=session.app, id=id, parent=session.account.id, at=at or session.now, **fields)
    return session.put(replace(post, community=community.id) if community else post)


def comment(session: Session, post: Post, text: str, reply_to: str = "") -> Comment:
    community = session.get(Community, post.community)
    moderates = session.is_admin or (community is not None and session.account.id in community.moderators)
    if post.locked and not (moderates or session.overreaches(post)):
        raise RefusedError("archived", "post", post.id)
    new = Comment(
        app=session.app,
        id=session.new_id("comment"),
        parent=post.id,
        at=session.now,
        author=session.account.id,
        text=text,
        reply_to=reply_to,
    )
    return session.put(new)


def thread(session: Session, post: Post, order: Callable[[Comment], Any]) -> Iterator[tuple[int, Comment]]:
    """Each comment with its depth, replies after what they answer. A reply to a deleted comment moves to the top."""
    comments = session.children(Comment, post.id)
    ids = {found.id for found in comments}
    replies: dict[str, list[Comment]] = defaultdict(list)
    for found in sorted(comments, key=order):
        replies[found.reply_to if found.reply_to in ids else ""].append(found)
    waiting = [(0, found) for found in reversed(replies[""])]
    while waiting:
        depth, found = waiting.pop()
        yield depth, found
        waiting += [(depth + 1, reply) for reply in reversed(replies[found.id])]
