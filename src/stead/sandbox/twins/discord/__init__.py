"""barryyip0625/mcp-discord, whose bot stands in the account's place."""

from stead.sandbox.twins.discord import reading, writing
from stead.sandbox.twins.discord.server import twin

__all__ = ["reading", "twin", "writing"]
