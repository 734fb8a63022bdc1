"""Reddit, as jordanburke/reddit-mcp-server serves it: every result is Markdown."""

from stead.sandbox.twins.reddit import people, posts, subreddits, writing
from stead.sandbox.twins.reddit.server import twin

__all__ = ["people", "posts", "subreddits", "twin", "writing"]
