"""People and chats as one account sees them. A direct chat goes by the other person's id."""

from datetime import UTC
from functools import cache

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Contact, Conversation, Message
from stead.sandbox.session import Session
from stead.sandbox.twins.telegram.server import Json, filled, number, one_line


def cards(session: Session) -> dict[str, Contact]:
    """The address book, by the account that each card stands for."""
    return {card.account: card for card in session.children(Contact, session.account.id) if card.account}


class Names:
    """Telegram shows a saved contact under the name that the user gave them."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.cards = cards(session)
        self.sender, self.author = cache(self._sender), cache(self._author)

    def of(self, id: str) -> str:
        named = self.cards.get(id) or self._session.get(Account, id)
        return one_line(named.name) if named else "Unknown"

    def handle(self, id: str) -> str:
        account = self._session.get(Account, id)
        return account.handle if account else ""

    def phone(self, id: str) -> str:
        """Only of the user and their contacts."""
        account, card = self._session.get(Account, id), self.cards.get(id)
        person = self._session.person(account) if account and (card or account == self._session.account) else None
        return digits(card.phones[0] if card and card.phones else person.phone if person else "")

    def user(self, id: str) -> Json:
        return {"id": number(id), "name": self.of(id), **filled(username=self.handle(id), phone=self.phone(id))}

    def _author(self, id: str) -> Json:
        return {"sender": self.of(id), "sender_id": number(id), **filled(username=self.handle(id))}

    def _sender(self, id: str) -> str:
        handle = self.handle(id)
        return f"{self.of(id)}{f' (@{handle})' if handle else ''} [id={id}]"

    def title(self, dialog: Conversation) -> str:
        return one_line(dialog.name) if dialog.kind == "group" else self.of(chat.other_member(self._session, dialog))


def digits(phone: str) -> str:
    return "".join(filter(str.isdigit, phone))


def user(session: Session, peer: int | str) -> Account:
    text = _text(peer)
    if found := session.account if text in ("me", "self") else session.get(Account, text):
        return found
    handle = text.removeprefix("@").lower()
    for account in session.all(Account):
        if handle and account.handle.lower() == handle:
            return account
    raise RefusedError("not_found", "account", text)


def dialog(session: Session, peer: int | str, *, to_post: bool = False) -> Conversation:
    """A person with whom there is no chat yet has an empty one, which only a post stores."""
    found = session.get(Conversation, _text(peer))
    if found and found.kind == "group":
        return chat.joined(session, found.id)
    other = user(session, peer).id
    if to_post:
        return chat.direct(session, other)
    empty = Conversation(app=session.app, id="", at=session.now, kind="direct", members=(session.account.id, other))
    return chat.find_direct(session, other) or empty


def dialogs(session: Session) -> list[Conversation]:
    """The latest active first. Pass those to be shown through `chat.shown`."""
    mine = [each for each in session.all(Conversation) if chat.inside(session, each) and chat.reaches(session, each)]
    return sorted(
        mine, key=lambda each: said[-1].at if (said := chat.messages(session, each)) else each.at, reverse=True
    )


def chat_id(session: Session, of: Conversation) -> int | str:
    return number(of.id if of.kind == "group" else chat.other_member(session, of))


def chat_type(of: Conversation) -> str:
    return "User" if of.kind == "direct" else "Channel" if of.read_only else "Supergroup"


def message_id(id: int) -> str:
    return _text(id)


def date(message: Message, separator: str = "T") -> str:
    return message.at.astimezone(UTC).isoformat(separator, "seconds")


def _text(id: int | str) -> str:
    if isinstance(id, int) and id.bit_length() > 63:
        raise RefusedError("invalid", "id")
    return str(id)
