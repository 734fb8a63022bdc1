"""Subreddits, their rules and their flairs."""

from operator import attrgetter
from uuid import NAMESPACE_URL, uuid5

from stead.sandbox.apps import feed
from stead.sandbox.records import Community
from stead.sandbox.session import Session
from stead.sandbox.twins.reddit.listings import Subreddit, numbered, utc
from stead.sandbox.twins.reddit.server import READS, twin

TRENDING = 5


def flairs(community: Community) -> dict[str, str]:
    """By id."""
    return {str(uuid5(NAMESPACE_URL, f"{community.id}/{flair}")): flair for flair in community.flairs}


@twin.tool(hints=READS)
def get_subreddit_info(session: Session, subreddit_name: Subreddit) -> str:
    """Read a subreddit's description, size, and whether it is public, restricted or private."""
    found = feed.community_named(session, subreddit_name)
    return (
        f"# Subreddit Information: r/{found.name}\n\n## Overview\n- Name: r/{found.name}\n- Title: {found.name}\n"
        f"- Subscribers: {found.subscribers:,}\n- Active Users: Unknown\n\n## Description\n{found.description}\n\n"
        f"## Detailed Description\n{found.description}\n\n## Metadata\n- Created: {utc(found.at)}\n"
        f"- Flags: Type: {found.access}\n\n## Links\n- Subreddit: https://reddit.com/r/{found.name}/\n"
        f"- Wiki: https://reddit.com/r/{found.name}/wiki"
    )


@twin.tool(hints=READS)
def get_subreddit_rules(session: Session, subreddit_name: Subreddit) -> str:
    """Read a subreddit's rules."""
    rules = [f"{rule} _(applies to posts & comments)_" for rule in feed.community_named(session, subreddit_name).rules]
    if not rules:
        return f"r/{subreddit_name} has no listed subreddit-specific rules."
    return f"# Posting Rules for r/{subreddit_name}\n\n{numbered(rules)}"


@twin.tool(hints=READS)
def get_post_flairs(session: Session, subreddit_name: Subreddit) -> str:
    """List the flairs that a post in a subreddit may carry, with the ids for `create_post`."""
    found = flairs(feed.community_named(session, subreddit_name))
    if not found:
        return f"r/{subreddit_name} has no selectable link flairs (or none are visible to this account)."
    lines = "\n".join(f"- {text} — `flair_id: {id}`" for id, text in found.items())
    return f"# Available Link Flairs for r/{subreddit_name}\n\n{lines}"


@twin.tool(hints=READS)
def get_trending_subreddits(session: Session) -> str:
    """List five popular subreddits."""
    known = (community for community in session.all(Community) if community.access != "private")
    largest = sorted(known, key=attrgetter("subscribers"), reverse=True)[:TRENDING]
    return "# Trending Subreddits\n\n" + "\n".join(f"{n}. r/{found.name}" for n, found in enumerate(largest, 1))
