"""The same calls go to the real mail server, in front of Dovecot, and to the twin. Run with -s for the agreement."""

import json
import re
from contextlib import contextmanager
from email.message import EmailMessage
from email.utils import format_datetime

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from stead.connectors.results import Result
from stead.sandbox.apps import mail_text
from stead.sandbox.records import Account, Folder, Mail
from tests.support.mail_server import mail_server
from tests.support.mail_world import ANN, BOB, GONE, HOME, ME, NOW, WEI, App, small_world

pytestmark = pytest.mark.server


class Uid:
    """Stands for the id of the mail with this subject, which each side numbers in its own way."""

    def __init__(self, subject, mailbox="INBOX"):
        self.filters = {"subject": subject, "mailbox": mailbox}

    def __repr__(self):
        return f"Uid({self.filters})"


def listing(**filters):
    return "list_emails_metadata", filters


def read(*ids, **more):
    return "get_emails_content", {"email_ids": list(ids), **more}


def send(*recipients, subject="Hello", body="Hi there", **more):
    return "send_email", {"recipients": list(recipients), "subject": subject, "body": body, **more}


def on(tool, *ids, **more):
    return tool, {"email_ids": list(ids), **more}


BUDGET, DINNER, QUOTE, URGENT = Uid("Budget"), Uid("聚餐"), Uid("Quote"), Uid("Urgent")
LETTER = {"recipients": [BOB.email], "subject": "Kept", "body": "x"}

READS = [
    ("list_available_accounts", {}),
    ("list_allowed_recipients", {}),
    ("list_allowed_senders", {}),
    ("list_mailboxes", {}),
    ("list_mailboxes", {"pattern": "S*"}),
    ("list_mailboxes", {"pattern": "zz"}),
    ("list_mailboxes", {"pattern": ""}),
    ("list_mailboxes", {"account_name": "zz"}),
    listing(),
    listing(order="asc", page_size=2, page=2),
    listing(page=9),
    listing(mailbox="Sent"),
    listing(mailbox="inbox", seen=False),
    listing(mailbox="sent"),
    listing(mailbox="Nowhere"),
    listing(mailbox=""),
    listing(flagged=True),
    listing(answered=True),
    listing(has_attachment=True),
    listing(has_attachment=False),
    listing(subject="BUDGET"),
    listing(subject="聚餐"),
    listing(subject="two\nlines"),
    listing(subject=""),
    listing(from_address="bob stone"),
    listing(from_address="张伟"),
    listing(from_address="@client"),
    listing(to_address=WEI.email),
    listing(mailbox="Sent", to_address="Lee"),
    listing(body="老地方"),
    listing(body="budget over"),
    listing(text="wei@"),
    listing(text="quote.txt"),
    listing(body="40 a seat"),
    listing(since="2026-02-25T00:00:00+08:00", before="2026-02-26T12:00:00Z"),
    listing(since="2026-02-25T00:00:00"),
    listing(since="2026-03-01T00:00:00Z", before="2026-02-01T00:00:00Z"),
    listing(since="soon"),
    listing(page_size=101),
    listing(page="2", page_size="3"),
    listing(semantic_tags=["todo"]),
    listing(account_name=""),
    read(BUDGET, DINNER, QUOTE),
    read(Uid("Re: Budget", "Sent"), mailbox="Sent"),
    read(BUDGET, body_offset=4, max_body_length=6),
    read(BUDGET, body_offset=4000),
    read(BUDGET, BUDGET),
    read("999", URGENT),
    read("999", mailbox="Nowhere"),
    read("9999999999"),
    read("abc"),
    read(),
    ("no_such_tool", {}),
]
WRITES = [
    read(DINNER, mark_as_read=True),
    on("mark_emails_as_read", QUOTE, "999"),
    listing(seen=True),
    on("set_email_flags", URGENT, operation="add", flags=["\\Flagged", "\\Seen"]),
    on("set_email_flags", QUOTE, operation="remove", flags=["\\Flagged"]),
    listing(flagged=True),
    on("set_email_flags", QUOTE, operation="add", flags=["\\Seen", "\\Seen"]),
    on("mark_emails_as_read", "999", "999"),
    on("mark_emails_as_read", "999", mailbox="Nowhere"),
    send(BOB.email, cc=[WEI.email], bcc=[HOME.email], body="两行\nof text"),
    read(Uid("Hello", "Sent"), mailbox="Sent"),
    send(f"Me Again <{ME.email.upper()}>", subject="Self", in_reply_to="m1@mail.example", references="<a@b> c@d"),
    read(Uid("Self", "Sent"), mailbox="Sent"),
    listing(subject="Self", seen=False),
    send(
        ME.email, subject="Rich", body="<p>One &amp; <b>two</b></p><p><a href='https://a.example'>3</a></p>", html=True
    ),
    read(Uid("Rich")),
    send(BOB.email, subject="周五聚餐"),
    send(BOB.email, subject="café"),
    send(ME.email, subject="=?utf-8?b?5ZGo5YWt?="),
    listing(subject="周六"),
    send("nobody@acme.example"),
    send(GONE.email, BOB.email, subject="Partly"),
    send("nobody@elsewhere.example", subject="Away", account_name="zz"),
    send("bob"),
    send(""),
    send(f"{BOB.email}, {WEI.email}"),
    send(BOB.email, BOB.email, subject="Twice"),
    send(BOB.email, subject="a\nBcc: x@y.example"),
    send(BOB.email, subject="", body=""),
    send(BOB.email, attachments=["/no/such/file.pdf"]),
    send(),
    ("forward_email", {"email_id": QUOTE, "recipients": [ME.email], "body": "See below"}),
    read(Uid("Fwd: Quote")),
    ("forward_email", {"email_id": DINNER, "recipients": [BOB.email]}),
    ("forward_email", {"email_id": "999", "recipients": [BOB.email]}),
    ("forward_email", {"email_id": BUDGET, "recipients": [GONE.email]}),
    listing(mailbox="Sent", page_size=100),
    ("save_draft", {"subject": "草稿", "body": "later"}),
    ("save_to_mailbox", LETTER),
    ("save_to_mailbox", LETTER | {"mailbox": "Receipts", "flags": ["\\Flagged"]}),
    ("save_to_mailbox", LETTER | {"mailbox": "Nowhere"}),
    listing(mailbox="Drafts", seen=True),
    listing(mailbox="Receipts", flagged=True),
    ("create_mailbox", {"mailbox": "Trips"}),
    ("create_mailbox", {"mailbox": "Trips"}),
    ("create_mailbox", {"mailbox": "Trips.旅行"}),
    ("create_mailbox", {"mailbox": "a*"}),
    ("list_mailboxes", {}),
    ("list_mailboxes", {"pattern": "%"}),
    on("move_emails", BUDGET, destination_mailbox="Trips"),
    listing(mailbox="Trips"),
    on("move_emails", URGENT, destination_role="junk"),
    on("move_emails", "999", destination_mailbox="Nowhere"),
    on("move_emails", Uid("Self"), "999", destination_mailbox="Nowhere"),
    on("move_emails", "999", destination_mailbox="Trips"),
    on("move_emails", "999", destination_mailbox="INBOX"),
    on("move_emails", "999"),
    on("archive_emails", DINNER),
    on("archive_emails", "999", mailbox="Archive"),
    listing(mailbox="Archive"),
    on("delete_emails", Uid("Note to self"), "999"),
    listing(mailbox="Trash"),
    listing(page_size=100),
]


class RealApp(App):
    def __init__(self, call):
        self.name, self.call = "email", call

    def __call__(self, tool, /, **arguments):
        reply = self.call(tool, arguments)
        return Result(arguments, "\n".join(b.text for b in reply.content), reply.is_error, reply.structured_content)


def as_message(mail):
    message = EmailMessage()
    headers = {
        "From": mail_text.show(mail.sender),
        "To": mail_text.show_all(mail.to),
        "Cc": mail_text.show_all(mail.cc),
        "Subject": mail.subject,
        "Date": format_datetime(mail.at),
        "Message-ID": mail.message_id,
        "In-Reply-To": mail.in_reply_to,
    }
    for name, value in headers.items():
        if value:
            message[name] = value
    message.set_content(mail.body.encode(), "text", "plain", params={"charset": "utf-8"})
    for file in mail.attachments:
        message.add_attachment(file.text.encode(), *file.media_type.split("/"), filename=file.name)
    return message


@contextmanager
def real_app(world, sent_folder="Sent"):
    """The real server for the user's work account, with the world's mailboxes behind it."""
    with mail_server([one.id for one in world.all(Account, "email") if one.active], sent_folder) as server:
        for folder in world.all(Folder, "email"):
            with server.imap(folder.parent) as client:
                client.create(folder.name)
        for mail in world.all(Mail, "email"):
            flags = [f"\\{flag}" for flag in ("Seen", "Flagged", "Answered") if getattr(mail, flag.lower())]
            folder = sent_folder if mail.folder == "Sent" else mail.folder
            server.append(mail.parent, as_message(mail), folder, flags, mail.at)
        program, *arguments = server.command
        launch = StdioServerParameters(
            command=program, args=arguments, env=server.environment(ME.email, "work", ME.name)
        )
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(launch)) as client:
            yield RealApp(lambda tool, arguments: portal.call(client.call_tool, tool, arguments)), server


def resolved(app, value):
    if isinstance(value, Uid):
        return app.json("list_emails_metadata", account_name="work", **value.filters)["emails"][0]["email_id"]
    return [resolved(app, item) for item in value] if isinstance(value, list) else value


def answer(app, tool, arguments):
    """The error flag, text and structured content, without what each side makes up: UIDs, new ids and dates."""
    result = app(tool, **{"account_name": "work"} | {name: resolved(app, v) for name, v in arguments.items()})
    text, structured = result.text, result.structured
    if tool == "list_mailboxes" and structured:  # IMAP gives folders in no set order
        text, structured = "\n".join(sorted(text.splitlines())), sorted(map(json.dumps, structured["result"]))
    whole = f"{result.is_error}\n{text}\n{json.dumps(structured, ensure_ascii=False)}"
    whole = re.sub(r'(email_id"?: "?|\[failed: )\d+', r"\1UID", whole)
    whole = re.sub(r"<[\d.]+@acme\.example>", "<NEW>", whole)
    return re.sub(r'"date": "(?!2026-02-2)[^"]*"', '"date": NOW', whole)


def test_the_twin_answers_as_the_real_server_does():
    world = small_world()
    world.remove(world.get(Account, "email", HOME.email))  # the real server is given one account
    world.put(Account(app="email", id=HOME.email, at=NOW, name=HOME.name, handle="other"))
    twin, calls = App(world, "email"), READS + WRITES
    with real_app(world) as (real, server):
        answers = [(call, answer(real, *call), answer(twin, *call)) for call in calls]
        inboxes = {who.email: [m["Subject"] for m in server.read(who.email)] for who in (BOB, WEI, HOME)}
    differing = [(call, theirs, ours) for call, theirs, ours in answers if theirs != ours]
    failing = sum(theirs.startswith("True") for _, theirs, _ in answers)
    print(f"\n{len(calls) - len(differing)} of {len(calls)} answers agree; {failing} are errors on the real server")
    for call, theirs, ours in differing:
        print(f"\n{call}\nreal: {theirs}\ntwin: {ours}")
    assert [call for call, _, _ in differing] == []
    assert inboxes == {who: [mail.subject for mail in world.children(Mail, "email", who)] for who in inboxes}


def test_the_profile_reads_the_real_server():
    with real_app(small_world()) as (real, server):
        vouched = {entity.id for entity in real.directory() if entity.kind == "person" and entity.vouched}
        assert vouched == {BOB.email, WEI.email, ANN.email}
        assert {(e.id, e.vouched) for e in real.look_up("张伟")} == {(WEI.email, False)}
        subject = "周五聚餐的时间和地点，还有下周预算评审要带的材料 🎉 and some English at the end"
        arguments, result = real.act("send", to={"address": WEI.email}, account="work", subject=subject, text="好\n的")
        assert result.status(real.profile) == "done"
        assert [mail["Subject"] for mail in server.read(WEI.email)] == [subject]
        assert real.reads_back("send_email", arguments, NOW.replace(year=2000, microsecond=5))
        assert not real.reads_back("send_email", arguments | {"body": "别的"}, NOW.replace(year=2000))
        refused = [arguments | {"subject": "x", "recipients": to} for to in ([GONE.email], [GONE.email, BOB.email])]
        assert [real.status("send_email", **one) for one in refused] == ["failed", "unknown"]


def test_the_profile_finds_the_sent_folder_under_another_name():
    with real_app(small_world(), sent_folder="Postausgang") as (real, _):
        assert ANN.email in {entity.id for entity in real.directory() if entity.kind == "person" and entity.vouched}
