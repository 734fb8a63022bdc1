"""Notion, as @notionhq/notion-mcp-server serves it: the REST API's JSON, with no `isError` on a failure."""

from stead.sandbox.twins.notion import blocks, markdown, pages, people, tables
from stead.sandbox.twins.notion.server import twin

__all__ = ["blocks", "markdown", "pages", "people", "tables", "twin"]
