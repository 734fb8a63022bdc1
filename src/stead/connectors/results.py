"""A tool's result, and what its profile makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from stead.config.json_text import parse_json
from stead.connectors.expressions import evaluate
from stead.connectors.profile import Profile

Status = Literal["done", "failed", "unknown"]


@dataclass(frozen=True)
class Result:
    arguments: Mapping[str, Any]
    text: str
    is_error: bool = False
    structured: Any = None

    @cached_property
    def scope(self) -> dict[str, Any]:
        """What a profile's expressions see."""
        parsed = parse_json(self.text)
        return {"args": self.arguments, "text": self.text, "result": self.structured if parsed is None else parsed}

    def status(self, profile: Profile) -> Status:
        if not (self.is_error or (profile.failed and evaluate(profile.failed, self.scope))):
            return "done"
        return "unknown" if profile.unsure and evaluate(profile.unsure, self.scope) else "failed"
