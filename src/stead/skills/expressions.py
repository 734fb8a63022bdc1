"""A skill's expressions, metered. A few bytes of someone else's JMESPath or regex could take all time and memory."""

import csv
from collections.abc import Iterator, Mapping
from math import prod
from time import thread_time
from typing import Any

import regex
from jmespath import Options
from jmespath.exceptions import JMESPathError
from jmespath.functions import signature
from jmespath.visitor import TreeInterpreter

from stead.connectors.expressions import compiled, render
from stead.skills.functions import TEXT, TEXTS, SkillFunctions

BUDGET = 2_000_000
"""In values built or read. So many characters count as one:"""
CHARS_TO_A_VALUE = 8
SECONDS = 3.0
MAX_NESTING = 40
MAX_EXPRESSION_CHARS = 1_000
MAX_UNROLLED_PATTERN = 100_000

_BUILDING = frozenset(("multi_select_list", "multi_select_dict", "function_expression"))
_UNBOUNDED = regex.compile(r"\(\?(?![:=!<>]|P[<=]|[ism-]+[:)])|\\g")
"""Recursion, and flags such as `x` under which a count could be hidden."""


class TooMuchError(Exception):
    """The steps went past their budget."""


class Meter:
    """The budget of one pass through a skill's steps."""

    def __init__(self) -> None:
        self._left, self._seconds, self._deadline = float(BUDGET), SECONDS, 0.0
        self._interpreter = _Interpreter(self)

    def spend(self, amount: float) -> None:
        self._left -= amount
        if self._left < 0:
            raise TooMuchError

    @property
    def seconds_left(self) -> float:
        if (left := self._deadline - thread_time()) <= 0:
            raise TooMuchError
        return left

    def weigh(self, value: Any) -> Any:
        """Pay for a value at the size that it has written out, where shared parts count each time."""
        level = [value]
        for _ in range(MAX_NESTING):
            if not all(item is None or isinstance(item, str | int | float | list | dict) for item in level):
                raise TypeError("not JSON")
            holders = [item for item in level if isinstance(item, list | dict)]
            self.spend(sum(len(item) for item in level if isinstance(item, str)) / CHARS_TO_A_VALUE)
            self.spend(sum(map(len, holders)))
            if not holders:
                return value
            level = [inner for item in holders for inner in (item.values() if isinstance(item, dict) else item)]
        raise TooMuchError

    def evaluate(self, expression: str, scope: Mapping[str, Any]) -> Any:
        """Data of another shape than the expression expects gives None."""
        self._deadline = thread_time() + self._seconds
        try:
            return self.weigh(self._interpreter.visit(compiled(expression).parsed, dict(scope)))
        except (TimeoutError, RecursionError) as error:
            raise TooMuchError from error
        except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError, OSError, csv.Error, regex.error):
            return None
        finally:
            self._seconds = self.seconds_left

    def render(self, template: Any, scope: Mapping[str, Any]) -> Any:
        return render(self.weigh(template), scope, self.evaluate)


class _Functions(SkillFunctions):
    """Those whose result can be far larger than their arguments pay before they build it."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter

    @signature(TEXT, TEXTS)
    def _func_join(self, separator: str, texts: list[str]) -> str:
        self._meter.spend(len(separator) * len(texts) / CHARS_TO_A_VALUE)
        return separator.join(texts)

    @signature(TEXT, TEXT)
    def _func_matches(self, text: str, pattern: str) -> list[dict[str, str]]:
        repeats = prod(int(count) or 1 for count in regex.findall(r"\{(\d+)", pattern[:MAX_EXPRESSION_CHARS]))
        too_large = len(pattern) > MAX_EXPRESSION_CHARS or len(pattern) * repeats > MAX_UNROLLED_PATTERN
        if too_large or _UNBOUNDED.search(pattern):
            raise TooMuchError
        found = regex.finditer(pattern, text, regex.MULTILINE, timeout=self._meter.seconds_left)
        return [self._meter.weigh(match.groupdict()) for match in found]

    @signature(TEXT)
    def _func_from_csv(self, text: str) -> list[dict[str, str]]:
        self._meter.spend(len(text.splitlines()) * len(text.partition("\n")[0]) / CHARS_TO_A_VALUE)
        return super()._func_from_csv(text)


class _Interpreter(TreeInterpreter):
    def __init__(self, meter: Meter) -> None:
        super().__init__(Options(custom_functions=_Functions(meter)))
        self._meter = meter

    def visit(self, node: Any, *args: Any, **kwargs: Any) -> Any:
        self._meter.spend(1)
        value = super().visit(node, *args, **kwargs)
        return self._meter.weigh(value) if node["type"] in _BUILDING and self._meter.seconds_left else value


def check_expression(expression: str) -> str:
    if len(expression) > MAX_EXPRESSION_CHARS:
        raise ValueError(f"an expression may have up to {MAX_EXPRESSION_CHARS:,} characters")
    try:
        unknown = set(_functions_in(compiled(expression).parsed)) - _Functions.FUNCTION_TABLE.keys()
    except (JMESPathError, RecursionError) as error:
        raise ValueError(f"not a JMESPath expression: {expression[:200]}") from error
    if unknown:
        raise ValueError(f"there is no function {min(unknown)}()")
    return expression


def check_template(template: Any) -> Any:
    render(template, {}, lambda expression, _: check_expression(expression))
    return template


def _functions_in(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if node["type"] == "function_expression":
            yield node["value"]
        for child in node["children"]:
            yield from _functions_in(child)
