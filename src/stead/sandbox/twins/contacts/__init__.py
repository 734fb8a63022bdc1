"""The twin of the contacts tools of workspace-mcp 2.2.1 (PyPI), in front of Google's People API."""

from stead.sandbox.twins.contacts import reading, writing
from stead.sandbox.twins.contacts.server import twin

__all__ = ["reading", "twin", "writing"]
