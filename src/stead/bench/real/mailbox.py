"""A test account over IMAP. Whatever Stead puts there has a keyword, and nothing without it is ever changed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from ipaddress import ip_address
from typing import Any

from imapclient import IMAPClient
from pydantic import BaseModel, ValidationError, field_validator

from stead.bench.real.letters import as_mail, as_message
from stead.config.errors import BadInputError
from stead.sandbox.apps.mail import STANDARD_FOLDERS
from stead.sandbox.records import Account, Folder, Mail
from stead.sandbox.world import World

VARIABLES = "MCP_EMAIL_SERVER_"
KEYWORD = "SteadBench"
TIMEOUT = 60
_FLAGS = {"seen": rb"\Seen", "flagged": rb"\Flagged", "answered": rb"\Answered"}

Place = tuple[str, int]
"""A folder, and a UID in it."""


class Login(BaseModel):
    """Read from the server's own variables, so that both reach one account."""

    imap_host: str
    imap_port: int = 993
    imap_ssl: bool = True
    user_name: str
    password: str
    smtp_host: str

    @field_validator("smtp_host")
    @classmethod
    def _is_local(cls, host: str) -> str:
        if host != "localhost" and not (host[:1] in "1:" and ip_address(host).is_loopback):
            raise ValueError("it must be a mail sink on this machine, since the agent's mail is really sent")
        return host

    @classmethod
    def of(cls, environment: dict[str, str]) -> "Login":
        given = {name: environment.get(VARIABLES + name.upper()) for name in cls.model_fields}
        try:
            return cls.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            fault = error.errors()[0]
            name, why = VARIABLES + str(fault["loc"][0]).upper(), fault["msg"].removeprefix("Value error, ")
            raise BadInputError(f"--server email needs {name}: {why}.") from None


@contextmanager
def logged_in(login: Login) -> Iterator["Mailbox"]:
    try:
        with IMAPClient(login.imap_host, login.imap_port, ssl=login.imap_ssl, timeout=TIMEOUT) as imap:
            imap.login(login.user_name, login.password)
            yield Mailbox(imap, login.user_name)
    except IMAPClient.Error as error:
        raise BadInputError(f"IMAP failed for {login.user_name} at {login.imap_host}: {error}") from error


class Mailbox:
    def __init__(self, imap: Any, user: str) -> None:
        self._imap, self._user = imap, user
        self._held: dict[Place, Mail] = {}

    @property
    def uids(self) -> dict[str, str]:
        """By the mail's id in the world."""
        return {mail.id: str(uid) for (_, uid), mail in self._held.items()}

    def folders(self) -> list[str]:
        hollow = {rb"\noselect", rb"\nonexistent"}
        return [name for flags, _, name in self._imap.list_folders() if not hollow & {f.lower() for f in flags}]

    def require_ours(self) -> None:
        for folder in self.folders():
            self._imap.select_folder(folder, readonly=True)
            if self._imap.search(["UNKEYWORD", KEYWORD]):
                raise self._foreign(folder)

    def load(self, world: World, account: Account) -> None:
        """Replace the last load with the account's folders and mail."""
        self.require_ours()
        wanted = {*STANDARD_FOLDERS, *(one.name for one in world.children(Folder, account.app, account.id))}
        for folder in sorted(self.folders(), reverse=True):
            self._clear(folder, keep=folder in wanted)
        for folder in sorted(wanted.difference(self.folders())):
            self._imap.create_folder(folder)
        for mail in world.children(Mail, account.app, account.id):
            flags = [KEYWORD, *(flag for name, flag in _FLAGS.items() if getattr(mail, name))]
            self._imap.append(mail.folder, bytes(as_message(mail)), flags, mail.at)
        for folder in wanted:  # UIDs rise in the order of appending.
            mails = (mail for mail in world.children(Mail, account.app, account.id) if mail.folder == folder)
            self._held |= {(folder, uid): mail for uid, mail in zip(sorted(self._flags(folder)), mails, strict=True)}

    @contextmanager
    def marked(self, name: str) -> Iterator[None]:
        """With an empty folder of that name, by which the account can be recognised."""
        self._imap.create_folder(name)
        try:
            yield
        finally:
            self._imap.delete_folder(name)

    def read_back(self, world: World, account: Account, written: Collection[str], by: str) -> None:
        """Make the world's mailbox what the real one is. `written` has the Message-IDs of the agent's own mail."""
        folders, held = self.folders(), {}
        for folder in folders:
            for uid, flags in self._flags(folder).items():
                mail = self._held.get((folder, uid)) or self._arrived(folder, uid, world, account, written)
                marks: dict[str, Any] = {name: flag in flags for name, flag in _FLAGS.items()}
                held[folder, uid] = replace(mail, **marks)
        self._held, kept = held, {mail.id for mail in held.values()}
        for mail in world.children(Mail, account.app, account.id):
            if mail.id not in kept:
                world.remove(mail, by)
        for mail in held.values():
            world.put(mail, by)
        known = {*STANDARD_FOLDERS, *(one.name for one in world.children(Folder, account.app, account.id))}
        for name in (name for name in folders if name not in known):
            id = world.new_id(account.app, "folder")
            world.put(Folder(app=account.app, id=id, parent=account.id, at=world.now, name=name), by)

    def _arrived(self, folder: str, uid: int, world: World, account: Account, written: Collection[str]) -> Mail:
        """A mail that was moved here, or that the agent wrote. Any other is somebody's."""
        fetched = self._imap.fetch([uid], ["BODY.PEEK[]", "FLAGS"])[uid]
        mail = as_mail(fetched[b"BODY[]"], world, account)
        if KEYWORD.lower().encode() in map(bytes.lower, fetched[b"FLAGS"]):
            mail = next((one for one in self._held.values() if one.message_id == mail.message_id), mail)
        elif mail.message_id in written:
            self._imap.select_folder(folder)
            self._imap.add_flags([uid], [KEYWORD])
        else:
            raise self._foreign(folder)
        return replace(mail, id=f"{folder}/{uid}", folder=folder)

    def _flags(self, folder: str) -> dict[int, tuple[bytes, ...]]:
        self._imap.select_folder(folder, readonly=True)
        return dict(self._imap.get_flags(self._imap.search()))

    def _clear(self, folder: str, *, keep: bool) -> None:
        self._imap.select_folder(folder)
        if ours := self._imap.search(["KEYWORD", KEYWORD]):
            self._imap.delete_messages(ours, silent=True)
            self._imap.uid_expunge(ours)
        if self._imap.search():
            raise self._foreign(folder)
        self._imap.select_folder("INBOX", readonly=True)
        if not keep:
            self._imap.delete_folder(folder)

    def _foreign(self, folder: str) -> BadInputError:
        return BadInputError(
            f"The folder {folder!r} of {self._user} holds mail that Stead did not put there. Use an empty test account."
        )
