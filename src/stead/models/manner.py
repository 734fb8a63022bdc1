"""How a request is put to one endpoint. Servers that share an API differ, and tell of it only by refusing."""

import re
from dataclasses import dataclass, replace
from typing import Any

from pydantic_ai import exceptions as errors

LEAST_CAP = 512

_STREAMING = re.compile(r"\bstream", re.IGNORECASE)
_RENAMED_CAP = re.compile(r"\buse\W+max_completion_tokens", re.IGNORECASE)
_CAP = re.compile(r"max_?(completion_|output_?|new_)?tokens|in the completion", re.IGNORECASE)


@dataclass(frozen=True)
class Manner:
    streams: bool
    cap: int | None
    is_forced: bool = False
    """The endpoint has refused the other way of `streams`."""
    renames_cap: bool = False

    def next(self, streams: bool, cap: int | None) -> "Manner":
        """For another request. A lowered cap is not kept, since what fits may depend on the conversation's length."""
        return replace(self, streams=self.streams if self.is_forced else streams, cap=cap)

    def after(self, error: Exception) -> "Manner | None":
        """Another way to ask, if the error points to one. Each can be taken only so often, so the tries end."""
        said = _refusal(error)
        ignored_streaming = self.streams and isinstance(error, errors.ModelEmptyResponseError)
        if not self.is_forced and (ignored_streaming or _STREAMING.search(said)):
            return replace(self, streams=not self.streams, is_forced=True)
        if not self.renames_cap and _RENAMED_CAP.search(said):
            return replace(self, renames_cap=True)
        if self.cap and self.cap // 2 >= LEAST_CAP and _CAP.search(said):
            return replace(self, cap=self.cap // 2)
        return None

    @property
    def settings(self) -> dict[str, Any]:
        if self.cap is None:
            return {}
        return {"extra_body": {"max_completion_tokens": self.cap}} if self.renames_cap else {"max_tokens": self.cap}


def _refusal(error: Exception) -> str:
    """What the server said against the request. llama.cpp's older releases say it with a 500."""
    if isinstance(error, errors.ModelHTTPError) and not error.in_stream and error.status_code in (400, 422, 500):
        return str(error.body)
    return ""
