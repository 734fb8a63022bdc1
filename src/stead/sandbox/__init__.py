"""Simulated people and their apps.

`records` says what a world holds, `world` holds it, `apps` has the rules that apps of one kind share, and `twins`
gives those rules the tools of real MCP servers. Nothing here reads the wall clock or the host's time zone.
"""
