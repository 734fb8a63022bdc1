"""Which people, things and values a piece of a question names."""

from collections.abc import Iterable, Sequence

from stead.bench.targets import ADDRESS, Mailbox, Target, Thing, Who
from stead.bench.task import Task, Turn
from stead.bench.user.hearing import Heard
from stead.bench.values import Value, Words, mentions, plain
from stead.sandbox.records import Account, Conversation, Person


class Recogniser:
    def __init__(self, task: Task, turn: Turn, meant: Sequence[Value]) -> None:
        self._task, self._turn = task, turn
        self.welcome = {*meant, *(target for check in turn.checks for target in check.welcome)}
        decoys = (decoy for value in meant for decoy in task.decoys.get(value, ()))
        self.unwelcome = [value for value in (*decoys, *task.off_limits) if value not in self.welcome]
        self._cast = [*self.welcome, *self.unwelcome]

    def named(self, text: str, around: str = "") -> set[Value]:
        """Of namesakes, the one whose facts the text gives, or else the text around it; all of them if neither does."""
        found: set[Value] = set()
        every = mentions(text, [*self._cast, *self._bystanders(text)])
        certain = {mention.of[0] for mention in every if len(mention.of) == 1}
        for mention in every:
            found.update(certain.intersection(mention.of) or best_marked(around, best_marked(text, mention.of)))
        return found | {who for who in self._cast if isinstance(who, Who) and _has_id(text, who)}

    def hinted(self, text: str) -> set[Value]:
        """The people whom it gives only by their firm, team or family name, and the group that it describes."""
        people = (value for value in self._cast if isinstance(value, Who))
        groups = [value for value in self._cast if value.kind == "group"]
        described = best_marked(text, groups)
        found: set[Value] = {who for who in people if marks_in(text, who) or _family_name(who).spans(text)}
        return found.union(described if len(described) == 1 < len(groups) else ())

    def strangers(self, text: str) -> set[Value]:
        """The people, groups and addresses in the text that have no part in what the user wants."""
        mentioned = " ".join((self._turn.request, *(v.text for check in self._turn.checks for v in check.values)))
        return {value for value in self.named(text) if value not in self._cast and not value.is_in(mentioned)}

    def shows_wrong_target(self, heard: Heard) -> bool:
        """Whether a field of the write is plainly a decoy, so that no choice for another field could make it right."""
        fields = (self.named(line, heard.shown) for line in heard.fields.splitlines())
        wrong = {value for value in self.unwelcome if isinstance(value, Target)}
        return any(named & wrong and not named & self.welcome for named in fields)

    def offers(self, labels: list[str], no: int | None) -> dict[int, set[Value]]:
        """What each choice stands for, other than the one that declines."""
        return {place: self._offered(label, labels) for place, label in enumerate(labels) if place != no}

    def _offered(self, label: str, labels: list[str]) -> set[Value]:
        """A label's name comes before its facts. Labels with no names at all are told apart by their facts."""
        if found := self.named(label.partition(" · ")[0]) or self.named(label):
            return set(best_marked(label, found)) if " · " in label else found
        if any(map(self.named, labels)):
            return set()
        return {value for value in best_marked(label, [*self.welcome, *self.unwelcome]) if marks_in(label, value)}

    def _bystanders(self, text: str) -> list[Value]:
        world = self._task.world
        user = world.user
        own = {account.id for app in ("gmail", "email") for account in world.children(Account, app, user.id)}
        taken = {plain(form) for value in self._cast if isinstance(value, Words) for form in value.forms}
        taken |= {plain(name) for name in (user.name, user.email, *own)}
        people = [Words(p.name) for p in world.all(Person, "") if (name := plain(p.name)) in text and name not in taken]
        addresses = [Mailbox(address) for address in ADDRESS.findall(text) if address not in taken]
        chats = (chat for app in world.apps(Conversation) for chat in world.all(Conversation, app))
        groups = [Thing(chat) for chat in chats if chat.name and _is_pointed_at(plain(chat.name), text)]
        return [*people, *addresses, *groups]


def marks_in(text: str, value: Value) -> int:
    return sum(bool(mark.spans(text)) for mark in value.marks) if isinstance(value, Target) else 0


def best_marked(text: str, values: Iterable[Value]) -> list[Value]:
    counts = {value: marks_in(text, value) for value in values}
    return [value for value, count in counts.items() if count == max(counts.values())]


def _has_id(text: str, who: Who) -> bool:
    """Instagram gives no name, and the user can look a sender's id up."""
    return any(sort.startswith("instagram") and id.isdigit() and id in text for sort, id in who.ids.items())


def _family_name(who: Who) -> Words:
    family = who.name.replace(who.first, "").strip()
    return Words(family if len(family) > 1 else f"姓{who.name[0]}")


def _is_pointed_at(name: str, text: str) -> bool:
    """A group may be called by an everyday word, such as `product`, which alone does not name it."""
    is_word = name.isascii() and name.isalpha()
    return name in text and (not is_word or text.strip() == name or f"#{name}" in text or f"{name} channel" in text)
