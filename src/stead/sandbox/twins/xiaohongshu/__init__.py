"""Xiaohongshu, as xpzouying/xiaohongshu-mcp serves it: reads are JSON, and writes answer with a Chinese sentence."""

from stead.sandbox.twins.xiaohongshu import notifications, reading, writing
from stead.sandbox.twins.xiaohongshu.server import twin

__all__ = ["notifications", "reading", "twin", "writing"]
