"""npm's @modelcontextprotocol/server-slack. It passes Slack's JSON on, and never sets `isError`."""

from itertools import islice
from typing import Annotated

from pydantic import AfterValidator, ValidationError

from stead.sandbox.apps import chat
from stead.sandbox.records import Conversation, Message
from stead.sandbox.schemas import Dialect, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin, as_json
from stead.sandbox.twins import _slack_api as api
from stead.sandbox.twins.slack import shapes


def _given(value: str) -> str:
    if not value:
        raise ValueError("empty")
    return value


Given = Annotated[str, AfterValidator(_given)]
Channel = Annotated[Given, doc("The channel's id, such as C0123456789.")]
Timestamp = Annotated[Given, doc("The message's ts, such as 1700000000.000100.")]
Text = Annotated[Given, doc("The message.")]
PageSize = Annotated[float, doc("How many to return, at most 200.")]
Cursor = Annotated[str | None, doc("The last page's response_metadata.next_cursor.")]


def _failure(code: str) -> Reply:
    return Reply(as_json({"ok": False, "error": code}))


def _invalid(tool: str, error: ValidationError) -> Reply:
    """The server only checks that its required arguments are there, and then names them all."""
    required = twin.tools[tool].schema.get("required", [])
    if not any(e["loc"][0] in required and (e["type"] == "missing" or not e["input"]) for e in error.errors()):
        return _failure("invalid_arguments")
    *others, last = required
    names = f"s: {', '.join(others)}{',' * (len(others) > 1)} and {last}" if others else f": {last}"
    return Reply(as_json({"error": f"Missing required argument{names}"}))


twin = Twin(
    name="slack",
    app="slack",
    dialect=Dialect(coerce=True),
    refused=lambda tool, refusal: _failure(api.error_code(refusal)),
    invalid=_invalid,
    unknown=lambda tool: Reply(as_json({"error": f"Unknown tool: {tool}"})),
)


def _ok(**fields: object) -> str:
    return as_json({"ok": True, **fields})


def _size(limit: float, most: int) -> int:
    return min(int(limit), most) if limit >= 1 else 100


def _posted(message: Message) -> str:
    return _ok(channel=message.parent, ts=message.id, message=shapes.message(message))


@twin.tool()
def slack_list_channels(session: Session, limit: PageSize = 100, cursor: Cursor = None) -> str:
    """List the public channels that are not archived, with their ids, topics and sizes."""
    public = [c for c in session.all(Conversation) if c.kind == "group" and not (c.private or c.archived)]
    found, following = api.page([c for c in public if chat.reaches(session, c)], "team", cursor, _size(limit, 200))
    channels = [shapes.channel(session, channel) for channel in chat.shown(session, found)]
    return _ok(channels=channels, response_metadata={"next_cursor": following})


@twin.tool()
def slack_post_message(
    session: Session,
    channel_id: Annotated[Given, doc("A channel's id, or a user's id for a direct message.")],
    text: Text,
) -> str:
    """Post a message to a channel or a person."""
    return _posted(api.post(session, channel_id, text))


@twin.tool()
def slack_reply_to_thread(session: Session, channel_id: Channel, thread_ts: Timestamp, text: Text) -> str:
    """Reply in the thread under a message."""
    return _posted(api.post(session, channel_id, text, thread_ts))


@twin.tool()
def slack_add_reaction(
    session: Session,
    channel_id: Channel,
    timestamp: Timestamp,
    reaction: Annotated[Given, doc("An emoji's name without colons, such as thumbsup.")],
) -> str:
    """React to a message with an emoji."""
    chat.react(session, chat.joined(session, channel_id), timestamp, api.emoji_named(reaction))
    return _ok()


@twin.tool()
def slack_get_channel_history(
    session: Session, channel_id: Channel, limit: Annotated[float, doc("How many messages to return.")] = 10
) -> str:
    """Read a channel's latest messages, newest first. Replies in threads are left out."""
    timeline = api.timeline(session, chat.joined(session, channel_id))
    messages = [shapes.message(*entry) for entry in islice(timeline, _size(limit, 999))]
    if older := next(timeline, None):
        cursor = api.history_cursor(older[0])
        return _ok(messages=messages, has_more=True, response_metadata={"next_cursor": cursor})
    return _ok(messages=messages, has_more=False)


@twin.tool()
def slack_get_thread_replies(session: Session, channel_id: Channel, thread_ts: Timestamp) -> str:
    """Read a thread: its first message, then the replies, oldest first."""
    first, *replies = api.thread(session, chat.joined(session, channel_id), thread_ts)
    return _ok(messages=[shapes.message(first, replies), *map(shapes.message, replies)], has_more=False)


@twin.tool()
def slack_get_users(session: Session, cursor: Cursor = None, limit: PageSize = 100) -> str:
    """List the workspace's people with their ids and profiles, including guests and deactivated accounts."""
    found, following = api.page(chat.accounts(session), "user", cursor, _size(limit, 200))
    team = api.team_id(session)
    members = [shapes.user(session, account, team) for account in found]
    return _ok(members=members, response_metadata={"next_cursor": following})


@twin.tool()
def slack_get_user_profile(session: Session, user_id: Annotated[Given, doc("An id such as U0123456789.")]) -> str:
    """Read one person's name, title, mail address, phone and status."""
    return _ok(profile=shapes.profile(session, chat.account(session, user_id)))
