"""The twin of @gongrzhe/server-gmail-autoauth-mcp 1.1.11 (npm). It serves one account and never sets `isError`."""

from stead.sandbox.twins.gmail import filters, labelling, messages
from stead.sandbox.twins.gmail.server import twin

__all__ = ["filters", "labelling", "messages", "twin"]
