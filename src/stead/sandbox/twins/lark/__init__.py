"""Lark (Feishu), as npm's `@larksuiteoapi/lark-mcp` 0.5.1 serves it. See docs/twins/lark.md."""

from stead.sandbox.twins.lark import calendars, chats, contacts, documents, events, messages, tasks
from stead.sandbox.twins.lark.server import twin

__all__ = ["calendars", "chats", "contacts", "documents", "events", "messages", "tasks", "twin"]
