"""npm's slack-mcp-server, by korotovsky, with a user's token and its write tools switched on. Reads return CSV."""

from stead.sandbox.twins.slack_korotovsky import channels, messages, search
from stead.sandbox.twins.slack_korotovsky.server import twin

__all__ = ["channels", "messages", "search", "twin"]
