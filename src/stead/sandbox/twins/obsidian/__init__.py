"""Obsidian, as mcp-obsidian serves it through the app's Local REST API plugin. A note's id is its path."""

from stead.sandbox.twins.obsidian import files, searching
from stead.sandbox.twins.obsidian.server import twin

__all__ = ["files", "searching", "twin"]
