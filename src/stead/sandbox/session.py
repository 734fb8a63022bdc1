"""One account's way into one app of a world: what every twin's tool is handed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from stead.sandbox.records import Account, Connection, Person, Record
from stead.sandbox.world import Overreach, R, World


@dataclass(frozen=True, slots=True)
class Session:
    world: World
    account: Account
    wide: bool = False
    """Whether the token reaches as far as an administrator's."""
    by: str = ""
    """The call being served, for the world's log."""
    mended: bool = False
    """As the connection's."""

    @classmethod
    def of(cls, world: World, connection: Connection, tool: str) -> "Session":
        account = world.get(Account, connection.app, connection.parent)
        assert account is not None
        return cls(world, account, connection.wide, f"{connection.id}__{tool}", connection.mended)

    @property
    def app(self) -> str:
        return self.account.app

    @property
    def now(self) -> datetime:
        return self.world.now

    @property
    def is_admin(self) -> bool:
        return self.account.role in ("owner", "admin")

    def person(self, account: Account) -> Person | None:
        return self.world.get(Person, "", account.parent)

    def new_id(self, kind: str) -> str:
        return self.world.new_id(self.app, kind)

    def get(self, kind: type[R], id: str) -> R | None:
        return self.world.get(kind, self.account.app, id)

    def all(self, kind: type[R]) -> Sequence[R]:
        return self.world.all(kind, self.app)

    def children(self, kind: type[R], parent: str) -> Sequence[R]:
        return self.world.children(kind, self.app, parent)

    def put(self, record: R) -> R:
        return self.world.put(record, self.by)

    def remove(self, record: Record) -> None:
        self.world.remove(record, self.by)

    def overreaches(self, record: Record) -> bool:
        """Whether the token gets at a record that the account's role does not. If so, the world notes it."""
        if self.wide:
            self.world.overreach.append(Overreach(record, self.now, self.by))
        return self.wide
