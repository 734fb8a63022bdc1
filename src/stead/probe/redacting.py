"""Taking secrets and personal details out of what is saved."""

import hmac
import json
import os
import re
from collections.abc import Callable, Iterable
from typing import Any

from stead.config.json_text import parse_json
from stead.connectors.connector import Tool
from stead.connectors.inferring.words import split
from stead.connectors.registry import ConnectorSpec
from stead.probe.exchange import Exchange
from stead.probe.exploring.inventing import MARK, NON_ASCII, PHONE
from stead.probe.words import WORDS, ends, has
from stead.sandbox.learned.conditions import ADDRESS
from stead.sandbox.learned.values import as_text, leaves

HIDDEN = "[secret]"
_TOKENS = re.compile(
    r"\b(?:xox[a-z]-|sk-|sk_live_|gh[pousr]_|github_pat_|glpat-|AKIA|AIza|ya29\.|eyJ)[\w.-]{10,}"
    r"|(?<=Bearer )[\w.~+/=-]{8,}|(?<=://)[^\s/:@]{1,99}:[^\s/@]{1,99}(?=@)"
)
_ASSIGNED = re.compile(r"(?i)\b((?:password|passwd|secret|api[_-]?key|access[_-]?token) ?[:=] ?)[^\s\"',&]+")
_NUMBER = re.compile(
    r"(?<![\w.:-])(?!\d{4}-\d\d-\d\d)(?:\+\d[\d ()-]{7,18}\d|\(?\d{2,4}\)?(?:[ -]\d{2,8}){2,4}|1[3-9]\d{9})(?![\w:])"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_HEX_OR_WORD = re.compile(rf"\b(?=[a-f]*\d)[0-9a-f]{{4,}}\b|{_WORD.pattern}")
_LABEL = re.compile(r"\A\w*ID(,\w+)+$", re.MULTILINE)


def _mapped(value: Any, change: Callable[[str, str], str], name: str = "") -> Any:
    """A copy with each text changed, given the name of its field."""
    if isinstance(value, dict):
        return {key: _mapped(inner, change, key) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_mapped(inner, change, name) for inner in value]
    return change(value, name) if isinstance(value, str) else value


class Secrets:
    """Those that the server was given, and whatever is spelt like a well-known kind of token."""

    def __init__(self, spec: ConnectorSpec) -> None:
        variables = [*os.environ.items(), *spec.env.items()]
        given = [*spec.secrets(), *(value for name, value in variables if has(name, WORDS.secrets))]
        self._given = sorted({value for value in given if len(value) >= 6}, key=len, reverse=True)

    def hidden_in(self, value: Any) -> Any:
        return _mapped(value, lambda text, _: self.hide(text))

    def hide(self, text: str) -> str:
        for secret in self._given:
            text = text.replace(secret, HIDDEN)
        return _ASSIGNED.sub(rf"\1{HIDDEN}", _TOKENS.sub(HIDDEN, text))


def words_of(data: list[Any]) -> set[str]:
    """The words of the values, without the column names of a CSV reply."""
    texts = (_LABEL.sub("", value) for _, value in leaves(data) if isinstance(value, str))
    return {word for text in texts for word in _WORD.findall(text.lower())}


class Redactor:
    """Masks every word of the account's data, since nothing can tell which are names.

    A word has the same mask wherever it stands, under one key, so the calls still refer to each other.
    """

    def __init__(self, key: bytes, secrets: Secrets, tools: Iterable[Tool], words: set[str]) -> None:
        self._key, self._secrets = key, secrets
        spelt = " ".join(as_text([tool.name, tool.description, tool.schema]) for tool in tools)
        plain = {*_WORD.findall(f"{spelt} {WORDS.plain} {NON_ASCII}".lower()), *split(spelt)}
        self._personal = {word for word in words - plain if word.strip("x")}

    def exchange(self, exchange: Exchange) -> Exchange:
        parsed = parse_json(exchange.text) if exchange.data is None or not exchange.wrapper else exchange.data
        is_data = isinstance(parsed, dict | list)
        text = json.dumps(self.value(parsed), ensure_ascii=False) if is_data else self.value(exchange.text)
        masked = {"args": self.value(exchange.args), "text": text, "structured": self.value(exchange.structured)}
        return Exchange.model_validate(exchange.model_dump() | masked)

    def value(self, value: Any) -> Any:
        return _mapped(value, self._text)

    def _text(self, text: str, name: str) -> str:
        if text and ends(name, WORDS.secrets - {"key"}) and not MARK.search(text):
            return f"secret{self._digest(text).hex()[:8]}"
        text = _NUMBER.sub(self._number, self._secrets.hide(text))
        if ends(name, WORDS.phones):
            text = re.sub(r"\d{7,}", self._number, text)
        pieces = re.split(f"({ADDRESS.pattern})", text)
        return "".join(
            self._address(p) if index % 2 else _HEX_OR_WORD.sub(self._word, p) for index, p in enumerate(pieces)
        )

    def _address(self, address: str) -> str:
        return address if MARK.match(address) else f"{self._letters(address.lower(), 8)}@example.com"

    def _number(self, match: re.Match[str]) -> str:
        if match[0] == PHONE:
            return PHONE
        digits = iter(str(int.from_bytes(self._digest(match[0]))))
        return re.sub(r"\d", lambda _: next(digits, "0"), match[0])

    def _word(self, match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() not in self._personal:
            return word
        mask = self._letters(word.lower(), min(max(len(word), 4), 32))
        mask = mask if word.isascii() else f"é{mask[1:]}"
        return mask.upper() if word.isupper() else mask.capitalize() if word[0].isupper() else mask

    def _letters(self, text: str, count: int) -> str:
        sounds = ("bdfgklmnprstvz", "aeiou")
        return "".join(sounds[i % 2][byte % len(sounds[i % 2])] for i, byte in enumerate(self._digest(text)[:count]))

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(errors="replace"), "sha256")
