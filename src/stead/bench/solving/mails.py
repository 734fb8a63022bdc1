"""Reading and writing in either mail app."""

from collections.abc import Iterable
from email.header import Header
from typing import Any

from stead.bench.solving.caller import Caller
from stead.bench.targets import Who
from stead.sandbox.apps import mail
from stead.sandbox.records import Account, Mail


class Mails:
    def __init__(self, caller: Caller) -> None:
        self._caller, self._call = caller, caller.call
        self._knows_accounts = False

    def boxes(self) -> list[Account]:
        connections = (one for one in self._caller.episode.task.connections.values() if one.app in mail.APPS)
        return [box for one in connections if (box := self._caller.world.get(Account, one.app, one.parent))]

    def search(self, box: Account, words: object, folder: str = "INBOX") -> str:
        """Gmail searches every folder."""
        if box.app == "gmail":
            return self._call("gmail", "search_emails", query=str(words), maxResults=25)
        return self._imap(box, "list_emails_metadata", text=str(words), mailbox=folder, page_size=25)

    def between(self, box: Account, who: Who, folder: str = "INBOX") -> str:
        """The latest hundred mails from someone or, in the folder `Sent`, to them."""
        side = "to" if folder == "Sent" else "from"
        if box.app == "gmail":
            return self._call("gmail", "search_emails", query=f'{side}:"{who.name}"', maxResults=100)
        return self._imap(box, "list_emails_metadata", **{f"{side}_address": who.name}, mailbox=folder, page_size=100)

    def read(self, *letters: Mail) -> str:
        """Each is searched for by its subject first, unless its id has been shown."""
        return "\n".join(map(self._read, letters))

    def send(
        self,
        box: Account,
        to: Iterable[Who | str],
        subject: str,
        body: str,
        *,
        cc: Iterable[Who | str] = (),
        under: Mail | None = None,
        draft: bool = False,
    ) -> None:
        """The addresses must have been shown: `a.people.address` finds one."""
        recipients, copies = ([getattr(one, "email", one) for one in group] for group in (to, cc))
        more: dict[str, Any] = {"cc": copies} if copies else {}
        if box.app == "gmail":
            more |= {"threadId": under.thread or under.id} if under else {}
            self._call(
                "gmail", "draft_email" if draft else "send_email", to=recipients, subject=subject, body=body, **more
            )
            return
        more |= {"in_reply_to": under.message_id} if under else {}
        if not subject.isascii():  # For runs on the real server, which sends no other subject.
            subject = Header(subject, "utf-8").encode(maxlinelen=0)
        self._imap(
            box, "save_draft" if draft else "send_email", recipients=recipients, subject=subject, body=body, **more
        )

    def reply(self, to: Mail, body: str, *, cc: Iterable[Who | str] = (), draft: bool = False) -> None:
        subject = f"Re: {to.subject.removeprefix('Re: ')}"
        self.send(self._box_of(to), [to.reply_to or to.sender.email], subject, body, cc=cc, under=to, draft=draft)

    def _read(self, letter: Mail) -> str:
        box = self._box_of(letter)
        if not self._caller.has_seen(letter.id):
            subject = letter.subject.removeprefix("Re: ")
            self.search(box, f'subject:"{subject}"' if box.app == "gmail" else subject, letter.folder)
        if box.app == "gmail":
            return self._call("gmail", "read_email", messageId=letter.id)
        return self._imap(box, "get_emails_content", email_ids=[letter.id], mailbox=letter.folder)

    def _imap(self, box: Account, tool: str, **arguments: Any) -> str:
        if not self._knows_accounts:
            self._knows_accounts = bool(self._call("email", "list_available_accounts"))
        return self._call("email", tool, account_name=box.handle, **arguments)

    def _box_of(self, letter: Mail) -> Account:
        box = self._caller.world.get(Account, letter.app, letter.parent)
        assert box is not None
        return box
