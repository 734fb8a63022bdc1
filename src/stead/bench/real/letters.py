"""A world's mail as a real message, and back."""

from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime

from stead.sandbox.apps import mail_text
from stead.sandbox.records import Account, Address, Attachment, Mail
from stead.sandbox.world import World


def as_message(mail: Mail) -> EmailMessage:
    message = EmailMessage(policy.SMTP)
    headers = {
        "From": mail_text.show(mail.sender),
        "To": mail_text.show_all(mail.to),
        "Cc": mail_text.show_all(mail.cc),
        "Bcc": mail_text.show_all(mail.bcc),
        "Reply-To": mail.reply_to,
        "Subject": mail.subject,
        "Date": format_datetime(mail.at),
        "Message-ID": mail.message_id,
        "In-Reply-To": mail.in_reply_to,
        "References": mail.references,
    }
    for name, value in headers.items():
        if value:
            message[name] = value
    message.set_content(mail.body.encode(), "text", "html" if mail.html else "plain", params={"charset": "utf-8"})
    for file in mail.attachments:
        message.add_attachment(file.text.encode(), *file.media_type.split("/"), filename=file.name)
    return message


def as_mail(raw: bytes, world: World, account: Account) -> Mail:
    """It has no id or folder yet, and is dated by the world's clock."""
    message = message_from_bytes(raw, policy=policy.default)
    body, answered = message.get_body(("plain", "html")), _header(message, "In-Reply-To")
    earlier = (one for one in world.children(Mail, account.app, account.id) if one.message_id == answered)
    return Mail(
        app=account.app,
        id="",
        parent=account.id,
        at=world.now,
        sender=next(iter(_addresses(message, "From")), Address("")),
        to=_addresses(message, "To"),
        cc=_addresses(message, "Cc"),
        bcc=_addresses(message, "Bcc"),
        reply_to=_header(message, "Reply-To"),
        subject=_header(message, "Subject"),
        body=body.get_content().replace("\r\n", "\n") if body else "",
        html=bool(body and body.get_content_subtype() == "html"),
        message_id=_header(message, "Message-ID"),
        in_reply_to=answered,
        references=_header(message, "References"),
        thread=next((one.thread or one.id for one in earlier), ""),
        attachments=tuple(
            Attachment(part.get_filename(""), part.get_content_type()) for part in message.iter_attachments()
        ),
    )


def _header(message: EmailMessage, name: str) -> str:
    return str(message.get(name, "")).strip()


def _addresses(message: EmailMessage, name: str) -> tuple[Address, ...]:
    return tuple(mail_text.parse(_header(message, name)))
