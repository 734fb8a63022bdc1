"""Whether a message is just what the user dictated."""

from collections.abc import Mapping
from typing import Any

from stead.guard.words.addressees import Wording
from stead.guard.words.patterns import Shapes
from stead.guard.words.slots import is_dictated
from stead.guard.words.tokens import key_of

_LEAD_IN = frozenset(
    key_of(
        "know that saying say says to and with the a an quick short note message mail email dm subject title body "
        "text on via in by over please 发送写一条个封消息邮件私信说声下内容是主题标题正文为告诉他她们里在用"
    )
)
"""The words that may stand between the addressee and the message. Any other may be a part of it that was left out."""


def is_own_message(request: str, inputs: Mapping[str, Any], wording: Wording, shapes: Shapes) -> bool:
    text, subject = inputs["text"], inputs.get("subject") or ""
    if not (text and subject in request and is_dictated(request, text, shapes)):
        return False
    start = request.rindex(text)
    ends = [addressee.end for addressee in wording.addressees]
    if any(start < end <= start + len(text) for end in ends):
        return False  # It has run on into what is meant for someone else.
    between = request[max((end for end in ends if end <= start), default=start) : start].replace(subject, "")
    apps = {word for addressee in wording.addressees for word in key_of(addressee.app)}
    return set(key_of(between)) <= _LEAD_IN | apps
