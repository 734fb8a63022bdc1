"""The twin of mcp-email-server 1.13.3 (PyPI), in front of an IMAP server that behaves as Dovecot does."""

from stead.sandbox.twins.email import filing, reading, writing
from stead.sandbox.twins.email.server import twin

__all__ = ["filing", "reading", "twin", "writing"]
