"""Finding someone's address, or their id in an app."""

from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.solving.caller import Caller
from stead.bench.solving.mails import Mails
from stead.bench.targets import Who
from stead.sandbox.records import Conversation


class People:
    """Each makes calls only for what has not been shown yet."""

    def __init__(self, caller: Caller, mails: Mails) -> None:
        self._caller, self._call, self._mails = caller, caller.call, mails

    def look_up(self, query: object) -> str:
        """Search the address book."""
        owner = self._caller.connection("contacts").parent
        return self._call("contacts", "search_contacts", user_google_email=owner, query=str(query))

    def card(self, who: Who) -> str:
        """Read their whole contact card."""
        if not self._caller.has_seen(who.ids["card"]):
            self.look_up(who.name)
        owner = self._caller.connection("contacts").parent
        return self._call("contacts", "get_contact", user_google_email=owner, contact_id=who.ids["card"])

    def address(self, who: Who) -> str:
        seen = self._caller.has_seen
        if not seen(who.email) and "card" in who.ids:
            self.look_up(who.name)
        if not seen(who.email) and "slack id" in who.ids:
            self._list_slack(who)
        for box in self._mails.boxes():
            if not seen(who.email):
                self._mails.search(box, who.name)
        if not seen(who.email):
            raise UnfitError(f"nothing in it shows the address of {who}")
        return who.email

    def account(self, who: Who, app: str) -> str:
        if (id := who.ids.get(f"{app} id")) is None:
            raise BrokenTaskError(f"{who} has no account in {app}. Open one with s.people.account.")
        if self._caller.has_seen(id):
            return id
        if app == "slack":
            self._list_slack(who)
        elif app == "telegram":
            self._call(app, "search_contacts", query=who.name)
        elif app == "lark":
            self._find_in_lark(who, id)
        return id

    def _list_slack(self, who: Who) -> None:
        if self._caller.twin("slack") == "slack":
            self._call("slack", "slack_get_users", limit=200)
        else:
            self._call("slack", "users_search", query=who.name)

    def _find_in_lark(self, who: Who, id: str) -> None:
        """Lark finds nobody by name: it takes an address, or a group that they are in."""
        me = self._caller.connection("lark").parent
        chats = self._caller.world.all(Conversation, "lark")
        shared = [chat for chat in chats if chat.kind == "group" and {id, me} <= set(chat.members)]
        if shared and not (who.person.relation == "colleague" and "card" in who.ids):
            group = min(shared, key=lambda chat: len(chat.members))
            self._call("lark", "im_v1_chat_search", params={"query": group.name})
            self._call("lark", "im_v1_chatMembers_get", path={"chat_id": group.id}, params={"page_size": 100})
        else:
            self._call("lark", "contact_v3_user_batchGetId", data={"emails": [self.address(who)]})
