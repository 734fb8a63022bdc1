"""Cutting a text into messages."""

import regex

_BREAKS = ("\n\n", "\n", "。", ". ", " ")


def split(text: str, limit: int) -> list[str]:
    """At the best break in the second half of each, with `limit` in UTF-16 units. Only blank parts are left out."""
    text, parts, start = text.encode(errors="replace").decode().replace("\0", ""), [], 0
    while start < len(text):
        window = text[start : start + limit + 1]
        fitting = window.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        end = len(window) if fitting == window else _break_in(fitting, window)
        parts.append(window[:end])
        start += end
    return [part for part in parts if part.strip()]


def shortened(text: str, limit: int) -> str:
    line = " ".join(text.encode(errors="replace").decode().split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def _break_in(fitting: str, window: str) -> int:
    for mark in _BREAKS:
        if (found := fitting.rfind(mark, len(fitting) // 2)) >= 0:
            return found + len(mark)
    ends = (match.end() for match in regex.finditer(r"\X", window))  # An emoji or an accent is not torn apart.
    return max((end for end in ends if end <= len(fitting)), default=len(fitting))
