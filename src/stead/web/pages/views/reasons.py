"""The audit log's reasons in a user's words. The log is kept in English, and an unusual reason is shown as it is."""

import re

from stead.config.texts import Texts
from stead.guard.audit import Entry

_QUESTION = re.compile(r"^q\w+: | to q\w+$")


def reason_of(entry: Entry, texts: Texts) -> str:
    reason = _QUESTION.sub("", entry.reason)
    if entry.decision == "asked":
        keys = dict.fromkeys(f"rule_{concern.partition(':')[0]}" for concern in reason.split("; "))
        return " ".join(texts(key) for key in keys if key in texts) or reason
    return texts(key) if (key := f"why {reason}") in texts else reason
