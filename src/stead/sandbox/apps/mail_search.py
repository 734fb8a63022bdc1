"""Searching mail: by field, as IMAP does, or by one line in Gmail's language."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from sys import intern

from stead.sandbox.apps import labels
from stead.sandbox.records import Address, Mail
from stead.sandbox.session import Session

Test = Callable[[Mail], bool]

MOST_TERMS = 100
_TOKEN = re.compile(r'(-?)(?:([A-Za-z_0-9]{1,20}):(?![)}]))?("[^"]*"?|[(){}]|[^\s(){}]+)')
_DAYS = {"h": 1 / 24, "d": 1, "m": 30, "y": 365}
_BYTES = {"": 1, "k": 1024, "m": 1024**2}
_ALIASES = {"drafts": "draft", "junk": "spam"}


def _people(*addresses: Address) -> str:
    return ", ".join([f"{address.name} <{address.email}>" for address in addresses])


def _content(mail: Mail) -> str:
    if not mail.attachments:
        return mail.body
    return "\n".join([mail.body, *(f"{file.name}\n{file.text}" for file in mail.attachments)])


_FIELDS: dict[str, Callable[[Mail], str]] = {
    "from": lambda mail: f"{mail.sender.name} <{mail.sender.email}>",
    "to": lambda mail: _people(*mail.to),
    "cc": lambda mail: _people(*mail.cc),
    "bcc": lambda mail: _people(*mail.bcc),
    "subject": lambda mail: mail.subject,
    "body": _content,
    "filename": lambda mail: "\n".join([attachment.name for attachment in mail.attachments]),
    "text": lambda mail: f"{mail.subject}\n{_content(mail)}\n{_people(mail.sender, *mail.to, *mail.cc)}",
}


def containing(field: str, text: str) -> Test:
    """Whether a field has the text anywhere in it, in any case."""
    read, wanted, name = _FIELDS[field], text.lower(), intern(f"searched {field}")

    def test(mail: Mail) -> bool:  # As `kept` does, but with no further call for each mail of a mailbox.
        try:
            return wanted in mail.__dict__[name]
        except KeyError:
            return wanted in mail.__dict__.setdefault(name, read(mail).lower())

    return test


def search(session: Session, query: str, mails: Iterable[Mail]) -> Iterator[Mail]:
    """A Gmail search. It leaves out spam and the bin unless it asks for them."""
    tokens: list[tuple[str, str, str]] = _TOKEN.findall(query)[:MOST_TERMS]
    asked = (value.lower() for minus, operator, value in tokens if operator in ("in", "label") and not minus)
    hidden = () if any(place in ("anywhere", "trash", "spam") for place in asked) else ("Trash", "Junk")
    for test in _terms(session, tokens[::-1], ""):
        mails = filter(test, mails)
    return (mail for mail in mails if mail.folder not in hidden)


def _terms(session: Session, tokens: list[tuple[str, str, str]], outer: str) -> list[Test]:
    """The terms up to a closing bracket, taken from the end of `tokens`. OR binds tighter than a space."""
    tests: list[Test] = []
    either = False
    while tokens and (token := tokens.pop())[2] not in ")}":
        minus, operator, value = token
        if value in ("OR", "|", "AND") and not operator:
            either = value != "AND" and bool(tests)
            continue
        operator = operator.lower() or outer
        if value in "({":
            test = _joined(all if value == "(" else any, _terms(session, tokens, operator))
        else:
            test = _term(session, operator, value.strip('"').lower())
        test = _negated(test) if minus else test
        tests.append(_joined(any, [tests.pop(), test]) if either else test)
        either = False
    return tests


def _negated(test: Test) -> Test:
    return lambda mail: not test(mail)


def _joined(join: Callable[..., bool], tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda mail: join(test(mail) for test in tests)


def _term(session: Session, operator: str, value: str) -> Test:
    match operator:
        case "from" | "cc" | "bcc" | "subject" | "filename":
            return containing(operator, session.account.id if value == "me" and operator != "subject" else value)
        case "to":
            wanted = session.account.id if value == "me" else value
            to, cc, bcc = (containing(field, wanted) for field in ("to", "cc", "bcc"))
            return lambda mail: to(mail) or (bool(mail.cc or mail.bcc) and (cc(mail) or bcc(mail)))
        case "in" | "is" | "label" | "category":
            return _label(f"category_{value}" if operator == "category" else value)
        case "has":
            return lambda mail: value == "attachment" and bool(mail.attachments)
        case "rfc822msgid":
            return lambda mail: mail.message_id.lower().strip("<>") == value.strip("<>")
        case "after" | "newer" | "newer_than" | "before" | "older" | "older_than":
            time, later = _time(session, value), operator.startswith(("after", "newer"))
            return lambda mail: time is not None and (mail.at.timestamp() >= time) == later
        case "larger" | "size" | "smaller":
            size = re.fullmatch(r"([0-9]{1,12})([km]?)b?", value)
            limit = int(size[1]) * _BYTES[size[2]] if size else 0
            return lambda mail: size is not None and (_size(mail) < limit) == (operator == "smaller")
    return containing("text", f"{operator}:{value}" if operator else value)


def _label(name: str) -> Test:
    if name in ("anywhere", "all"):
        return lambda mail: True
    if name in ("read", "unread"):
        return lambda mail: mail.seen == (name == "read")
    if name == "archive":
        return lambda mail: mail.folder == "Archive"
    wanted = _slug(_ALIASES.get(name, name))
    if place := labels.PLACES.get(label := wanted.upper()):
        return lambda mail: mail.folder == place or label in mail.labels
    return lambda mail: wanted in map(_slug, labels.of(mail))


def _slug(label: str) -> str:
    return label.lower().replace(" ", "-").replace("/", "-")


def _time(session: Session, value: str) -> float | None:
    """In Unix time: an age such as `2d`, a day such as `2026/03/01`, or seconds."""
    if age := re.fullmatch(r"([0-9]{1,6})([hdmy])", value):
        return session.now.timestamp() - int(age[1]) * _DAYS[age[2]] * 86_400
    if re.fullmatch(r"[0-9]{1,12}", value):
        return int(value)
    for form in ("%Y/%m/%d", "%m/%d/%Y"):
        try:
            return datetime.strptime(value.replace("-", "/"), form).replace(tzinfo=session.world.zone).timestamp()
        except ValueError:
            continue
    return None


def _size(mail: Mail) -> int:
    return len(mail.body) + sum(attachment.size for attachment in mail.attachments)
