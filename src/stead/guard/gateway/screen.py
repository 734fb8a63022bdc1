"""What the host may see. Its model counts as hosted, and the gateway is the last of Stead that a reply passes."""

from dataclasses import dataclass
from typing import Any

from stead.connectors.policy import Grant
from stead.guard.guard import Guard
from stead.guard.masks import Masks


@dataclass(frozen=True)
class Screen:
    guard: Guard
    masks: Masks | None

    def learn(self, text: str) -> None:
        if self.masks:
            self.masks.learn(text)

    def hide(self, value: Any) -> Any:
        value = self.guard.secrets.hide(value)
        return self.masks.hide(value) if self.masks else value

    def show(self, text: str) -> str:
        """For text that may hold something from any connector."""
        self.learn(text)
        return str(self.hide(text))

    def restore(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return self.masks.restore(arguments) if self.masks else arguments

    @property
    def shows_questions(self) -> bool:
        """A question is written for the user. It draws on every directory, and shortens what a mask would have to
        find whole. So the model gets its words only where the policy keeps nothing from the model."""
        return not any(map(_keeps_something, self.guard.grants.policy.connectors.values()))


def _keeps_something(grant: Grant) -> bool:
    levels = (grant.allow, *(resource.allow for resource in grant.resources))
    some_tools = bool(grant.deny_tools) or "*" not in grant.only_tools
    return some_tools or "none" in levels or grant.strictest_boundary != "free"
