"""Stead's own kinds of channel. Each module imports its platform's library, which is an extra of the same name."""

SECRETS = {"telegram": ("token",), "slack": ("bot_token", "app_token"), "lark": ("app_id", "app_secret")}
"""Here, so that a page can ask for them without importing the libraries."""
