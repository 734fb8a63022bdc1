"""Exploring the one MCP server that the user names: to grade it, to profile it, and to make a twin of it.

Nothing here knows any particular server.
"""
