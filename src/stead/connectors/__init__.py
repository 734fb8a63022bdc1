"""MCP clients, and the profiles that say what each server's tools mean. Only the guard calls a connector's tools."""
