"""Whether a message is just what the user dictated."""

import re
from collections.abc import Mapping
from typing import Any

from stead.guard.words.addressees import Wording
from stead.guard.words.slots import is_dictated
from stead.guard.words.tables import Shapes
from stead.guard.words.tokens import key_of

_LEAD_IN = frozenset(
    key_of(
        "know that saying say says to and with the a an quick short note message mail email dm subject title body "
        "text on via in by over please 发送写一条个封消息邮件私信说声下内容是主题标题正文为告诉他她们里在用"
    )
)
"""The words that may stand between the addressee and the message. Any other may be a part of it that was left out."""
_MAY_TURN_TO_STEAD = re.compile(
    r"\w{3}[.!?]\s+\S|[。！？]\S|\b(?:if|unless|provided|as long as|otherwise)\b|前提|如果|要是|除非|只要|否则|的话",
    re.I,
)
"""A second sentence or a condition may be meant for Stead, unless a colon or a quote opens the message."""
_OPENS_A_MESSAGE = tuple(':："“「')


def is_own_message(request: str, inputs: Mapping[str, Any], wording: Wording, shapes: Shapes) -> bool:
    text, subject = inputs["text"], inputs.get("subject") or ""
    if not (text and subject in request and is_dictated(request, text, shapes)):
        return False
    start = request.rindex(text)
    if _MAY_TURN_TO_STEAD.search(text) and not request[:start].rstrip().endswith(_OPENS_A_MESSAGE):
        return False
    ends = [addressee.end for addressee in wording.addressees]
    if any(start < end <= start + len(text) for end in ends):
        return False  # It has run on into what is meant for someone else.
    between = request[max((end for end in ends if end <= start), default=start) : start].replace(subject, "")
    apps = {word for addressee in wording.addressees for word in key_of(addressee.app)}
    return set(key_of(between)) <= _LEAD_IN | apps
