"""The guard as one MCP server, in front of somebody else's agent, the host. docs/gateway.md is its manual.

`server` speaks MCP, `gateway` takes a call to the guard, `errands` says which errand it belongs to, `screen` stands
between the guard and the host's model, and `forms` asks the user through the host.
"""
