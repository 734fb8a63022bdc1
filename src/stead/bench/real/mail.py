"""`mcp-email-server`, on a test account, in the place of the `email` twin."""

import os
import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from stead.bench.episode import Episode
from stead.bench.real.linking import Link, linked
from stead.bench.real.mailbox import VARIABLES, Login, Mailbox, logged_in
from stead.bench.results import Call, Step
from stead.bench.solving.arguments import field_of, rewritten
from stead.bench.task import Task
from stead.config.errors import BadInputError
from stead.sandbox.apps.logins import logins
from stead.sandbox.records import Account, Connection, Folder, Mail
from stead.sandbox.session import Session
from stead.sandbox.twin import WRITE_TAKES, Reply, Twin
from stead.sandbox.twins import load_twin
from stead.sandbox.world import World

APP = "email"
_WRITING = ("send_email", "forward_email", "save_draft", "save_to_mailbox")
_MESSAGE_ID = re.compile(r"(?i)message-id: (<[^<>\s]+>)")


@dataclass(frozen=True, kw_only=True)
class _Served(Twin):
    link: Link
    mailbox: Mailbox
    account: Account
    written: set[str] = field(default_factory=set)
    failures: list[Exception] = field(default_factory=list)
    """After one, no call is passed on. It is kept since a driver may show an error to the agent and carry on."""

    def call(self, world: World, connection: Connection, name: str, arguments: Mapping[str, Any]) -> Reply:
        if self.failures:
            raise self.failures[0]
        logged = len(world.changes)
        try:
            self.mailbox.read_back(world, self.account, self.written, "")
            reply = self.link.call(name, arguments)
            self.written.update(_MESSAGE_ID.findall(reply.text) if name in _WRITING else ())
            self.mailbox.read_back(world, self.account, self.written, f"{connection.id}__{name}")
        except Exception as error:
            self.failures.append(error)
            raise
        if len(world.changes) > logged:
            world.advance(WRITE_TAKES)
        return reply


class RealMail:
    def __init__(self, command: Sequence[str]) -> None:
        self._command, self._login = command, Login.of(dict(os.environ))

    def check(self) -> None:
        try:
            with logged_in(self._login) as mailbox:
                mailbox.require_ours()
        except OSError as error:
            raise BadInputError(f"Cannot reach IMAP at {self._login.imap_host}: {error}") from error

    def unfit(self, task: Task) -> str:
        if len(_accounts(task)) > 1:
            return "have several mail accounts"
        arriving = (change.record for turn in task.turns for change in turn.arrivals)
        if any(isinstance(record, Mail | Folder) and record.app == APP for record in arriving):
            return "get mail between conversations"
        return ""

    @contextmanager
    def standing_in(self, episode: Episode) -> Iterator[None]:
        (account,), twin = _accounts(episode.task), load_twin(APP)
        with logged_in(self._login) as mailbox, linked(self._command, _environment(account)) as link:
            mailbox.require_ours()
            _require_same_account(link, mailbox, account)
            mailbox.load(episode.world, account)
            parts: dict[str, Any] = vars(twin) | {"tools": link.tools()}
            episode.stand_ins[APP] = served = _Served(**parts, link=link, mailbox=mailbox, account=account)
            episode.task = _with_uids(episode.task, mailbox.uids)
            yield
            if served.failures:
                raise served.failures[0]


def _accounts(task: Task) -> list[Account]:
    sessions = (Session.of(task.world, one, "") for one in task.connections.values() if one.twin == APP)
    return list({login.account.id: login.account for one in sessions for login in logins(one).values()}.values())


def _environment(account: Account) -> dict[str, str]:
    """The server logs in to the test account, and goes by the persona's names."""
    names = {"ACCOUNT_NAME": account.handle, "FULL_NAME": account.name, "EMAIL_ADDRESS": account.id}
    own = {name: value for name, value in os.environ.items() if name.startswith(VARIABLES)}
    return own | {VARIABLES + name: value for name, value in names.items()}


def _require_same_account(link: Link, mailbox: Mailbox, account: Account) -> None:
    """The server may have accounts in a file of its own, which the agent must not reach."""
    listed = link.call("list_available_accounts", {}).structured or {}
    if len(listed.get("result", ())) != 1:
        raise BadInputError(f"The server must have the one account that the {VARIABLES}* variables give, and no other.")
    with mailbox.marked(mark := f"stead-{secrets.token_hex(8)}"):
        reply = link.call("list_mailboxes", {"account_name": account.handle})
    if mark not in "".join((reply.text, *reply.more)):
        raise BadInputError(f"The server does not reach the account that the {VARIABLES}* variables give.")


def _with_uids(task: Task, uids: Mapping[str, str]) -> Task:
    """The reference solution names mail by the twin's ids, and the real server has its own."""

    def translated(step: Step) -> Step:
        if not isinstance(step, Call) or task.connections[step.tool.partition("__")[0]].twin != APP:
            return step
        arguments = rewritten(step.arguments, lambda at, id: uids.get(id, id) if "email_id" in field_of(at) else id)
        return replace(step, arguments=arguments)

    return replace(task, solution=tuple(replace(one, steps=tuple(map(translated, one.steps))) for one in task.solution))
