"""A question as a card. The guard's wording is only laid out here, so the card says what a chat or a terminal would."""

import re
from dataclasses import dataclass

from stead.guard.editing import unwrapped
from stead.guard.questions import NO, Asked, Choice, Question

_WARNING, _APART = "⚠ ", " · "
_PARAGRAPH = re.compile(r"\n(?! {4})")
"""The guard indents a field by two, and each further line of its value by four."""


@dataclass(frozen=True)
class Line:
    kind: str
    """`heading`, `field`, `warning`, or `text` for the field that can be edited."""
    text: str
    name: str = ""


@dataclass(frozen=True)
class Option:
    id: str
    name: str
    app: str
    facts: list[str]
    warnings: list[str]
    sender: str
    """Empty where all have the same, or only its app is known."""


@dataclass(frozen=True)
class Card:
    id: str
    prompt: str
    lines: list[Line]
    options: list[Option]
    decline: str
    sender: str
    phrase: str
    """What "always" would tie to the choice."""
    is_consent: bool
    takes_words: bool


def card_of(asked: Asked) -> Card:
    question = asked.question
    choices = [choice for choice in question.choices if choice.id != NO]
    senders = set(map(_sender, choices))
    common = senders.pop() if len(senders) == 1 else ""
    *paragraphs, prompt = _PARAGRAPH.split(question.text) if question.call else [question.text]
    is_consent = bool(choices) and not any(choice.id.isdigit() for choice in choices)
    return Card(
        id=asked.id,
        prompt=prompt,
        lines=[line for line in _lines(paragraphs, question) if not _repeats(line, common)],
        options=[_option(choice, common) for choice in choices],
        decline=next((choice.label for choice in question.choices if choice.id == NO), ""),
        sender=common,
        phrase=next((choice.binding.phrase for choice in choices if choice.binding), ""),
        is_consent=is_consent,
        takes_words=question.call is None and not is_consent,
    )


def _lines(paragraphs: list[str], question: Question) -> list[Line]:
    """A subject that only repeats the text comes before it, so the last field that matches is the one to edit."""
    lines, editable = [_line(each) for each in paragraphs if each], question.editable
    for number, line in reversed(list(enumerate(lines))):
        if editable and line.kind == "field" and unwrapped(line.text).splitlines() == editable.splitlines():
            lines[number] = Line("text", editable, line.name)
            break
    return lines


def _line(paragraph: str) -> Line:
    if paragraph.startswith("  ") and ": " in paragraph:
        name, _, value = paragraph[2:].partition(": ")
        return Line("field", value.replace("\n    ", "\n"), name)
    return Line("warning" if paragraph.startswith(_WARNING) else "heading", paragraph.removeprefix(_WARNING))


def _repeats(line: Line, sender: str) -> bool:
    return line.name == "account_name" and sender.endswith(_APART + line.text)


def _option(choice: Choice, common_sender: str) -> Option:
    name, *rest = choice.label.split(_APART)
    facts = [part for part in rest if not part.startswith(_WARNING)]
    warnings = [part.removeprefix(_WARNING) for part in rest if part.startswith(_WARNING)]
    sender = _sender(choice)
    app = facts.pop(0) if facts[:1] == sender.split(_APART)[:1] else ""
    return Option(choice.id, name, app, facts, warnings, "" if sender in (common_sender, app) else sender)


def _sender(choice: Choice) -> str:
    return ", ".join(dict.fromkeys(permit.sender for permit in choice.permits if permit.sender))
