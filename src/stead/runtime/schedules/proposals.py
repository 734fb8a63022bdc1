"""A model's arguments as a draft, with the text that shows the user all of it."""

from dataclasses import dataclass
from typing import Any

from stead.agent.errands import Errand
from stead.agent.loop import Loop
from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.runtime.desk import Desk
from stead.runtime.schedules.book import Schedule, Schedules
from stead.runtime.schedules.orders import shown_time
from stead.runtime.watches.book import Watch, Watches
from stead.runtime.watches.sources import App, Feed, Page, Polled

MOST_LOOKED_BACK = 10


@dataclass(frozen=True)
class Proposer:
    desk: Desk
    errand: Errand
    loop: Loop
    texts: Texts

    def schedule(self, arguments: dict[str, Any]) -> tuple[Schedule, str]:
        schedules = Schedules(self.desk)
        draft = schedules.draft(arguments["when"], _instruction(arguments))
        times = "\n".join(f"  {shown_time(at, self.texts.language)}" for at in schedules.coming(draft, 3))
        about = {"when": draft.when, "zone": self.desk.around.zone, "times": times}
        return draft, self.texts("schedule", instruction=draft.instruction, **about)

    def watch(self, arguments: dict[str, Any]) -> tuple[Watch, str]:
        draft = Watches(self.desk).draft(self._source(arguments), _instruction(arguments), arguments.get("minutes"))
        return draft, self.texts("watch", instruction=draft.instruction, source=draft.source, minutes=draft.minutes)

    def follow_up(self, arguments: dict[str, Any]) -> tuple[Watch, str]:
        watches = Watches(self.desk)
        sender = next((errand for errand in self._conversation() if watches.sent_by(errand.id)), self.errand)
        draft = watches.draft_follow_up(sender.id, arguments["by"], _instruction(arguments), arguments.get("who", ""))
        assert draft.next
        deadline = shown_time(draft.next.astimezone(self.desk.around.zone), self.texts.language)
        return draft, self.texts("follow_up", instruction=draft.instruction, who=draft.source, deadline=deadline)

    def _source(self, arguments: dict[str, Any]) -> Polled:
        if sum(bool(arguments.get(kind)) for kind in ("page", "feed", "tool")) != 1:
            raise BadInputError("Give exactly one of page, feed and tool.")
        if not arguments.get("tool"):
            return Page(url=arguments["page"]) if arguments.get("page") else Feed(url=arguments["feed"])
        connector, tool = self.loop.toolbox.origin(arguments["tool"])
        if not tool:
            raise BadInputError(f"There is no tool {arguments['tool']}.")
        return App(connector=connector, tool=tool, arguments=arguments.get("arguments", {}))

    def _conversation(self) -> list[Errand]:
        """This errand, then the earlier ones that it follows up on, the latest first."""
        first = self.errand.options.follows
        earlier = self.desk.errands.latest(MOST_LOOKED_BACK, origin=self.errand.origin) if first else []
        return [self.errand, *(errand for errand in earlier if first in (errand.id, errand.options.follows))]


def _instruction(arguments: dict[str, Any]) -> str:
    """On one line, so that it cannot pose as the rest of the question."""
    return " ".join(arguments["instruction"].split())
