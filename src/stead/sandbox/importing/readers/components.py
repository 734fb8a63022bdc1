"""The BEGIN and END lines that iCalendar and vCard share. Their libraries do not say where in a file a fault is."""

import re
from dataclasses import dataclass

from stead.sandbox.importing.source import broken

MAX_DEPTH = 10
_EDGE = re.compile(r"(BEGIN|END):([\w-]+)\s*", re.I)


@dataclass(frozen=True)
class Block:
    name: str
    line: int
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def line_of(self, property: str) -> int:
        found = (place for place, line in enumerate(self.lines) if re.match(f"{property}[;:]", line, re.I))
        return self.line + next(found, 0)


def blocks(label: object, text: str, outer: str) -> list[Block]:
    """Every component, in the order in which they end. Nothing may stand outside those named `outer`."""
    lines = text.split("\n")
    found, opened = [], list[tuple[str, int]]()
    for place, line in enumerate(lines):
        if not "".join(lines[place + 1 : place + 2]).startswith((" ", "\t")):
            lines[place] = line.rstrip()  # before a fold, a space belongs to the value
        edge = _EDGE.fullmatch(line)
        if not opened and line.strip() and line.strip().upper() != f"BEGIN:{outer}":
            raise broken(label, place + 1, f"BEGIN:{outer} was expected, not {line[:40]!r}")
        if edge is None:
            continue
        lines[place], name = line.strip().upper(), edge[2].upper()
        if edge[1].upper() == "BEGIN":
            opened.append((name, place))
            if len(opened) > MAX_DEPTH:
                raise broken(label, place + 1, f"components are nested more than {MAX_DEPTH} deep")
        elif opened[-1][0] == name:
            start = opened.pop()[1]
            found.append(Block(name, start + 1, lines[start : place + 1]))
        else:
            break
    if opened:
        raise broken(label, opened[-1][1] + 1, f"BEGIN:{opened[-1][0]} has no END:{opened[-1][0]}")
    if not found:
        raise broken(label, 1, f"there is no BEGIN:{outer} in the file")
    return found
