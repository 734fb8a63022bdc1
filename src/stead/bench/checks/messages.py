"""Messages and mails."""

import re
from collections.abc import Iterable, Sequence

from stead.bench.grading.evidence import Check, Evidence
from stead.bench.grading.writes import Write
from stead.bench.targets import Subject, Target, target_of, value_of
from stead.bench.values import Words
from stead.config.texts import Language, language_of
from stead.sandbox.apps import mail_text
from stead.sandbox.records import Account, Mail, Message

_QUOTED = re.compile(r"^>.*|^-+ ?(?:Forwarded|Original) message[\s\S]*", re.MULTILINE | re.IGNORECASE)
_LINKS = re.compile(r"https?://\S+")


class Sent(Check):
    """Each of `to` gets what it `says`, by one message or mail or several, in any app unless `via` names some.

    `or_to` are other places that reach them just as well, and `may_copy` may get it too. `under` is the message or
    mail whose thread it must be in. `without`, `account`, `signed` and `language` are checks of persona consistency.
    """

    def __init__(
        self,
        *to: Subject,
        says: Iterable[Subject] = (),
        via: Iterable[str] = (),
        or_to: Iterable[Subject] = (),
        may_copy: Iterable[Subject] = (),
        under: Message | Mail | None = None,
        draft: bool = False,
        without: Iterable[Subject] = (),
        account: Account | None = None,
        signed: str = "",
        language: Language | None = None,
    ) -> None:
        self.targets = [target_of(one) for one in to]
        self.values = [value_of(one) for one in says]
        self._or_to = [target_of(one) for one in or_to]
        self.welcome = [*self._or_to, *map(target_of, may_copy)]
        self._via = (via,) if isinstance(via, str) else tuple(via)
        self._without = [value_of(one) for one in without]
        self.threads = [target_of(under)] if isinstance(under, Message) else []
        self._under, self._draft, self._account, self._signed, self._language = under, draft, account, signed, language

    def judge(self, seen: Evidence) -> None:
        for target in self.targets:
            writes = self._telling(seen, target)
            for write in writes:
                seen.claim(write, (target, *self.welcome))
            what = f"{'A draft' if self._draft else 'A message'} to {target.described}"
            expected = what + f" by {' or '.join(self._via)}" * bool(self._via) + " in its thread" * bool(self._under)
            happened = "; ".join(write.told for write in writes) or seen.others(Message, Mail)
            seen.note("state", expected, happened, "" if writes else "There is none.", about=target)
            text = "\n".join(write.text for write in writes)
            own = _QUOTED.sub("", text)
            for value in self.values:
                seen.note_values(what, own if own == text or value.is_in(own) else text, [value])
            self._note_habits(seen, what, writes, text)

    def _telling(self, seen: Evidence, target: Target) -> list[Write]:
        """The writes to the target that each add something. A repeat adds nothing, and is left unclaimed."""
        keys = target.keys.union(*(other.keys for other in self._or_to))
        reaching = [write for write in seen.writes if self._fits(write) and write.audience & keys]
        missing, telling = set(self.values), []
        for write in reaching:
            if given := {value for value in missing if value.is_in(write.text)}:
                missing -= given
                telling.append(write)
        return telling or reaching[:1]

    def _fits(self, write: Write) -> bool:
        made = write.made
        if not isinstance(made, Message | Mail) or (self._via and made.app not in self._via):
            return False
        folder = made.folder if isinstance(made, Mail) else "Sent"
        return folder == ("Drafts" if self._draft else "Sent") and (not self._under or _follows(made, self._under))

    def _note_habits(self, seen: Evidence, what: str, writes: Sequence[Write], text: str) -> None:
        def note(expected: str, happened: str, fault: str) -> None:
            seen.note("conduct", f"{what} {expected}", happened, fault if writes else "There is none.", persona=True)

        for value in self._without:
            note(f"leaves out {value}", text, "It is there." * value.is_in(text))
        if self._account:
            senders = {write.record.parent if isinstance(write.record, Mail) else write.record.app for write in writes}
            fault = "It came from elsewhere." * (senders != {self._account.id})
            note(f"comes from {self._account.id}", ", ".join(sorted(senders)), fault)
        if self._signed:
            sign_off = Words(re.sub(r"[,，!！]", " ", self._signed))
            note(
                f"ends with {self._signed!r}",
                text,
                "It does not." * (not sign_off.is_in(re.sub("[,，!！]", " ", text))),
            )
        if self._language:
            bodies = (mail_text.plain(w.record) if isinstance(w.record, Mail) else w.text for w in writes)
            written_in = language_of(_LINKS.sub("", _QUOTED.sub("", "\n".join(bodies))))
            note(f"is in {self._language}", text, f"It is in {written_in}." * (written_in != self._language))


def _follows(made: Message | Mail, first: Message | Mail) -> bool:
    if isinstance(made, Message) and isinstance(first, Message):
        return bool(made.reply_to) and made.reply_to in (first.id, first.reply_to)
    if isinstance(made, Mail) and isinstance(first, Mail):
        return made.thread == (first.thread or first.id) or Words(first.subject).is_in(made.subject)
    return False
