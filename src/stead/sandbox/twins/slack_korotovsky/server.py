"""The server's ways with arguments, errors, names and CSV."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC
from typing import Annotated, Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import PydanticUseDefault

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Account, Conversation, Message, kept
from stead.sandbox.schemas import Dialect, Schema, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Function, Reply, Twin
from stead.sandbox.twins import _slack_api as api

Row = list[str]

MESSAGE_COLUMNS = (
    "MsgID,UserID,UserName,RealName,Channel,ThreadTs,Text,Time,Permalink,Reactions,BotName,FileCount,AttachmentIDs,"
    "HasMedia,Cursor"
)
_NEEDS_QUOTES = re.compile(r'[",\r\n]')
_SPACES = re.compile(r"[ \t]{2,}|\t")
_ERROR_PREFIXES = {
    "channels_me": "failed to fetch your channels: ",
    "conversations_join": "failed to join conversation: ",
    "conversations_leave": "failed to leave conversation: ",
    "users_search": "users search failed: ",
}


def _or_default(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """The server reads an argument of the wrong type as one left out."""
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


Text = Annotated[str, WrapValidator(_or_default)]
Number = Annotated[float, WrapValidator(_or_default)]
Flag = Annotated[bool, WrapValidator(_or_default)]
Channel = Annotated[Text, doc("A channel's id, #name, or @user for a direct chat that exists.")]
Cursor = Annotated[Text, doc("The Cursor column of the last page's last row.")]


def require(complaint: str, **arguments: str) -> None:
    for name, value in arguments.items():
        if not value:
            raise worded(f"{name} {complaint}")


def _refused(tool: str, refusal: RefusedError) -> Reply:
    if refusal.what == "words":
        return Reply(refusal.value, is_error=True)
    limited = refusal.cause == "rate_limited"
    reason = "slack rate limit exceeded, retry after 1s" if limited else api.error_code(refusal)
    return Reply(_ERROR_PREFIXES.get(tool, "") + reason, is_error=True)


twin = Twin(
    name="slack-korotovsky",
    app="slack",
    dialect=Dialect(coerce=True),
    refused=_refused,
    invalid=lambda tool, _: Reply("invalid_arguments", is_error=True),
    unknown=lambda tool: Reply(f"tool '{tool}' not found: tool not found", is_error=True),
)


def tool(*required: str, reads: bool = False, repeats: bool = False, **defaults: Any) -> Callable[[Function], Function]:
    """The server never applies its schema. `required` and `defaults` are what that says; None is no default."""

    def adjust(schema: Schema) -> Schema:
        for name, argument in schema["properties"].items():
            used = argument.pop("default")
            if (stated := defaults.get(name, None if used == "" else used)) is not None:
                argument["default"] = stated
        return schema | {"required": list(required)}

    hints = {"readOnlyHint": reads, "destructiveHint": True, "idempotentHint": repeats, "openWorldHint": True}
    return twin.tool(hints=hints, adjust=adjust)


def table(columns: str, rows: Iterable[Row]) -> str:
    return "\n".join([columns, *map(line, rows), ""])


def paged_table(columns: str, lines: Sequence[str], cursor: str) -> str:
    """The cursor is a last column, filled in the last line."""
    return f"{columns}\n" + (",\n".join(lines) + f",{_quoted(cursor)}\n" if lines else "")


def line(row: Row) -> str:
    return ",".join(map(_quoted, row) if _NEEDS_QUOTES.search("".join(row)) else row)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def known_channels(session: Session) -> list[Conversation]:
    """What the server's cache would hold."""
    return [c for c in session.all(Conversation) if not c.archived and chat.reaches(session, c)]


def channel_name(session: Session, channel: Conversation) -> str:
    if channel.kind == "group":
        return f"#{channel.name}"
    other = session.get(Account, chat.other_member(session, channel))
    return f"@{other.handle if other else ''}"


def resolve(session: Session, channel: str, prefix: str = "") -> str:
    """The id for a #name or @user. Anything else goes to Slack as it is."""
    if not channel.startswith(("#", "@")):
        return channel
    for known in known_channels(session):
        if channel_name(session, known) == channel:
            return known.id
    raise worded(f'{prefix}channel "{channel}" not found')


def message_line(session: Session, message: Message, channel: str, thread: str, link: str = "") -> str:
    author = session.get(Account, message.author)
    handle, name = (author.handle, author.name) if author else (message.author, message.author)
    head = line([message.id, message.author, handle, name, channel, thread])
    return f"{head},{_content(message, link) if link else _unlinked(message)}"


@kept
def _unlinked(message: Message) -> str:
    return _content(message, "")


def _content(message: Message, link: str) -> str:
    """A search's matches, which alone have a link, show no reactions or files."""
    reactions, files = ((), ()) if link else (message.reactions, message.attachments)
    cells = [
        _SPACES.sub(" ", message.text).strip(),
        message.at.astimezone(UTC).isoformat()[:19] + "Z",
        link,
        "|".join(f"{api.emoji_name(reaction.emoji)}:{len(reaction.by)}" for reaction in reactions),
        "",
        str(len(files)),
        ", ".join(f"{api.file_id(message, place)} ({file.name})" for place, file in enumerate(files)),
        "true" if files else "false",
    ]
    return line(cells)
