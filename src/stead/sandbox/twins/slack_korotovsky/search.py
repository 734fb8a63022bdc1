"""Message search. The server turns its filters into Slack's own `from:` and `in:` terms, which a query may hold too."""

import operator
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Account, Conversation, Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.slack_korotovsky import server
from stead.sandbox.twins.slack_korotovsky.server import Cursor, Flag, Number, Text, tool

Day = Annotated[Text, doc("A date such as 2026-03-01, today or yesterday.")]
User = Annotated[Text, doc("A user's id or @name.")]
Term = tuple[str, str]

_DAYS: dict[str, Callable[[date, date], bool]] = {
    "on": operator.eq,
    "during": operator.eq,
    "after": operator.gt,
    "before": operator.lt,
}
_TERM = re.compile(r"(?<!\S)(is|in|from|with|on|during|after|before):(\S+)")
_RELATIVE = {"yesterday": -1, "today": 0, "tomorrow": 1}
_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%m/%d/%Y", "%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%B %Y", "%b %Y")


@tool(reads=True, cursor="", limit=20, filter_threads_only=None)
def conversations_search_messages(
    session: Session,
    search_query: Annotated[Text, doc("Words that a message must contain.")] = "",
    filter_in_channel: Annotated[Text, doc("A channel's id or #name.")] = "",
    filter_in_im_or_mpim: Annotated[Text, doc("Only the direct chat with this user: an id or @name.")] = "",
    filter_users_from: User = "",
    filter_users_with: User = "",
    filter_date_after: Day = "",
    filter_date_before: Day = "",
    filter_date_on: Day = "",
    filter_date_during: Day = "",
    filter_threads_only: Flag = False,
    cursor: Cursor = "",
    limit: Annotated[Number, doc("How many to return, at most 100.")] = 100,
) -> str:
    """Search all the messages that you can see, as CSV. Give words, filters or both."""
    users = {
        "in": "" if filter_in_channel else filter_in_im_or_mpim,
        "with": filter_users_with,
        "from": filter_users_from,
    }
    terms: list[Term] = [
        *_TERM.findall(search_query),
        *[("is", "thread")] * filter_threads_only,
        *([("in", _channel_id(session, filter_in_channel))] if filter_in_channel else []),
        *((key, _user_id(session, user)) for key, user in users.items() if user),
        *_date_terms(
            session, on=filter_date_on, during=filter_date_during, after=filter_date_after, before=filter_date_before
        ),
    ]
    page, size = _page_number(cursor), min(int(limit), 100) if limit >= 1 else 20
    found = _search(session, _TERM.sub("", search_query).replace('"', " "), terms)
    following = b64encode(f"page:{page + 1}".encode()).decode() if len(found) > page * size else ""
    lines = [_line(session, message) for message in found[(page - 1) * size : page * size]]
    return server.paged_table(server.MESSAGE_COLUMNS, lines, following)


def _search(session: Session, words: str, terms: list[Term]) -> list[Message]:
    if not (terms or words.strip()):
        raise worded("no_query")
    channels = list(session.all(Conversation))
    for key, value in terms:
        if key in ("in", "with"):
            ids = _ids(session, value)
            channels = [c for c in channels if _is_place(c, ids, any_member=key == "with")]
    tests = [_test(session, channels, key, value) for key, value in terms if key not in ("in", "with")]
    return chat.search(session, channels, words, lambda message: all(test(message) for test in tests))


def _is_place(channel: Conversation, ids: list[str], any_member: bool) -> bool:
    people = channel.members if any_member or channel.kind == "direct" else ()
    return any(id in (channel.id, channel.name, *people) for id in ids)


def _test(session: Session, channels: list[Conversation], key: str, value: str) -> chat.Test:
    if key == "from":
        ids = _ids(session, value)
        return lambda message: message.author in ids
    if key == "is":
        heads = {reply.reply_to for channel in channels for reply in chat.messages(session, channel)}
        return lambda message: value == "thread" and (bool(message.reply_to) or message.id in heads)
    day = _day(session, key, value)
    return lambda message: _DAYS[key](message.at.astimezone(session.world.zone).date(), day)


def _ids(session: Session, value: str) -> list[str]:
    """What a term's value may stand for."""
    name = session.account.id if value == "me" else value.strip("<@#>")
    return [name, *(account.id for account in session.all(Account) if account.handle == name)] if name else []


def _channel_id(session: Session, channel: str) -> str:
    if not channel.startswith(("#", "C", "G")):
        raise worded(f'invalid channel format: "{channel}"')
    id = server.resolve(session, channel)
    if not any(known.id == id for known in server.known_channels(session)):
        raise worded(f'channel "{channel}" not found')
    return id


def _user_id(session: Session, user: str) -> str:
    name = user.strip("<@>")
    for account in chat.accounts(session):
        if name in (account.id, account.handle):
            return account.id
    raise worded(f'user "{name}" not found')


def _date_terms(session: Session, **filters: str) -> list[Term]:
    given = {key: value for key, value in filters.items() if value}
    if "on" in given and len(given) > 1:
        raise worded("'on' cannot be combined with other date filters")
    if "during" in given and len(given) > 1:
        raise worded("'during' cannot be combined with 'before' or 'after'")
    days = {key: _day(session, key, value) for key, value in given.items()}
    if len(days) > 1 and days["after"] > days["before"]:
        raise worded("'after' date is after 'before' date")
    return list(given.items())


def _day(session: Session, key: str, text: str) -> date:
    """A month stands for its first day, even under `during`."""
    if text.lower() in _RELATIVE:
        return session.now.date() + timedelta(days=_RELATIVE[text.lower()])
    for form in _FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text.strip(), form).date()  # noqa: DTZ007
    raise worded(f"invalid '{key}' date: unable to parse date: {text}")


def _page_number(cursor: str) -> int:
    try:
        match = re.fullmatch(rb"page:([1-9][0-9]{0,8})", b64decode(cursor, validate=True) if cursor else b"page:1")
    except ValueError:
        raise worded("invalid cursor: illegal base64 data at input byte 0") from None
    if not match:
        raise worded(f"invalid cursor: {cursor}")
    return int(match[1])


def _line(session: Session, message: Message) -> str:
    channel = session.get(Conversation, message.parent)
    assert channel is not None
    link = f"https://workspace.slack.example/archives/{channel.id}/p{message.id.replace('.', '')}"
    link += f"?thread_ts={message.reply_to}" if message.reply_to else ""
    place = f"{channel.id} (#{channel.name or chat.other_member(session, channel)})"
    return server.message_line(session, message, place, message.reply_to, link)
