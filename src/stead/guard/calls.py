"""What goes into the guard, and what comes out."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from stead.config.files import Data
from stead.config.texts import Language, language_of

RuleName = Literal["granted", "known", "meant", "safe", "once"]


class Call(Data):
    connector: str
    tool: str
    arguments: dict[str, Any]

    @property
    def name(self) -> str:
        return f"{self.connector}__{self.tool}"

    @property
    def digest(self) -> str:
        return sha256(json.dumps([self.connector, self.tool, self.arguments], sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Context:
    errand: str
    words: tuple[str, ...]
    """The request, then whatever the user typed in answer to questions. Never a model's words."""
    skill: str = ""
    """The skill that makes the call, as `name@version`."""
    dry_run: bool = False
    unattended: bool = False
    """Nobody is there to ask, so standing permissions hold."""
    earlier: tuple[str, ...] = ()
    """What the user said at other times. It makes a value known, and never names this errand's addressee."""
    late: bool = False
    """The user asked for it long ago, and may no longer want it."""
    files: tuple[str, ...] = ()
    """The paths of the files that the user attached."""
    part: str = ""
    """The part of the errand that makes the call."""

    @property
    def language(self) -> Language:
        return language_of(self.words[0] if self.words else "")


class Outcome(Data):
    status: Literal["done", "failed", "unknown", "refused", "asked", "declined"]
    text: str
    """The result, or the reason why there is none."""
    handle: int | None = None
    """The stored result's number in its errand."""
    question: str | None = None


class RefusedError(Exception):
    """The call goes back to the model with this reason, and the user is not troubled."""

    def __init__(self, rule: RuleName, reason: str) -> None:
        super().__init__(reason)
        self.rule = rule
