"""Posting, editing, reacting, and making and deleting channels."""

from dataclasses import replace
from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Conversation, Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.discord import server
from stead.sandbox.twins.discord.server import ChannelId, GuildId, twin

Text = Annotated[str, doc("At most 2,000 characters.")]
Emoji = Annotated[str, doc("The emoji itself, such as 👍.")]

_TEXT_LIMIT = 2000


@twin.tool()
def discord_send(session: Session, channel_id: ChannelId, message: Text, reply_to_message_id: str | None = None) -> str:
    """Post a message to a channel, or a reply to one of its messages."""
    channel, answered = server.channel(session, channel_id), reply_to_message_id or ""
    if answered and not ((found := session.get(Message, answered)) and found.parent == channel.id):
        raise worded(f"Cannot find message with ID: {answered} in channel {channel_id}")
    chat.post(session, channel, chat.within(_TEXT_LIMIT, message), reply_to=answered)
    how = f" as a reply to message ID: {answered}" if answered else ""
    return f"Message successfully sent to channel ID: {channel_id}{how}"


@twin.tool()
def discord_edit_message(session: Session, channel_id: ChannelId, message_id: str, content: Text) -> str:
    """Replace the text of a message that you sent."""
    channel = server.channel(session, channel_id)
    if chat.message(session, channel, message_id).author != session.account.id:
        raise worded("Cannot edit message: only messages sent by the bot can be edited")
    chat.edit(session, channel, message_id, chat.within(_TEXT_LIMIT, content))
    return f"Successfully edited message {message_id} in channel {channel_id}"


@twin.tool()
def discord_delete_message(session: Session, channel_id: ChannelId, message_id: str, reason: str | None = None) -> str:
    """Delete a message. Only an administrator deletes someone else's."""
    chat.delete(session, server.channel(session, channel_id), message_id)
    return f"Successfully deleted message with ID: {message_id} from channel: {channel_id}"


@twin.tool()
def discord_add_reaction(session: Session, channel_id: ChannelId, message_id: str, emoji: Emoji) -> str:
    """React to a message."""
    _react(session, server.channel(session, channel_id), message_id, emoji)
    return f"Successfully added reaction {emoji} to message ID: {message_id}"


@twin.tool()
def discord_add_multiple_reactions(session: Session, channel_id: ChannelId, message_id: str, emojis: list[str]) -> str:
    """Add several reactions to a message, one by one. Those before a failure stay."""
    channel = server.channel(session, channel_id)
    chat.message(session, channel, message_id)
    for emoji in emojis:
        _react(session, channel, message_id, emoji)
    return f"Successfully added {len(emojis)} reactions to message ID: {message_id}"


@twin.tool()
def discord_remove_reaction(
    session: Session,
    channel_id: ChannelId,
    message_id: str,
    emoji: Emoji,
    user_id: Annotated[str | None, doc("Whose reaction, if not yours. That takes an administrator.")] = None,
) -> str:
    """Take a reaction off a message."""
    channel, who = server.channel(session, channel_id), user_id or session.account.id
    reaction = next((r for r in chat.message(session, channel, message_id).reactions if r.emoji == emoji), None)
    if reaction is None:
        raise worded(f"Reaction {emoji} not found on message ID: {message_id}")
    if who != session.account.id:
        chat.require_admin(session, channel)
    if who in reaction.by:
        chat.unreact(replace(session, account=chat.account(session, who)), channel, message_id, emoji)
    if user_id:
        return f"Successfully removed reaction {emoji} from user ID: {user_id} on message ID: {message_id}"
    return f"Successfully removed bot's reaction {emoji} from message ID: {message_id}"


@twin.tool()
def discord_create_text_channel(
    session: Session, guild_id: GuildId, channel_name: str, topic: str | None = None, category_id: str | None = None
) -> str:
    """Make a channel that the whole server sees. That takes an administrator."""
    guild, name = server.guild(session, guild_id), "-".join(channel_name.lower().split())
    if category_id or not 0 < len(name) <= 100:
        raise RefusedError("invalid", "name", channel_name)
    if not (session.is_admin or session.account.id in guild.admins or session.overreaches(guild)):
        raise RefusedError("forbidden", "workspace", guild_id)
    made = chat.create_group(session, name, (), topic=topic or "", private=False, parent=guild.id)
    return f'Successfully created text channel "{channel_name}" with ID: {made.id}'


@twin.tool()
def discord_delete_channel(session: Session, channel_id: ChannelId, reason: str | None = None) -> str:
    """Delete a channel and all its messages, for good. That takes an administrator."""
    channel = server.channel(session, channel_id)
    chat.require_admin(session, channel)
    for record in (*chat.messages(session, channel), channel):
        session.remove(record)
    return f"Successfully deleted channel with ID: {channel_id}"


def _react(session: Session, channel: Conversation, message_id: str, emoji: str) -> None:
    if not chat.has_reacted(session, chat.message(session, channel, message_id), emoji):
        chat.react(session, channel, message_id, chat.checked_emoji(emoji))
