"""chigwell/telegram-mcp, logged in to one account. It hides why a call failed, and sets no `isError` for it."""

from stead.sandbox.twins.telegram import chats, contacts, reading, writing
from stead.sandbox.twins.telegram.server import twin

__all__ = ["chats", "contacts", "reading", "twin", "writing"]
