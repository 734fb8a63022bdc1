"""Cutting a request into words. In Chinese each character counts as one."""

import re

_CHINESE = "\u3400-\u9fff"
_LETTER = rf"[^\W{_CHINESE}]"
_WORD = re.compile(rf"[{_CHINESE}]|(?<=\w)['’]s\b|[#@]?{_LETTER}+(?:(?:[-.@:/+&]+|['’](?!s\b)){_LETTER}+)*|\S")


def words_in(text: str) -> list[re.Match[str]]:
    """Words and punctuation marks. An address, a link or a clock time is one word."""
    return list(_WORD.finditer(text))
