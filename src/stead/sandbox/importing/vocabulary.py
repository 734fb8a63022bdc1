"""The word lists of vocabulary.yaml, and plain facts about names and addresses."""

import re
from functools import cache
from pathlib import Path
from unicodedata import combining, normalize

import yaml

UNSPACED = "\u3040-\u30fa\u3400-\u9fff\uac00-\ud7af\U00020000-\U0002ffff"
"""Scripts that run a name into the words around it."""
WORD = rf"(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f])+"
_LOCAL = rf"(?:[^\W{UNSPACED}]|[.+'-])"
_LABEL = rf"(?:[^\W_{UNSPACED}]|-){{1,63}}"
ADDRESS = rf"[^\W_{UNSPACED}]{_LOCAL}{{0,63}}(?:@|%40|＠)(?:{_LABEL}\.){{1,8}}[A-Za-z]{{2,24}}"


@cache
def _lists() -> dict[str, str]:
    lists: dict[str, str] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return lists


@cache
def words(name: str) -> tuple[str, ...]:
    return tuple(_lists()[name].split())


def fold(text: str) -> str:
    """Without letter case, accents or extra spaces."""
    bare = "".join(char for char in normalize("NFKD", text) if not combining(char))
    return " ".join(normalize("NFC", bare).casefold().split())


def is_unspaced(text: str) -> bool:
    return re.fullmatch(f"[{UNSPACED}]+", text) is not None


def is_role(address: str) -> bool:
    local = re.sub(r"[\W_\d]", "", address.partition("@")[0].partition("+")[0])
    return local in words("roles") or "noreply" in local


def work_domain(address: str) -> str:
    """The domain, unless it is a public mail service's."""
    domain = address.partition("@")[2]
    return "" if domain in words("public_domains") else domain


def tidy_name(name: str) -> str:
    """A name in its usual order: "Kim, Alex" is Alex Kim, and "伟 张" is 张伟. An address is no name."""
    name = " ".join(re.sub(f"[<(]?{ADDRESS}[>)]?", "", name).strip(" '\"").split())
    first, _, last = name.replace(",", "").partition(" ")
    if is_unspaced(first) and is_unspaced(last) and min(len(first), len(last)) == 1 and len(first + last) <= 3:
        surnames = words("common_surnames")
        return last + first if last in surnames and first not in surnames else first + last
    family, comma, given = name.partition(", ")
    if comma and " " not in family and given.replace(" ", "").isalpha() and fold(given) not in words("generic"):
        return f"{given} {family}"
    return name


def full_name(given: str, middle: str, family: str) -> str:
    if is_unspaced(family + middle + given):
        return family + middle + given
    return " ".join(filter(None, (given, middle, family)))
