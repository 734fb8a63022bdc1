"""A mail's headers and body as text."""

import re
from collections.abc import Iterable
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.utils import format_datetime, getaddresses
from html import unescape

from stead.sandbox.records import Address, Mail, kept

_SPECIAL = re.compile(r'[][()<>@,:;."\\]')
_BARE = re.compile(r"[\w+-]+(?:\.[\w+-]+)*@[\w-]+(?:\.[\w-]+)*", re.ASCII)
_LINK = re.compile(r"""<a href=["'](http[^"'<>]*)["'][^<>]*>([^<]+)</a>""")
_TAG = re.compile(r"<[/!a-zA-Z][^<>]*>")


def show(address: Address) -> str:
    name = address.name
    if _SPECIAL.search(name):
        name = '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return f"{name} <{address.email}>" if name else address.email


def show_all(addresses: Iterable[Address]) -> str:
    return ", ".join(map(show, addresses))


@kept
def date(mail: Mail) -> str:
    """The RFC 5322 header."""
    return format_datetime(mail.at)


def parse(header: str) -> list[Address]:
    if _BARE.fullmatch(header):  # Most are, and the full parser goes letter by letter.
        return [Address(header)]
    try:
        return [Address(email, decode(name)) for name, email in getaddresses([header]) if email]
    except RecursionError:  # comments inside comments, hundreds deep
        return []


def decode(header: str) -> str:
    """A header with its RFC 2047 words decoded. A broken one stays as it is."""
    if header.isascii() and "=?" not in header:
        return header
    try:
        return str(make_header(decode_header(header))).encode(errors="replace").decode()
    except (HeaderParseError, LookupError, ValueError):
        return header


def plain(mail: Mail) -> str:
    """The body, without its tags if it is HTML. A link keeps its address."""
    if not mail.html:
        return mail.body
    pieces = _TAG.split(_LINK.sub(r"\2 (\1)", mail.body))
    return re.sub(r"[ \t]+", " ", unescape("\n".join(filter(str.strip, pieces)))).strip()
