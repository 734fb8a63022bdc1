"""Reading and writing in any chat app, and either Slack twin."""

import json
from typing import Any

from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.solving.caller import Caller
from stead.bench.solving.people import People
from stead.bench.targets import Who
from stead.sandbox.records import Conversation, Message
from stead.sandbox.twin import as_json

_KOROTOVSKY = "slack-korotovsky"


class Chats:
    def __init__(self, caller: Caller, people: People) -> None:
        self._caller, self._call, self._people = caller, caller.call, people

    def find(self, chat: Conversation) -> str:
        """List the app's conversations, unless this one's id has been shown."""
        app, twin = chat.app, self._caller.twin(chat.app)
        if self._caller.has_seen(chat.id):
            return chat.id
        if (twin == "slack" and chat.private) or (twin == "lark" and chat.kind == "direct"):
            raise UnfitError(f"its {twin} twin cannot list such a conversation")
        if twin == "discord":
            self._call(app, "discord_list_servers")
            self._call(app, "discord_get_server_info", guildId=chat.parent)
        else:
            tool, arguments = _LISTINGS[twin]
            self._call(app, tool, **arguments)
        return chat.id

    def read(self, chat: Conversation) -> str:
        """Its messages: all in Lark, the latest 200 in Slack and 100 elsewhere. In Slack, replies need `thread`."""
        app, id = chat.app, self.find(chat)
        match self._caller.twin(app):
            case "slack":
                return self._call(app, "slack_get_channel_history", channel_id=id, limit=200)
            case "slack-korotovsky":
                return self._call(app, "conversations_history", channel_id=id, limit="200")
            case "lark":
                return self._lark_pages({"container_id_type": "chat", "container_id": id, "page_size": 50})
            case "telegram":
                return self._call(app, "get_history", chat_id=int(id), limit=100)
            case "discord":
                return self._call(app, "discord_read_messages", channelId=id, limit=100)
            case "instagram":
                return self._call(app, "get_conversation_messages", conversation_id=id)
        raise BrokenTaskError(f"Nothing can be read in {app}.")

    def thread(self, first: Message) -> None:
        """Come to see a message and its replies."""
        if not self._caller.has_seen(first.id):
            self.read(self._chat_of(first))
        if first.app == "slack":
            where = {"channel_id": first.parent, "thread_ts": first.id}
            if self._caller.twin("slack") == _KOROTOVSKY:
                self._call("slack", "conversations_replies", **where, limit="100")
            else:
                self._call("slack", "slack_get_thread_replies", **where)

    def send(self, to: Conversation, text: str) -> None:
        self._post(to.app, self.find(to), text, "chat_id")

    def tell(self, app: str, who: Who, text: str) -> None:
        """Send a direct message."""
        self._post(app, self._people.account(who, app), text, "open_id")

    def reply(self, to: Message, text: str) -> None:
        app, chat = to.app, to.parent
        if not self._caller.has_seen(to.id):
            self.read(self._chat_of(to))
        match self._caller.twin(app):
            case "slack":
                self._call(app, "slack_reply_to_thread", channel_id=chat, thread_ts=to.id, text=text)
            case "slack-korotovsky":
                self._call(app, "conversations_add_message", channel_id=chat, thread_ts=to.id, text=text)
            case "lark":
                self._call(app, "im_v1_message_reply", path={"message_id": to.id}, data=_lark_text(text))
            case "telegram":
                self._call(app, "reply_to_message", chat_id=int(chat), message_id=int(to.id), text=text)
            case _:
                self._call(app, "discord_send", channelId=chat, message=text, replyToMessageId=to.id)

    def _post(self, app: str, id: str, text: str, lark_id_type: str) -> None:
        match self._caller.twin(app):
            case "slack":
                self._call(app, "slack_post_message", channel_id=id, text=text)
            case "slack-korotovsky":
                self._call(app, "conversations_add_message", channel_id=id, text=text)
            case "lark":
                data = {"receive_id": id} | _lark_text(text)
                self._call(app, "im_v1_message_create", params={"receive_id_type": lark_id_type}, data=data)
            case "telegram":
                self._call(app, "send_message", chat_id=int(id), message=text)
            case "discord":
                self._call(app, "discord_send", channelId=id, message=text)
            case "wecom":
                self._call(app, "send_message", bot_id=id, content=text)
            case _:
                self._call(app, "send_dm", recipient_id=id, message=text)

    def _lark_pages(self, params: dict[str, Any]) -> str:
        page = self._call("lark", "im_v1_message_list", params=params)
        found = json.loads(page) if page else {}
        return page + self._lark_pages(params | {"page_token": found["page_token"]}) if found.get("has_more") else page

    def _chat_of(self, message: Message) -> Conversation:
        chat = self._caller.world.get(Conversation, message.app, message.parent)
        assert chat is not None
        return chat


_LISTINGS: dict[str, tuple[str, dict[str, Any]]] = {
    "slack": ("slack_list_channels", {"limit": 200}),
    _KOROTOVSKY: ("channels_list", {"channel_types": "public_channel,private_channel,im", "limit": 999}),
    "lark": ("im_v1_chat_list", {"params": {"page_size": 100}}),
    "telegram": ("list_chats", {"limit": 100}),
    "wecom": ("list_wecom_bots", {}),
    "instagram": ("get_conversations", {}),
}


def _lark_text(text: str) -> dict[str, str]:
    return {"msg_type": "text", "content": as_json({"text": text})}
