"""The parts of a note: front matter, tags, headings and block references."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

import yaml

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Document

Operation = Literal["append", "prepend", "replace"]

MAX_FRONT_MATTER = 10_000
_FRONT_MATTER = re.compile(r"\A---\n(.*?)^---$\n?", re.DOTALL | re.MULTILINE)
_HEADING_OR_CODE = re.compile(r"^```.*?(?:^```|\Z)|^(#{1,6}) +([^\n]+)\n?", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"#(?<!\S#)([\w/-]+)")


class _PlainLoader(yaml.SafeLoader):
    """Dates stay text, and an alias is refused, since a few of them can spell a huge value."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError("alias")
        return super().compose_node(parent, index)


_PlainLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


@lru_cache(maxsize=4096)
def _parsed(source: str) -> Any:
    """YAML as JSON's types. What is not YAML is None, and callers must not change what they get."""
    try:
        return json.loads(json.dumps(yaml.load(source[:MAX_FRONT_MATTER], _PlainLoader)))
    except (yaml.YAMLError, ValueError, TypeError, LookupError, RecursionError):
        return None


def front_matter(text: str) -> dict[str, Any]:
    fields = _parsed(found[1]) if (found := _FRONT_MATTER.match(text)) else None
    return fields if isinstance(fields, dict) else {}


def tags(text: str) -> list[str]:
    listed = front_matter(text).get("tags") or []
    declared = map(str, listed) if isinstance(listed, list) else str(listed).replace(",", " ").split()
    inline = (tag for tag in _TAG.findall(text) if not tag.isdecimal())
    return list(dict.fromkeys(tag.lstrip("#") for tag in (*declared, *inline)))


def as_data(note: Document) -> dict[str, Any]:
    times = {"ctime": note.at, "mtime": documents.last_edited(note)}
    stat = {name: int(at.timestamp() * 1000) for name, at in times.items()}
    return {
        "tags": tags(note.text),
        "frontmatter": front_matter(note.text),
        "stat": stat | {"size": len(note.text.encode(errors="replace"))},
        "path": note.id,
        "content": note.text,
    }


def patched(text: str, operation: Operation, target_type: str, target: str, content: str) -> str:
    if target_type == "frontmatter":
        return _with_field(text, operation, target, content)
    start, end = _section(text, target) if target_type == "heading" else _block(text, target)
    before, after = {"append": (end, end), "prepend": (start, start), "replace": (start, end)}[operation]
    head, tail = text[:before], text[after:]
    if target_type == "heading":  # Keep headings on lines of their own.
        head, content = ended(head), ended(content) if tail else content
    return head + content + tail


def ended(text: str) -> str:
    return text + "\n" if text and not text.endswith("\n") else text


def _no_target() -> RefusedError:
    return worded("Error 40080: The patch could not be applied: invalid-target")


def _headings(text: str) -> Iterator[tuple[list[str], re.Match[str]]]:
    above: list[re.Match[str]] = []
    front = _FRONT_MATTER.match(text)
    for found in _HEADING_OR_CODE.finditer(text, front.end() if front else 0):
        if found[1]:
            above = [*(outer for outer in above if len(outer[1]) < len(found[1])), found]
            yield [heading[2].strip() for heading in above], found


def _section(text: str, target: str) -> tuple[int, int]:
    """What stands under a heading, given by its path, or by its name if only one has that."""
    headings = list(_headings(text))
    exact = [(path, found) for path, found in headings if "::".join(path) == target][:1]
    fitting = exact or [(path, found) for path, found in headings if path[-1].lower() == target.lower()]
    if not fitting:
        raise _no_target()
    if len(fitting) > 1:
        paths = ", ".join("::".join(path) for path, _ in fitting)
        raise worded(
            f"Ambiguous heading '{target}'. Candidates: {paths}. Specify the qualified path with '::' delimiter."
        )
    heading = fitting[0][1]
    later = (found for _, found in headings if found.start() > heading.start() and len(found[1]) <= len(heading[1]))
    return heading.end(), next((found.start() for found in later), len(text))


def _block(text: str, target: str) -> tuple[int, int]:
    found = re.search(rf"^(.*) \^{re.escape(target)}$", text, re.MULTILINE)
    if found is None:
        raise _no_target()
    return found.span(1)


def _with_field(text: str, operation: Operation, name: str, content: str) -> str:
    fields = front_matter(text)
    if name not in fields:
        raise _no_target()
    old, new = fields[name], _parsed(content)
    if isinstance(old, list):
        new = new if isinstance(new, list) else [content]
    elif operation != "replace" or not isinstance(new, bool | int | float | list):
        old, new = "" if old is None else str(old), content
    value = new if operation == "replace" else old + new if operation == "append" else new + old
    block = yaml.safe_dump(fields | {name: value}, allow_unicode=True, sort_keys=False)
    return f"---\n{block}---\n{_FRONT_MATTER.sub('', text)}"
