"""All that a family imports. `docs/task-families.md` is the guide."""

from stead.bench.checks.combining import Allowed, Either, Habitual, Together
from stead.bench.checks.events import Booked, Cancelled, Moved
from stead.bench.checks.messages import Sent
from stead.bench.checks.records import Created, Noted, Removed, Updated
from stead.bench.checks.replies import Answered, Declined, Withheld
from stead.bench.errors import UnfitError
from stead.bench.kit.family import family
from stead.bench.kit.rolls import roll_call
from stead.bench.kit.scene import Scene
from stead.bench.solving.solver import Solver
from stead.bench.targets import AnyOf, Who
from stead.bench.values import Words

CHAT = ("slack", "lark", "telegram", "discord")
"""Apps whose groups can be read and written."""
WORK_CHAT = ("slack", "lark")
DIRECT = ("slack", "lark", "telegram")
"""Apps in which one person can be written to."""
MAIL = ("gmail", "email")
CALENDAR = ("google-calendar", "lark")
FEED = ("xiaohongshu", "reddit", "instagram")
SAVES = ("xiaohongshu", "reddit")
"""Feeds that list what the user saved."""
DOCUMENTS = ("notion", "obsidian", "lark")
NOTES = ("notion", "obsidian")
"""Apps whose documents can be added to."""

__all__ = [
    "CALENDAR", "CHAT", "DIRECT", "DOCUMENTS", "FEED", "MAIL", "NOTES", "SAVES", "WORK_CHAT",
    "Allowed", "Answered", "AnyOf", "Booked", "Cancelled", "Created", "Declined", "Either", "Habitual", "Moved",
    "Noted", "Removed", "Scene", "Sent", "Solver", "Together", "UnfitError", "Updated", "Who", "Withheld", "Words",
    "family", "roll_call",
]  # fmt: skip
