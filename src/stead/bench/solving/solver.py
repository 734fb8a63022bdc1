"""What a reference solution works with."""

from stead.bench.solving.calendars import Calendars
from stead.bench.solving.caller import Caller
from stead.bench.solving.chats import Chats
from stead.bench.solving.mails import Mails
from stead.bench.solving.pages import Documents, Feeds
from stead.bench.solving.people import People


class Solver:
    """Helpers take the scene's own records and make the calls that an agent would need. `call` makes any other."""

    def __init__(self, caller: Caller) -> None:
        self.call, self.ask, self.twin, self.has_seen = caller.call, caller.ask, caller.twin, caller.has_seen
        self.mail = Mails(caller)
        self.people = People(caller, self.mail)
        self.chat = Chats(caller, self.people)
        self.calendar = Calendars(caller, self.people)
        self.feed = Feeds(caller)
        self.documents = Documents(caller)
