"""The one expression language of profiles and skills: JMESPath, with a few functions, and `{{ … }}` templates."""

import csv
import io
import json
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from email.header import Header
from email.utils import getaddresses, parsedate_to_datetime
from functools import lru_cache
from typing import Annotated, Any

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions, signature
from jmespath.parser import ParsedResult
from jmespath.visitor import TreeInterpreter
from pydantic import AfterValidator

from stead.config.json_text import parse_json

_HOLE = re.compile(r"\{\{ (.+?) \}\}", re.DOTALL)
_TEXT: Any = {"types": ["string"]}
_ANY: Any = {"types": []}


class ProfileFunctions(Functions):
    @signature(_TEXT, _TEXT)
    def _func_matches(self, text: str, pattern: str) -> list[dict[str, str]]:
        return [match.groupdict() for match in re.finditer(pattern, text, re.MULTILINE)]

    @signature(_TEXT)
    def _func_from_csv(self, text: str) -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO(text, newline="")))

    @signature(_TEXT)
    def _func_from_json(self, text: str) -> Any:
        return parse_json(text)

    @signature(_ANY)
    def _func_to_json(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    @signature({"types": ["string", "array-string"]})
    def _func_addresses(self, headers: str | list[str]) -> list[dict[str, str]]:
        found = getaddresses([headers] if isinstance(headers, str) else headers)
        return [{"name": name, "address": address.lower()} for name, address in found if "@" in address]

    @signature(_TEXT)
    def _func_mime_header(self, text: str) -> str:
        # Room is left for the name, or the line is folded before its first word and reads back with a leading space.
        return text if text.isascii() else Header(text, "utf-8", header_name="Subject").encode(linesep="")

    @signature(_TEXT)
    def _func_mail_date(self, header: str) -> str:
        return parsedate_to_datetime(header).isoformat()

    @signature(_TEXT)
    def _func_unix(self, time: str) -> int:
        return int(datetime.fromisoformat(time).timestamp())

    @signature(_TEXT, _TEXT)
    def _func_strftime(self, time: str, pattern: str) -> str:
        return datetime.fromisoformat(time).strftime(pattern)

    @signature({"types": ["array"]}, _TEXT)
    def _func_group_by(self, items: list[dict[str, Any]], field: str) -> list[list[Any]]:
        groups: dict[Any, list[Any]] = {}
        for item in items:
            groups.setdefault(item.get(field), []).append(item)
        return list(groups.values())

    @signature(_TEXT)
    def _func_width(self, text: str) -> float:
        return sum(0.5 if letter.isascii() else len(letter.encode("utf-16-le")) / 2 for letter in text)


_INTERPRETER = TreeInterpreter(jmespath.Options(custom_functions=ProfileFunctions()))
"""`search` would make one for each call, which takes longer than most expressions."""


@lru_cache(maxsize=4096)
def compiled(expression: str) -> ParsedResult:
    return jmespath.compile(expression)


def evaluate(expression: str, scope: Mapping[str, Any]) -> Any:
    """The expression's value. Data of another shape than it expects gives None."""
    if expression.isidentifier():
        return scope.get(expression)
    try:
        return _INTERPRETER.visit(compiled(expression).parsed, scope)
    except (ValueError, TypeError, AttributeError, csv.Error):
        return None


def render(
    template: Any, scope: Mapping[str, Any], evaluate: Callable[[str, Mapping[str, Any]], Any] = evaluate
) -> Any:
    """Fill a template. A string that is one hole keeps its value's type, and a key whose value is None is dropped."""
    if isinstance(template, dict):
        filled = {key: render(value, scope, evaluate) for key, value in template.items()}
        return {key: value for key, value in filled.items() if value is not None}
    if isinstance(template, list):
        return [render(item, scope, evaluate) for item in template]
    if not isinstance(template, str):
        return template
    if (hole := _HOLE.match(template)) and hole.end() == len(template):
        return evaluate(hole[1], scope)
    return _HOLE.sub(lambda hole: "" if (value := evaluate(hole[1], scope)) is None else str(value), template)


def _checked_expression(expression: str) -> str:
    try:
        compiled(expression)
    except JMESPathError as error:
        raise ValueError(f"not a JMESPath expression: {expression}") from error
    return expression


def _checked_template(template: Any) -> Any:
    if isinstance(template, str):
        for hole in _HOLE.finditer(template):
            _checked_expression(hole[1])
    elif isinstance(template, dict | list):
        for inner in template.values() if isinstance(template, dict) else template:
            _checked_template(inner)
    return template


Expression = Annotated[str, AfterValidator(_checked_expression)]
Template = Annotated[Any, AfterValidator(_checked_template)]
