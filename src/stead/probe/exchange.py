"""One call and its reply."""

import re
from functools import cached_property
from typing import Any, Literal

from stead.config.files import Data
from stead.config.json_text import parse_json
from stead.connectors.expressions import evaluate
from stead.connectors.inferring.naming import FAILED
from stead.sandbox.learned.values import leaves

Way = Literal["valid", "wrong_type", "schema_violation", "boundary", "non_ascii", "conflict", "unknown_id"]
"""`non_ascii` is a kind of boundary, and `unknown_id` a kind of conflict."""
Trouble = Literal["crash", "hang", "flood"]

SHORT = 400
FAILURE_WORDS = (
    r"(?i)\b(failed|failure|rejected)(: (?!0\b|none|\[\])| to )"
    r"|\A[^\n]{0,80}\b(not found|does not exist|no such|(permission|access) denied|is (required|invalid))\b[^\n]*\Z"
    r"|\A\W{0,3}(invalid|unknown|missing|cannot|unauthori[sz]ed|forbidden)\b"
)


class Exchange(Data):
    tool: str
    args: dict[str, Any]
    way: Way = "valid"
    arg: str = ""
    """The argument that was perturbed."""
    survey: int = 0
    """The survey, counted from 1, that this read belongs to."""
    watched: bool = False
    """Whether a survey came just before this write and, if it succeeded, just after."""
    text: str = ""
    structured: Any = None
    is_error: bool = False
    failed: bool = False
    """By `isError`, or by what the reply says."""
    trouble: Trouble | None = None

    @cached_property
    def data(self) -> Any:
        """The reply as an object or a list; None if it is prose."""
        inner = self.structured[self.wrapper] if self.wrapper else None
        return next((each for each in (inner, parse_json(self.text)) if isinstance(each, dict | list)), None)

    @property
    def wrapper(self) -> str:
        """The one key under which the structured content holds the whole reply."""
        if not isinstance(self.structured, dict) or len(self.structured) != 1:
            return ""
        return "" if parse_json(self.text) == self.structured else str(next(iter(self.structured)))


def says_failure(exchange: Exchange) -> bool:
    text = exchange.text
    for _, value in leaves(exchange.args):
        text = text.replace(value, "_") if isinstance(value, str) and len(value) > 3 else text
    if evaluate(FAILED, {"text": text, "result": exchange.data}):
        return True
    return exchange.data is None and len(text) < SHORT and bool(re.search(FAILURE_WORDS, text))
