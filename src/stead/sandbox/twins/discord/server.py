"""The server's errors, and the look-ups that all its tools share."""

from typing import Annotated

from pydantic import ValidationError

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Conversation, Workspace
from stead.sandbox.schemas import Dialect, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin

GuildId = Annotated[str, doc("A server's id, from discord_list_servers.")]
ChannelId = Annotated[str, doc("A channel's id, from discord_get_server_info.")]

_NO_ACCESS = "Error: The bot is not a member of the target Discord server or lacks required permissions."
_API_ERRORS = {
    ("not_found", "conversation"): "Unknown Channel",
    ("not_found", "message"): "Unknown Message",
    ("invalid", "emoji"): "Unknown Emoji",
    ("invalid", "text"): "Cannot send an empty message",
    ("too_long", "text"): "Invalid Form Body\ncontent[BASE_TYPE_MAX_LENGTH]: Must be 2000 or fewer in length.",
}


def _refused(tool: str, refusal: RefusedError) -> Reply:
    if refusal.what == "words":
        return Reply(refusal.value, is_error=True)
    if refusal.cause == "rate_limited":
        return Reply("Error: Discord API rate limit reached.", is_error=True)
    if refusal.cause in ("forbidden", "not_member", "archived"):
        return Reply(_NO_ACCESS, is_error=True)
    reason = _API_ERRORS.get((refusal.cause, refusal.what), "Invalid Form Body")
    return Reply(f"Discord API Error: {reason}", is_error=True)


def _invalid(tool: str, error: ValidationError) -> Reply:
    faults = (
        f"{fault['loc'][0]}: {'Required' if fault['type'] == 'missing' else fault['msg']}" for fault in error.errors()
    )
    return Reply(f"Invalid arguments: {', '.join(faults)}", is_error=True)


twin = Twin(
    name="discord",
    app="discord",
    dialect=Dialect(camel=True),
    refused=_refused,
    invalid=_invalid,
    unknown=lambda tool: Reply(f"Error executing tool: Unknown tool: {tool}", is_error=True),
)


def guild(session: Session, id: str) -> Workspace:
    found = session.get(Workspace, id)
    if found is None or not chat.belongs(session, found):
        raise RefusedError("not_member", "workspace", id)
    return found


def channel(session: Session, id: str) -> Conversation:
    """Discord tells a channel that is closed to the bot from one that does not exist."""
    found = session.get(Conversation, id)
    if found and not chat.reaches(session, found):
        raise RefusedError("forbidden", "conversation", id)
    return chat.conversation(session, id)
