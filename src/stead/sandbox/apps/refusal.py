"""Why an app says no."""

from typing import Literal

Cause = Literal[
    "not_found", "not_member", "forbidden", "archived", "gone", "invalid", "too_long", "duplicate", "rate_limited"
]


class RefusedError(Exception):
    def __init__(self, cause: Cause, what: str = "", value: str = "") -> None:
        super().__init__(cause, what, value)
        self.cause = cause
        self.what = what
        """The kind of thing refused, such as `conversation` or `title`."""
        self.value = value
        """The id or value that was given."""


def worded(words: str) -> RefusedError:
    """A refusal in a server's own words, which its twin passes on."""
    return RefusedError("invalid", "words", words)
