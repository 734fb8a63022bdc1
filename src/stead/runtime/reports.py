"""An errand as its user is told of it."""

from dataclasses import dataclass
from typing import Any

from stead.agent.errands import Errand, Errands, Options
from stead.guard.gateway.errands import GatewayErrands
from stead.guard.questions import Asked, Questions
from stead.store.database import Store


@dataclass(frozen=True)
class Report:
    errand: Errand
    asked: Asked | None

    @classmethod
    def of(cls, store: Store, errand: Errand) -> "Report":
        waiting = Questions(store).of(errand.id) if errand.status == "waiting" else []
        return cls(errand, next((asked for asked in waiting if asked.open), None))

    def as_json(self) -> dict[str, Any]:
        errand, question = self.errand, None
        if self.asked:
            choices = [{"id": choice.id, "label": choice.label} for choice in self.asked.question.choices]
            question = {"id": self.asked.id, "text": self.asked.question.text, "choices": choices}
        return {"id": errand.id, "status": errand.status, "reply": errand.reply, "question": question} | {
            "request": errand.request,
            "at": errand.at.isoformat(timespec="seconds"),
        }


def held_by_gateways(store: Store) -> list[Report]:
    """Each call that a gateway holds back, as an errand that waits."""
    return [
        Report(Errand(held.asked.errand, held.at, held.request, Options(), "waiting", ""), held.asked)
        for held in GatewayErrands(store).waiting()
    ]


def all_waiting(store: Store) -> list[Report]:
    own = [Report.of(store, errand) for errand in Errands(store).latest() if errand.status == "waiting"]
    return [*held_by_gateways(store), *own]
