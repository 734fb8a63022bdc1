"""A home folder with one small imported persona, `office`, who has Lark."""

from stead.sandbox.library import imported_path
from stead.sandbox.records import Message
from stead.sandbox.storage import save_world
from stead.sandbox.twins.lark import twin
from tests.support.lark import lark_office, to


def office_in(home):
    lark = lark_office()
    save_world(lark.world, imported_path(home, "office"))
    return lark


def send(sandbox, chat, words):
    [connection] = sandbox.connections
    with sandbox.transaction() as world:
        return twin.call(world, connection, "im_v1_message_create", to(chat, words))


def sent(world):
    return [change.after.text for change in world.changes if isinstance(change.after, Message)]
