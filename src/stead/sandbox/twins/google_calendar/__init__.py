"""The twin of @cocal/google-calendar-mcp 2.6.3 (npm)."""

from stead.sandbox.twins.google_calendar import changing, creating, reading
from stead.sandbox.twins.google_calendar.server import twin

__all__ = ["changing", "creating", "reading", "twin"]
