"""A mailbox in one file, from Google Takeout, Thunderbird, Apple Mail or mutt."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from stead.sandbox.importing.files import MAX_FILE_BYTES, MAX_TOTAL_BYTES, check_limit
from stead.sandbox.importing.readers.letters import Letter, read_letter
from stead.sandbox.importing.source import UNDATED, Context, MailApp, Options, Sighting, Source, broken
from stead.sandbox.records import Address, Folder, Mail, Record

# The `mailbox` module splits at any "From ", drops what stands before the first, and knows no line numbers.
_ENVELOPE = re.compile(rb"From \S+ .*\d:\d\d.*\s*|From (-|\S+@\S+|MAILER-DAEMON)?\s*")
_QUOTED_FROM = re.compile(rb"^>(>*From\b)")


def read(path: Path, options: Options) -> Source:
    check_limit(path, path.stat().st_size, MAX_TOTAL_BYTES, "bytes")
    letters = []
    for line, raw in _messages(path):
        try:
            letters.append(read_letter(raw, options.encoding))
        except ValueError as error:
            raise broken(path, line, f"in the mail that starts here, {error}") from error
    letters.sort(key=lambda letter: letter.mail.at)
    app = options.mail_app or ("gmail" if any(letter.from_gmail for letter in letters) else "email")
    people = list(dict.fromkeys(_sighting(address) for letter in letters for address in letter.addresses))
    owner = _sighting(Address(address)) if (address := _owner(letters)) else None
    people += [owner] if owner else []
    return Source(records=lambda context: _records(letters, app, context), people=people, owner=owner, needs_user=True)


def _messages(path: Path) -> Iterator[tuple[int, bytes]]:
    start, raw = 0, bytearray()
    # Latin-1 passes every byte through, and text mode knows every kind of line end.
    with path.open(encoding="latin-1") as file:
        for number, text in enumerate(iter(lambda: file.readline(MAX_FILE_BYTES + 1), ""), 1):
            line = text.encode("latin-1").removeprefix(b"\xef\xbb\xbf")
            if line.startswith(b"From ") and _ENVELOPE.fullmatch(line[:1000]):
                if start:
                    yield start, bytes(raw)
                start, raw = number, bytearray(line.rstrip() + b"\n")
            elif start:
                raw += _QUOTED_FROM.sub(rb"\1", line).rstrip(b"\r\n") + b"\n"
                check_limit(f"{path}, line {start}: the mail", len(raw), MAX_FILE_BYTES, "bytes")
            elif line.strip():
                raise broken(
                    path, number, "an mbox starts with a line like 'From a@example.com Mon Jan 1 09:00:00 2024'"
                )
    if not start:
        raise broken(path, 1, "there is no mail in the file")
    yield start, bytes(raw)


def _sighting(address: Address) -> Sighting:
    return Sighting(name=address.name, emails=(address.email,))


def _owner(letters: list[Letter]) -> str:
    """The address that mail was delivered to or filed as sent from; else the only one on four mails in five."""
    stated = Counter(letter.owner for letter in letters if letter.owner)
    if stated:
        return stated.most_common(1)[0][0]
    seen = Counter(email for letter in letters for email in {address.email for address in letter.addresses})
    usual = [email for email, count in seen.items() if count >= 0.8 * len(letters)]
    return usual[0] if len(usual) == 1 else ""


def _records(letters: list[Letter], app: MailApp, context: Context) -> Iterator[Record]:
    mine = Counter(a.email for letter in letters for a in letter.addresses if context.mine([_sighting(a)]))
    usual = [context.mask_address(email) for email, _ in mine.most_common()]
    known = [address for address in usual if context.ledger.get(f"login {app}", address)]
    account = (*known, *usual, context.address)[0]
    yield from context.login(app, account)
    for label in dict.fromkeys(label for letter in letters for label in letter.mail.labels):
        id = context.ledger.id(app, "folder", f"{account}/{label}", UNDATED)
        yield Folder(app=app, id=id, parent=account, at=UNDATED, name=label)
    for letter in letters:
        sent = letter.mail.sender.email in mine and [a.email in mine for a in letter.mail.to] != [True]
        folder = letter.mail.folder or ("Sent" if sent else "INBOX")
        yield _filed(replace(letter.mail, app=app, parent=account, folder=folder), letter.references, context)


def _filed(mail: Mail, references: tuple[str, ...], context: Context) -> Mail:
    """With ids of the world's own, since a Message-ID may hold an address."""
    ledger = context.ledger

    def header(real: str) -> str:
        return real if ledger.keep_names or not real else f"<{ledger.id('', 'header', real, UNDATED)}@mail.example>"

    id = ledger.id(mail.app, "mail", f"{mail.parent}/{mail.message_id}", mail.at)
    keys = [f"{mail.app}/{mail.parent}/{real}" for real in (*references, mail.message_id)]
    first = next(filter(None, (ledger.get("threads", key) for key in keys)), id)
    for key in keys:
        ledger.put("threads", key, first)
    return replace(
        mail,
        id=id,
        thread="" if first == id else first,
        message_id=header(mail.message_id),
        in_reply_to=header(mail.in_reply_to),
        seen=mail.seen or mail.folder in ("Sent", "Drafts"),
    )
