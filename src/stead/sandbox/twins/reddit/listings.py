"""Ordering, paging and wording lists of posts and comments."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from itertools import dropwhile, islice
from math import log10
from typing import Annotated, Literal, TypeVar

from stead.sandbox.apps import feed
from stead.sandbox.records import Comment, Community, Post
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session

Thing = Post | Comment
T = TypeVar("T", bound=Thing)

Span = Literal["hour", "day", "week", "month", "year", "all"]
Limit = Annotated[float, doc("How many to list.", ge=1, le=100)]
After = Annotated[str | None, doc("The `after` value at the end of the page before.")]
Subreddit = Annotated[str, doc("Its name, without r/.")]
PostId = Annotated[str, doc("The part of a post's link after /comments/ or redd.it/.")]

HOURS = {"hour": 1, "day": 24, "week": 24 * 7, "month": 24 * 30, "year": 24 * 365}
SECONDS_WORTH_TENFOLD_VOTES = 45_000


def fullname(thing: Thing) -> str:
    return f"t3_{thing.id}" if isinstance(thing, Post) else f"t1_{thing.id}"


def utc(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def clipped(text: str, length: int) -> str:
    return f"{text[:length]}..." if len(text) > length else text


def title(post: Post) -> str:
    return " ".join(post.title.split())


class View:
    """What one reply shows."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.tally = feed.Tally(session)

    def post_of(self, thing: Thing) -> Post | None:
        return thing if isinstance(thing, Post) else self.session.get(Post, thing.parent)

    def subreddit(self, post: Post) -> str:
        community = self.session.get(Community, post.community)
        return community.name if community else f"u_{self.author(post)}"

    def author(self, thing: Thing) -> str:
        return (
            feed.account(self.session, thing.parent if isinstance(thing, Post) else thing.author).handle or "[deleted]"
        )

    def link(self, post: Post, comment: Comment | None = None) -> str:
        slug = "_".join(re.findall(r"\w+", post.title.lower()))[:50].rstrip("_") or "_"
        link = f"https://reddit.com/r/{self.subreddit(post)}/comments/{post.id}/{slug}/"
        return f"{link}{comment.id}/" if comment else link

    def local(self, at: datetime) -> str:
        """As JavaScript's `toLocaleString` writes it in the United States."""
        at = at.astimezone(self.session.world.zone)
        return f"{at.month}/{at.day}/{at.year}, {at.hour % 12 or 12}:{at:%M:%S} {'AM' if at.hour < 12 else 'PM'}"

    def stats(self, post: Post) -> str:
        return f"- Score: {self.tally.likes(post):,} (100.0% upvoted)\n- Comments: {self.tally.comments(post):,}"

    def ordered(self, newest_first: Iterable[T], sort: str, span: Span = "all") -> list[T]:
        """Ties, and an order that needs more than the sandbox knows, go newest first."""
        things = list(newest_first)
        if span != "all":
            since = self.session.now - timedelta(hours=HOURS[span])
            things = [thing for thing in things if thing.at >= since]
        keys: dict[str, Callable[[Thing], float]] = {
            "top": self.tally.likes,
            "hot": self._heat,
            "comments": self._replies,
            "controversial": lambda thing: self._replies(thing) / max(self.tally.likes(thing), 1),
        }
        return sorted(things, key=keys[sort], reverse=True) if sort in keys else things

    def page(self, things: Iterable[T], limit: float, after: str | None) -> tuple[list[tuple[T, Post]], str]:
        """One page of what the token reaches, each with its post, and the line that leads to the next page."""
        rest = iter(things)
        if after:
            rest = islice(dropwhile(lambda thing: fullname(thing) != after, rest), 1, None)
        pairs = ((thing, post) for thing in rest if (post := self.post_of(thing)))
        shown = list(islice((pair for pair in pairs if feed.sees(self.session, pair[1])), int(limit)))
        if not any(self.session.wide or feed.may_see(self.session, post) for _, post in pairs):
            return shown, ""
        cursor = fullname(shown[-1][0])
        return shown, f'\n\n---\nMore results available — call again with after="{cursor}" for the next page.'

    def _heat(self, thing: Thing) -> float:
        return log10(max(self.tally.likes(thing), 1)) + thing.at.timestamp() / SECONDS_WORTH_TENFOLD_VOTES

    def _replies(self, thing: Thing) -> int:
        return self.tally.comments(thing) if isinstance(thing, Post) else 0


def numbered(entries: Iterable[str]) -> str:
    return "\n\n".join(f"### {number}. {entry}" for number, entry in enumerate(entries, 1))


def badges(comment: Comment, post: Post) -> str:
    return " ".join(["*(edited)*"] * bool(comment.edited) + ["**OP**"] * (comment.author == post.parent))
