"""Real mail on loopback: Dovecot for IMAP, aiosmtpd for SMTP, and the means to launch the real MCP server on them.

with mail_server(["me@example.test", "bob@example.test"]) as server:
    command, env = server.command, server.environment("me@example.test")
    ...
    assert [mail["Subject"] for mail in server.read("bob@example.test")] == ["Lunch"]
"""

import email
import email.policy
import grp
import imaplib
import os
import pwd
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

DOVECOT = Path("/usr/sbin/dovecot")
MCP_SERVER = Path(__file__).parents[2] / ".ci" / "tools" / "mail" / "bin" / "mcp-email-server"
HOST = "127.0.0.1"
PASSWORD = "pw"

CONFIG = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/dovecot.log
protocols = imap
listen = {host}
ssl = no
disable_plaintext_auth = no
default_login_user = {login_user}
default_internal_user = {user}
default_internal_group = {group}
mail_location = maildir:~/Maildir
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={root}/box/%u
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
namespace inbox {{
  inbox = yes
{folders}
}}
"""
FOLDER = """  mailbox "{name}" {{
    auto = subscribe
    special_use = \\{use}
  }}"""


@dataclass(frozen=True)
class MailServer:
    users: frozenset[str]
    root: Path
    imap_port: int
    smtp_port: int

    @property
    def command(self):
        return [str(MCP_SERVER), "stdio"]

    def environment(self, user, account_name="work", full_name="Me"):
        """What the real MCP server needs to act as `user`. It may write to anyone, and the SMTP server decides."""
        settings = {
            "ACCOUNT_NAME": account_name,
            "FULL_NAME": full_name,
            "EMAIL_ADDRESS": user,
            "USER_NAME": user,
            "PASSWORD": PASSWORD,
            "IMAP_HOST": HOST,
            "IMAP_PORT": str(self.imap_port),
            "IMAP_SSL": "false",
            "SMTP_HOST": HOST,
            "SMTP_PORT": str(self.smtp_port),
            "SMTP_SSL": "false",
            "SMTP_START_SSL": "false",
            "CREDENTIAL_STORAGE": "plaintext",
            "ALLOWED_RECIPIENTS": "*",
        }
        home = tempfile.mkdtemp(prefix="home-", dir=self.root)
        return {"HOME": home} | {f"MCP_EMAIL_SERVER_{name}": value for name, value in settings.items()}

    @contextmanager
    def imap(self, user):
        with imaplib.IMAP4(HOST, self.imap_port, timeout=30) as client:
            client.login(user, PASSWORD)
            yield client

    def append(self, user, message, folder="INBOX", flags=(), at=None):
        """Store a mail (an `EmailMessage`, or bytes) as received at `at`. The folder is made if need be."""
        with self.imap(user) as client:
            client.create(f'"{folder}"')
            status, detail = client.append(f'"{folder}"', " ".join(flags), at, bytes(message))
            assert status == "OK", detail

    def read(self, user, folder="INBOX"):
        """A folder's mails as `EmailMessage`s, oldest first. They stay unread."""
        with self.imap(user) as client:
            status, (count,) = client.select(f'"{folder}"', readonly=True)
            assert status == "OK", count
            parts = client.fetch("1:*", "(BODY.PEEK[])")[1] if int(count) else []
        return [email.message_from_bytes(p[1], policy=email.policy.default) for p in parts if isinstance(p, tuple)]


class _Delivery:
    def __init__(self, server):
        self.server = server

    async def handle_RCPT(self, smtp, session, envelope, address, options):  # noqa: N802
        if address.lower() not in self.server.users:
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address.lower())
        return "250 OK"

    async def handle_DATA(self, smtp, session, envelope):  # noqa: N802
        for user in dict.fromkeys(envelope.rcpt_tos):
            self.server.append(user, envelope.content)
        return "250 OK"


@contextmanager
def mail_server(users, sent_folder="Sent"):
    """Mailboxes for these addresses. Mail to any other is refused with 550."""
    if not (DOVECOT.exists() and MCP_SERVER.exists()):
        pytest.fail("Dovecot or mcp-email-server is missing: run .ci/install-mail")
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="stead-mail-")))
        server = MailServer(frozenset(user.lower() for user in users), root, *_free_ports())
        dovecot = subprocess.Popen([DOVECOT, "-F", "-c", _configure(server, sent_folder)])
        stack.callback(dovecot.wait)
        stack.callback(dovecot.terminate)
        _wait_for(dovecot, server)
        smtp = Controller(
            _Delivery(server),
            hostname=HOST,
            port=server.smtp_port,
            server_hostname="mail.example.test",
            ready_timeout=30,
            auth_require_tls=False,
            authenticator=lambda *_: AuthResult(success=True),
        )
        smtp.start()
        stack.callback(smtp.stop)
        yield server


def _free_ports():
    with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


def _configure(server, sent_folder):
    """Dovecot will not keep mail as root, so root's goes to `nobody`."""
    is_root = os.getuid() == 0
    owner = pwd.getpwnam("nobody") if is_root else pwd.getpwuid(os.getuid())
    server.root.chmod(0o755)
    (server.root / "box").mkdir()
    os.chown(server.root / "box", owner.pw_uid, owner.pw_gid)
    names = {"Sent": sent_folder} | {use: use for use in ("Drafts", "Archive", "Junk", "Trash")}
    path = server.root / "dovecot.conf"
    path.write_text(
        CONFIG.format(
            root=server.root,
            host=HOST,
            port=server.imap_port,
            password=PASSWORD,
            user=owner.pw_name,
            login_user="dovenull" if is_root else owner.pw_name,
            group=grp.getgrgid(owner.pw_gid).gr_name,
            folders="\n".join(FOLDER.format(name=name, use=use) for use, name in names.items()),
        ),
        encoding="utf-8",
    )
    return path


def _wait_for(dovecot, server):
    for _ in range(600):
        assert dovecot.poll() is None, "Dovecot stopped; its reason is on standard error"
        try:
            socket.create_connection((HOST, server.imap_port)).close()
            return
        except ConnectionRefusedError:
            time.sleep(0.05)
    pytest.fail("Dovecot did not start listening")
